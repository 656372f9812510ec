#pragma once

#include "rigid/geometry/Manifold.h"

namespace impetus::rigid {

/// Upper bounds of a body's rotation over an interval.
struct RotationBounds {
    double speed = 0;
    double acceleration = 0;
};

/// Upper bounds of the motion of two bodies over the next `duration`.
struct PairBounds {
    double duration = 0;
    double speed = 0;        ///< Of one centre of mass relative to the other.
    double acceleration = 0; ///< Of the same.
    RotationBounds first;
    RotationBounds second;
};

struct Advancement {
    double separation = infinity; ///< Negative if the parts overlap, and at most their distance for convex parts.
    double safeDuration = infinity;
};

/// Conservative advancement of second order: within `safeDuration`, the parts cannot overlap by more than `maxDepth`.
Advancement computeAdvancement(const PlacedPart& first, const PlacedPart& second, const PairBounds& bounds,
                               double maxDepth);

} // namespace impetus::rigid
