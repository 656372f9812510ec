#pragma once

#include "session/Session.h"

#include <QWidget>

namespace Ui {
class BodyPropertiesPanel;
}

namespace impetus {

/// The initial values of the selected body, or the values of a link, apart from those that are pinned.
class BodyPropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit BodyPropertiesPanel(Session& session, QWidget* parent = nullptr);
    ~BodyPropertiesPanel() override;

    void updateRows();

private:
    void showOwner(int index);

    Session& session_;
    std::unique_ptr<Ui::BodyPropertiesPanel> ui_;
    std::vector<Owner> owners_;         ///< Of the items of the combo box.
    std::optional<LinkId> shownLinkId_; ///< Until the selection changes.
    std::vector<BodyId> selectedBodyIds_;
};

} // namespace impetus
