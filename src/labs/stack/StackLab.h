#pragma once

#include "model/Lab.h"

namespace impetus::stack {

/// Stacked Ball Drop: balls fall together, and the collisions launch the light top ball.
const Lab& getLab();

} // namespace impetus::stack
