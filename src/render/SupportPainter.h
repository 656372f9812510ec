#pragma once

#include "model/Snapshot.h"
#include "render/PaintContext.h"

namespace impetus {

// What is fixed to the world is hatched, as in a textbook.

/// Hatches the right side of `edge`, as seen on the screen from its first point. With a `boundary`, omits the strokes
/// that would leave it.
void paintHatching(const PaintContext& context, const QLineF& edge, const QPolygonF& boundary = {});

/// Hatches the inside of `outline` along each edge.
void paintOutlineHatching(const PaintContext& context, const QPolygonF& outline);

/// Paints a wall or a bracket at each point where a link is attached to the world, and at each fixed pulley.
void paintSupports(const PaintContext& context, const Snapshot& snapshot, bool hasFloor);

} // namespace impetus
