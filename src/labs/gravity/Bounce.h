#pragma once

#include "labs/gravity/NBodyState.h"

#include <functional>

namespace impetus::gravity {

/// Calls its second argument with each body that may touch the first.
using NeighbourSearch = std::function<void(std::size_t body, const std::function<void(std::size_t)>&)>;

/// Bounces bodies `i` and `j` elastically, together with all that touch them, so that a symmetric hit stays symmetric.
/// Returns all those bodies.
///
/// The impact occurs at `delay` after the time of `system`, whose positions are those at `elapsed` before the impact.
/// They are moved so that the new velocities also lead to the positions of the impact.
std::vector<std::size_t> bounceTouchingBodies(NBodyState& system, std::size_t i, std::size_t j,
                                              const NeighbourSearch& forEachNeighbour, double elapsed = 0,
                                              double delay = 0);

} // namespace impetus::gravity
