#pragma once

#include "run/Timeline.h"

namespace impetus {

/// The body states immediately before and after a collision, or a set of simultaneous collisions.
struct CollisionRecord {
    struct BodyStateChange {
        BodyState before;
        std::optional<BodyState> after; ///< Empty if the body merged into another.

        Vec2 getImpulse() const
        {
            return (after ? after->mass * after->velocity : Vec2{}) - before.mass * before.velocity;
        }
    };

    double startTime = 0;
    double endTime = 0;
    std::vector<ContactEvent> events;
    std::vector<BodyStateChange> bodyChanges; ///< The bodies whose velocity or mass the collision changed.

    /// The ratio of separation speed to approach speed, for two bodies or one body and a wall, if all events share a
    /// normal.
    std::optional<double> computeRestitution() const;
};

struct CollisionSearchResult {
    std::optional<CollisionRecord> collision;
    bool isTimedOut = false; ///< If true, the search may have missed a collision.
    double endTime = 0;      ///< If `collision` is empty: there is none between the search start and this time.
};

/// Finds the first collision that begins after `time`, within 20 durations of the experiment.
CollisionSearchResult findNextCollision(const Timeline& timeline, double time, Deadline deadline);
/// Finds the last collision that ends before `time`.
CollisionSearchResult findPreviousCollision(const Timeline& timeline, double time, Deadline deadline);

} // namespace impetus
