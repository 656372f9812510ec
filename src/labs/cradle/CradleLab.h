#pragma once

#include "model/Lab.h"

namespace impetus::cradle {

/// Newton's Cradle: a row of pendulums that transmit an impact.
const Lab& getLab();

} // namespace impetus::cradle
