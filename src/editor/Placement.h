#pragma once

#include "editor/Connectivity.h"

namespace impetus::editor {

// These functions move the bodies `ids` as one rigid group. The first leads: a position is that of its centre.

struct PlacementOptions {
    double snapDistance = 0; ///< The greatest gap that is closed.
    double dropHeight = 0;   ///< The same, if it is greater, for a surface below.
    bool canRotate = true;   ///< Whether a level or resting group turns to lie flat on its new support.
};

/// The pose nearest to `target` at which the group overlaps nothing, and touches exactly what it is near. If there is
/// none, returns the pose at `target`.
Pose findPlacement(const SceneDraft& draft, const BodyIds& ids, Vec2 target, const PlacementOptions& options);

/// Moves the group to the pose that findPlacement returns.
void placeBodies(SceneDraft& draft, const BodyIds& ids, Vec2 target, const PlacementOptions& options);

/// Puts the group back on `support` after either has changed its shape or its angle.
void restoreSupport(SceneDraft& draft, const BodyIds& ids, const Support& support);

/// Whether one of the bodies `ids` overlaps the floor or a body that is not among them.
bool hasGroupOverlap(const SceneDraft& draft, const BodyIds& ids);

} // namespace impetus::editor
