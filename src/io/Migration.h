#pragma once

#include "model/Experiment.h"

namespace impetus {

/// Completes `experiment`, which was read from a file of format 1, with what format 2 would have stored: the charts and
/// the collision counter that its lab showed, whether the bodies are generated, and the textures that names imply.
void migrateFromFormat1(Experiment& experiment);

} // namespace impetus
