#pragma once

#include "gui/common/LabEntry.h"
#include "session/Session.h"

#include <QScrollArea>

class QAbstractButton;

namespace Ui {
class ControlPanel;
}

namespace impetus {

class BodyPropertiesPanel;
class ParamControl;
class PropertyControl;

/// The buttons of the gallery, the pinned controls and, collapsed, all others. Of the lab's form, only the widget named
/// "actions" is always shown.
class ControlPanel : public QScrollArea {
    Q_OBJECT

public:
    ControlPanel(Session& session, const LabEntry& entry, QWidget* parent = nullptr);
    ~ControlPanel() override;

    /// While presenting, only the pinned controls are shown.
    void setPresenting(bool presenting);
    int computePreferredWidth() const;
    void prependWidget(QWidget* childWidget);
    /// Scrolls to `childWidget`, and again after each layout change, until the document changes or the "more" section
    /// is toggled.
    void keepWidgetVisible(QWidget* childWidget);

Q_SIGNALS:
    void galleryRequested();
    /// `direction` is 1 for the next demonstration, and −1 for the previous one.
    void adjacentPresetRequested(int direction);
    void controlsReplaced();

private:
    void bindTimeControl(ParamControl& control, const ParamSpec& spec, double Experiment::* member);
    void bindControl(QAbstractButton& button, const ActionSpec& action);
    void updateScales();
    void updateWidgets();
    void updateRows(bool isRestricted);
    void updatePresetInfo();
    void updateValues();

    Session& session_;
    std::unique_ptr<Ui::ControlPanel> ui_;
    QList<PropertyControl*> formControls_;
    BodyPropertiesPanel* bodyProperties_;
    Parameters displayedParameters_;
    std::ptrdiff_t displayedLinkEditCount_ = 0;
    QWidget* scrollTarget_ = nullptr;
    bool presenting_ = false;
};

} // namespace impetus
