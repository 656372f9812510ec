#pragma once

#include "gui/common/LabEntry.h"
#include "gui/common/ThemeManager.h"
#include "gui/scene/SceneView.h"
#include "session/AutosaveManager.h"

#include <QMainWindow>

class QSessionManager;

namespace Ui {
class MainWindow;
}

namespace impetus {

class Gallery;
class LabTab;
class Menus;
class RecoveryPrompt;

/// A tab for each lab, and the menus that they share.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens `source`, or else the first preset of the last used lab.
    explicit MainWindow(const LabRegistry& registry, std::optional<LoadedDocument> source = {});
    ~MainWindow() override;

    /// The session of the current tab.
    Session& getSession();
    LabTab& getCurrentTab();

    ThemeManager& getThemeManager() { return themeManager_; }
    const Labs& getLabs() const { return labs_; }

    /// Shows or hides the menu bar, the tab bar and the toolbar.
    void setBarsVisible(bool visible);
    void setQuality(Quality quality);
    /// Retranslates all text into the current language. Playback continues.
    void retranslateWidgets();

    /// Replaces the current document with a blank experiment.
    void createDocument();
    /// If `path` cannot be loaded, shows the error and changes no state.
    void openFile(const QString& path);
    void openPreset(const Lab& lab, const Preset& preset);
    /// Opens the gallery, which lists only the lessons if `showsLessons`. It does not block.
    void showGallery(bool showsLessons = false);
    /// Opens the next demonstration of the gallery, or for a negative `direction` the previous one.
    void openAdjacentPreset(int direction);
    /// Offers to restore the unsaved work of crashed processes, now and for as long as the window is open.
    void offerRecovery();
    /// Opens `record` in its lab. Returns false if the user declines to replace that lab's document.
    bool restoreAutosave(const AutosaveRecord& record);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// `session` and `tab` are created when the lab is first shown, to reduce startup time.
    struct LabSlot {
        LabEntry entry;
        QAction* shortcut = nullptr;
        std::unique_ptr<Session> session;
        LabTab* tab = nullptr;
    };

    void updateTabTitles();
    int getLabIndex(const Lab& lab) const;
    bool confirmReplace(const Lab& lab);
    void openDocument(LoadedDocument source);
    void setUpLabSlot(int index, LoadedDocument source);
    void setUpTab(int index);
    void handleTabChange(int index);
    void updateTitleAndMenus();
    void handleLogout(QSessionManager& manager);

    ThemeManager themeManager_;
    std::unique_ptr<Ui::MainWindow> ui_;
    Labs labs_;
    std::vector<LabSlot> labSlots_;
    std::unique_ptr<Gallery> gallery_;
    Menus* menus_ = nullptr;
    AutosaveManager autosaveManager_;
    RecoveryPrompt* recoveryPrompt_ = nullptr;
    Quality quality_ = Quality::Automatic;
};

} // namespace impetus
