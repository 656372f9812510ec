#pragma once

#include "balls/WorldParameters.h"

#include <set>

namespace impetus::balls {

/// Moves balls that overlap those in `placedIds`, or that are outside a resized box. Throws InputError on failure.
void resolveOverlaps(const WorldParameters& world, std::vector<BodyState>& balls, const std::set<BodyId>& placedIds);

// Each throws InputError.
void validateBallsInsideBox(const WorldParameters& world, const std::vector<BodyState>& balls);
void validateNoOverlaps(const std::vector<BodyDefinition>& balls);

} // namespace impetus::balls
