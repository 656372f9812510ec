#include "balls/BallsSimulation.h"

#include "balls/FreeFlight.h"
#include "model/ChartSpec.h"
#include "physics/Impact.h"

namespace impetus::balls {

namespace {

SolverState initializeRecords(SolverState solverState)
{
    for (const BodyState& ball :
         std::span(solverState.balls)
             .first(solverState.balls.size() <= maxDetailedBodyCount ? solverState.balls.size() : 0))
        solverState.statistics.records[ball.id] = {};
    return solverState;
}

} // namespace

BallsSimulation::BallsSimulation(const Experiment& experiment, WorldParametersFactory worldFactory)
    : worldFactory_(worldFactory), startBalls_(experiment.scene.createBodyStates()),
      world_(worldFactory(experiment.scene.parameters, startBalls_.getItems())),
      solver_(createSolver(initializeRecords({0, startBalls_.getItems()})))
{
}

BallsSimulation::Solver BallsSimulation::createSolver(SolverState solverState) const
{
    const auto isRestingOnFloor = [&](const BodyState& ball) {
        return world_.gravity > 0 && ball.velocity.y == 0 && ball.position.y - ball.radius <= minBounceHeight;
    };
    if (!solverState.balls.empty() && world_.isBallistic() && std::ranges::none_of(solverState.balls, isRestingOnFloor))
        return EventDrivenSolver(world_, std::move(solverState));
    return RigidBodySolver(world_, std::move(solverState));
}

double BallsSimulation::getStepEndTime() const
{
    return std::visit([](const auto& solver) { return solver.getStepEndTime(); }, solver_);
}

double BallsSimulation::getNextDiscontinuityTime(double) const
{
    return std::visit(
        [](const auto& solver) { return solver.isCollisionAtStepEnd() ? solver.getStepEndTime() : infinity; }, solver_);
}

SolverState BallsSimulation::getSolverStateAt(double time, bool includesContactForces) const
{
    return std::visit([&](const auto& solver) { return solver.getSolverStateAt(time, includesContactForces); },
                      solver_);
}

const RunStatistics& BallsSimulation::getStatistics() const
{
    return std::visit([](const auto& solver) -> const RunStatistics& { return solver.getStatistics(); }, solver_);
}

RunStatistics BallsSimulation::getStatisticsAt(double time) const
{
    // EventDrivenSolver has no impact within a step, and a time-stepped large system has no measures. In both cases
    // `getSolverStateAt` is expensive.
    const bool isCurrent = std::holds_alternative<EventDrivenSolver>(solver_) ||
                           (getStatistics().usedTimeStepping && getStatistics().records.empty());
    return isCurrent ? getStatistics() : getSolverStateAt(time).statistics;
}

void BallsSimulation::step()
{
    const double time = getStepEndTime();
    if (std::visit([](auto& solver) { return solver.step(); }, solver_))
        return;
    hasUsedEngine_ = true;
    SolverState solverState = getSolverStateAt(time);
    if (std::holds_alternative<RigidBodySolver>(solver_))
        solver_ = createSolver(std::move(solverState));
    else
        solver_ = RigidBodySolver(world_, std::move(solverState));
}

State BallsSimulation::getStateAt(double time) const
{
    return computeStateAndForces(time, nullptr);
}

State BallsSimulation::computeStateAndForces(double time, Interactions* interactions) const
{
    SolverState solverState = getSolverStateAt(time, interactions != nullptr);
    const RunStatistics& statistics = solverState.statistics;
    State state{.time = time,
                .bodies = std::move(solverState.balls),
                .energy = {.dissipated = statistics.dissipated, .work = statistics.work},
                .contacts = statistics.contacts};

    std::vector<Vec2> attractionForces;
    state.energy.potential = world_.attraction > 0 ? world_.computeAttraction(state.bodies, attractionForces) : 0;
    for (const BodyState& ball : state.bodies)
        state.energy.potential += world_.computePotentialEnergy(ball);
    state.updateTotals();
    if (interactions)
        *interactions = {std::move(attractionForces), std::move(solverState.contactForces)};
    return state;
}

void BallsSimulation::applyEditedScene(double time, const SceneDefinition& scene)
{
    const Parameters& parameters = scene.parameters;
    const std::vector<BodyState> bodies = scene.createBodyStates();
    const RunStatistics previousStatistics = getSolverStateAt(time).statistics;
    world_ = worldFactory_(parameters, bodies);
    startTime_ = time;
    startBalls_ = bodies;
    usedTimeSteppingBeforeStart_ |= previousStatistics.usedTimeStepping;
    solver_ = createSolver(initializeRecords({time,
                                              bodies,
                                              {.dissipated = previousStatistics.dissipated,
                                               .work = previousStatistics.work,
                                               .contacts = previousStatistics.contacts}}));
}

double BallsSimulation::getEnergyTolerance() const
{
    if (usedTimeSteppingBeforeStart_ || getStatistics().usedTimeStepping)
        return rigid::steppedEnergyTolerance;
    return hasUsedEngine_ || std::holds_alternative<RigidBodySolver>(solver_) || startTime_ > 0
               ? rigid::exactEnergyTolerance
               : 1e-9;
}

void BallsSimulation::addFlightResults(const BodyState& startBall, const BallRecord& record,
                                       AnalysisResults& results) const
{
    if (record.firstLandingTime && world_.gravity > 0) {
        results.measures["flight_time"] = *record.firstLandingTime - startTime_;
        results.measures["range"] = std::abs(record.landingState.position.x - startBall.position.x);
    }
    const std::optional<FreeFlight> flight = solveFreeFlight(world_, startBall);
    // An impact with another ball cannot be ruled out before the landing.
    if (!flight || record.flightDeflected || !isUnobstructed(world_, startBall, *flight) ||
        (startBalls_.size() > 1 && !record.firstLandingTime))
        return;
    results.theoreticalValues["flight_time"] = flight->duration;
    if (!reachesSideWall(world_, startBall, flight->duration))
        results.theoreticalValues["range"] = std::abs(startBall.velocity.x) * flight->duration;
}

AnalysisResults BallsSimulation::computeCommonResults(const Snapshot& snapshot, const RunStatistics& statistics) const
{
    AnalysisResults results;
    const BodyId selectedId = getSelectedSubjectIds(*snapshot.experiment, snapshot.state)[0];
    if (statistics.records.contains(selectedId))
        addFlightResults(getStartBall(selectedId), statistics.records.at(selectedId), results);
    if (snapshot.state.bodies.size() > 1) {
        results.checks.push_back(
            {.id = "momentum",
             .title = Text::tr("Each collision keeps the momentum"),
             .quantity = Quantity::Momentum,
             .expected = statistics.momentumBefore,
             .measured = statistics.momentumTolerance ? std::optional(statistics.momentumAfter) : std::nullopt,
             .tolerance = statistics.momentumTolerance.value_or(0)});
    }
    return results;
}

} // namespace impetus::balls
