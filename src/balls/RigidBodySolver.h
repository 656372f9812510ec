#pragma once

#include "balls/CollisionResponse.h"
#include "rigid/world/World.h"

namespace impetus::balls {

/// Runs balls on the rigid-body engine, for forces other than gravity, lasting contacts and simultaneous impacts.
class RigidBodySolver {
public:
    RigidBodySolver(const WorldParameters& world, SolverState solverState);

    double getStepEndTime() const { return engine_.getStepEndTime(); }
    bool isCollisionAtStepEnd() const { return engine_.hasEventAtStepEnd(); }
    /// Returns false when EventDrivenSolver can continue the run from the start of the new step.
    bool step();
    SolverState getSolverStateAt(double time, bool includesContactForces) const;
    /// Without the energies and the wall impulse, which change within a step.
    const RunStatistics& getStatistics() const { return statistics_; }

private:
    BodyState getBallAt(int index, double time) const;
    void recordImpacts();
    void recordEquilibriumCrossings(double endTime, BallRecords& records) const;

    WorldParameters world_;
    RunStatistics statistics_;
    rigid::World engine_;
    double stepStartTime_;
    std::uint64_t stepCount_ = 0;
};

} // namespace impetus::balls
