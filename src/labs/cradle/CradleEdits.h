#pragma once

#include "model/Lab.h"

namespace impetus::cradle {

// The user's edits of the balls.

/// Moves ball `bodyId` along its arc towards `position`. Displaces its neighbours, and lowers those that rest on it.
ExperimentEdits createDragEdits(const Snapshot& snapshot, BodyId bodyId, Vec2 position);

/// Sets the leftmost `liftedCount` balls to −`defaultLiftAngle`, and the others to 0.
ExperimentEdits createSwingEdits(const Snapshot& snapshot, int liftedCount);

/// A ball for the right end of the row, with the last ball's mass and radius.
BodyDefinition createBody(const Snapshot& snapshot, std::optional<Vec2> position);

void resolveOverlaps(const Parameters& parameters, std::vector<BodyDefinition>& balls,
                     const std::set<BodyId>& fixedIds);

/// Throws InputError if the mass ratio, a contact duration or a radius of `balls` is out of range.
void validateCradleBalls(const Parameters& parameters, const std::vector<BodyState>& balls);

inline constexpr double defaultLiftAngle = 34;

} // namespace impetus::cradle
