#pragma once

#include "labs/cradle/PendulumSystem.h"

namespace impetus::cradle {

struct ContactConstraint {
    const PendulumSystem::BallPair* pair = nullptr;
    Vec2 normal;
    double requiredChange = 0; ///< In the pair's separation speed, or in its separation acceleration.
};

/// The normal impulses, or forces, that produce every `requiredChange` at once. They may be negative.
std::vector<double> solveConstraints(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                     const std::vector<ContactConstraint>& constraints);

} // namespace impetus::cradle
