#include "gui/window/PresentationModeController.h"

#include "gui/window/LabTab.h"
#include "gui/window/MainWindow.h"
#include "io/MessageFormatter.h"

namespace impetus {

PresentationModeController::PresentationModeController(MainWindow& window, QAction& toggleAction)
    : QObject(&window), window_(window)
{
    window.addAction(&toggleAction); // so that its shortcut works while the menu bar is hidden
    connect(&toggleAction, &QAction::toggled, this, &PresentationModeController::setPresentationMode);
    const auto addShortcutAction = [&](Qt::Key key, const std::function<void()>& handler) {
        QAction* action = shortcutActions_.emplace_back(window.addAction(QString(), QKeySequence(key), this, handler));
        action->setEnabled(false);
    };
    addShortcutAction(Qt::Key_PageDown, [&window] { window.getCurrentTab().handleRemoteNext(); });
    addShortcutAction(Qt::Key_PageUp, [&window] { window.getCurrentTab().handleRemotePrevious(); });
    addShortcutAction(Qt::Key_Escape, [&toggleAction] { toggleAction.setChecked(false); });
}

void PresentationModeController::setPresentationMode(bool enabled)
{
    if (enabled) {
        tab_ = &window_.getCurrentTab();
        previousWindowState_ = window_.windowState();
    }
    for (QAction* action : std::as_const(shortcutActions_))
        action->setEnabled(enabled);
    window_.setBarsVisible(!enabled);
    window_.getThemeManager().setProjectorMode(enabled);
    tab_->setPresenting(enabled);
    window_.setWindowState(enabled ? Qt::WindowFullScreen : previousWindowState_);
    tab_->focusDefaultWidget();
}

} // namespace impetus
