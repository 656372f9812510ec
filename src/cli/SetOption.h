#pragma once

#include "cli/Arguments.h"
#include "io/ExperimentFile.h"
#include "io/Presets.h"
#include "model/PropertyPath.h"

namespace impetus {

/// Loads SOURCE, with each --set applied.
LoadedDocument loadDocumentWithOverrides(const Arguments& arguments, const Labs& labs);

} // namespace impetus
