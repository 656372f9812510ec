#include "labs/forces/ForcesSimulation.h"

#include "balls/BoxLabCommon.h"
#include "model/Palette.h"
#include "physics/RootFinding.h"
#include "physics/Sphere.h"

namespace impetus::forces {

using std::numbers::pi;

namespace {

/// The speed at which drag balances the constant forces in a fluid of `density`. Empty if either is zero.
std::optional<double> computeTerminalSpeed(const balls::WorldParameters& world, const BodyState& ball, double density)
{
    const double downwardForce = world.computeWeight(ball) -
                                 (world.hasBuoyancy ? world.gravity * density * computeSphereVolume(ball.radius) : 0);
    const double force = length(world.wind - Vec2{0, downwardForce});
    const double resistance = density * world.dragCoefficient * pi * square(ball.radius);
    return force > 0 && resistance > 0 ? std::optional(std::sqrt(2 * force / resistance)) : std::nullopt;
}

/// The depth of the underside at which buoyancy balances the weight and the wind. Empty if the ball sinks, rises
/// into the air, or is stopped by the floor or the ceiling.
std::optional<double> solveFloatingDepth(const balls::WorldParameters& world, const BodyState& ball)
{
    const double densityDifference = world.waterDensity - world.airDensity;
    if (!world.hasBuoyancy || world.gravity == 0 || densityDifference <= 0)
        return std::nullopt;
    const double radius = ball.radius;
    const double volume = computeSphereVolume(radius);
    const double submergedVolume =
        ((world.computeWeight(ball) - world.wind.y) / world.gravity - world.airDensity * volume) / densityDifference;
    // Within rounding of either fluid's density, the ball is in equilibrium anywhere in that fluid.
    const double volumeRounding = 1e-12 * volume / densityDifference;
    if (submergedVolume <= world.airDensity * volumeRounding ||
        submergedVolume >= volume - world.waterDensity * volumeRounding)
        return std::nullopt;
    const double depth = findSignChange({0, 2 * radius}, [&](double capHeight) {
        return submergedVolume - pi * square(capHeight) * (3 * radius - capHeight) / 3;
    });
    const bool fitsInBox = world.waterLevel > depth && world.waterLevel - depth + 2 * radius < world.boxSize.y;
    return fitsInBox ? std::optional(depth) : std::nullopt;
}

/// The relative distance from its equilibrium within which a floating ball counts as at rest.
constexpr double floatingTolerance = 1e-4;

/// Whether the ball is at rest vertically, partly submerged, and held up by no contact.
bool isFloatingAtRest(const balls::WorldParameters& world, const BodyState& ball, double contactForce)
{
    const double depth = world.waterLevel - ball.position.y + ball.radius;
    const double maxAmplitude = floatingTolerance * std::min(depth, 2 * ball.radius - depth);
    const double stiffness =
        (world.waterDensity - world.airDensity) * world.gravity * pi * depth * (2 * ball.radius - depth);
    return maxAmplitude > 0 &&
           std::abs(balls::computeRestoringForce(world, ball)) + std::abs(contactForce) < stiffness * maxAmplitude &&
           ball.mass * square(ball.velocity.y) < stiffness * square(maxAmplitude);
}

} // namespace

std::vector<ForceSpec> createForceSpecs()
{
    return {{Text::tr("Weight"), palette::red},        {Text::tr("Wind"), palette::teal},
            {Text::tr("Drag"), palette::amber, -7},    {Text::tr("Buoyancy"), palette::blue},
            {Text::tr("Attraction"), palette::violet}, {Text::tr("Contact"), palette::green, -7},
            {Text::tr("True mg"), palette::grey, -14}};
}

balls::WorldParameters createWorld(const Parameters& parameters, const std::vector<BodyState>& bodies)
{
    const auto isEnabled = [&](const char* id) { return parameters.at(id) != 0; };
    balls::WorldParameters world = balls::createBoxWorld(parameters);
    world.hasWeight = isEnabled("with_weight");
    world.commonMass = isEnabled("equal_force") ? std::ranges::max(bodies, {}, &BodyState::mass).mass : 0;
    world.wind = Vec2{parameters.at("gust_x"), parameters.at("gust_y")} +
                 (isEnabled("with_wind") ? Vec2{parameters.at("wind_x"), parameters.at("wind_y")} : Vec2{});
    world.airDensity = parameters.at("air_density");
    world.waterDensity = parameters.at("water_density");
    world.waterLevel = parameters.at("water_level");
    world.dragCoefficient = isEnabled("with_drag") ? parameters.at("drag_coefficient") : 0;
    world.hasBuoyancy = isEnabled("buoyancy");
    world.attraction = isEnabled("with_attraction") ? parameters.at("attraction") : 0;
    return world;
}

State ForcesSimulation::getStateAt(double time) const
{
    Interactions interactions;
    State state = computeStateAndForces(time, &interactions);
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        const BodyState& ball = state.bodies[i];
        const balls::Forces forces = getWorld().computeForces(ball);
        const auto getOrZero = [&](const std::vector<Vec2>& list) { return list.empty() ? Vec2{} : list[i]; };
        const std::array values{forces.weight,
                                forces.wind,
                                forces.computeDrag(ball.velocity),
                                forces.buoyancy,
                                getOrZero(interactions.attractionForces),
                                getOrZero(interactions.contactForces)};
        for (int kind = 0; kind <= ContactForce; ++kind) {
            if (values[kind] != Vec2{})
                state.forces.push_back({ball.id, kind, values[kind]});
        }
        if (getWorld().commonMass > 0 && getWorld().hasWeight)
            state.forces.push_back({ball.id, TrueWeight, {0, -ball.mass * getWorld().gravity}});
    }
    return state;
}

