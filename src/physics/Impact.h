#pragma once

#include "physics/Range.h"

#include <cmath>

namespace impetus {

/// In metres. Lower bounces are suppressed, because an inelastic ball needs infinitely many to come to rest.
inline constexpr double minBounceHeight = 1e-9;

[[nodiscard]] constexpr double computeReducedMass(double mass1, double mass2)
{
    return mass1 * mass2 / (mass1 + mass2);
}

/// Impulse along the normal that leaves a pair separating at `restitution` times its closing speed.
[[nodiscard]] constexpr double computeCollisionImpulse(double closingSpeed, double reducedMass, double restitution)
{
    return (1 + restitution) * reducedMass * closingSpeed;
}

/// Kinetic energy that the collision dissipates.
[[nodiscard]] constexpr double computeCollisionLoss(double closingSpeed, double reducedMass, double restitution)
{
    return (1 - square(restitution)) * reducedMass * square(closingSpeed) / 2;
}

[[nodiscard]] inline double computeFallSpeed(double height, double gravity)
{
    return std::sqrt(2 * gravity * height);
}

/// Time-of-impact quadratic of two balls at constant relative `velocity`. `contactDistance` is the sum of their radii.
struct TimeOfImpactQuery {
    TimeOfImpactQuery(Vec2 separation, Vec2 velocity, double contactDistance)
        : closingTerm(-dot(separation, velocity)), clearanceTerm(squaredLength(separation) - square(contactDistance)),
          // This form avoids cancellation when small balls are far apart.
          discriminant(squaredLength(velocity) * square(contactDistance) - square(cross(separation, velocity)))
    {
    }

    bool hasImpact() const { return static_cast<int>(closingTerm > 0) + static_cast<int>(discriminant >= 0) == 2; }
    /// Returns the time until contact: infinity if the balls miss, and 0 if they overlap and are approaching.
    double computeTime() const
    {
        return hasImpact() ? std::max(0.0, clearanceTerm) / (closingTerm + std::sqrt(discriminant)) : infinity;
    }

    double closingTerm;
    double clearanceTerm;
    double discriminant;
};

/// Returns the time until `gap` is 0, given its opening `speed` and `closingAcceleration`; infinity if it never is.
[[nodiscard]] inline double computeGapClosingTime(double gap, double speed, double closingAcceleration)
{
    // Each branch is the form of the quadratic's root that subtracts no nearly equal numbers.
    const double squaredImpactSpeed = square(speed) + 2 * closingAcceleration * gap;
    if (squaredImpactSpeed < 0 || (speed >= 0 && closingAcceleration <= 0))
        return infinity;
    const double impactSpeed = closingAcceleration == 0 ? -speed : std::sqrt(squaredImpactSpeed);
    if (speed < 0)
        return 2 * gap / (impactSpeed - speed);
    return (speed + impactSpeed) / closingAcceleration;
}

} // namespace impetus
