#pragma once

#include "physics/Cancellation.h"
#include "rigid/scene/Outputs.h"
#include "rigid/stepping/StripGrid.h"

namespace impetus::rigid {

/// Two parts that are near each other, with their forces in the last step.
struct NearPair {
    struct Point {
        float x = 0; ///< Relative to the body of the first part.
        float y = 0;
        float normalForce = 0;
        float tangentForce = 0;
    };

    PartPair parts;
    int localA = fixedBody;
    int localB = fixedBody;
    const ContactCoefficients* coefficients = nullptr;
    float thickness = 0;            ///< Of the thinner body.
    float postponedRestitution = 0; ///< Of a rebound that waits for the gap to close.
    bool isSliding = false;
    double radiusSum = 0; ///< Positive only for two movable circles.
    std::array<Point, 2> points;

    bool isLoaded() const { return points[0].normalForce + points[1].normalForce > 0; }
};

/// A body in the current step: it drifts to the middle, changes its velocity there, and drifts to the end.
struct SteppedBody {
    int index = 0; ///< In the Scene.
    Vec2 position;
    double angle = 0;
    Twist startVelocity;
    Twist endVelocity;
    Wrench force;                             ///< All but the constraints and drag.
    Vec2 checkedPosition{infinity, infinity}; ///< At the last check for rest.
    double checkedAngle = 0;
    double releaseTime = 0; ///< Before this, it does not return to exact integration.
    Aabb listedRegion;      ///< Its pairs are complete while its centre stays inside.
    double listedAngle = 0;
};

/// The bodies that advance by time steps, in the order of their local indices.
struct SteppedGroup {
    /// A part of the work that one thread does. Only the last shares bodies with others.
    struct Partition {
        int firstBody = 0;
        int endBody = 0;
        std::vector<NearPair> pairs;
    };

    std::vector<SteppedBody> bodies;
    std::vector<Partition> partitions;
    StripGrid grid;
    bool needsListing = true;
    /// The loaded pairs of bodies that left the group at rest, for when they return.
    std::vector<NearPair> storedPairs;

    double startTime = 0;
    double duration = infinity;
    double maxDuration = 0;  ///< The `nextDuration` of the last step; 0 before the first.
    double nextDuration = 0; ///< The contacts of this step keep the bodies apart until the middle of the next.
    double maxAcceleration = 0;
    double maxOverlap = 0; ///< Relative to the thickness.
    EnergyFlow energyFlow;
    std::vector<Impact> impacts;
    int stepCount = 0;
    double coarseness = 1; ///< Scales the steps and the tolerances. It is 1 for a large group.
    double restCheckInterval = 0;
    double lastRestCheckTime = -infinity;

    /// Calls task(index) for the partitions in parallel, and then for the last.
    template <typename Task>
    void forEachPartition(Task task) const
    {
        CancelScope::runOnFixedThreads(partitions.size() - 1, task);
        task(partitions.size() - 1);
    }

    double getEndTime() const { return bodies.empty() ? infinity : startTime + duration; }
    bool isRestCheckDue(double time) const { return time >= lastRestCheckTime + restCheckInterval; }
    Motion getMotionAt(const Scene& scene, const SteppedBody& body, double time) const;
    /// Ends the step at `time`.
    void moveBodies(const Scene& scene, double time);
    /// Removes the bodies for which `isMember` is false.
    void removeBodies(const Scene& scene, const std::vector<bool>& isMember);
    /// Since `startTime`.
    EnergyFlow getEnergyFlowAt(const Scene& scene, double time) const;
    /// Of the loaded contact points, with the bodies at `motions`.
    std::vector<PointForce> computePointForces(const Scene& scene, std::span<const Motion> motions) const;
};

} // namespace impetus::rigid
