#pragma once

#include "rigid/exact/EventMonitor.h"

namespace impetus::rigid {

/// Integrates one step of an island.
class IslandIntegrator {
public:
    IslandIntegrator(const Scene& scene, Configuration& configuration, IslandDynamics& dynamics)
        : scene_(scene), configuration_(configuration), dynamics_(dynamics), monitor_(scene, configuration, dynamics)
    {
    }

    /// Sets the trajectory from the motions in the Configuration, and stores the present forces. Returns false if the
    /// motion is singular, so that no step meets the tolerance.
    bool integrateStep(Island& island, double time, std::span<double> constraintForces);
    /// Ends the step at its first event before `island.endTime`, if there is one. Follows `integrateStep` of any
    /// island.
    void findEvent(Island& island);

private:
    void evaluateStart(Island& island, double time);
    double predictSingularity(Island& island, double time);
    bool hasDrifted(const Island& island);
    void projectOntoConstraints(const Island& island, double time);
    bool isAtRest(const Island& island) const;
    double computeMaxDuration(const Island& island) const;
    void computeTolerances(const Island& island, double duration);

    const Scene& scene_;
    Configuration& configuration_;
    IslandDynamics& dynamics_;
    EventMonitor monitor_;
    std::uint64_t monitoredRevision_ = 0;
    Dop853 method_;
    ComplementaritySolver projectionSolver_;
    RowSet projectionRows_;
    double roundingError_ = 0; ///< Of the accelerations, if a step must tolerate it.
    std::vector<double> state_;
    std::vector<double> slope_;
    std::vector<double> tolerances_;
};

} // namespace impetus::rigid
