#pragma once

#include "labs/gravity/NBodyState.h"
#include "model/ModelCheck.h"

// The total energy cannot show the error of a body that holds almost none of it. So each body's orbital energy about
// its primary is checked in every step: it may change only by the work that the other accelerations can have done.
// NBodyState::orbitErrors holds the change that this work cannot explain, as a fraction of the orbital energy. It is a
// lower bound of the true error.

namespace impetus::gravity {

/// A system before and after one step.
struct StepEnds {
    const NBodyState& start;
    const NBodyState& end;
    double duration = 0;
};

/// Adds the errors of one step to `end`, which is `bodies.end`. The step must resolve the forces on
/// `bodies`. A primary is a body of `primaries` that is heavier than `dominantMass`.
void accumulateOrbitErrors(const StepEnds& bodies, const StepEnds& primaries, double dominantMass,
                           const SolverOptions& options, NBodyState& end);

/// The same for a step that all bodies share.
void accumulateOrbitErrors(const NBodyState& start, NBodyState& end, double duration, const SolverOptions& options);

/// Compares the largest error so far with `tolerance`. Empty if no body is much lighter than a dominant one.
std::optional<ModelCheck> checkOrbitErrors(const NBodyState& system, double tolerance);

} // namespace impetus::gravity
