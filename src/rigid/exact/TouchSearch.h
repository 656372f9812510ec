#pragma once

#include "rigid/exact/Island.h"

namespace impetus::rigid {

/// A body with its motion in the current step.
struct Trajectory {
    const Scene& scene;
    int body = 0;
    const Island* island = nullptr; ///< Null for a fixed body.
    int localIndex = 0;

    Motion getMotionAt(double time) const
    {
        return island ? island->getMotionAt(scene, localIndex, time) : scene.initialConfiguration.motions[body];
    }
    /// Contains the body until the end of its island's step.
    Aabb computeSweptBounds() const;
};

/// The first time in `interval` at which two parts touch, other than at their lasting contacts. It may miss a graze
/// that is shallower than `maxGrazeDepth` times the size of the smaller body.
std::optional<double> findTouch(PartPair pair, const Trajectory& first, const Trajectory& second, Range interval,
                                double maxGrazeDepth);

} // namespace impetus::rigid
