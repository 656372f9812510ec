#pragma once

#include "render/PaintContext.h"

// The static parts of the scene: background, floor, grid and length scales.

namespace impetus {

void paintBackground(const PaintContext& context);
void paintGrid(const PaintContext& context, double floorHeight);

/// In 2D, call after painting the bodies, so that a soft ball appears compressed. In perspective, call before.
void paintFloor(const PaintContext& context, double height, bool isHatched = false);

/// Paints a scale bar of rounded length in the bottom left corner.
void paintScaleBar(const PaintContext& context);

/// Paints the height axis: along the left edge in 2D, or at x = `axisX` in perspective.
void paintHeightScale(const PaintContext& context, double axisX);

} // namespace impetus
