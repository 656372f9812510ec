#pragma once

#include "rigid/exact/ClusterFinder.h"
#include "rigid/exact/EventResolver.h"
#include "rigid/exact/IslandIntegrator.h"

namespace impetus::rigid {

/// Plans the steps of the islands in a set. It keeps only buffers, so a copy of a run needs only a copy of the set.
class ExactSolver {
public:
    explicit ExactSolver(IslandSet& set);

    /// Continues the island in `slot` from the end of a step that had no event. Returns false as `planSteps` does.
    bool continueIsland(int slot);
    /// Splits a resolved cluster into islands, and plans their steps. Returns false if the motion of one is singular;
    /// its step is then empty.
    bool addIslands(Island cluster, double time, std::span<const Island> removedIslands);
    /// Gives `body` a dormant island without searching for touches. An event must replace it at once.
    void addPlaceholder(int body, double time);
    /// Adds bodies that time stepping has brought to rest.
    void addDormantIsland(std::vector<int> bodies, std::vector<PointForce> forces, double time);

    /// Takes the loads of the contacts that `cluster` shares with `removedIslands` as the first guess.
    static void copyLoads(std::span<const Island> removedIslands, Island& cluster);

    ClusterFinder& getClusterFinder() { return clusterFinder_; }
    EventResolver& getEventResolver() { return eventResolver_; }

private:
    int addStillIsland(std::vector<int> bodies, std::vector<PointForce> forces, double time);
    bool planSteps(std::span<const int> slots, double time);
    void findTouches(Island& island, double time);
    void findTouchesOfPart(Island& island, int body, int otherPart, Range interval);

    IslandSet& set_;
    const Scene& scene_;
    IslandDynamics dynamics_;
    IslandIntegrator integrator_;
    ClusterFinder clusterFinder_;
    EventResolver eventResolver_;
    std::vector<PartPair> closedPairs_;
    std::vector<bool> awaitsSearch_; ///< By slot. Its pairs with the others are searched when its turn comes.
};

/// Adds the bodies and the forces of `island` at `time` to `sample`. `dynamics` works on the sample's Configuration.
void sampleIsland(const Scene& scene, const Island& island, double time, IslandDynamics& dynamics, Sample& sample);

} // namespace impetus::rigid
