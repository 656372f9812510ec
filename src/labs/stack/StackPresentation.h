#pragma once

#include "model/Lab.h"

namespace impetus::stack {

std::vector<ChartSpec> createCharts();
SceneOverlay createOverlay(const Snapshot& snapshot);

/// Sets the "height" parameter so that ball `bodyId` is at `position.y`, which moves the whole stack.
ExperimentEdits createDragEdits(const Snapshot& snapshot, BodyId bodyId, Vec2 position);

} // namespace impetus::stack
