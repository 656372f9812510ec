#include "rigid/kernels/ContactKernel.h"

// Highway compiles this file once for each instruction set, and selects the best at run time. The vectors are the
// compiler's own, because Highway's would change their width with the instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "rigid/kernels/ContactKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#pragma GCC diagnostic ignored "-Wpsabi" // no vector crosses a call that is not inlined

HWY_BEFORE_NAMESPACE();
namespace impetus::rigid::HWY_NAMESPACE {

using Vector = float __attribute__((vector_size(32), may_alias));
using Half = float __attribute__((vector_size(16), may_alias));

HWY_INLINE Vector& getVector(Lanes<float>& lanes)
{
    return *reinterpret_cast<Vector*>(lanes.data());
}

HWY_INLINE const Vector& getVector(const Lanes<float>& lanes)
{
    return *reinterpret_cast<const Vector*>(lanes.data());
}

struct Velocities {
    Vector x;
    Vector y;
    Vector angular;
    Vector padding;
};

/// Transposes the 4×4 matrix in each half of the vectors.
HWY_INLINE Velocities transposeHalves(const Velocities& rows)
{
    const Vector low01 = __builtin_shufflevector(rows.x, rows.y, 0, 8, 1, 9, 4, 12, 5, 13);
    const Vector high01 = __builtin_shufflevector(rows.x, rows.y, 2, 10, 3, 11, 6, 14, 7, 15);
    const Vector low23 = __builtin_shufflevector(rows.angular, rows.padding, 0, 8, 1, 9, 4, 12, 5, 13);
    const Vector high23 = __builtin_shufflevector(rows.angular, rows.padding, 2, 10, 3, 11, 6, 14, 7, 15);
    return {__builtin_shufflevector(low01, low23, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(low01, low23, 2, 3, 10, 11, 6, 7, 14, 15),
            __builtin_shufflevector(high01, high23, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(high01, high23, 2, 3, 10, 11, 6, 7, 14, 15)};
}

HWY_INLINE Vector loadPair(const PackedVelocity* velocities, const Lanes<int>& indices, int lane)
{
    return __builtin_shufflevector(*reinterpret_cast<const Half*>(velocities + indices[lane]),
                                   *reinterpret_cast<const Half*>(velocities + indices[lane + 4]), 0, 1, 2, 3, 4, 5, 6,
                                   7);
}

HWY_INLINE void storePair(const Vector& pair, PackedVelocity* velocities, const Lanes<int>& indices, int lane)
{
    *reinterpret_cast<Half*>(velocities + indices[lane]) = __builtin_shufflevector(pair, pair, 0, 1, 2, 3);
    *reinterpret_cast<Half*>(velocities + indices[lane + 4]) = __builtin_shufflevector(pair, pair, 4, 5, 6, 7);
}

HWY_INLINE Velocities gatherVelocities(const PackedVelocity* velocities, const Lanes<int>& indices)
{
    return transposeHalves({loadPair(velocities, indices, 0), loadPair(velocities, indices, 1),
                            loadPair(velocities, indices, 2), loadPair(velocities, indices, 3)});
}

HWY_INLINE void scatterVelocities(const Velocities& values, PackedVelocity* velocities, const Lanes<int>& indices)
{
    const Velocities pairs = transposeHalves({values.x, values.y, values.angular, values.angular});
    storePair(pairs.x, velocities, indices, 0);
    storePair(pairs.y, velocities, indices, 1);
    storePair(pairs.angular, velocities, indices, 2);
    storePair(pairs.padding, velocities, indices, 3);
}

/// The two bodies of each contact in a block.
template <bool Rotates>
struct BlockBodies {
    ContactBlock& block;
    const RotationBlock* rotation;
    Velocities a;
    Velocities b;

    HWY_INLINE BlockBodies(const BlockRange& blocks, std::size_t index, const PackedVelocity* velocities)
        : block(blocks.contacts[index]), rotation(Rotates ? &blocks.rotations[index] : nullptr),
          a(gatherVelocities(velocities, block.bodyA)), b(gatherVelocities(velocities, block.bodyB))
    {
    }

    HWY_INLINE Vector computeNormalSpeed() const
    {
        const Vector speed = (a.x - b.x) * getVector(block.normalX) + (a.y - b.y) * getVector(block.normalY);
        if constexpr (Rotates)
            return speed + (a.angular * getVector(rotation->normalArmA) - b.angular * getVector(rotation->normalArmB));
        return speed;
    }

    HWY_INLINE Vector computeSlip() const
    {
        const Vector slip = (a.y - b.y) * getVector(block.normalX) - (a.x - b.x) * getVector(block.normalY);
        if constexpr (Rotates)
            return slip + (a.angular * getVector(rotation->tangentArmA) - b.angular * getVector(rotation->tangentArmB));
        return slip;
    }

    HWY_INLINE Vector computeMobility(Lanes<float> RotationBlock::* armA, Lanes<float> RotationBlock::* armB,
                                      Lanes<float> RotationBlock::* otherArmA,
                                      Lanes<float> RotationBlock::* otherArmB) const
    {
        if constexpr (Rotates)
            return getVector(rotation->inverseInertiaA) * getVector(rotation->*armA) * getVector(rotation->*otherArmA) +
                   getVector(rotation->inverseInertiaB) * getVector(rotation->*armB) * getVector(rotation->*otherArmB);
        return Vector{};
    }

    HWY_INLINE void applyImpulse(const Vector& normal, const Vector& tangent, PackedVelocity* velocities)
    {
        const Vector x = normal * getVector(block.normalX) - tangent * getVector(block.normalY);
        const Vector y = normal * getVector(block.normalY) + tangent * getVector(block.normalX);
        a.x += getVector(block.inverseMassA) * x;
        a.y += getVector(block.inverseMassA) * y;
        b.x -= getVector(block.inverseMassB) * x;
        b.y -= getVector(block.inverseMassB) * y;
        if constexpr (Rotates) {
            a.angular += getVector(rotation->inverseInertiaA) *
                         (normal * getVector(rotation->normalArmA) + tangent * getVector(rotation->tangentArmA));
            b.angular -= getVector(rotation->inverseInertiaB) *
                         (normal * getVector(rotation->normalArmB) + tangent * getVector(rotation->tangentArmB));
        }
        scatterVelocities(a, velocities, block.bodyA);
        scatterVelocities(b, velocities, block.bodyB);
    }
};

HWY_INLINE float sumLanes(const Vector& values)
{
    float sum = 0;
    for (int lane = 0; lane < laneCount; ++lane)
        sum += values[lane];
    return sum;
}

template <bool Rotates>
HWY_INLINE void warmStartBlocks(const BlockRange& blocks, PackedVelocity* velocities)
{
    using Block = RotationBlock;
    for (std::size_t i = 0; i < blocks.contacts.size(); ++i) {
        BlockBodies<Rotates> bodies(blocks, i, velocities);
        ContactBlock& block = bodies.block;
        const Vector linear = getVector(block.inverseMassA) + getVector(block.inverseMassB);
        const Vector normal = linear + bodies.computeMobility(&Block::normalArmA, &Block::normalArmB,
                                                              &Block::normalArmA, &Block::normalArmB);
        const Vector tangent = linear + bodies.computeMobility(&Block::tangentArmA, &Block::tangentArmB,
                                                               &Block::tangentArmA, &Block::tangentArmB);
        getVector(block.normalMass) = linear > 0 ? 1 / normal : Vector{};
        getVector(block.tangentMass) = linear > 0 ? 1 / tangent : Vector{};
        getVector(block.normalDirection) = getVector(block.tangentDirection) = Vector{};
        bodies.applyImpulse(getVector(block.normalImpulse), getVector(block.tangentImpulse), velocities);
    }
}

template <bool Rotates>
HWY_INLINE float sweepBlocks(const BlockRange& blocks, PackedVelocity* velocities, float extrapolation)
{
    using Block = RotationBlock;
    Vector residual{};
    for (std::size_t i = 0; i < blocks.contacts.size(); ++i) {
        BlockBodies<Rotates> bodies(blocks, i, velocities);
        ContactBlock& block = bodies.block;
        const Vector normalAdvance = extrapolation * getVector(block.normalDirection);
        const Vector tangentAdvance = extrapolation * getVector(block.tangentDirection);
        const Vector oldNormal = getVector(block.normalImpulse) + normalAdvance;
        const Vector oldTangent = getVector(block.tangentImpulse) + tangentAdvance;

        Vector normal =
            oldNormal - getVector(block.normalMass) * (bodies.computeNormalSpeed() + getVector(block.maxClosingSpeed));
        normal = normal > 0 ? normal : Vector{};
        const Vector normalChange = normal - oldNormal;
        Vector slip = bodies.computeSlip();
        if constexpr (Rotates)
            slip += normalChange * bodies.computeMobility(&Block::normalArmA, &Block::normalArmB, &Block::tangentArmA,
                                                          &Block::tangentArmB);
        const Vector limit = getVector(block.friction) * normal;
        Vector tangent = oldTangent - getVector(block.tangentMass) * slip;
        tangent = tangent < limit ? tangent : limit;
        tangent = tangent > -limit ? tangent : -limit;
        const Vector tangentChange = tangent - oldTangent;

        getVector(block.normalImpulse) = normal;
        getVector(block.tangentImpulse) = tangent;
        getVector(block.normalDirection) = normalAdvance + normalChange;
        getVector(block.tangentDirection) = tangentAdvance + tangentChange;
        const Vector inverseMass = getVector(block.inverseMassA) + getVector(block.inverseMassB);
        residual += inverseMass * normalChange * normalChange + inverseMass * tangentChange * tangentChange;
        bodies.applyImpulse(normalChange, tangentChange, velocities);
    }
    return sumLanes(residual);
}

template <bool Rotates>
HWY_INLINE double sumWork(const BlockRange& blocks, const PackedVelocity* velocities)
{
    Vector work{};
    for (std::size_t i = 0; i < blocks.contacts.size(); ++i) {
        const BlockBodies<Rotates> bodies(blocks, i, velocities);
        work += getVector(bodies.block.normalImpulse) * bodies.computeNormalSpeed() +
                getVector(bodies.block.tangentImpulse) * bodies.computeSlip();
    }
    return sumLanes(work);
}

void warmStartOnTarget(const BlockRange& blocks, PackedVelocity* velocities)
{
    blocks.rotations.empty() ? warmStartBlocks<false>(blocks, velocities) : warmStartBlocks<true>(blocks, velocities);
}

float sweepOnTarget(const BlockRange& blocks, PackedVelocity* velocities, float extrapolation)
{
    return blocks.rotations.empty() ? sweepBlocks<false>(blocks, velocities, extrapolation)
                                    : sweepBlocks<true>(blocks, velocities, extrapolation);
}

double sumWorkOnTarget(const BlockRange& blocks, const PackedVelocity* velocities)
{
    return blocks.rotations.empty() ? sumWork<false>(blocks, velocities) : sumWork<true>(blocks, velocities);
}

void extrapolateOnTarget(std::span<PackedVelocity> velocities, PackedVelocity* previous, PackedVelocity* directions,
                         float previousFactor, float factor)
{
    for (std::size_t i = 0; i < velocities.size(); ++i) {
        Half& velocity = *reinterpret_cast<Half*>(&velocities[i]);
        Half& before = *reinterpret_cast<Half*>(previous + i);
        Half& direction = *reinterpret_cast<Half*>(directions + i);
        const Half newDirection = previousFactor * direction + (velocity - before);
        const Half newVelocity = velocity + factor * newDirection;
        direction = newDirection;
        before = velocity = newVelocity;
    }
}

} // namespace impetus::rigid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace impetus::rigid {

HWY_EXPORT(warmStartOnTarget);
HWY_EXPORT(sweepOnTarget);
HWY_EXPORT(sumWorkOnTarget);
HWY_EXPORT(extrapolateOnTarget);

void warmStartContacts(const BlockRange& blocks, PackedVelocity* velocities)
{
    HWY_DYNAMIC_DISPATCH(warmStartOnTarget)(blocks, velocities);
}

float sweepContacts(const BlockRange& blocks, PackedVelocity* velocities, float extrapolation)
{
    return HWY_DYNAMIC_DISPATCH(sweepOnTarget)(blocks, velocities, extrapolation);
}

double computeContactWork(const BlockRange& blocks, const PackedVelocity* velocities)
{
    return HWY_DYNAMIC_DISPATCH(sumWorkOnTarget)(blocks, velocities);
}

void extrapolateVelocities(std::span<PackedVelocity> velocities, PackedVelocity* previous, PackedVelocity* directions,
                           float previousFactor, float factor)
{
    HWY_DYNAMIC_DISPATCH(extrapolateOnTarget)(velocities, previous, directions, previousFactor, factor);
}

} // namespace impetus::rigid
#endif
