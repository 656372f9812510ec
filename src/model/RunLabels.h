#pragma once

#include "model/Experiment.h"

namespace impetus {

/// The names of the reference runs of `experiment`, followed by that of its own run. A run without a name is named by
/// the values that distinguish it: "Gravity 1.62 m/s²".
std::vector<Text> createRunLabels(const Experiment& experiment);

} // namespace impetus
