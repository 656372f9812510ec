#pragma once

#include "model/Lab.h"

namespace impetus::gravity {

/// The distance between the subject and the partner of the OrbitSelection.
std::optional<double> computeSeparation(const Experiment& experiment, const State& state);
/// Falls back to the selected ids, because the curves need labels after a merger has removed one of the bodies.
std::array<BodyId, 2> getSelectedPairIds(const Experiment& experiment, const State& state);
std::vector<ChartSpec> createChartSpecs();
SceneOverlay createOverlay(const Snapshot& snapshot);

} // namespace impetus::gravity
