#pragma once

#include "physics/Vec2.h"

namespace impetus {

/// The conic section of an unperturbed two-body orbit.
struct KeplerOrbit {
    /// `position` and `velocity` are relative. `mu` is G times the sum of the masses.
    KeplerOrbit(Vec2 position, Vec2 velocity, double mu);

    double gravitationalParameter;
    double energy;           ///< Per unit of reduced mass.
    double angularMomentum;  ///< Per unit of reduced mass.
    Vec2 eccentricityVector; ///< Points to the periapsis.

    bool isBound() const { return energy < 0; }
    double getEccentricity() const { return length(eccentricityVector); }
    double getSemiMajorAxis() const { return -gravitationalParameter / (2 * energy); }

    double getPeriapsis() const { return square(angularMomentum) / (gravitationalParameter * (1 + getEccentricity())); }

    // The following functions require a bound orbit.
    double getPeriod() const;
    Vec2 computePosition(double eccentricAnomaly) const;
    /// Solves Kepler's equation at `periodFraction` of the period after the periapsis.
    double computeEccentricAnomaly(double periodFraction) const;
};

} // namespace impetus
