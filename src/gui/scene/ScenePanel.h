#pragma once

#include "gui/scene/SceneView.h"

class QLabel;
class QMenu;
class QToolBar;

namespace impetus {

/// The scene view with its toolbar, question and timeline.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScenePanel(Session& session, QWidget* parent = nullptr);

    SceneView& getView() { return *view_; }

    /// Hides the toolbar and the timeline, for presentation mode.
    void setControlsHidden(bool controlsHidden);

Q_SIGNALS:
    void layersSelected(const std::set<impetus::OverlayLayer>& layers);
    void emptySceneRequested();

private:
    QAction* addTool(const char* icon, const QString& text, const QKeySequence& shortcut = {});
    QMenu* addMenuTool(const char* icon, const QString& text);
    void populateFollowMenu(QMenu& menu);
    void addDragTools();
    void addEditorTools(EditorController& controller);
    void addLayerMenu();
    void add3dTools();
    void updateFromDocument();

    Session& session_;
    QToolBar* toolBar_;
    QLabel* question_;
    SceneView* view_;
    QWidget* timeline_;
    std::map<OverlayLayer, QAction*> layerActions_;
    std::optional<std::set<OverlayLayer>> documentLayers_; ///< A pupil may change the displayed ones.
};

} // namespace impetus
