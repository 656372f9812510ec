#include "labs/gravity/ContinuousCollision.h"

#include "labs/gravity/Bounce.h"
#include "model/Error.h"
#include "physics/AabbTree.h"
#include "physics/Cancellation.h"
#include "physics/Impact.h"

#include <queue>
#include <tuple>

namespace impetus::gravity {

namespace {

/// One collision pass over a drift interval. `system_` stores each body's position extrapolated back to the pass's
/// start.
class ContinuousCollisionPass {
public:
    ContinuousCollisionPass(NBodyState& system, double startTime, double duration, const SolverOptions& options,
                            std::atomic<std::int64_t>& remainingTestCount)
        : system_(system), options_(options), remainingTestCount_(remainingTestCount), startTime_(startTime),
          duration_(duration), collisionCounts_(system.size()), tree_(computeSweptBoxes())
    {
    }

    /// Returns the elapsed time: less than `duration_` if so many bodies were deflected that `tree_` needs a rebuild.
    double processCollisions()
    {
        std::vector<CollisionEvent> initialEvents(system_.size());
        CancelScope::runInParallel(initialEvents.size(), 512,
                                   [&](std::size_t i) { initialEvents[i] = findNextCollision(i); });
        for (const CollisionEvent& event : initialEvents)
            enqueueEvent(event);

        const auto maxDeflectedCount = static_cast<std::size_t>(64 + 8 * std::sqrt(system_.size()));
        while (!events_.empty() && deflectedIndices_.size() < maxDeflectedCount) {
            const CollisionEvent event = events_.top();
            events_.pop();
            if (collisionCounts_[event.bodyIndex] != event.bodyCollisionCount)
                continue;
            currentTime_ = event.time;
            if (collisionCounts_[event.otherIndex] == event.otherCollisionCount) {
                for (const std::size_t index : resolveCollision(event.bodyIndex, event.otherIndex)) {
                    if (index != event.bodyIndex)
                        enqueueEvent(findNextCollision(index));
                }
            }
            enqueueEvent(findNextCollision(event.bodyIndex));
        }
        const double endTime = events_.empty() ? duration_ : currentTime_;
        for (std::size_t i = 0; i < system_.size(); ++i)
            system_.addToPosition(i, endTime * system_.getVelocity(i));
        if (!deflectedIndices_.empty())
            system_.removeMergedBodies();
        return endTime;
    }

private:
    struct CollisionEvent {
        double time = infinity;
        std::size_t bodyIndex = 0;
        std::size_t otherIndex = 0;
        int bodyCollisionCount = 0; ///< The event is stale if either body's count has changed.
        int otherCollisionCount = 0;

        bool operator>(const CollisionEvent& rhs) const
        {
            return std::tie(time, bodyIndex, otherIndex) > std::tie(rhs.time, rhs.bodyIndex, rhs.otherIndex);
        }
    };

    Aabb computeSweptBox(std::size_t i) const
    {
        Aabb box = Aabb::createFromPoint(system_.getPosition(i) + currentTime_ * system_.getVelocity(i));
        box.expandToInclude(system_.getPosition(i) + duration_ * system_.getVelocity(i));
        return box.getInflated(1.000001 * system_.radii[i]); // includes bodies that only touch
    }

    std::vector<Aabb> computeSweptBoxes() const
    {
        std::vector<Aabb> boxes(system_.size());
        for (std::size_t i = 0; i < boxes.size(); ++i)
            boxes[i] = computeSweptBox(i);
        return boxes;
    }

    template <typename Visitor>
    void forEachNeighbour(std::size_t i, const Visitor& visit) const
    {
        tree_.forEachOverlapping(computeSweptBox(i), visit);
        std::ranges::for_each(deflectedIndices_, visit);
    }

