#pragma once

#include "balls/EventDrivenSolver.h"
#include "balls/RigidBodySolver.h"
#include "model/Simulation.h"

#include <variant>

namespace impetus::balls {

/// Base simulation of balls in a box. Switches between solvers as resting contacts form and break.
class BallsSimulation : public Simulation {
public:
    double getStepEndTime() const override;
    void step() override;
    State getStateAt(double time) const override;
    void applyEditedScene(double time, const SceneDefinition& scene) override;
    double getNextDiscontinuityTime(double time) const override;
    double getEnergyTolerance() const override;

protected:
    using WorldParametersFactory = WorldParameters (*)(const Parameters&, const std::vector<BodyState>&);

    BallsSimulation(const Experiment& experiment, WorldParametersFactory worldFactory);

    const WorldParameters& getWorld() const { return world_; }
    /// The forces on each ball from the other balls and the walls. Each list is empty if all its forces are 0.
    struct Interactions {
        std::vector<Vec2> attractionForces;
        std::vector<Vec2> contactForces;
    };
    /// `interactions` is optional.
    State computeStateAndForces(double time, Interactions* interactions) const;

    /// `time` must be within the current step.
    RunStatistics getStatisticsAt(double time) const;
    /// The time and the balls at the start of the run, or at the last timed edit. Measures and checks are relative to
    /// them.
    double getStartTime() const { return startTime_; }
    const ImmutableVector<BodyState>& getStartBalls() const { return startBalls_; }

    const BodyState& getStartBall(BodyId ballId) const
    {
        return *std::ranges::find(startBalls_, ballId, &BodyState::id);
    }
    /// The range and the flight time of the selected ball, and the momentum check.
    AnalysisResults computeCommonResults(const Snapshot& snapshot, const RunStatistics& statistics) const;

private:
    using Solver = std::variant<EventDrivenSolver, RigidBodySolver>;

    Solver createSolver(SolverState solverState) const;
    SolverState getSolverStateAt(double time, bool includesContactForces = false) const;
    /// The statistics at the start of the current step.
    const RunStatistics& getStatistics() const;
    void addFlightResults(const BodyState& startBall, const BallRecord& record, AnalysisResults& results) const;

    WorldParametersFactory worldFactory_;
    ImmutableVector<BodyState> startBalls_;
    WorldParameters world_;
    double startTime_ = 0;
    bool usedTimeSteppingBeforeStart_ = false; ///< Before `startTime_`; the energy balance still includes that error.
    bool hasUsedEngine_ = false;
    Solver solver_;
};

} // namespace impetus::balls
