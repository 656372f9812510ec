#pragma once

#include "gui/common/LabEntry.h"

namespace impetus {

/// The labs of Impetus, in the order of their tabs.
const LabRegistry& getBuiltInLabs();

} // namespace impetus
