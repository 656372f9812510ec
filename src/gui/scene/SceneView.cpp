#include "gui/scene/SceneView.h"

#include "gui/common/ThemeManager.h"
#include "render/AccessibleDescription.h"

#include <QGraphicsItem>
#include <QMouseEvent>

namespace impetus {

namespace {

constexpr int mousePointerId = -1; // distinct from all touch point ids

} // namespace

class SceneView::SceneItem : public QGraphicsItem {
public:
    explicit SceneItem(SceneView& view) : view_(view) {}

    void setSize(QSizeF size)
    {
        prepareGeometryChange();
        size_ = size;
    }

    QRectF boundingRect() const override { return {{}, size_}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override { view_.paintView(*painter); }

private:
    SceneView& view_;
    QSizeF size_;
};

SceneView::SceneView(Session& session, QWidget* parent)
    : AccessibleGraphicsView(parent), session_(session), item_(new SceneItem(*this)),
      editorController_(session.getLab().hasRigidBodies
                            ? std::make_unique<EditorController>(session, viewState_, *viewport())
                            : nullptr)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(item_);
    setAccessibleName(tr("Scene"));

    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this, &SceneView::refreshScene);
    connect(&session.getPlaybackController(), &PlaybackController::playingChanged, this, [this] {
        slowFrameCount_ = 0;
        viewport()->update();
    });
    connect(&session, &Session::experimentOpened, this, &SceneView::applyInitialViewport);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    viewport()->setMouseTracking(true);
    connect(&session.getDocument(), &Document::changed, this, &SceneView::handleDocumentChange);
    applyInitialViewport();
    handleDocumentChange();
    refreshScene();
}

void SceneView::applyInitialViewport()
{
    if (editorController_) // a drag would go on editing the scene that it started in
        dragController_.endAllDrags();
    viewState_.style.measurementTools = {}; // the new experiment's length scale may differ
    viewState_.applyInitialViewport(session_.getExperiment());
    experiment_.reset();
    holdsArrowScales_ = false;
}

/// After an edit, the zoom and the arrow scales stay, so that its effect is visible.
void SceneView::handleDocumentChange()
{
    const ExperimentPtr previous = std::exchange(experiment_, session_.getDocument().getExperiment());
    if (previous && previous->scene != experiment_->scene) {
        if (!isViewHeld())
            viewState_.cameraController.holdBounds();
        holdsArrowScales_ = true;
    }
    viewState_.style.readouts = session_.getDisplayedDashboard().readouts;
}

void SceneView::holdArrowScales(const SceneOverlay& previousOverlay)
{
    constexpr double maxRatio = 3; // beyond it, arrows would be too long or too short to read
    for (double SceneOverlay::* scale : {&SceneOverlay::typicalSpeed, &SceneOverlay::typicalForce}) {
        double& value = viewState_.overlay.*scale;
        value = dragController_.isDragging() ? previousOverlay.*scale
                                             : std::clamp(previousOverlay.*scale, value / maxRatio, value * maxRatio);
    }
}

void SceneView::fitScene()
{
    if (editorController_)
        editorController_->getEditor().getCamera().resetView(session_.getExperiment().scene);
    holdsArrowScales_ = false;
    moveCamera(&CameraController::enableAutoFit);
}

/// Projector mode scales the whole scene, so that line widths grow with the font size.
double SceneView::getZoom()
{
    return ThemeManager::isProjectorMode() ? 2 : 1;
}

/// In units of `getZoom` pixels.
SceneLayout SceneView::computeLayout()
{
    viewState_.style.fontPixelSize = qRound(fontInfo().pixelSize() / getZoom());
    return {QSizeF(viewport()->size()) / getZoom(), viewState_.style};
}

void SceneView::refreshScene()
{
    const PlaybackController& playbackController = session_.getPlaybackController();
    const SceneOverlay previousOverlay = std::exchange(viewState_.overlay, playbackController.getOverlay());
    SceneOverlay& overlay = viewState_.overlay;
    CameraController& cameraController = viewState_.cameraController;
    cameraController.setViewSize(getZoom() * computeLayout().sceneSize);
    if (holdsArrowScales_ || dragController_.isDragging())
        holdArrowScales(previousOverlay);
    if (const std::optional<BodyId> body = dragController_.getDraggedBodyId();
        body && session_.getLab().predictTrajectory)
        overlay.shapes.push_back({session_.getLab().predictTrajectory(playbackController.getSnapshot(), *body),
                                  playbackController.getSnapshot().experiment->getBodyColor(*body)});
    if (dragController_.isDragging()) { // the scene must not move under the pointer
        if (playbackController.isPlaying())
            cameraController.followBody(playbackController.getSnapshot().state);
    } else if (overlay.impactBounds && playbackController.isInSlowMotion()) {
        cameraController.trackBounds(*overlay.impactBounds, playbackController.getSnapshot().state,
                                     playbackController.isPlaying(), true);
    } else if (isViewHeld()) {
        editorController_->getEditor().getCamera().trackScene(playbackController.getHistory(),
                                                              playbackController.isPlaying());
    } else {
        viewState_.trackScene(playbackController.getHistory(), playbackController.isPlaying());
    }
    if (!playbackController.isPlaying())
        notifyDescriptionChanged();
    viewport()->update();
}

