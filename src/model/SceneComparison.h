#pragma once

#include "model/Experiment.h"

namespace impetus {

/// Whether the scenes are equal but for the rounding errors that derived and geometric properties leave.
bool isSameSceneWithinRounding(const SceneDefinition& a, const SceneDefinition& b);

} // namespace impetus
