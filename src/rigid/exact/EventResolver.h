#pragma once

#include "rigid/algebra/ImpactSolver.h"
#include "rigid/exact/IslandDynamics.h"

namespace impetus::rigid {

/// Resolves an event in a cluster of touching and linked bodies: applies its impacts, and decides which contacts
/// last, and which of those stick.
class EventResolver {
public:
    enum class Outcome {
        Resolved,
        Blocked,  ///< No velocities satisfy the links and the contacts.
        Unsolved, ///< No forces were found that obey the laws.
    };

    /// What an event adds to the run.
    struct Effects {
        Totals totals;
        std::vector<Impact> impacts;
    };

    EventResolver(const Scene& scene, Configuration& configuration, IslandDynamics& dynamics)
        : scene_(scene), configuration_(configuration), dynamics_(dynamics)
    {
    }

    /// `cluster` has its bodies, every point at which they touch, and the scales of the step that ended. It gets its
    /// links, and keeps the lasting contacts with their loads. Without `effects`, closing contacts are left for later.
    /// If the cluster `isBusy`, its sequences of bounces are cut off earlier.
    Outcome resolve(Island& cluster, double time, std::span<double> constraintForces, Effects* effects, bool isBusy);
    /// Fills in the links of `cluster`, and changes the velocities by the least that makes the links hold.
    bool projectVelocities(Island& cluster, double time);

    std::uint64_t getCost() const { return impactSolver_.getCost() + frictionSolver_.getCost(); }

private:
    void prepare(Island& cluster, double time);
    bool applyImpacts(const Island& cluster, bool isJam, Effects& effects);
    void endSmallBounces(Island& cluster, double time, Effects& effects);
    void closeRows(const RowSet& closedRows, std::span<const std::size_t> boundaryRows, double maxLoss,
                   std::span<Twist> velocities, Effects& effects);
    template <typename Predicate>
    void releaseRows(Island& cluster, Predicate isReleased, std::span<const Twist> twists, bool includesBias);
    bool solveForces(Island& cluster, double time, std::span<double> constraintForces, double relativeTolerance);
    void storeVelocities(const Island& cluster, std::span<const Twist> velocities);

    const Scene& scene_;
    Configuration& configuration_;
    IslandDynamics& dynamics_;
    ImpactSolver impactSolver_;
    FrictionSolver frictionSolver_;
    ComplementaritySolver projectionSolver_;
    Scales scales_;
    double speedTolerance_ = 0;
    double minBounceHeight_ = 0;
    double minPressingAcceleration_ = 0; ///< Ends a chatter at a contact that seems to have no force.
    std::vector<double> linkForces_;
};

} // namespace impetus::rigid