void SceneView::moveCamera(const std::function<void(CameraController&)>& operation)
{
    operation(viewState_.cameraController);
    refreshScene();
}

void SceneView::zoomCamera(double factor)
{
    moveCamera([&](CameraController& cameraController) {
        cameraController.zoomCamera(factor, QRectF(viewport()->rect()).center());
    });
}

void SceneView::showLayers(std::set<OverlayLayer> layers)
{
    viewState_.style.layers = std::move(layers);
    refreshScene();
}

void SceneView::restoreViewState(SceneViewState viewState)
{
    viewState_ = std::move(viewState);
    refreshScene();
}

QString SceneView::getAccessibleSummary() const
{
    return formatAccessibleDescription(session_.getPlaybackController().getHistory(), viewState_.overlay,
                                       viewState_.style.readouts);
}

void SceneView::showMeasurementTools(bool showRuler, bool showProtractor)
{
    const Aabb visibleBounds = viewState_.cameraController.getProjection().getVisibleBounds();
    const auto updateToolPoints = [&](std::vector<Vec2>& points, bool visible, std::vector<Vec2> defaultPoints) {
        for (Vec2& point : defaultPoints)
            point = {visibleBounds.x.interpolateValue(point.x), visibleBounds.y.interpolateValue(point.y)};
        points = !visible ? std::vector<Vec2>() : points.empty() ? defaultPoints : points;
    };
    updateToolPoints(viewState_.style.measurementTools.ruler, showRuler, {{0.2, 0.3}, {0.2, 0.7}});
    updateToolPoints(viewState_.style.measurementTools.protractor, showProtractor,
                     {{0.85, 0.5}, {0.55, 0.5}, {0.8, 0.7}});
    viewport()->update();
}

void SceneView::setQuality(Quality quality)
{
    quality_ = quality;
    viewport()->update();
}

PaintFunction SceneView::createExportPainter() const
{
    return createScenePainter(session_.getPlaybackController().getHistory(), viewState_);
}

void SceneView::paintView(QPainter& painter)
{
    constexpr int maxSlowFrameCount = 10;
    constexpr std::chrono::milliseconds slowFrameThreshold(11);
    const bool isOverFrameBudget = session_.getPlaybackController().isPlaying() && slowFrameCount_ >= maxSlowFrameCount;
    viewState_.style.lowQuality = quality_ == Quality::Fastest || (quality_ == Quality::Automatic && isOverFrameBudget);
    viewState_.style.theme = &ThemeManager::getTheme();

    painter.save();
    painter.scale(getZoom(), getZoom());
    const Clock::time_point start = Clock::now();
    updateRenderCheck(paintScene(painter, viewState_.cameraController.getCamera(), computeLayout(),
                                 session_.getPlaybackController().getHistory(), viewState_.overlay, viewState_.style),
                      painter.worldTransform());
    painter.restore();
    if (editorController_) {
        const Projection projection = viewState_.cameraController.getProjection();
        const PaintContext context{painter, projection, *viewState_.style.theme};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(context.getViewRect());
        editorController_->paintMarks(context);
        dragController_.paintFeedback(context);
    }
    if (!viewState_.style.lowQuality)
        slowFrameCount_ = Clock::now() - start > slowFrameThreshold ? slowFrameCount_ + 1 : 0;
}

void SceneView::updateRenderCheck(const std::vector<ProjectedBody>& balls, const QTransform& toViewport)
{
    renderCheck_.reset();
    if (!viewState_.overlay.hasHeightScale)
        return;
    const Projection projection = viewState_.cameraController.getProjection();
    double maxPixelError = -1;
    for (const ProjectedBody& ball : balls) {
        const std::optional<Vec2> drawnPosition = projection.mapToPlane(toViewport.map(ball.centre));
        const double metresPerPixel = 1 / projection.getPixelsPerMetre(ball.body->position);
        const double pixelError =
            drawnPosition ? std::round(std::abs(drawnPosition->y - ball.body->position.y) / metresPerPixel) : -1;
        if (drawnPosition && pixelError >= maxPixelError) {
            maxPixelError = pixelError;
            renderCheck_ = {"drawn_heights",  Text::tr("Balls are drawn at the model’s heights"),
                            Quantity::Length, ball.body->position.y,
                            drawnPosition->y, metresPerPixel / 2};
        }
    }
}

