#include "labs/stack/StackState.h"

#include "physics/Impact.h"

namespace impetus::stack {

// Balls in free fall have no relative acceleration: gravity affects only `gaps[restingCount]`.

StackState::CollisionEvent StackState::findNextCollision(double gravity) const
{
    CollisionEvent earliest{infinity};
    for (std::size_t i = restingCount; i < size(); ++i) {
        const double delay = computeGapClosingTime(gaps[i], -getClosingSpeed(i), i == restingCount ? gravity : 0);
        if (delay < earliest.delay)
            earliest = {delay, i};
    }
    return earliest;
}

void StackState::advanceFreeFlight(double duration, double gravity)
{
    for (std::size_t i = restingCount; i < size(); ++i) {
        const double meanClosingSpeed = getClosingSpeed(i) + (i == restingCount ? gravity * duration / 2 : 0);
        gaps[i] = std::max(0.0, gaps[i] - meanClosingSpeed * duration);
    }
    for (std::size_t i = restingCount; i < size(); ++i)
        velocities[i] -= gravity * duration;
}

} // namespace impetus::stack
