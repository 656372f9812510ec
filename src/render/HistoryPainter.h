#pragma once

#include "render/PaintContext.h"
#include "render/ScenePainter.h"

namespace impetus {

// Paints recorded body positions.

/// The name of a run, on its longest path.
struct PathLabel {
    Text text;
    QPointF position;
};

/// Paints the whole paths of the reference runs, and the trails of the current run if their layer is visible or there
/// are reference runs. Returns the labels, which belong in front of the bodies.
std::vector<PathLabel> paintPaths(const PaintContext& context, const History& history, const SceneOverlay& overlay,
                                  const SceneStyle& style);

/// Paints the outlines of the bodies of each reference run.
void paintReferenceBodies(const PaintContext& context, const History& history);

/// Paints body outlines at equal time intervals, as in a stroboscopic photograph.
void paintStrobe(const PaintContext& context, const History& history);

} // namespace impetus
