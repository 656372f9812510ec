#pragma once

#include "session/Session.h"

#include <QButtonGroup>
#include <QPointer>
#include <QScrollArea>

class QMenu;

namespace Ui {
class ChoiceRow;
class LessonEditor;
} // namespace Ui

namespace impetus {

/// Creates and edits a lesson. Each keystroke is a Document edit, so saving, undo and autosave all include it.
class LessonEditor : public QScrollArea {
    Q_OBJECT
public:
    explicit LessonEditor(Session& session, QWidget* parent = nullptr);
    ~LessonEditor() override;

    void setLayers(const std::set<OverlayLayer>& layers);

private:
    void bindSceneCheckBox();
    void bindTextFields();
    void bindChoiceControls();
    void bindNumericFields();
    void populatePlaceholderMenu(QMenu& menu);

    void editCurrentStep(const Text& description, const std::function<void(LessonStep&)>& modifyStep,
                         bool typing = false);
    void updateWidgets();
    void updateObservableValue();
    void showQuestion(const LessonStep& step);
    /// Does nothing while `typing_` is true, so that the field being edited is not overwritten.
    void setFieldText(QWidget* field, const QString& text) const;
    Unit getTimeUnit() const;

    Session& session_;
    std::unique_ptr<Ui::LessonEditor> ui_;
    std::vector<std::unique_ptr<Ui::ChoiceRow>> choiceRows_;
    QButtonGroup correctChoiceGroup_;
    QPointer<QWidget> lastEditedField_;
    bool typing_ = false;
};

} // namespace impetus
