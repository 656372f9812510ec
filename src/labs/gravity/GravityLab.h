#pragma once

#include "model/Lab.h"

namespace impetus::gravity {

/// Gravity: bodies attract each other by Newton's law, from one orbit to a galaxy.
const Lab& getLab();

} // namespace impetus::gravity
