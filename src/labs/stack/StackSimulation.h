#pragma once

#include "labs/stack/StackAnalyzer.h"
#include "labs/stack/StackState.h"
#include "model/Simulation.h"

namespace impetus::stack {

/// Base class of the rigid and Hertz simulations: ball state, free flight and event recording.
class StackSimulation : public Simulation {
public:
    double getStepEndTime() const override { return time_ + stepDuration_; }
    AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const override;

protected:
    /// A smaller overlap, in metres, can be integration error.
    static constexpr double minOverlap = 1e-13;

    explicit StackSimulation(const Experiment& experiment);

    State computeState(const StackState& stackState, double time) const;
    StackState computeFreeFlightState(double time) const;

    void readParameters(const Parameters& parameters);
    /// Advances `stackState_` and `time_` by `duration` of free flight.
    void advanceFreeFlight(double duration);

    /// Call before the velocities change.
    void recordCollision(std::size_t contactIndex);

    /// The top ball's maximum height above its rest position in the next `duration`. This version assumes free flight.
    virtual double computeMaxRise(double duration) const;

    std::vector<BodyState> balls_;
    double gravity_ = 0;
    double restitution_ = 1;
    double floorRestitution_ = 1;
    double time_ = 0; ///< The start of the current step, and the time of `stackState_`.
    double stepDuration_ = 0;
    StackState stackState_;
    double dissipatedEnergy_ = 0;
    ContactLog contactLog_;
    StackAnalyzer analyzer_;
};

} // namespace impetus::stack
