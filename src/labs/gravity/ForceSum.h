#pragma once

#include "labs/gravity/SolverOptions.h"
#include "physics/PointMasses.h"

// Gravity among bodies of which some may be test particles, with mass 0. The cost is that of massive × all bodies.

namespace impetus::gravity {

/// The maximum number of dominant bodies.
inline constexpr std::size_t maxDominantCount = 16;

/// The mass above which a body is dominant: a star, a planet or a galaxy's core, as opposed to one of many similar
/// bodies. It is ten times the largest mass outside the `maxDominantCount` heaviest, and 0 among fewer massive bodies.
double findDominantMassThreshold(std::span<const double> masses);

/// Sets the accelerations of `points`, and returns their potential energy. Dominant bodies are never put in a tree,
/// whose error in their large forces would exceed all other forces.
double computeGravity(const PointMasses& points, const SolverOptions& options, std::span<double> accelerations);

/// The same for `slow` and `fast` together, without the pairs within `fast`.
double computeSlowGravity(const AttractedSet& slow, const AttractedSet& fast, double dominantMass,
                          const SolverOptions& options);

} // namespace impetus::gravity
