#pragma once

#include "model/Snapshot.h"

namespace impetus {

/// A lab's dynamics as a sequence of steps: free flights between collisions, or integrator steps. The simulation
/// chooses its own steps and can be sampled at any time in the current one, so sampling never affects the result.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual std::unique_ptr<Simulation> clone() const = 0;

    /// The end time of the current step. Infinite if no further event will occur.
    virtual double getStepEndTime() const = 0;

    /// Advances to the next step, which may have zero length. Throws RunError if the run cannot continue.
    virtual void step() = 0;

    virtual State getStateAt(double time) const = 0;
    /// `snapshot` is complete except for `analysis`, and its time is within the current step.
    virtual AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const = 0;

    /// Ends the current step at `time`, and continues from there with `scene`.
    virtual void applyEditedScene(double time, const SceneDefinition& scene) = 0;

    /// The first time in the current step, at or after `time`, at which a chart needs a sample to show a discontinuity.
    virtual double getNextDiscontinuityTime(double /*time*/) const { return getStepEndTime(); }

    /// The allowed error of the energy balance, as a fraction of the energy scale.
    virtual double getEnergyTolerance() const = 0;
};

} // namespace impetus