void SceneView::resizeEvent(QResizeEvent* event)
{
    item_->setSize(viewport()->size());
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    refreshScene();
}

bool SceneView::viewportEvent(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd &&
        type != QEvent::TouchCancel)
        return QGraphicsView::viewportEvent(event);
    handleTouchEvent(*static_cast<QTouchEvent*>(event));
    if (type == QEvent::TouchCancel)
        dragController_.endAllDrags();
    event->accept();
    return true;
}

/// Touch points without a drag control the camera: one pans, and two zoom.
void SceneView::handleTouchEvent(const QTouchEvent& event)
{
    if (event.type() == QEvent::TouchBegin && !event.points().isEmpty()) {
        touchPositions_.clear();
        pressPosition_ = event.points()[0].position();
    }
    if (event.type() == QEvent::TouchEnd && touchPositions_.size() == 1 && !dragController_.isDragging())
        handleBackgroundRelease(event.points()[0].position());
    QList<QEventPoint> cameraTouchPoints;
    for (const QEventPoint& point : event.points()) {
        if (point.state() == QEventPoint::Pressed)
            dragController_.beginDrag(point.id(), point.position(), event.modifiers());
        else if (!dragController_.hasDrag(point.id()))
            cameraTouchPoints << point;
        else if (point.state() == QEventPoint::Released)
            dragController_.endDrag(point.id(), event.modifiers());
        else if (point.state() == QEventPoint::Updated)
            dragController_.updateDrag(point.id(), point.position(), event.modifiers());
    }
    const auto getPreviousPosition = [&](const QEventPoint& point) {
        return touchPositions_.value(point.id(), point.position());
    };
    if (cameraTouchPoints.size() == 1 && !dragController_.isDragging() &&
        cameraTouchPoints[0].state() == QEventPoint::Updated) {
        viewState_.cameraController.panCamera(cameraTouchPoints[0].position() -
                                              getPreviousPosition(cameraTouchPoints[0]));
    } else if (cameraTouchPoints.size() == 2) {
        const QLineF pinchLine(cameraTouchPoints[0].position(), cameraTouchPoints[1].position());
        viewState_.cameraController.zoomCamera(
            (1 + pinchLine.length()) /
                (1 +
                 QLineF(getPreviousPosition(cameraTouchPoints[0]), getPreviousPosition(cameraTouchPoints[1])).length()),
            pinchLine.center());
    }
    for (const QEventPoint& point : event.points())
        touchPositions_[point.id()] = point.position();
    refreshScene();
}

/// In the editor, a click on the background clears the selection.
void SceneView::handleBackgroundRelease(QPointF pixel)
{
    if (editorController_ && editorController_->getEditor().canBuild() &&
        QLineF(pixel, pressPosition_).length() < DragContext::hitRadius / 2)
        editorController_->getEditor().setSelection({});
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    pressPosition_ = pointerPosition_ = event->position();
    hadActiveTool_ = editorController_ && editorController_->hasActiveTool();
    if (event->button() == Qt::LeftButton)
        dragController_.beginDrag(mousePointerId, pointerPosition_, event->modifiers());
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF delta = event->position() - std::exchange(pointerPosition_, event->position());
    if (dragController_.hasDrag(mousePointerId)) {
        dragController_.updateDrag(mousePointerId, pointerPosition_, event->modifiers());
        viewport()->update();
    } else if (event->buttons() == Qt::NoButton) {
        viewport()->setCursor(dragController_.getCursorAt(pointerPosition_));
        if (editorController_)
            editorController_->handleHover(pointerPosition_, event->modifiers());
    } else {
        const bool shouldOrbit =
            viewState_.cameraController.getCamera().perspective && event->buttons() == Qt::LeftButton;
        moveCamera([&](CameraController& cameraController) {
            shouldOrbit ? cameraController.orbitCamera(delta) : cameraController.panCamera(delta);
        });
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    if (dragController_.hasDrag(mousePointerId))
        dragController_.endDrag(mousePointerId, event->modifiers());
    else if (event->button() == Qt::LeftButton && !std::exchange(isDoubleClick_, false))
        handleBackgroundRelease(event->position());
    viewport()->unsetCursor();
    refreshScene();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (dragController_.getTool() != SceneDragController::Tool::Move || hadActiveTool_) {
        mousePressEvent(event);
        return;
    }
    isDoubleClick_ = true;
    const BodyState* body = dragController_.findBodyAt(event->position());
    if (!body)
        return fitScene();
    moveCamera([&](CameraController& cameraController) { cameraController.followTarget({body->id}); });
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    moveCamera([&](CameraController& cameraController) {
        cameraController.zoomCamera(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    });
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted((editorController_ && editorController_->handleKeyPress(*event)) ||
                       keyHandler_.handleKeyPress(*event));
    if (event->isAccepted())
        refreshScene();
}

} // namespace impetus
