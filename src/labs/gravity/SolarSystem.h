#pragma once

#include "model/Lab.h"

namespace impetus::gravity {

/// The Sun and the planets on 1 January 2000, as many as `bodyCount` allows, and then asteroids as test particles.
/// The velocities are scaled so that the orbits keep their shapes under any `gravity`.
BodyList buildSolarSystem(std::size_t bodyCount, double gravity, std::uint64_t seed);

} // namespace impetus::gravity
