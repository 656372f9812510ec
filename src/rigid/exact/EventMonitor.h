#pragma once

#include "rigid/exact/IslandDynamics.h"

namespace impetus::rigid {

/// Finds the first time in an island's step at which its set of rows ceases to apply: a contact lifts off, slips,
/// stops slipping or leaves its face, or a rope goes slack or taut.
class EventMonitor {
public:
    EventMonitor(const Scene& scene, Configuration& configuration, IslandDynamics& dynamics)
        : scene_(scene), configuration_(configuration), dynamics_(dynamics)
    {
    }

    /// Call while the dynamics are evaluated at the start of the step.
    void recordStart(const Island& island, double time);
    /// Searches up to `endTime`. Leaves the island's motions in the Configuration undefined.
    std::optional<double> findEvent(const Island& island, double endTime);

private:
    /// Calls visit(value, tolerance) for each event function, which is negative after its event.
    template <typename Visitor>
    void forEachKinematicFunction(const Island& island, double time, Visitor visit);
    template <typename Visitor>
    void forEachForceFunction(const Island& island, Visitor visit);
    /// The functions, less their thresholds.
    void evaluateAt(const Island& island, double time, bool includesForces, std::vector<double>& values);
    double locateEvent(const Island& island, Range bracket, std::vector<double>& lowValues,
                       std::vector<double>& highValues);

    const Scene& scene_;
    Configuration& configuration_;
    IslandDynamics& dynamics_;
    std::vector<double> thresholds_;
    std::size_t kinematicCount_ = 0;
    std::array<std::vector<double>, 5> samples_; ///< At equal intervals, from the start.
    std::vector<double> values_;
    std::vector<bool> isEnforced_;
    RowSet slackRows_;
};

} // namespace impetus::rigid
