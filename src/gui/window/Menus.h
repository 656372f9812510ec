#pragma once

#include "gui/window/MainWindow.h"

#include <QUndoStack>

namespace impetus {

/// The locale last selected in the language menu, or else the system locale.
QLocale getPreferredLocale();

/// Connects the main window's actions to their handlers.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(MainWindow& window, Ui::MainWindow& ui);

    /// Updates the text and state of the actions for the current document.
    void updateActions();

private:
    void setUpFileMenu();
    void setUpEditMenu();
    void setUpViewMenu();
    void setUpLanguageMenu();
    void setUpToolsMenu();
    void setUpLessonsMenu();

    /// When `command` is triggered, commits pending input and then calls `handler`.
    void connectAction(QAction* command, const std::function<void()>& handler);
    Session& getSession() { return window_.getSession(); }

    MainWindow& window_;
    Ui::MainWindow& ui_;
};

} // namespace impetus
