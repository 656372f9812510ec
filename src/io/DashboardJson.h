#pragma once

#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "model/Lab.h"

namespace impetus {

// Reads and writes the members "controls", "charts", "readouts" and "layers" of an experiment. The readers throw
// InputError.

/// Replaces each list of `experiment.dashboard` that `root` has.
void readDashboard(const JsonReader& root, Experiment& experiment);
void appendDashboardMembers(const Experiment& experiment, json::Members& members);

std::set<OverlayLayer> readLayers(const JsonReader& array);
std::string encodeLayers(const std::set<OverlayLayer>& layers);

} // namespace impetus
