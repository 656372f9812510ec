#include "editor/BodyGrab.h"

#include "editor/Placement.h"
#include "model/BodyFields.h"
#include "model/LinkFields.h"

#include <ranges>

namespace impetus::editor {

namespace {

constexpr auto isConstraint = isLinkOfType<Rod, Rope, Hinge, Weld, Prismatic>;

Experiment createCurrentExperiment(const Snapshot& snapshot)
{
    Experiment experiment = *snapshot.experiment;
    experiment.timedEdits.clear();
    experiment.scene = createCurrentScene(snapshot);
    return experiment;
}

Vec2 getRotation(const BodyDefinition& body)
{
    return createUnitVector(body.angle * radiansPerDegree);
}

} // namespace

BodyGrab::BodyGrab(const Snapshot& snapshot, BodyId id, Vec2 point)
    : draft_(createCurrentExperiment(snapshot)), ids_(listConnectedBodies(draft_, {id}, isConstraint)),
      localPoint_(rotateBack(point - draft_.getBody(id).position, getRotation(draft_.getBody(id))))
{
    const auto isMoved = [&](std::optional<BodyId> other) { return std::ranges::contains(ids_, other); };
    std::erase_if(draft_.links, [&](const LinkDefinition& link) {
        return !isConstraint(link) || std::ranges::none_of(listLinkedBodies(link), isMoved);
    });
    // Bodies that are only joined to each other, such as a cart, move as one.
    isConstrained_ = std::ranges::any_of(draft_.links, [&](const LinkDefinition& link) {
        return !isLinkOfType<Hinge, Weld>(link) || !isMoved(link.from.body) || !isMoved(link.to.body);
    });
    isPivoted_ = std::ranges::any_of(draft_.links, [&](const LinkDefinition& link) {
        return isLinkOfType<Hinge>(link) && (link.from.body == id || link.to.body == id);
    });
}

ExperimentEdits BodyGrab::moveTo(Vec2 target, const SnapSettings& settings)
{
    const Vec2 centreTarget = target - rotate(localPoint_, getRotation(draft_.getBody(ids_[0])));
    if (isConstrained_)
        pullTowards(isPivoted_ ? target : centreTarget);
    else
        placeBodies(draft_, ids_, centreTarget,
                    {.snapDistance = settings.getSnapDistance(), .canRotate = settings.isEnabled});
    ExperimentEdits edits;
    for (const BodyDefinition& body : copyBodies(draft_, ids_)) {
        Parameters fields{{"x", body.position.x}, {"y", body.position.y}, {"vx", 0}, {"vy", 0}};
        if (hasBodyField(body, "angle"))
            fields.insert({{"angle", body.angle}, {"angular_velocity", 0}});
        edits.emplace_back(SetBodyFields{body.id, std::move(fields)});
    }
    return edits;
}

/// The engine solves the inverse kinematics: without gravity or friction, a spring pulls the body from rest for less
/// than a quarter of a period. Each round about halves the distance, and keeps every constraint and contact.
void BodyGrab::pullTowards(Vec2 target)
{
    constexpr int roundCount = 10;
    constexpr double roundDuration = 1.1;
    constexpr int maxStepCount = 200;
    for (int round = 0; round < roundCount; ++round) {
        const Experiment experiment = createPullExperiment(target);
        const std::unique_ptr<Simulation> simulation = experiment.lab->createSimulation(experiment);
        for (int step = 0; step < maxStepCount && simulation->getStepEndTime() < roundDuration; ++step)
            simulation->step();
        const State state = simulation->getStateAt(std::min(roundDuration, simulation->getStepEndTime()));
        for (const BodyId id : ids_)
            draft_.moveBodies({id}, getPose(draft_.getBody(id)), getPose(*state.findBody(id)));
    }
}

Experiment BodyGrab::createPullExperiment(Vec2 target) const
{
    SceneDraft scene = draft_;
    for (const char* id : {"gravity", "friction", "static_friction", "restitution", "tangential_restitution"})
        scene.parameters[id] = 0;
    for (BodyDefinition& body : scene.bodies) {
        const double mass = body.id == ids_[0] ? 1 : 0.1 / ids_.size();
        const bool isPoint = std::holds_alternative<Point>(body.shape);
        body = {.id = body.id,
                .mass = mass,
                .shape = body.shape,
                .position = body.position,
                .angle = body.angle,
                .inertia = isPoint ? std::nullopt : std::optional(mass * square(body.getRadius()) / 2),
                .isFixed = !std::ranges::contains(ids_, body.id),
                .collides = body.collides};
    }
    for (LinkDefinition& link : scene.links | std::views::filter(isLinkOfType<Hinge>))
        link.type = Hinge{};
    const BodyDefinition& body = scene.getBody(ids_[0]);
    const Vec2 heldPoint = body.position + (isPivoted_ ? rotate(localPoint_, getRotation(body)) : Vec2{});
    if (heldPoint != target)
        scene.addLink(
            {.type = Spring{.stiffness = 1, .length = 0}, .from = {body.id, heldPoint}, .to = {std::nullopt, target}});
    return {.lab = scene.getOriginal().lab, .scene = {scene.parameters, scene.bodies, scene.links}};
}

} // namespace impetus::editor
