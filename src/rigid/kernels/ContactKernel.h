#pragma once

#include <array>
#include <span>

namespace impetus::rigid {

/// The same on every instruction set, so that the order of the sums, and with it the result, is too.
inline constexpr int laneCount = 8;

template <typename Value>
using Lanes = std::array<Value, laneCount>;

struct alignas(16) PackedVelocity {
    float x = 0;
    float y = 0;
    float angular = 0;
    float padding = 0;
};

/// Contact points that share no movable body, one in each lane. An unused lane has masses of 0.
struct alignas(32) ContactBlock {
    Lanes<int> bodyA, bodyB;
    Lanes<float> normalX, normalY;
    Lanes<float> inverseMassA, inverseMassB;
    Lanes<float> maxClosingSpeed;
    Lanes<float> friction;
    Lanes<float> normalMass, tangentMass;
    Lanes<float> normalImpulse, tangentImpulse;
    Lanes<float> normalDirection, tangentDirection; ///< Of the conjugate-gradient extrapolation.
};

/// The rest of a ContactBlock, if bodies can rotate. An arm is the torque of a unit force.
struct alignas(32) RotationBlock {
    Lanes<float> normalArmA, tangentArmA, normalArmB, tangentArmB;
    Lanes<float> inverseInertiaA, inverseInertiaB;
};

struct BlockRange {
    std::span<ContactBlock> contacts;
    std::span<const RotationBlock> rotations; ///< Empty if no body can rotate.
};

/// Computes the effective masses, and applies the impulses that the blocks hold.
void warmStartContacts(const BlockRange& blocks, PackedVelocity* velocities);

/// One sweep of projected Gauss–Seidel. The impulses first advance by `extrapolation` times their directions, as the
/// velocities must already have. Returns the sum of the squared changes, each divided by its effective mass.
float sweepContacts(const BlockRange& blocks, PackedVelocity* velocities, float extrapolation);

/// The sum of the impulses times the relative velocities.
double computeContactWork(const BlockRange& blocks, const PackedVelocity* velocities);

/// Adds the change from `previous` to `velocities` to `directions`, after scaling those by `previousFactor`. Then
/// advances `velocities` by `factor` times the directions, and copies them to `previous`.
void extrapolateVelocities(std::span<PackedVelocity> velocities, PackedVelocity* previous, PackedVelocity* directions,
                           float previousFactor, float factor);

} // namespace impetus::rigid
