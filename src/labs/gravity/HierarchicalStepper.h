#pragma once

#include "labs/gravity/NBodyState.h"

namespace impetus::gravity {

/// Many bodies, each with a step as short as its own encounters need.
///
/// A step splits the bodies into slow and fast ones. Every force that involves a slow body is applied in three kicks,
/// and between them the fast bodies take two half steps as an isolated system, which is split again. A system of few
/// bodies goes to the adaptive method, which also finds all collisions. Forces stay pairwise, so momentum is conserved.
/// The kicks have Simpson's weights, and the middle one a force-gradient correction, which gives order 4.
class HierarchicalStepper {
public:
    HierarchicalStepper(const NBodyState& system, const SolverOptions& options);

    /// Computes `end` one step after `start`, and returns the step's duration. It may first merge bodies of `start`.
    double step(NBodyState& start, NBodyState& end);
    /// Computes `end` less than one step after `start`.
    void advance(const NBodyState& start, NBodyState& end, double duration) const;

    /// A collision between two kicks of a slow body receives that body's tide to first order only.
    double getEnergyAccuracy() const { return usesTree_ || options_.collisions != Collisions::None ? 1e-3 : 1e-4; }
    static double getOrbitAccuracy() { return 1e-3; }
    Text describeMethod() const;

private:
    /// Returns the work of the nested steps, in units of one body's step. It stops early once that exceeds `maxWork`.
    double tryAdvance(const NBodyState& start, NBodyState& end, double duration, double maxWork) const;

    SolverOptions options_;
    bool usesTree_;
    double lengthScale_;
    double nextDuration_;
    bool isFirstStep_ = true;
};

} // namespace impetus::gravity
