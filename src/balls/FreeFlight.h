#pragma once

#include "balls/WorldParameters.h"

#include <optional>

namespace impetus::balls {

/// The closed-form parabola of a ball down to the floor, ignoring the other walls and balls.
struct FreeFlight {
    double duration = 0;
    double dropHeight = 0; ///< The drop from rest that gives the same vertical landing speed.
};

/// Empty unless gravity alone acts and the ball has a flight: a ball that rests or slides on the floor has none.
std::optional<FreeFlight> solveFreeFlight(const WorldParameters& world, const BodyState& ball);

/// Whether the ball reaches a side wall within `duration` at its present horizontal velocity.
bool reachesSideWall(const WorldParameters& world, const BodyState& ball, double duration);

/// Whether the ball reaches the ceiling when its underside rises to `height`.
bool reachesCeiling(const WorldParameters& world, const BodyState& ball, double height);

/// Whether no wall changes the vertical motion of the ball during `flight`.
bool isUnobstructed(const WorldParameters& world, const BodyState& ball, const FreeFlight& flight);

} // namespace impetus::balls
