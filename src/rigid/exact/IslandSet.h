#pragma once

#include "physics/EventQueue.h"
#include "rigid/exact/TouchSearch.h"
#include "rigid/geometry/Broadphase.h"

namespace impetus::rigid {

/// The islands of a scene, each at its own time, with the order in which their steps end.
///
/// An island is stored in the slot of its first body. A body without an island has its motion in the Configuration.
struct IslandSet {
    static constexpr int noSlot = -1;

    explicit IslandSet(std::shared_ptr<const Scene> newScene);

    std::shared_ptr<const Scene> scene;
    Configuration configuration;
    std::vector<Island> islands; ///< By slot. A free slot has no bodies.
    std::vector<int> slots;      ///< By body.
    std::vector<double> constraintForces;
    EventQueue queue;
    Broadphase broadphase; ///< Of the bodies that have an island.
    Totals totals;         ///< Up to the start of each island's step.
    std::uint64_t lastRevision = 0;

    Trajectory getTrajectory(int body) const
    {
        return {*scene, body, slots[body] == noSlot ? nullptr : &islands[slots[body]],
                configuration.localIndices[body]};
    }
    Motion getMotionAt(int body, double time) const
    {
        return slots[body] == noSlot ? configuration.motions[body] : getTrajectory(body).getMotionAt(time);
    }

    /// Ends the step of the island in `slot` at `time`, and writes its motions to the Configuration.
    void commitStep(int slot, double time);
    /// The same, and takes the island out of the set.
    Island removeIsland(int slot, double time);
    /// Returns the slot. The island has no step yet.
    int addIsland(Island island);
    /// Ends the steps of the islands of `bodies` at `time` with an event.
    void endStepNow(std::span<const int> bodies, double time);
    /// Updates the boxes and the queue for the island's new step.
    void scheduleStep(int slot);
};

} // namespace impetus::rigid
