#pragma once

#include "model/Lab.h"

#include <chrono>
#include <functional>

namespace impetus {

class TheoryEvaluator;

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

/// Called periodically with the simulated time during a long computation. It may throw to cancel.
using ProgressCallback = std::function<void(double time)>;

/// Advances a Simulation and applies timed edits. The GUI, the command line and exports all use this stepping loop. The
/// state at a given time does not depend on the intermediate `advance` calls.
class SimulationRunner {
public:
    explicit SimulationRunner(ExperimentPtr experiment);

    /// Advances to `endTime`. Returns false if `deadline` expired first.
    bool advance(double endTime, Deadline deadline = Deadline::max());

    double getTime() const { return time_; }
    const ExperimentPtr& getExperiment() const { return experiment_; }
    State getState() const;
    Snapshot createSnapshot() const { return completeSample(createSample(false)); }
    /// A snapshot that lacks the parameters, the measures and the checks unless `includesMeasures`: they cost more than
    /// the state.
    Snapshot createSample(bool includesMeasures) const;
    /// Adds what `sample`, which is of the current time, lacks.
    Snapshot completeSample(Snapshot sample) const;

    /// The next time at which a chart needs a sample on each side.
    double getNextDiscontinuityTime() const;

    double getStepEndTime() const { return simulation_->getStepEndTime(); }

    /// Switches to `other` if its run is identical up to the current time. Returns whether it switched.
    bool trySetExperiment(const ExperimentPtr& other);

private:
    /// A deep-copying owner of a Simulation.
    struct SimulationHandle : std::unique_ptr<Simulation> {
        explicit SimulationHandle(std::unique_ptr<Simulation> simulation) : unique_ptr(std::move(simulation)) {}
        SimulationHandle(const SimulationHandle& other) : unique_ptr(other->clone()) {}
        SimulationHandle(SimulationHandle&&) = default;
        SimulationHandle& operator=(const SimulationHandle& other) { return *this = SimulationHandle(other); }
        SimulationHandle& operator=(SimulationHandle&&) = default;
    };

    bool stepUntil(double endTime, Deadline deadline);
    void applyDueEdits();
    void setScene(const SceneDefinition& scene);
    Snapshot createSnapshotOf(State state) const;
    /// Null from the first timed edit on, because the formulas describe only the initial scene.
    const TheoryEvaluator* findTheory() const { return appliedEditCount_ == 0 ? theory_.get() : nullptr; }

    ExperimentPtr experiment_;
    SceneDefinition scene_; ///< At the start, or after the last timed edit. See Snapshot::bodyDefinitions.
    SimulationHandle simulation_;
    std::shared_ptr<const TheoryEvaluator> theory_;
    double time_ = 0;
    double lastStepTime_ = -infinity;
    std::size_t appliedEditCount_ = 0;
    double editWork_ = 0;
    Energy initialEnergy_;
};

/// Calls `runTimeSlice(deadline)` until it returns true, and calls `reportProgress` between the calls. Throws RunError
/// if StallDetector projects that `runner` cannot reach `endTime`.
void runToCompletion(const SimulationRunner& runner, double endTime, const ProgressCallback& reportProgress,
                     const std::function<bool(Deadline)>& runTimeSlice);
/// Overload that only advances `runner`.
void runToCompletion(SimulationRunner& runner, double endTime, const ProgressCallback& reportProgress);

} // namespace impetus
