#pragma once

#include "model/Lab.h"

namespace impetus::cradle {

std::vector<ChartSpec> createCharts();
CollisionSound createSound(const Snapshot& snapshot, const ContactEvent& event);
SceneOverlay createOverlay(const Snapshot& snapshot);

} // namespace impetus::cradle
