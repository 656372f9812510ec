#pragma once

#include "rigid/stepping/ContactBatch.h"

namespace impetus::rigid {

/// The links of the stepped bodies in one step. They are solved together and directly, because iteration would let a
/// long chain stretch.
class LinkBatch {
public:
    /// Builds the rows at the middle of the step, and applies the impulses of the last step's `constraintForces`.
    void warmStart(const Scene& scene, const Configuration& configuration, std::span<const int> bodies, double time,
                   std::span<const double> constraintForces, StepContext& context);
    bool isEmpty() const { return constraints_.empty(); }
    /// As sweepContacts.
    float sweep(StepContext& context, float extrapolation);
    /// Stores the forces, and returns the motors' work and the links' losses at `meanVelocities`.
    EnergyFlow finish(const StepContext& context, std::span<const PackedVelocity> meanVelocities,
                      std::span<double> constraintForces) const;

private:
    double computeRate(std::size_t row, std::span<const PackedVelocity> velocities) const;
    void applyImpulses(std::span<const double> impulses, StepContext& context);

    std::vector<int> constraints_;
    std::vector<InverseMass> inverseMasses_;
    RowSet rowSet_;
    ComplementaritySolver solver_;
    std::vector<double> impulses_;
    std::vector<double> directions_;
    std::vector<double> offsets_;
    std::vector<Twist> responses_;
};

} // namespace impetus::rigid
