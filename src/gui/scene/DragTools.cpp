#include "gui/scene/DragTools.h"

#include "io/Numbers.h"
#include "render/Arrows.h"
#include "render/ShapePainter.h"

namespace impetus {
namespace {

constexpr std::chrono::milliseconds velocitySampleWindow(90);

/// With Shift, `bodyId` becomes the second selected body.
void selectPressedBody(Session& session, BodyId bodyId, Qt::KeyboardModifiers modifiers)
{
    const std::vector<BodyId> selectedIds = session.getExperiment().selectedBodyIds;
    if (!selectedIds.empty() && selectedIds[0] == bodyId)
        return;
    const bool isSecondary = (modifiers & Qt::ShiftModifier) && !selectedIds.empty();
    session.getDocument().selectBodies(isSecondary ? std::vector{selectedIds[0], bodyId} : std::vector{bodyId});
}

void submitVelocityEdit(Session& session, BodyId bodyId, Vec2 velocity)
{
    session.submitEdits({createVelocityEdit(bodyId, velocity)}, Text::tr("Move"));
}

} // namespace

double DragContext::computePixelDistance(QPointF pixel, Vec2 worldPosition) const
{
    return QLineF(pixel, getProjection().mapToView(worldPosition)).length();
}

const BodyState* DragContext::findBodyAt(QPointF pixel) const
{
    const Projection projection = getProjection();
    if (session.getLab().hasRigidBodies)
        return findRigidBodyAt(projection, getSnapshot(), pixel, hitRadius);
    const BodyState* nearest = nullptr;
    double minDistance = hitRadius;
    for (const BodyState& body : getSnapshot().state.bodies) {
        const double distance = QLineF(pixel, projection.mapToView(body.position)).length() -
                                projectBody(projection, *getSnapshot().experiment, body).radius;
        if (distance < minDistance && projection.isInFront(body.position)) {
            minDistance = distance;
            nearest = &body;
        }
    }
    return nearest;
}

void DragContext::pausePlayback()
{
    playOnRelease |= session.getPlaybackController().isPlaying() &&
                     session.getLab().dragReleasePolicy != Lab::DragReleasePolicy::StayPaused;
    session.getPlaybackController().setPlaying(false);
}

void MeasurementPointTool::handleMove(const PointerEvent& event)
{
    DragContext& context = getContext();
    const BodyState* body = context.findBodyAt(event.pixel);
    const bool shouldSnap = body && context.computePixelDistance(event.pixel, body->position) < DragContext::hitRadius;
    if (const std::vector<Vec2*> points = context.viewState.style.measurementTools.getPoints();
        pointIndex_ < points.size())
        *points[pointIndex_] = shouldSnap ? body->position : event.worldPosition;
}

void HandleTool::handleMove(const PointerEvent& event)
{
    Session& session = getContext().session;
    const Vec2 position = event.worldPosition + offset_;
    std::vector<PropertyValue> properties;
    for (const auto& [key, value] : {std::pair(handle_.xKey, position.x), std::pair(handle_.yKey, position.y)}) {
        if (key.empty())
            continue;
        const PropertyPath path = findPropertyPath(session.getExperiment(), key);
        properties.push_back({path, path.spec->validRange.clamp(roundToDigits(value, 3))});
    }
    session.setProperties(properties, Text::tr("Move"));
}

void GustTool::handlePress(const PointerEvent& event)
{
    setGustSource(event.worldPosition);
    getContext().session.getPlaybackController().setPlaying(true);
}

void GustTool::setGustSource(std::optional<Vec2> position)
{
    Session& session = getContext().session;
    session.submitEdits(session.getLab().createGustEdits(getContext().getSnapshot(), position), Text::tr("Gust"));
}

void VelocityTool::handlePress(const PointerEvent& event)
{
    if (body_)
        return selectPressedBody(getContext().session, body_->id, event.modifiers);
    getContext().pausePlayback();
    body_ = getContext().session.addBody(event.worldPosition);
}

void VelocityTool::handleMove(const PointerEvent& event)
{
    if (!body_)
        return;
    DragContext& context = getContext();
    context.pausePlayback();
    const State& state = context.getSnapshot().state;
    const BodyState* displayedBody = state.findBody(body_->id);
    const Projection projection = context.getProjection();
    const VelocityArrows arrows(projection, context.viewState.overlay, context.viewState.style, state);
    submitVelocityEdit(context.session, body_->id,
                       arrows.computeVelocity(projectBody(projection, *context.getSnapshot().experiment,
                                                          displayedBody ? *displayedBody : *body_),
                                              event.pixel));
}

std::optional<BodyId> MoveBodyTool::getDraggedBodyId() const
{
    return recentSamples_.empty() ? std::nullopt : std::optional(body_.id);
}

void MoveBodyTool::handlePress(const PointerEvent& event)
{
    offset_ = body_.position - event.worldPosition;
    selectPressedBody(getContext().session, body_.id, event.modifiers);
}

void MoveBodyTool::handleMove(const PointerEvent& event)
{
    DragContext& context = getContext();
    context.pausePlayback();
    recentSamples_.emplace_back(Clock::now(), event.worldPosition);
    while (recentSamples_.size() > 2 && recentSamples_.front().first < Clock::now() - velocitySampleWindow)
        recentSamples_.pop_front();
    if (const Snapshot& snapshot = context.getSnapshot(); snapshot.state.findBody(body_.id))
        context.session.submitEdits(
            context.session.getLab().createDragEdits(snapshot, body_.id, event.worldPosition + offset_),
            Text::tr("Move"));
}

void MoveBodyTool::handleRelease()
{
    if (recentSamples_.empty())
        return;
    DragContext& context = getContext();
    const Lab::DragReleasePolicy policy = context.session.getLab().dragReleasePolicy;
    if (policy == Lab::DragReleasePolicy::ResumeWithVelocity) {
        const Vec2 velocity = computeReleaseVelocity();
        if (context.playOnRelease || velocity != Vec2{}) // repositioning a paused body keeps its velocity
            submitVelocityEdit(context.session, body_.id, velocity);
        context.playOnRelease |= length(velocity) > context.viewState.overlay.bounds.getMaxExtent() / 4;
    }
    context.playOnRelease |= policy == Lab::DragReleasePolicy::AlwaysPlay;
}

/// The pointer's velocity per simulated second; zero if it did not move within `velocitySampleWindow`.
Vec2 MoveBodyTool::computeReleaseVelocity() const
{
    if (recentSamples_.size() < 2 || recentSamples_.back().first < Clock::now() - velocitySampleWindow)
        return {};
    const std::chrono::duration<double> wallTime = Clock::now() - recentSamples_.front().first;
    return (recentSamples_.back().second - recentSamples_.front().second) /
           (std::max(0.016, wallTime.count()) * getContext().session.getExperiment().playbackRate);
}

} // namespace impetus
