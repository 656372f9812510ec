#pragma once

#include "labs/gravity/NBodyState.h"

namespace impetus::gravity {

/// Returns a time step that resolves the current motion of most bodies.
double chooseFixedStep(const NBodyState& system, const SolverOptions& options);

/// Fixed-step integrators: leapfrog for galaxies, and RK4 and the Euler methods for comparison in lessons.
class FixedStepper {
public:
    FixedStepper(const NBodyState& system, const SolverOptions& options);

    /// Computes `end` one step after `start`, and returns the step's duration.
    double step(const NBodyState& start, NBodyState& end);
    /// Computes `end` at most one step after `start`.
    void advance(const NBodyState& start, NBodyState& end, double duration) const;

    double getEnergyAccuracy() const { return isLargeSystem_ ? 1e-2 : 1e-3; }
    double getOrbitAccuracy() const { return options_.isCollisionless ? 0.1 : 1e-2; }
    Text describeMethod() const;

private:
    void prepareRk4(NBodyState& system, double duration) const;

    SolverOptions options_;
    bool isLargeSystem_;
    bool usesTree_;
    double timeStep_;
    double startTime_; ///< Origin of `stepCount_`, so that rounding errors in the time do not accumulate.
    std::uint64_t stepCount_ = 0;
};

} // namespace impetus::gravity
