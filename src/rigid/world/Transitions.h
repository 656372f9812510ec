#pragma once

#include "model/TransitionLog.h"
#include "rigid/exact/Island.h"

namespace impetus::rigid {

/// Adds to `log` each difference between the contacts and ropes of `previousIslands` and those of the resolved
/// `cluster` that replaces them at `time`. A large scene has too many to be of use, and adds none.
void logTransitions(const Scene& scene, std::span<const Island> previousIslands, const Island& cluster, double time,
                    TransitionLog& log);

} // namespace impetus::rigid
