#pragma once

#include "physics/CompensatedSum.h"

#include <functional>
#include <span>
#include <vector>

namespace impetus {

/// Flat state arrays. The compensation arrays are empty, or hold the rounding errors of `positions` and `velocities`.
struct PhaseState {
    std::vector<double> positions;
    std::vector<double> velocities;
    std::vector<double> accelerations;
    std::vector<double> positionCompensation;
    std::vector<double> velocityCompensation;
};

/// Steps of order 15 for x″ = f(x): collocation at Radau's eight points, as in Everhart's method and IAS15, with
/// compensated sums. The caller chooses the step size. Below a quarter of the timescale of f, the truncation error is
/// less than the rounding error.
class GaussRadau {
public:
    /// Computes `accelerations` at the step's initial positions plus `offsets`.
    using AccelerationFunction = std::function<void(std::span<const double> offsets, std::span<double> accelerations)>;

    /// Advances the positions and velocities by `duration`. `phase.accelerations` must hold the initial accelerations,
    /// and is not modified. Convergence is fastest if the step continues the previous one.
    void step(PhaseState& phase, double duration, const AccelerationFunction& computeAccelerations);

    /// Call before a step that does not continue the previous one.
    void resetPredictor() { lastDuration_ = 0; }

private:
    void predictAccelerations(std::size_t size, double duration);
    double correctAccelerations(const PhaseState& phase, double duration,
                                const AccelerationFunction& computeAccelerations);

    std::vector<double> accelerationDeltas_; ///< Relative to the start of the step, in node-major order.
    std::vector<double> offsets_;
    std::vector<double> nodeAccelerations_;
    double lastDuration_ = 0;
};

} // namespace impetus
