#pragma once

#include "rigid/stepping/SteppedGroup.h"

namespace impetus::rigid {

/// Relative to the thickness: contacts with a smaller gap are solved even if they are not closing.
inline constexpr double maxContactMargin = 0.28;

/// Whether the listed pairs include all that `body` can touch within `horizon` from `motion`.
inline bool isListingValid(const SteppedBody& body, const Body& properties, const Motion& motion, double horizon)
{
    const double turn =
        properties.usesRotation
            ? std::abs(motion.angle + horizon * motion.velocity.angular - body.listedAngle) * properties.size
            : 0;
    const Aabb region = body.listedRegion.getInflated(-turn);
    return region.contains(motion.position) && region.contains(motion.position + horizon * motion.velocity.linear);
}

/// Sorts the bodies of `group` by position, partitions them, and lists the pairs that can touch in the next few steps
/// of `horizon`. Pairs keep their forces.
void listPairs(const Scene& scene, Configuration& configuration, double horizon, SteppedGroup& group);

} // namespace impetus::rigid
