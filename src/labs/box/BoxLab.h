#pragma once

#include "model/Lab.h"

namespace impetus::box {

/// Bouncing Balls: from one ball between four walls to a gas.
const Lab& getLab();

} // namespace impetus::box
