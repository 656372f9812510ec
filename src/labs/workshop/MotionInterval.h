#pragma once

#include "physics/RootFinding.h"
#include "rigid/world/World.h"

namespace impetus::workshop {

/// In m/s. A slower motion is the rounding error of a body at rest.
inline constexpr double minMeasuredSpeed = 1e-9;

/// The continuous motion of one body during a part of the current step.
struct MotionInterval {
    MotionInterval(const rigid::World& steppedWorld, int index, Range timeRange)
        : world(&steppedWorld), bodyIndex(index), times(timeRange), start(getMotionAt(times.low)),
          end(getMotionAt(times.high))
    {
    }

    rigid::Motion getMotionAt(double time) const { return world->getMotionAt(bodyIndex, time); }
    MotionInterval createPart(Range partTimes) const { return {*world, bodyIndex, partTimes}; }

    /// `function` maps a Motion to a number.
    template <typename Function>
    bool hasSignChange(const Function& function) const
    {
        return (function(start) < 0) != (function(end) < 0);
    }

    /// The time at which `function` changes sign. Requires hasSignChange.
    template <typename Function>
    double findZero(const Function& function) const
    {
        const double sign = function(end) < 0 ? 1 : -1;
        return findSignChange(times, [&](double time) { return sign * function(getMotionAt(time)); });
    }

    const rigid::World* world;
    int bodyIndex;
    Range times;
    rigid::Motion start;
    rigid::Motion end;
};

} // namespace impetus::workshop
