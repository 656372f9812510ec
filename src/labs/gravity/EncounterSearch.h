#pragma once

#include "labs/gravity/NBodyState.h"

namespace impetus::gravity {

struct EncounterCriteria {
    const SolverOptions& options;
    double dominantMass = 0;     ///< Heavier bodies are always fast.
    double singularDistance = 0; ///< A closer pair that moves almost head-on is always fast.
};

/// Flags the fast bodies: those in a pair whose attraction one step of `duration` cannot resolve, or that could
/// collide within it. With a `duration` of 0, these are the pairs that no step can resolve.
std::vector<std::uint8_t> findFastBodies(const NBodyState& system, double duration, const EncounterCriteria& criteria);

} // namespace impetus::gravity
