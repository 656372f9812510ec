#pragma once

#include <span>

namespace impetus {

/// Mutually attracting masses. For SIMD, an array of vectors holds all x components and then all y components.
struct PointMasses {
    std::span<const double> masses;
    std::span<const double> positions;
    /// If not empty: small additions to `positions`, stored separately so that close pairs lose no precision.
    std::span<const double> offsets;
    double softening = 0; ///< Plummer softening length.
    double gravity = 1;   ///< G.
};

// Each function sets `accelerations` and returns the potential energy.
// The results do not depend on the number of threads.

/// Sums every pair; exact up to rounding error.
double computeDirectSum(const PointMasses& points, std::span<double> accelerations);

/// Barnes and Hut's method, in N·log N time, with an RMS error of a few parts in a thousand.
/// All masses must be positive.
double computeTreeSum(const PointMasses& points, std::span<double> accelerations);

/// One of two disjoint sets of points that attract each other, and the accelerations to add to.
struct AttractedSet {
    PointMasses points;
    std::span<double> accelerations;
};

// Each adds the accelerations that two sets cause in each other and returns their mutual potential energy. Pairs within
// a set are left out. Both sets have the same softening and G, and both have offsets or neither has.

/// Sums every pair; exact up to rounding error.
double addDirectAttraction(const AttractedSet& first, const AttractedSet& second);

/// Uses one tree per set, with the error of `computeTreeSum`. In each set, all masses are positive or all are 0.
double addTreeAttraction(const AttractedSet& first, const AttractedSet& second);

} // namespace impetus
