#pragma once

#include "rigid/exact/IslandSet.h"

namespace impetus::rigid {

/// Collects the bodies that an event involves, and takes their islands out of the set.
class ClusterFinder {
public:
    explicit ClusterFinder(IslandSet& set) : set_(set), scene_(*set.scene), marks_(scene_.bodies.size()) {}

    /// Finds all bodies that touch or are linked to `seeds`, directly or not, and the points at which they touch.
    /// Bodies are in breadth-first order. `removedIslands` gets each island that is dissolved.
    Island findCluster(std::span<const int> seeds, double time, std::vector<Island>& removedIslands);

    /// Finds the bodies that a chain of gaps, each under about a body's width, connects with `seeds`. Stops at
    /// `maxCount`. It removes no island.
    std::vector<int> findNeighbourhood(std::span<const int> seeds, double time, std::size_t maxCount);

private:
    enum class Mark : std::uint8_t { None, Queued, Visited };

    void enqueue(int body);
    /// Returns whether there is any.
    bool addContacts(int body, int otherPart, const Motion& otherMotion);
    void visitBody(int body);

    IslandSet& set_;
    const Scene& scene_;
    std::vector<Mark> marks_;
    Island cluster_;
    double time_ = 0;
    std::vector<Island>* removedIslands_ = nullptr;
    std::vector<int> pendingBodies_; ///< Of removed islands, which need not touch the rest any more.
    std::vector<ManifoldPoint> points_;
};

/// Splits `cluster` into the parts that its links and contacts connect.
std::vector<Island> splitCluster(Island cluster, const Scene& scene, const Configuration& configuration);

} // namespace impetus::rigid