    CollisionEvent findNextCollision(std::size_t i) const
    {
        CancelScope::throwIfCancelled();
        CollisionEvent earliest;
        std::int64_t testCount = 10; // fixed cost of the tree query
        const auto testPair = [&](std::size_t j) {
            ++testCount;
            if (j == i || system_.isMerged(j) || system_.masses[i] + system_.masses[j] == 0)
                return;
            const KinematicState relativeState = system_.getRelativeState(i, j);
            const Vec2 separation = relativeState.position + currentTime_ * relativeState.velocity;
            const double contactDistance = system_.radii[i] + system_.radii[j];
            const double roundingError =
                1e-13 * length(separation) * (length(system_.getVelocity(i)) + length(system_.getVelocity(j)));
            double delay = -dot(separation, relativeState.velocity) > roundingError
                               ? TimeOfImpactQuery(separation, relativeState.velocity, contactDistance).computeTime()
                               : infinity;
            if (options_.collisions == Collisions::Merge && squaredLength(separation) <= square(contactDistance))
                delay = 0;
            if (const CollisionEvent event{currentTime_ + delay, i, j, collisionCounts_[i], collisionCounts_[j]};
                earliest > event)
                earliest = event;
        };
        if (!system_.isMerged(i))
            forEachNeighbour(i, testPair);
        if (remainingTestCount_.fetch_sub(testCount) < testCount)
            throwTooManyCollisions(system_.size());
        return earliest;
    }

    void enqueueEvent(const CollisionEvent& event)
    {
        if (event.time <= duration_)
            events_.push(event);
    }

    void mergeBodies(std::size_t i, std::size_t j)
    {
        for (const std::size_t bodyIndex : {i, j})
            system_.addToPosition(bodyIndex, currentTime_ * system_.getVelocity(bodyIndex));
        const double distance = std::hypot(length(system_.getRelativeState(i, j).position), options_.softening);
        system_.bindingEnergy -= distance > 0 ? options_.gravity * system_.masses[i] * system_.masses[j] / distance : 0;
        system_.mergeBodies(i, j, startTime_ + currentTime_);
        for (const std::size_t bodyIndex : {i, j})
            system_.addToPosition(bodyIndex, -currentTime_ * system_.getVelocity(bodyIndex));
    }

    /// Returns the bodies that it involves.
    std::vector<std::size_t> resolveCollision(std::size_t i, std::size_t j)
    {
        std::vector bodies{i, j};
        if (options_.collisions == Collisions::Bounce)
            bodies = bounceTouchingBodies(
                system_, i, j, [&](std::size_t body, const auto& visit) { forEachNeighbour(body, visit); },
                currentTime_, startTime_ + currentTime_);
        else
            mergeBodies(i, j);
        for (const std::size_t bodyIndex : bodies) {
            if (collisionCounts_[bodyIndex]++ == 0)
                deflectedIndices_.push_back(bodyIndex);
        }
        return bodies;
    }

    NBodyState& system_;
    const SolverOptions& options_;
    std::atomic<std::int64_t>& remainingTestCount_;
    double startTime_; ///< Of this pass, within the drift.
    double duration_;
    double currentTime_ = 0;
    std::vector<int> collisionCounts_;
    std::vector<std::size_t> deflectedIndices_; ///< Bodies whose boxes in `tree_` are stale.
    AabbTree tree_;
    std::priority_queue<CollisionEvent, std::vector<CollisionEvent>, std::greater<>> events_;
};

} // namespace

void throwTooManyCollisions(std::size_t bodyCount)
{
    throw RunError(Text::tr("Too many collisions among %1 bodies within one step. Decrease their radii or time_step.")
                       .withArguments(bodyCount));
}

void driftAndCollide(NBodyState& system, double duration, const SolverOptions& options, std::int64_t maxTestCount)
{
    std::atomic<std::int64_t> remainingTestCount = maxTestCount;
    for (double remainingTime = duration; remainingTime > 0;)
        remainingTime -=
            ContinuousCollisionPass(system, duration - remainingTime, remainingTime, options, remainingTestCount)
                .processCollisions();
}

} // namespace impetus::gravity
