#include "labs/box/BoxSimulation.h"

#include "balls/BoxLabCommon.h"
#include "balls/FreeFlight.h"
#include "labs/box/HardDiscGas.h"
#include "model/ChartSpec.h"
#include "physics/Impact.h"

namespace impetus::box {

namespace {

balls::WorldParameters createWorld(const Parameters& parameters, const std::vector<BodyState>&)
{
    balls::WorldParameters world = balls::createBoxWorld(parameters);
    world.friction = parameters.at("friction");
    return world;
}

/// The Clausius virial Σ m·r·v. Its change determines the deviation of a finite-time pressure average from the mean.
double computeVirial(const std::vector<BodyState>& balls, Vec2 centre)
{
    double sum = 0;
    for (const BodyState& ball : balls)
        sum += ball.mass * dot(ball.position - centre, ball.velocity);
    return sum;
}

/// Motion along a single axis has collisions, but the 2D equation of state does not apply to it.
bool movesAlongBothAxes(const State& state)
{
    double horizontalEnergy = 0;
    for (const BodyState& ball : state.bodies)
        horizontalEnergy += ball.mass * square(ball.velocity.x) / 2;
    return std::abs(horizontalEnergy / state.energy.kinetic - 0.5) < 0.49;
}

} // namespace

BoxSimulation::BoxSimulation(const Experiment& experiment) : BallsSimulation(experiment, createWorld) {}

AnalysisResults BoxSimulation::computeAnalysisResults(const Snapshot& snapshot) const
{
    const balls::RunStatistics statistics = getStatisticsAt(snapshot.state.time);
    AnalysisResults results = computeCommonResults(snapshot, statistics);
    if (const BodyId selectedId = getSelectedSubjectIds(*snapshot.experiment, snapshot.state)[0];
        statistics.records.contains(selectedId))
        addBounceResults(getStartBall(selectedId), statistics.records.at(selectedId), results);
    addPressureMeasure(snapshot.state, statistics, results);
    addPressureCheck(snapshot.state, statistics, results);
    return results;
}

/// Computes `bounce_height` from the time between the first two landings.
void BoxSimulation::addBounceResults(const BodyState& startBall, const balls::BallRecord& record,
                                     AnalysisResults& results) const
{
    if (record.reboundDeflected || getWorld().gravity == 0)
        return;
    if (record.firstLandingTime && record.secondLandingTime) {
        results.measures["bounce_height"] =
            getWorld().gravity * square(*record.secondLandingTime - *record.firstLandingTime) / 8;
    }

    const std::optional<balls::FreeFlight> flight = balls::solveFreeFlight(getWorld(), startBall);
    if (!flight || record.flightDeflected)
        return;
    const double expected = square(getWorld().wallRestitution) * flight->dropHeight;
    const double totalDuration = flight->duration + std::sqrt(8 * expected / getWorld().gravity);
    const bool isPredictable = getStartBalls().size() == 1 && !balls::reachesCeiling(getWorld(), startBall, expected) &&
                               balls::isUnobstructed(getWorld(), startBall, {totalDuration, flight->dropHeight});
    if (!record.secondLandingTime && !isPredictable)
        return;
    results.checks.push_back({.id = "bounce_height",
                              .title = Text::tr("The first bounce rises to e² times the drop"),
                              .quantity = Quantity::Length,
                              .expected = expected,
                              .measured = results.findMeasure("bounce_height"),
                              .tolerance = 1e-8 * expected + 2 * minBounceHeight});
}

void BoxSimulation::addPressureMeasure(const State& state, const balls::RunStatistics& statistics,
                                       AnalysisResults& results) const
{
    const Vec2 boxSize = getWorld().boxSize;
    const double elapsed = state.time - getStartTime();
    if (state.bodies.empty())
        return;
    const double smallestRadius = std::ranges::min(state.bodies, {}, &BodyState::radius).radius;
    const double perimeter = 2 * (boxSize.x + boxSize.y) - 8 * smallestRadius; // of the area the centres can reach
    const bool isApproximate =
        statistics.usedTimeStepping ||
        std::ranges::any_of(statistics.records, [](const auto& entry) { return entry.second.approximate; });
    if (elapsed > 0 && !isApproximate && perimeter > 0)
        results.measures["pressure"] = statistics.wallImpulse / (perimeter * elapsed);
}

void BoxSimulation::addPressureCheck(const State& state, const balls::RunStatistics& statistics,
                                     AnalysisResults& results) const
{
    if (state.bodies.size() <= maxDetailedBodyCount || getWorld().gravity > 0 || !getWorld().isLossless())
        return;
    const Vec2 boxSize = getWorld().boxSize;
    const std::optional<HardDiscGas> gas = solveHardDiscGas(state, boxSize);
    if (!gas || !movesAlongBothAxes(state))
        return;

    ModelCheck check{.id = "pressure",
                     .title = Text::tr("The pressure is that of a gas of hard discs"),
                     .quantity = Quantity::ForcePerLength,
                     .expected = gas->pressure};
    if (statistics.wallImpactCount >= 200 && statistics.ballImpactCount >= 2 * state.bodies.size()) {
        const double elapsed = state.time - getStartTime();
        const double crossingTime = std::max(boxSize.x, boxSize.y) / std::sqrt(2 * state.energy.kinetic / state.mass);
        const double virialError = std::abs(computeVirial(state.bodies, boxSize / 2) -
                                            computeVirial(getStartBalls().getItems(), boxSize / 2)) /
                                   (2 * boxSize.x * boxSize.y * elapsed * gas->pressure);
        const double relaxationError = (1 - 1 / gas->compressibilityFactor) * std::min(1.0, crossingTime / elapsed / 2);
        const double samplingError = 3 / std::sqrt(static_cast<double>(statistics.wallImpactCount));
        // Unless the box is square, the pressure depends on the split of the energy between the axes, which only
        // impacts between balls resample.
        const double anisotropyError = 4 * std::abs(boxSize.x - boxSize.y) / (boxSize.x + boxSize.y) /
                                       std::sqrt(static_cast<double>(statistics.ballImpactCount));
        const double relativeTolerance =
            gas->relativeError + virialError + relaxationError + samplingError + anisotropyError;
        if (relativeTolerance < 0.3) { // A wider tolerance would accept almost any pressure.
            check.measured = results.findMeasure("pressure");
            check.tolerance = relativeTolerance * gas->pressure;
        }
    }
    results.checks.push_back(check);
}

} // namespace impetus::box
