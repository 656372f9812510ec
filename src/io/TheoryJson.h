#pragma once

#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "model/Experiment.h"

namespace impetus {

/// Reads the member "theory" of `root`, if it has one, for the scene of `experiment`. Throws InputError.
void readTheory(const JsonReader& root, Experiment& experiment);

/// A theory that no longer describes the scene is written with "enabled": false, so that its text is not lost.
void appendTheoryMember(const Experiment& experiment, json::Members& members);

} // namespace impetus
