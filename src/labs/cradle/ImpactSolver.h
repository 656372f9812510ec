#pragma once

#include "labs/cradle/PendulumSystem.h"

namespace impetus::cradle {

/// The scales of the current motion, and the contact tolerances derived from them.
struct ContactTolerances {
    ContactTolerances(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y);

    /// Inelastic balls in sustained contact would collide infinitely often. They may overlap by this distance, and are
    /// then separated at a speed that keeps their bounces within it.
    static double getMaxPenetration(const CradleGeometry& geometry, const PendulumSystem::BallPair& pair)
    {
        return 5e-6 * geometry.getContactDistance(pair.first, pair.second);
    }

    double speedScale = 0;        ///< The maximum of any ball, now or at its lowest point.
    double distanceScale = 0;     ///< The maximum amplitude.
    double accelerationScale = 0; ///< The maximum of any ball.

    double getGapTolerance() const { return 1e-11 * distanceScale; }
    double getSpeedTolerance() const { return 1e-11 * speedScale; }
    /// The speed at which a pair that overlaps by about `maxPenetration` is separated.
    double getSeparationSpeed(double maxPenetration) const { return std::sqrt(accelerationScale * maxPenetration); }
};

struct ImpactResult {
    ContactLog contacts;
    double maxImpulse = 0;
    std::vector<std::size_t> penetratingPairs; ///< Indices of the pairs that overlap by over `getMaxPenetration` / 2.
};

/// Resolves all simultaneous collisions in `y`, in the order in which the impact propagates.
ImpactResult resolveImpacts(const PendulumSystem& pendulums, PendulumSystem::Coordinates& y, double time,
                            double restitution, const ContactTolerances& tolerances);

} // namespace impetus::cradle
