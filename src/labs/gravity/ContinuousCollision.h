#pragma once

#include "labs/gravity/NBodyState.h"

namespace impetus::gravity {

[[noreturn]] void throwTooManyCollisions(std::size_t bodyCount);

/// Moves the bodies linearly for `duration`, and merges or bounces them at contact, in time order and at any speed.
/// Throws RunError after `maxTestCount` pair tests, because overlapping bodies could otherwise take days.
void driftAndCollide(NBodyState& system, double duration, const SolverOptions& options,
                     std::int64_t maxTestCount = 1'000'000'000);

} // namespace impetus::gravity
