#include "gui/scene/SceneDragController.h"

#include "gui/editor/EditorController.h"
#include "render/Arrows.h"

#include <ranges>

namespace impetus {

/// Returns the body whose velocity arrow ends at `pixel`.
const BodyState* SceneDragController::findVelocityArrowAt(QPointF pixel) const
{
    const SceneViewState& viewState = context_.viewState;
    if (!context_.session.getLab().hasFreeBodies || !viewState.style.isLayerVisible(OverlayLayer::Velocities))
        return nullptr;
    const Projection projection = context_.getProjection();
    const Snapshot& snapshot = context_.getSnapshot();
    const VelocityArrows arrows(projection, viewState.overlay, viewState.style, snapshot.state);
    for (const BodyState* body : getDisplayedBodies(*snapshot.experiment, snapshot.state, maxDetailedBodyCount)) {
        const QLineF arrow = arrows.computeArrow(projectBody(projection, *snapshot.experiment, *body));
        if (arrow.length() > 1.5 * DragContext::hitRadius &&
            QLineF(pixel, arrow.p2()).length() < DragContext::hitRadius)
            return body;
    }
    return nullptr;
}

std::unique_ptr<DragTool> SceneDragController::createDragTool(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    if (!context_.getProjection().mapToPlane(pixel))
        return nullptr;
    const auto isHit = [&](Vec2 point) {
        return context_.computePixelDistance(pixel, point) < DragContext::hitRadius + 3;
    };
    const std::vector<Vec2*> points = context_.viewState.style.measurementTools.getPoints();
    for (const auto [index, point] : std::views::enumerate(points)) {
        if (isHit(*point))
            return std::make_unique<MeasurementPointTool>(context_, index);
    }
    for (const SceneOverlay::Handle& handle : context_.viewState.overlay.handles) {
        if (isHit(handle.position))
            return std::make_unique<HandleTool>(context_, handle);
    }
    if (std::unique_ptr<DragTool> tool = editor_ ? editor_->createForegroundTool(context_, pixel) : nullptr)
        return tool;
    if (tool_ == Tool::Gust)
        return std::make_unique<GustTool>(context_);
    if (const BodyState* body = findVelocityArrowAt(pixel))
        return std::make_unique<VelocityTool>(context_, *body);
    if (editor_)
        return editor_->createSelectionTool(context_, pixel, modifiers);
    if (tool_ == Tool::Add) {
        // In a large system a body is always under the pointer, so the hit test is skipped.
        const BodyState* body =
            context_.getSnapshot().state.bodies.size() > maxDetailedBodyCount ? nullptr : findBodyAt(pixel);
        return std::make_unique<VelocityTool>(context_, body ? std::optional(*body) : std::nullopt);
    }
    const BodyState* body = findBodyAt(pixel);
    if (!body)
        return nullptr;
    if ((modifiers & Qt::ControlModifier) && context_.session.getLab().hasFreeBodies)
        return std::make_unique<VelocityTool>(context_, *body);
    return std::make_unique<MoveBodyTool>(context_, *body);
}

Qt::CursorShape SceneDragController::getCursorAt(QPointF pixel)
{
    const std::unique_ptr<DragTool> tool = createDragTool(pixel, Qt::NoModifier);
    return tool ? tool->getCursor() : Qt::ArrowCursor;
}

bool SceneDragController::beginDrag(int pointerId, QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    std::unique_ptr<DragTool> tool = createDragTool(pixel, modifiers);
    if (!tool)
        return false;
    if (!isDragging()) {
        context_.session.getDocument().beginGesture();
        context_.playOnRelease = false;
    }
    tool->handlePress({pixel, *context_.getProjection().mapToPlane(pixel), modifiers});
    drags_[pointerId] = {std::move(tool), pixel};
    return true;
}

void SceneDragController::updateDrag(int pointerId, QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    constexpr double dragThreshold = 4; // pixels; a shorter drag is a click
    Drag& drag = drags_.at(pointerId);
    drag.hasMoved |= QLineF(pixel, drag.startPixel).length() > dragThreshold;
    if (const std::optional<Vec2> worldPosition = context_.getProjection().mapToPlane(pixel);
        worldPosition && drag.hasMoved)
        drag.tool->handleMove({pixel, *worldPosition, modifiers});
}

void SceneDragController::endDrag(int pointerId, Qt::KeyboardModifiers modifiers)
{
    drags_.extract(pointerId).mapped().tool->handleRelease();
    if (isDragging())
        return;
    context_.session.getDocument().endGesture();
    if (context_.playOnRelease && !(modifiers & Qt::ShiftModifier))
        context_.session.getPlaybackController().setPlaying(true);
}

void SceneDragController::endAllDrags()
{
    while (isDragging())
        endDrag(drags_.begin()->first, Qt::ShiftModifier);
}

void SceneDragController::paintFeedback(const PaintContext& context) const
{
    for (const Drag& drag : std::views::values(drags_))
        drag.tool->paintFeedback(context);
}

std::optional<BodyId> SceneDragController::getDraggedBodyId() const
{
    for (const Drag& drag : std::views::values(drags_)) {
        if (const std::optional<BodyId> bodyId = drag.tool->getDraggedBodyId())
            return bodyId;
    }
    return std::nullopt;
}

} // namespace impetus
