#pragma once

#include "rigid/scene/Scene.h"

namespace impetus::rigid {

/// Quantities that accumulate during a run.
struct Totals {
    EnergyFlow energy;
    double boundaryImpulse = 0; ///< The normal impulses of the boundaries. Time stepping does not add to it.

    Totals& operator+=(const Totals& other)
    {
        energy += other.energy;
        boundaryImpulse += other.boundaryImpulse;
        return *this;
    }
};

/// The impacts of two bodies at one instant.
struct Impact {
    int bodyA = 0; ///< Movable.
    int bodyB = 0;
    Vec2 position;
    Vec2 normal; ///< Towards `bodyA`.
    double impulse = 0;
    // Time stepping does not set the rest.
    std::array<Vec2, 2> velocitiesBefore; ///< Of the two bodies.
    std::array<Vec2, 2> velocitiesAfter;
    bool isIsolated = false; ///< Whether no other contact had an impulse.
};

/// The force at one contact point.
struct PointForce {
    int bodyA = 0;
    int bodyB = 0;
    Vec2 position;
    Vec2 normal; ///< Towards `bodyA`.
    Vec2 load;   ///< As in PointContact.
    bool isSliding = false;
};

/// The whole scene at one instant, by the indices of Scene.
struct Sample {
    Configuration configuration;
    std::vector<Vec2> accelerations;
    bool includesForces = false; ///< Whether to fill the next two.
    std::vector<double> constraintForces;
    std::vector<PointForce> pointForces;
    Totals totals;
};

} // namespace impetus::rigid
