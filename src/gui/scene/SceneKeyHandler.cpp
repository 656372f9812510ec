#include "gui/scene/SceneKeyHandler.h"

#include "gui/common/ArrowKeys.h"
#include "render/Ticks.h"

#include <QKeyEvent>

namespace impetus {

bool SceneKeyHandler::handleKeyPress(const QKeyEvent& event)
{
    const bool isShiftPressed = event.modifiers() & Qt::ShiftModifier;
    const std::vector<BodyId> selectedBodyIds = session_.getExperiment().selectedBodyIds;
    const int key = event.key();
    CameraController& cameraController = viewState_.cameraController;
    if (const std::optional<Vec2> arrowDirection = getArrowKeyDirection(event)) {
        const Vec2 direction = *arrowDirection;
        if (event.modifiers() & Qt::ControlModifier)
            adjustVelocity(direction);
        else if (isShiftPressed)
            moveSelection(direction);
        else
            (cameraController.*(cameraController.getCamera().perspective
                                    ? &CameraController::orbitCamera
                                    : &CameraController::panCamera))(30 * QPointF(-direction.x, direction.y));
    } else if (key == Qt::Key_N || key == Qt::Key_P) {
        selectNextBody(isShiftPressed ? -1 : 1, key == Qt::Key_P && !selectedBodyIds.empty());
    } else if (key == Qt::Key_F) {
        selectedBodyIds.empty() || cameraController.getTarget() ? cameraController.enableAutoFit()
                                                                : cameraController.followTarget({selectedBodyIds[0]});
    } else if (key == Qt::Key_R) {
        activateNextToolPoint();
    } else if (key == Qt::Key_Escape) {
        viewState_.style.measurementTools.activePointIndex.reset();
        session_.getDocument().selectBodies({});
    } else if ((key == Qt::Key_Insert || key == Qt::Key_A) && session_.getLab().createBody) {
        session_.addBody();
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && session_.getLab().createBody &&
               !selectedBodyIds.empty()) {
        session_.removeBody();
    } else {
        return false;
    }
    return true;
}

void SceneKeyHandler::selectNextBody(int direction, bool isSecondary)
{
    const State& state = session_.getPlaybackController().getSnapshot().state;
    const std::vector<BodyId> selectedBodyIds = session_.getExperiment().selectedBodyIds;
    const BodyState* currentBody = selectedBodyIds.empty()
                                       ? nullptr
                                       : state.findBody(isSecondary ? selectedBodyIds.back() : selectedBodyIds.front());
    const std::ptrdiff_t bodyCount = std::ssize(state.bodies);
    if (bodyCount == 0)
        return;
    std::ptrdiff_t index = currentBody ? (currentBody - state.bodies.data() + direction + bodyCount) % bodyCount : 0;
    if (isSecondary && state.bodies[index].id == selectedBodyIds.front())
        index = (index + direction + bodyCount) % bodyCount;
    const BodyId nextBodyId = state.bodies[index].id;
    viewState_.style.measurementTools.activePointIndex.reset();
    session_.getDocument().selectBodies(isSecondary && nextBodyId != selectedBodyIds.front()
                                            ? std::vector{selectedBodyIds.front(), nextBodyId}
                                            : std::vector{nextBodyId});
}

void SceneKeyHandler::activateNextToolPoint()
{
    MeasurementTools& measurementTools = viewState_.style.measurementTools;
    const std::size_t nextIndex = measurementTools.activePointIndex ? *measurementTools.activePointIndex + 1 : 0;
    measurementTools.activePointIndex =
        nextIndex < measurementTools.getPoints().size() ? std::optional(nextIndex) : std::nullopt;
}

void SceneKeyHandler::moveSelection(Vec2 direction)
{
    const Projection projection = viewState_.cameraController.getProjection();
    MeasurementTools& measurementTools = viewState_.style.measurementTools;
    if (const std::vector<Vec2*> points = measurementTools.getPoints();
        measurementTools.activePointIndex && *measurementTools.activePointIndex < points.size()) {
        Vec2& point = *points[*measurementTools.activePointIndex];
        point += 4 / projection.getPixelsPerMetre(point) * direction;
        return;
    }
    session_.getPlaybackController().setPlaying(false);
    const Snapshot& snapshot = session_.getPlaybackController().getSnapshot();
    if (const BodyState* body = findSelectedBodyOrFirst(session_.getExperiment(), snapshot.state))
        session_.submitEdits(
            session_.getLab().createDragEdits(
                snapshot, body->id, body->position + 10 / projection.getPixelsPerMetre(body->position) * direction),
            Text::tr("Move"));
}

void SceneKeyHandler::adjustVelocity(Vec2 direction)
{
    if (!session_.getLab().hasFreeBodies)
        return;
    session_.getPlaybackController().setPlaying(false);
    const BodyState* body =
        findSelectedBodyOrFirst(session_.getExperiment(), session_.getPlaybackController().getSnapshot().state);
    if (!body)
        return;
    const Vec2 velocity = body->velocity + roundUpStep(viewState_.overlay.typicalSpeed / 20) * direction;
    session_.submitEdits({createVelocityEdit(body->id, velocity)}, Text::tr("Velocity"));
}

} // namespace impetus
