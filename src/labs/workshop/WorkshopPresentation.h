#pragma once

#include "model/SceneOverlay.h"
#include "model/Snapshot.h"

namespace impetus::workshop {

SceneOverlay createOverlay(const Snapshot& snapshot);

} // namespace impetus::workshop
