#pragma once

#include "gui/editor/SceneEditor.h"

#include <QScrollArea>

namespace Ui {
class Inspector;
}

namespace impetus {

class ReadoutRow;

/// The page with the name, the options, the initial values and the current readouts of the selected part.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(SceneEditor& sceneEditor, QWidget* parent = nullptr);
    ~Inspector() override;

Q_SIGNALS:
    void controlsReplaced();

protected:
    void showEvent(QShowEvent*) override { updateWidgets(); }

private:
    void updateWidgets();
    void updatePartList(const std::optional<Owner>& owner);
    void updateOptions(const std::optional<Owner>& owner);
    void updatePropertyRows(const std::optional<Owner>& owner);
    void updateReadoutRows(const std::optional<Owner>& owner);
    void renameBody();
    void setBodyAngle(const PropertyPath& property, double angle);

    SceneEditor& editor_;
    Session& session_;
    std::unique_ptr<Ui::Inspector> ui_;
    std::vector<Owner> owners_;         ///< Of the items of the list of parts.
    std::optional<BodyId> namedBodyId_; ///< The body whose name is in the field.
    std::vector<ReadoutRow*> readoutRows_;
};

} // namespace impetus
