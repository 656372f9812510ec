#pragma once

#include "rigid/exact/Island.h"
#include "rigid/scene/AppliedForces.h"

namespace impetus::rigid {

/// The equations of motion of any island, at the motions in a Configuration. Its results last until the next call.
class IslandDynamics {
public:
    IslandDynamics(const Scene& scene, Configuration& configuration) : scene_(scene), configuration_(configuration) {}

    /// Computes the accelerations without constraints.
    void computeFreeAccelerations(const Island& island, double time);
    /// Computes the rows of the links, and the geometry of the contacts, without their rows.
    void buildLinkRows(const Island& island, double time);
    /// The same, with the rows of the contacts.
    void buildRows(const Island& island, double time);
    /// Computes all of the above, then the multipliers, the accelerations and the power.
    void evaluate(const Island& island, double time);
    /// Sets the motions to `y`, and writes its derivative.
    void computeRates(const Island& island, double time, std::span<const double> y, std::span<double> rates);

    /// Follows computeFreeAccelerations and buildLinkRows.
    Scales computeScales(const Island& island) const;
    /// Sets `island.enforcedRows` and `island.multipliers` from the loads of its contacts and `constraintForces`.
    void selectEnforcedRows(Island& island, double time, std::span<const double> constraintForces);
    /// Follows `evaluate`. Replaces the multipliers by the least that give the same accelerations.
    void minimiseForces(const Island& island);
    /// Copies the multipliers to the contacts and to `constraintForces`.
    void storeForces(Island& island, std::span<double> constraintForces) const;

    const RowSet& getRows() const { return rowSet_; }
    std::span<PointContact> getContacts() { return contacts_; }
    std::span<const ContactFeature::Geometry> getGeometries() const { return geometries_; }
    std::span<Twist> getAccelerations() { return accelerations_; }
    std::span<const double> getMultipliers() const { return multipliers_; }
    /// Of the enforced rows, if there are any. Follows `evaluate`.
    double computeLogDeterminant() { return delassus_.getMatrix().computeLogDeterminant(); }
    const Totals& getPower() const { return power_; }
    /// The acceleration of a row that its own multiplier causes.
    double computeOwnAcceleration(std::size_t row) const { return rowSet_.computeMobility(row) * multipliers_[row]; }

    /// The velocities of the island's bodies, by local index.
    std::span<Twist> loadVelocities(const Island& island);

private:
    void solveConstraints(const Island& island);
    void copyRowsWithUnitMasses(const Island& island, Twist Term::* direction);

    /// Returns their number. See DelassusMatrix::analyse and SkylineMatrix::factorise.
    std::size_t moveDependentRowsLast(std::vector<int>& rows, std::size_t trailingCount, double minPivot);

    const Scene& scene_;
    Configuration& configuration_;
    AppliedForces appliedForces_;
    RowSet rowSet_;
    std::vector<PointContact> contacts_;
    std::vector<ContactFeature::Geometry> geometries_;
    std::vector<Twist> accelerations_;
    std::vector<Twist> velocities_;
    std::vector<double> multipliers_;
    std::vector<double> solution_;
    Totals power_;
    DelassusMatrix delassus_;
    std::uint64_t analysedRevision_ = 0;
    std::vector<InverseMass> unitMasses_;
    RowSet unitRowSet_;
};

} // namespace impetus::rigid
