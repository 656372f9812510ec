#pragma once

#include "model/Lab.h"

namespace impetus::workshop {

/// The Workshop: rigid bodies of any shape, joined by springs, ropes and joints.
const Lab& getLab();

} // namespace impetus::workshop
