#pragma once

#include "render/ScenePainter.h"

namespace impetus {

// Paints the elements of a SceneOverlay.

void paintShapes(const PaintContext& context, const SceneOverlay& overlay, const SceneStyle& style);
void paintWalls(const PaintContext& context, const Aabb& box);
void paintHandles(const PaintContext& context, const SceneOverlay& overlay);

/// Paints the segments in front of the plane z = 0 if `isInFront`, else those behind. In 2D, all count as behind.
void paintLineSegments(const PaintContext& context, const SceneOverlay& overlay, bool isInFront);

} // namespace impetus
