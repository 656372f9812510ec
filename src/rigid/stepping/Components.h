#pragma once

#include "rigid/stepping/SteppedGroup.h"

namespace impetus::rigid {

/// Stepped bodies that links and listed pairs connect.
struct Component {
    std::vector<int> bodies;
    std::size_t loadedPairCount = 0;
    double releaseTime = 0;
    bool isHeldByFriction = false; ///< So that it cannot drift.
    /// Whether it is in equilibrium, as far as time stepping can tell. A slow, steady drift is not.
    bool isAtRest = false;
};

/// Checks for rest only if that is due at `time`, and then records the poses for the next check.
std::vector<Component> findComponents(const Scene& scene, const Configuration& configuration, SteppedGroup& group,
                                      double time);

} // namespace impetus::rigid
