#pragma once

#include "balls/WorldParameters.h"
#include "physics/AabbTree.h"

#include <set>

namespace impetus::balls {

/// Overlaps, as fractions of the smaller radius.
struct PenetrationTolerance {
    double target = 0;  ///< The overlap that a correction leaves.
    double maximum = 0; ///< Iteration stops when no overlap exceeds this.
};

/// Moves `balls` until all are inside the box and within `penetrationTolerance`. Velocities are unchanged. Balls in
/// `fixedIds` move only in the second half of the iterations. Returns false if they do not fit.
bool depenetrateBalls(const WorldParameters& world, std::vector<BodyState>& balls,
                      PenetrationTolerance penetrationTolerance, const std::set<BodyId>& fixedIds);

/// Each box is that of a ball with its radius times `radiusFactor`.
AabbTree createBallTree(const std::vector<BodyState>& balls, double radiusFactor);

void clampToBox(const WorldParameters& world, BodyState& ball);

} // namespace impetus::balls
