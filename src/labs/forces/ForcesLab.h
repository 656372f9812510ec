#pragma once

#include "model/Lab.h"

namespace impetus::forces {

/// Forces: weight, wind, drag, buoyancy and attraction add up, and a = F/m.
const Lab& getLab();

} // namespace impetus::forces
