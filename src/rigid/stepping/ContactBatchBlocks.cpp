#include "rigid/stepping/ContactBatch.h"

#include <bit>
#include <utility>

namespace impetus::rigid {

/// Colours the points greedily, and clears the blocks that they do not fill.
void ContactBatch::assignSlots(StepContext& context)
{
    // A point for which no colour is left gets a block of its own.
    constexpr int colourCount = 64;
    std::array<int, colourCount + 1> counts{};
    std::uint64_t* masks = context.colourMasks.data();
    for (Point& point : points_) {
        masks[fixedIndex_] = 0;
        point.slot = std::countr_one(masks[point.bodyA] | masks[point.bodyB]);
        const std::uint64_t bit = point.slot < colourCount ? std::uint64_t{1} << point.slot : 0;
        masks[point.bodyA] |= bit;
        masks[point.bodyB] |= bit;
        counts[point.slot] += point.slot < colourCount ? 1 : laneCount;
    }
    int slotCount = 0;
    for (int& count : counts)
        slotCount += (std::exchange(count, slotCount) + laneCount - 1) / laneCount * laneCount;
    for (Point& point : points_) {
        masks[point.bodyA] = masks[point.bodyB] = 0;
        point.slot = std::exchange(counts[point.slot], counts[point.slot] + (point.slot < colourCount ? 1 : laneCount));
    }
    blocks_.resize(slotCount / laneCount);
    rotations_.resize(context.hasRotation ? blocks_.size() : 0);

    const auto clearBlock = [&](int index) {
        blocks_[index] = {};
        blocks_[index].bodyA.fill(fixedIndex_);
        blocks_[index].bodyB.fill(fixedIndex_);
        if (context.hasRotation)
            rotations_[index] = {};
    };
    for (const int end : std::span(counts).first(colourCount)) {
        if (end % laneCount != 0)
            clearBlock(end / laneCount);
    }
    for (int index = (counts[colourCount - 1] + laneCount - 1) / laneCount; index < std::ssize(blocks_); ++index)
        clearBlock(index);
}

void ContactBatch::addFaceContact(const Point& first, const Point& second, const StepContext& context)
{
    constexpr float minNormalY = 0.75;
    const bool isFirstUpper = first.normalY > 0;
    const int upperBody = isFirstUpper ? first.pair->localA : first.pair->localB;
    if (std::abs(first.normalY) < minNormalY || first.normalX != second.normalX || upperBody == fixedBody)
        return;
    const Vec2 normal{first.normalX, first.normalY};
    const auto createPoint = [&](const Point& point) {
        ContactBlock& block = blocks_[point.slot / laneCount];
        const Vec2 arm =
            isFirstUpper ? Vec2{point.tangentArmA, -point.normalArmA} : Vec2{point.tangentArmB, -point.normalArmB};
        return FaceContact::Point{context.positions[upperBody] + rotate(arm, normal), point.maxClosingSpeed,
                                  &block.normalImpulse[point.slot % laneCount],
                                  &block.tangentImpulse[point.slot % laneCount]};
    };
    faceContacts_.push_back({isFirstUpper ? first.pair->localB : first.pair->localA,
                             upperBody,
                             isFirstUpper ? normal : -normal,
                             blocks_[first.slot / laneCount].friction[first.slot % laneCount],
                             {createPoint(first), createPoint(second)}});
}

void ContactBatch::packBlocks(StepContext& context)
{
    assignSlots(context);
    faceContacts_.clear();
    const auto duration = static_cast<float>(context.duration);
    for (const Point& point : points_) {
        const std::size_t index = static_cast<unsigned>(point.slot) / laneCount;
        const std::size_t lane = static_cast<unsigned>(point.slot) % laneCount;
        const NearPair& pair = *point.pair;
        const ContactCoefficients& coefficients = *pair.coefficients;

        ContactBlock& block = blocks_[index];
        block.bodyA[lane] = point.bodyA;
        block.bodyB[lane] = point.bodyB;
        block.normalX[lane] = point.normalX;
        block.normalY[lane] = point.normalY;
        block.inverseMassA[lane] = context.inverseMasses[point.bodyA].linear;
        block.inverseMassB[lane] = context.inverseMasses[point.bodyB].linear;
        block.maxClosingSpeed[lane] = point.maxClosingSpeed;
        block.friction[lane] = static_cast<float>(pair.isSliding ? coefficients.friction : coefficients.staticFriction);
        block.normalImpulse[lane] = duration * pair.points[point.ordinal].normalForce;
        block.tangentImpulse[lane] = duration * pair.points[point.ordinal].tangentForce;
        if (!context.hasRotation)
            continue;
        RotationBlock& rotation = rotations_[index];
        rotation.normalArmA[lane] = point.normalArmA;
        rotation.tangentArmA[lane] = point.tangentArmA;
        rotation.normalArmB[lane] = point.normalArmB;
        rotation.tangentArmB[lane] = point.tangentArmB;
        rotation.inverseInertiaA[lane] = context.inverseMasses[point.bodyA].angular;
        rotation.inverseInertiaB[lane] = context.inverseMasses[point.bodyB].angular;
        if (point.ordinal == 1)
            addFaceContact(*std::prev(&point), point, context);
    }
}

void ContactBatch::solveDirectly(std::span<const PackedVelocity> freeVelocities, StepContext& context,
                                 FrictionSolver& solver)
{
    std::vector<InverseMass> inverseMasses;
    std::vector<Twist> velocities;
    for (const auto& [velocity, inverseMass] : std::views::zip(freeVelocities, context.inverseMasses)) {
        inverseMasses.push_back({inverseMass.linear, inverseMass.angular});
        velocities.push_back(unpackVelocity(velocity));
    }
    std::vector<PointContact> contacts;
    for (const Point& point : points_) {
        const ContactBlock& block = blocks_[point.slot / laneCount];
        const int lane = point.slot % laneCount;
        const Vec2 normal{point.normalX, point.normalY};
        contacts.push_back({point.pair->localA,
                            point.pair->localB,
                            rotate({point.tangentArmA, -point.normalArmA}, normal),
                            rotate({point.tangentArmB, -point.normalArmB}, normal),
                            normal,
                            point.maxClosingSpeed * normal,
                            {block.friction[lane], block.friction[lane]},
                            0,
                            {block.normalImpulse[lane], block.tangentImpulse[lane]}});
    }
    if (solver.solve({inverseMasses}, {}, contacts, velocities, 1e-4 * context.minSlipSpeed) ==
        FrictionSolver::Outcome::Failed)
        return;
    std::ranges::transform(velocities, context.velocities.begin(), packVelocity);
    for (const auto& [point, contact] : std::views::zip(points_, contacts)) {
        blocks_[point.slot / laneCount].normalImpulse[point.slot % laneCount] = static_cast<float>(contact.load.x);
        blocks_[point.slot / laneCount].tangentImpulse[point.slot % laneCount] = static_cast<float>(contact.load.y);
    }
}

void ContactBatch::storeForces(const StepContext& context)
{
    const auto rate = static_cast<float>(1 / context.duration);
    for (const Point& point : points_) {
        const ContactBlock& block = blocks_[static_cast<unsigned>(point.slot) / laneCount];
        const std::size_t lane = static_cast<unsigned>(point.slot) % laneCount;
        NearPair::Point& stored = point.pair->points[point.ordinal];
        stored.normalForce = rate * block.normalImpulse[lane];
        stored.tangentForce = rate * block.tangentImpulse[lane];
        if (!context.hasRotation) // no lab without it has static friction or reports the slip
            continue;
        const bool isAtLimit = std::abs(block.tangentImpulse[lane]) >= block.friction[lane] * block.normalImpulse[lane];
        point.pair->isSliding =
            std::abs(computeVelocity(point, context).y) > (isAtLimit ? 0.1 : 1) * context.minSlipSpeed;
    }
}

} // namespace impetus::rigid
