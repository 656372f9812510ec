#pragma once

#include "render/ScenePainter.h"

namespace impetus {

/// Paints the first diagram of `overlay` in `area` with its body alone, and below it that of a second selected body.
void paintDiagramPanel(const PaintContext& context, const QRectF& area, const Snapshot& snapshot,
                       const SceneOverlay& overlay, const SceneStyle& style);

} // namespace impetus
