#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"
#include "physics/Range.h"

namespace impetus::editor {

// These functions change the selected bodies, of which there is at least one. What is joined to them or rests on them
// follows, and so do the fixed ends of the selected links.

Aabb computeSelectionBounds(const SceneDraft& draft);

/// Moves the selected body `leaderId` towards `target`, and snaps it to surfaces and to the lines of its links.
void moveSelection(SceneDraft& draft, BodyId leaderId, Vec2 target, const SnapSettings& settings);

/// Drags the point `heldPoint` of the selected body `id` to `target`. A single body that hangs from a fixed hinge
/// swings about it, unless it is held at the hinge. Any other selection moves.
void dragSelection(SceneDraft& draft, BodyId id, Vec2 heldPoint, Vec2 target, const SnapSettings& settings);

/// The hinge or the centre of a single body, or else the middle of the selection.
Vec2 getRotationPivot(const SceneDraft& draft);
void rotateSelection(SceneDraft& draft, double degrees);
/// Scales the sizes and distances about `pivot`. The masses stay.
void scaleSelection(SceneDraft& draft, Vec2 pivot, double factor);
/// Swaps left and right.
void mirrorSelection(SceneDraft& draft);

/// Resizes a block about its lower left corner.
void resizeBlock(SceneDraft& draft, BodyId id, Block size);
void movePolygonPoint(SceneDraft& draft, BodyId id, std::size_t index, Vec2 position);

} // namespace impetus::editor
