#pragma once

#include "model/Lab.h"

namespace impetus::forces {

/// The magnitude of each force on a ball, and of their sum.
std::vector<ObservableSpec> createForceObservables();
std::vector<ChartSpec> createChartSpecs();
SceneOverlay createOverlay(const Snapshot& snapshot);

/// Sets a gust from `source` towards the centre of the box, strong enough to lift the heaviest ball. An empty `source`
/// sets the gust to zero.
ExperimentEdits createGustEdits(const Snapshot& snapshot, std::optional<Vec2> source);

} // namespace impetus::forces
