#pragma once

#include <QObject>

class QAction;

namespace impetus {

class LabTab;
class MainWindow;

/// Presentation mode: full screen, large fonts and only the dashboard. Handles presentation remote keys.
class PresentationModeController : public QObject {
    Q_OBJECT

public:
    /// `toggleAction` is the checkable action that enables and disables the mode.
    PresentationModeController(MainWindow& window, QAction& toggleAction);

private:
    void setPresentationMode(bool enabled);

    MainWindow& window_;
    LabTab* tab_ = nullptr; ///< The tab in presentation mode.
    Qt::WindowStates previousWindowState_;
    QList<QAction*> shortcutActions_;
};

} // namespace impetus
