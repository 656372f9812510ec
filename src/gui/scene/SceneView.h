#pragma once

#include "gui/common/AccessibleGraphicsView.h"
#include "gui/editor/EditorController.h"
#include "gui/scene/SceneDragController.h"
#include "gui/scene/SceneKeyHandler.h"
#include "render/ImageExport.h"
#include "session/Session.h"

#include <QTouchEvent>

namespace impetus {

enum class Quality { Automatic, Best, Fastest };

/// Shows a session's scene, and lets the user drag bodies and move the camera. A single QGraphicsItem paints
/// everything: one item per body would be too slow for a large system.
class SceneView : public AccessibleGraphicsView {
    Q_OBJECT

public:
    explicit SceneView(Session& session, QWidget* parent = nullptr);

    const CameraController& getCameraController() const { return viewState_.cameraController; }
    SceneDragController& getDragController() { return dragController_; }
    /// Null unless the lab has rigid bodies.
    EditorController* getEditorController() { return editorController_.get(); }

    /// Applies `operation` to the camera controller and repaints.
    void moveCamera(const std::function<void(CameraController&)>& operation);
    void zoomCamera(double factor);
    /// Fits the camera and the arrow lengths to the scene again.
    void fitScene();
    const std::set<OverlayLayer>& getLayers() const { return viewState_.style.layers; }
    void showLayers(std::set<OverlayLayer> layers);
    /// Restores the camera and the measurement tools from `viewState`.
    void restoreViewState(SceneViewState viewState);
    const SceneViewState& getViewState() const { return viewState_; }
    const MeasurementTools& getMeasurementTools() const { return viewState_.style.measurementTools; }
    /// Shows or hides each tool. A newly shown tool is positioned in the visible area.
    void showMeasurementTools(bool showRuler, bool showProtractor);
    void setQuality(Quality quality);

    /// Compares the last painted body heights with the simulated heights.
    const std::optional<ModelCheck>& getRenderCheck() const { return renderCheck_; }
    PaintFunction createExportPainter() const;
    QString getAccessibleSummary() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class SceneItem;

    void refreshScene();
    void paintView(QPainter& painter);
    void updateRenderCheck(const std::vector<ProjectedBody>& balls, const QTransform& toViewport);
    void applyInitialViewport();
    bool isViewHeld() const { return editorController_ && editorController_->getEditor().getCamera().isHeld(); }
    void handleDocumentChange();
    void holdArrowScales(const SceneOverlay& previousOverlay);
    static double getZoom();
    SceneLayout computeLayout();
    void handleTouchEvent(const QTouchEvent& event);
    void handleBackgroundRelease(QPointF pixel);

    Session& session_;
    SceneItem* item_;
    SceneViewState viewState_;
    std::unique_ptr<EditorController> editorController_;
    SceneDragController dragController_{session_, viewState_, editorController_.get()};
    SceneKeyHandler keyHandler_{session_, viewState_};
    ExperimentPtr experiment_; ///< Of the last document change. Null once another is opened.
    bool holdsArrowScales_ = false;
    bool hadActiveTool_ = false; ///< At the last press. A second click then does not make the camera follow.
    bool isDoubleClick_ = false; ///< Until its release, which is not a click.
    Quality quality_ = Quality::Automatic;
    int slowFrameCount_ = 0; ///< Consecutive slow frames at full quality.
    std::optional<ModelCheck> renderCheck_;

    QPointF pointerPosition_;
    QPointF pressPosition_;              ///< Of the mouse button or the first touch point.
    QHash<int, QPointF> touchPositions_; ///< Last position by touch point id.
};

} // namespace impetus
