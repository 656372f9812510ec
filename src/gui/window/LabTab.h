#pragma once

#include "gui/common/LabEntry.h"
#include "session/Session.h"

#include <QWidget>

namespace Ui {
class LabTab;
}

namespace impetus {

class ChartGrid;
class ChecksView;
class ControlPanel;
class Inspector;
class LessonEditor;
class LessonPanel;
class SceneEditor;
class ScenePanel;
class SceneView;
class TransportBar;

/// The tab of one lab: the controls, scene, charts and transport bar of one Session.
class LabTab : public QWidget {
    Q_OBJECT

public:
    LabTab(const LabEntry& entry, Session& session, QWidget* parent = nullptr);
    ~LabTab() override;

    ControlPanel& getControlPanel() { return *controls_; }
    SceneView& getSceneView() { return *sceneView_; }
    void saveLayout() const;

    /// The page is created on first use, to keep the initial UI minimal.
    void showSweep();
    void showCharts();

    /// While presenting, shows only the scene and the dashboard, in a large font.
    void setPresenting(bool presenting);
    /// Focuses the lesson panel if there is a lesson, or else the play button.
    void focusDefaultWidget();
    /// Handlers for the two buttons of a presentation remote.
    void handleRemoteNext();
    void handleRemotePrevious();
    /// Copies the view state of `other`, the tab that this one replaces.
    void copyViewState(LabTab& other);

Q_SIGNALS:
    void presetSelected(const impetus::Preset& preset);
    void emptySceneRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    template <typename Page>
    Page& showPage(const QString& icon, const QString& title);
    void showBanner(const Text& message, const std::function<void()>& confirm);
    void setUpBanner();
    void setUpInspector(SceneEditor& sceneEditor);
    void distributeWidths();
    void updateChecks();
    void updatePages();

    Session& session_;
    std::unique_ptr<Ui::LabTab> ui_;
    ControlPanel* controls_ = nullptr;
    ScenePanel* scenePanel_ = nullptr;
    SceneView* sceneView_ = nullptr;
    ChartGrid* charts_ = nullptr;
    TransportBar* transport_ = nullptr;
    LessonPanel* lessonPanel_ = nullptr;
    LessonEditor* editor_ = nullptr;
    Inspector* inspector_ = nullptr;
    bool returnsToCharts_ = false;  ///< The inspector replaced the charts, and gives way to them when the run plays.
    std::function<void()> confirm_; ///< The action of the banner's button.
    bool presenting_ = false;
    bool inLesson_ = false;
    QByteArray savedSplitterState_; ///< The widths that the user chose, if any.
    ChecksView* checksView_;
    QTimer checksUpdateTimer_;
};

} // namespace impetus
