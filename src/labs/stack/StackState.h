#pragma once

#include <cstddef>
#include <vector>

namespace impetus::stack {

/// Balls on one vertical line, indexed from the bottom. Contact i is beneath ball i, so contact 0 is the floor.
/// Stores gaps instead of heights, so that a contact has a gap of exactly 0 at any height.
struct StackState {
    std::vector<double> gaps;
    std::vector<double> velocities;
    std::size_t restingCount = 0; ///< The number of balls, from the bottom, at rest on the floor.

    struct CollisionEvent {
        double delay = 0; ///< Infinite if no gap will ever close.
        std::size_t contactIndex = 0;
    };

    std::size_t size() const { return gaps.size(); }
    double getClosingSpeed(std::size_t contactIndex) const
    {
        return (contactIndex > 0 ? velocities[contactIndex - 1] : 0) - velocities[contactIndex];
    }

    /// The earliest collision in free flight.
    CollisionEvent findNextCollision(double gravity) const;

    void advanceFreeFlight(double duration, double gravity);
};

} // namespace impetus::stack
