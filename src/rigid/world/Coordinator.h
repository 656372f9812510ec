#pragma once

#include "model/ContactLog.h"
#include "model/TransitionLog.h"
#include "rigid/exact/ExactSolver.h"
#include "rigid/stepping/Components.h"
#include "rigid/stepping/TimeStepper.h"
#include "rigid/world/CostLimiter.h"

namespace impetus::rigid {

/// All that a copy of a run needs.
struct RunState {
    explicit RunState(std::shared_ptr<const Scene> scene)
        : islands(std::move(scene)), isStepped(islands.slots.size()), costLimiter(islands.slots.size())
    {
    }

    IslandSet islands;
    SteppedGroup group;
    std::vector<bool> isStepped; ///< By body.
    CostLimiter costLimiter;
    std::vector<Impact> impacts; ///< Of the last step.
    ContactLog contactLog;
    TransitionLog transitionLog;
    bool hasUsedTimeStepping = false;
};

/// Advances a run, and moves bodies between the exact solver and the time stepper.
class Coordinator {
public:
    explicit Coordinator(RunState& state);

    void start();
    void step();

private:
    void resolveEvent(std::span<const int> seeds, double time, bool isStart = false);
    void resolvePlaceholders(std::span<const int> bodies, double time, bool isStart);
    bool isTooLarge(const Island& cluster, double time);
    /// Throws RunError if any of `bodies` has a motor.
    void reportLock(std::span<const int> bodies, double time) const;
    /// Throws RunError if the masses of `bodies` differ by more than `maxRatio`.
    void checkMassRatio(std::span<const int> bodies, double maxRatio, double time) const;
    void logImpacts(std::span<const Impact> impacts, double time);

    void startStepping(std::span<const int> seeds, double time, double releaseTime);
    void addToGroup(int body, double time, double releaseTime);
    void commitGroup(double time);
    void absorbNeighbours(double time);
    std::vector<std::vector<PointForce>> removeFromGroup(std::span<const Component> components);
    std::vector<int> releaseComponents(double time);
    void stepGroup();

    RunState& state_;
    IslandSet& set_;
    SteppedGroup& group_;
    const Scene& scene_;
    ExactSolver exactSolver_;
    TimeStepper stepper_;
};

} // namespace impetus::rigid
