#pragma once

#include "labs/gravity/NBodyState.h"

namespace impetus::gravity {

/// Integrates small systems to rounding error with shared Gauss–Radau steps, which shrink in close encounters and end
/// at collisions. The state must be compensated, and the options must select the direct sum.
class AdaptiveStepper {
public:
    static constexpr std::size_t maxBodyCount = 2000;

    /// A `lengthScale` of 0 selects the minimum distance between two bodies at the first step.
    explicit AdaptiveStepper(const SolverOptions& options, double lengthScale = 0)
        : options_(options), lengthScale_(lengthScale)
    {
    }

    /// Computes `end` one step after `start`, and returns the step's duration. It first applies to `start` the
    /// collision at which the previous step ended.
    double step(NBodyState& start, NBodyState& end, double maxDuration = maxStepDuration);
    /// Computes `end` less than one step after `start`.
    void advance(const NBodyState& start, NBodyState& end, double duration) const;

    static double getEnergyAccuracy() { return 1e-9; }
    static double getOrbitAccuracy() { return 1e-6; }
    static Text describeMethod() { return Text::tr("Adaptive Gauss–Radau steps, direct sum"); }

private:
    struct CollisionEvent {
        double fraction = 0; ///< Of the step.
        std::size_t firstIndex = 0;
        std::size_t secondIndex = 0;
    };

    void integrateStep(const NBodyState& start, NBodyState& end, double duration, GaussRadau& integrator) const;
    void resolveCollision(NBodyState& system, const CollisionEvent& event);
    bool isPeriapsisUnresolvable(const NBodyState& system, std::size_t i, std::size_t j) const;
    void reflectThroughPeriapsis(NBodyState& system, std::size_t i, std::size_t j);
    std::optional<CollisionEvent> findCurrentCollision(const NBodyState& system) const;
    std::optional<CollisionEvent> findFirstCollision(const NBodyState& start, const NBodyState& end,
                                                     double duration) const;

    SolverOptions options_;
    GaussRadau integrator_;
    std::optional<CollisionEvent> pendingCollision_; ///< At the end of the latest step.
    double lengthScale_;
};

} // namespace impetus::gravity