AnalysisResults ForcesSimulation::computeAnalysisResults(const Snapshot& snapshot) const
{
    const balls::RunStatistics statistics = getStatisticsAt(snapshot.state.time);
    AnalysisResults results = computeCommonResults(snapshot, statistics);
    const BodyState& selectedBall = *findSelectedBodyOrFirst(*snapshot.experiment, snapshot.state);
    if (getWorld().attraction == 0 && statistics.records.contains(selectedBall.id)) {
        addFallTimeCheck(statistics.records, results);
        addTerminalSpeedResults(selectedBall, statistics.records.at(selectedBall.id), results);
        addFloatingDepthResults(selectedBall, statistics.records.at(selectedBall.id), snapshot.state, results);
    }
    return results;
}

/// Reports the ball with the largest fall time error among those that were released with no vertical velocity.
void ForcesSimulation::addFallTimeCheck(const balls::BallRecords& records, AnalysisResults& results) const
{
    balls::WorldParameters verticalWindWorld = getWorld();
    verticalWindWorld.wind.x = 0;
    if (!verticalWindWorld.isBallistic() || verticalWindWorld.gravity == 0)
        return;
    std::optional<ModelCheck> worstCheck;
    const auto computeAbsoluteError = [](const ModelCheck& check) {
        return check.measured ? std::abs(*check.measured - check.expected) : -1;
    };
    for (const auto& [id, record] : records) {
        const BodyState& startBall = getStartBall(id);
        if (startBall.velocity.y != 0 || record.flightDeflected || startBall.position.y < startBall.radius + 1e-6)
            continue;
        const double expected = std::sqrt(2 * (startBall.position.y - startBall.radius) / verticalWindWorld.gravity);
        const ModelCheck check{.id = "fall_time",
                               .title = Text::tr("Heavy or light, a ball falls in √(2h/g)"),
                               .quantity = Quantity::Time,
                               .expected = expected,
                               .measured = record.firstLandingTime
                                               ? std::optional(*record.firstLandingTime - getStartTime())
                                               : std::nullopt,
                               .tolerance = 1e-7 * expected};
        if (!worstCheck || computeAbsoluteError(check) > computeAbsoluteError(*worstCheck))
            worstCheck = check;
    }
    if (worstCheck)
        results.checks.push_back(*worstCheck);
}

/// The speed counts as terminal when the net force is less than 1% of the drag.
void ForcesSimulation::addTerminalSpeedResults(const BodyState& selectedBall, const balls::BallRecord& record,
                                               AnalysisResults& results) const
{
    if (record.approximate && !record.firstLandingTime)
        return;
    const BodyState& ball = record.firstLandingTime ? record.landingState : selectedBall;
    const double depth = getWorld().waterLevel > 0 ? getWorld().waterLevel - ball.position.y : -infinity;
    const std::optional<double> expected =
        computeTerminalSpeed(getWorld(), ball, depth > 0 ? getWorld().waterDensity : getWorld().airDensity);
    if (!expected || std::abs(depth) < ball.radius) // At the surface, neither fluid's terminal speed applies.
        return;
    const auto isFree = [&](const balls::Wall& wall) {
        return wall.computeGap(ball) > 1e-6 * ball.radius || dot(ball.velocity, wall.normal) != 0;
    };
    const bool isSteady = ball.mass * length(ball.acceleration) <
                              0.01 * length(getWorld().computeForces(ball).computeDrag(ball.velocity)) &&
                          std::ranges::all_of(getWorld().getWalls(), isFree);
    if (isSteady)
        results.measures["terminal_speed"] = length(ball.velocity);
    results.checks.push_back({.id = "terminal_speed",
                              .title = Text::tr("At terminal speed, drag balances the other forces"),
                              .quantity = Quantity::Speed,
                              .expected = *expected,
                              .measured = results.findMeasure("terminal_speed"),
                              .tolerance = 0.006 * *expected});
}

/// The oscillation is asymmetric and decays slowly, so the depth is measured where the restoring force changes sign.
void ForcesSimulation::addFloatingDepthResults(const BodyState& selectedBall, const balls::BallRecord& record,
                                               const State& state, AnalysisResults& results) const
{
    const std::optional<double> expected = solveFloatingDepth(getWorld(), selectedBall);
    if (!expected)
        return;
    results.theoreticalValues["floating_depth"] = *expected;
    if (record.hasOscillated())
        results.measures["floating_depth"] = getWorld().waterLevel - record.equilibriumHeight + selectedBall.radius;
    else if (isFloatingAtRest(getWorld(), selectedBall, state.getForceOn(selectedBall.id, ContactForce).y))
        results.measures["floating_depth"] = getWorld().waterLevel - selectedBall.position.y + selectedBall.radius;

    if (getWorld().wind.y != 0 || getWorld().computeWeight(selectedBall) != getWorld().gravity * selectedBall.mass)
        return;
    results.checks.push_back({.id = "floating_depth",
                              .title = Text::tr("A floating ball displaces its own weight"),
                              .quantity = Quantity::Length,
                              .expected = *expected,
                              .measured = results.findMeasure("floating_depth"),
                              .tolerance = 2 * floatingTolerance * *expected});
}

} // namespace impetus::forces
