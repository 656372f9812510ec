#include "labs/gravity/BodyPlacement.h"

#include "labs/gravity/CharacteristicScales.h"
#include "labs/gravity/GravitySimulation.h"
#include "labs/gravity/OrbitSelection.h"

namespace impetus::gravity {

namespace {

/// Returns `body`, followed by its strongest attractors. The remaining mass inside its orbit is added to the strongest.
std::vector<BodyState> selectStrongestAttractors(const BodyState& body, std::vector<BodyState> bodies)
{
    constexpr std::size_t maxAttractorCount = 10;
    std::erase_if(bodies,
                  [&](const BodyState& other) { return other.id == body.id || other.position == body.position; });
    const std::size_t attractorCount =
        std::min(bodies.size() > maxDetailedBodyCount ? 2 : maxAttractorCount, bodies.size());
    std::ranges::partial_sort(bodies, bodies.begin() + attractorCount, std::greater(), [&](const BodyState& other) {
        return bodies.size() > maxDetailedBodyCount ? other.mass
                                                    : other.mass / squaredLength(other.position - body.position);
    });
    for (std::size_t i = attractorCount; i < bodies.size(); ++i) {
        BodyState& centralBody =
            bodies[length(bodies[0].position - body.position) <= length(bodies[1].position - body.position) ||
                           bodies[1].mass < bodies[0].mass / 2
                       ? 0
                       : 1];
        if (length(bodies[i].position - centralBody.position) < length(body.position - centralBody.position))
            centralBody.mass += bodies[i].mass;
    }
    bodies.resize(attractorCount);
    bodies.insert(bodies.begin(), body);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        bodies[i].id = static_cast<BodyId>(i);
    return bodies;
}

} // namespace

BodyDefinition createOrbitingBody(const Snapshot& snapshot, std::optional<Vec2> position)
{
    const double gravity = snapshot.parameters.at("G");
    std::vector<BodyState> bodies = snapshot.state.bodies;
    const CharacteristicScales scales(bodies, gravity);
    const auto medianBody = bodies.begin() + (bodies.size() - 1) / 2;
    std::ranges::nth_element(bodies, medianBody, {}, &BodyState::mass);
    const double fraction = bodies.size() == 1 ? 1e-3 : 1;

    // Successive bodies are offset by the golden angle, so that their positions never coincide.
    BodyState body{
        .id = BodyId{-1},
        .mass = fraction * medianBody->mass,
        .radius = std::cbrt(fraction) * medianBody->radius,
        .position = position.value_or(
            scales.centre + 0.7 * scales.size * createUnitVector(2.39996 * snapshot.experiment->getBodyCount()))};
    const std::vector<BodyState> reducedSystem = selectStrongestAttractors(body, std::move(bodies));
    if (const BodyState* primary = findPrimaryBody(reducedSystem[0], reducedSystem)) {
        const BodyState focus =
            computeBarycentre(*primary, reducedSystem, enclosedFraction * length(body.position - primary->position));
        const Vec2 offset = body.position - focus.position;
        const double softenedDistance = std::hypot(length(offset), snapshot.parameters.at("softening"));
        body.velocity = focus.velocity + std::sqrt(gravity * (focus.mass + body.mass) / softenedDistance) /
                                             softenedDistance * perpendicular(offset);
    }
    return createBodyDefinition(body);
}

std::vector<Vec2> predictTrajectory(const Snapshot& snapshot, BodyId bodyId)
{
    constexpr int maxStepCount = 400;
    constexpr int pointCount = 240;
    const BodyState* subject = snapshot.state.findBody(bodyId);
    if (!subject)
        return {};
    const std::vector<BodyState> reducedSystem = selectStrongestAttractors(*subject, snapshot.state.bodies);
    Experiment experiment{.scene = {snapshot.parameters, createBodyDefinitions(reducedSystem)}};
    experiment.scene.parameters["integrator"] = static_cast<double>(Integrator::Adaptive);

    double duration = CharacteristicScales(reducedSystem, experiment.scene.parameters.at("G")).getPeriod();
    const BodyState* centralBody = findPrimaryBody(reducedSystem[0], reducedSystem);
    if (const KeplerOrbit orbit = computeKeplerOrbit(reducedSystem[0], centralBody ? *centralBody : reducedSystem[0],
                                                     experiment.scene.parameters.at("G"));
        centralBody && orbit.isBound() && centralBody->mass > 10 * subject->mass)
        duration = std::min(orbit.getPeriod(), 10 * duration);
    else
        centralBody = nullptr;

    GravitySimulation simulation(experiment);
    std::vector<Vec2> path;
    double start = 0;
    for (int stepIndex = 0; start < duration && stepIndex < maxStepCount; ++stepIndex) {
        const double end = std::min(duration, simulation.getStepEndTime());
        const int segmentCount = 1 + static_cast<int>(pointCount * (end - start) / duration);
        for (int segmentIndex = 1; segmentIndex <= segmentCount; ++segmentIndex) {
            const double time = std::lerp(start, end, static_cast<double>(segmentIndex) / segmentCount);
            const State state = simulation.getStateAt(time);
            const BodyState* predictedBody = state.findBody(BodyId{0});
            const BodyState* predictedCentralBody = centralBody ? state.findBody(centralBody->id) : nullptr;
            if (!predictedBody)
                return path;
            path.push_back(predictedBody->position -
                           (predictedCentralBody ? predictedCentralBody->position - centralBody->position : Vec2{}));
        }
        start = end;
        simulation.step();
    }
    return path;
}

} // namespace impetus::gravity
