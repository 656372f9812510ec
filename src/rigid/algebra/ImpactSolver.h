#pragma once

#include "rigid/algebra/FrictionSolver.h"

namespace impetus::rigid {

/// Resolves simultaneous impacts in rounds: all contacts that are closing are solved together, then those that close as
/// a result, until none closes. Links, and ropes that are not going slack, take part in every round. So do
/// contacts that are wedged, such as those of a row of balls that spans its box, for otherwise the rounds would not
/// end.
class ImpactSolver {
public:
    /// The sum over the rounds for one contact.
    struct ContactResult {
        double impulse = 0;
        double maxClosingSpeed = 0;
    };

    /// Changes `velocities`. A contact that closes at no more than `speedTolerance` is at rest. Returns false if the
    /// constraints cannot be met, as when a motor drives a body into a wall.
    bool resolve(const RowSet& links, std::span<const PointContact> contacts, std::span<Twist> velocities,
                 double speedTolerance);
    /// Applies one impulse with restitution 0 at all contacts together, closing or not. It also ends a jam of sliding
    /// friction.
    bool resolveInelastically(const RowSet& links, std::span<const PointContact> contacts, std::span<Twist> velocities,
                              double speedTolerance);

    // Of the last call.
    std::span<const ContactResult> getResults() const { return results_; }
    EnergyFlow getEnergyFlow() const { return energyFlow_; }

    std::uint64_t getCost() const { return solver_.getCost() + wedgeSolver_.getCost(); }

private:
    enum class Selection { Closing, Wedged, All };
    enum class Law { Specified, Uniform, Inelastic };

    void reset(std::size_t contactCount);
    bool selectRound(const RowSet& links, std::span<const PointContact> contacts, std::span<const Twist> velocities,
                     Selection selection);
    bool findWedgedContacts(const RowSet& links, std::span<const PointContact> contacts);
    bool solveRound(std::span<Twist> velocities, Law law);
    EnergyFlow computeEnergyFlow(std::span<const Twist> velocities, bool obeysLaw) const;

    FrictionSolver solver_;
    ComplementaritySolver wedgeSolver_;
    double speedTolerance_ = 0;
    RowSet roundLinks_;
    std::vector<double> linkImpulses_;
    std::vector<PointContact> roundContacts_;
    std::vector<int> roundIndices_;
    std::vector<bool> isWedged_;
    std::vector<Twist> initialVelocities_;
    bool hasRopeImpact_ = false;
    std::vector<Twist> newVelocities_;
    std::vector<ContactResult> results_;
    EnergyFlow energyFlow_;
};

} // namespace impetus::rigid
