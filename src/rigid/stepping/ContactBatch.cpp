#include "rigid/stepping/ContactBatch.h"

#include <utility>

namespace impetus::rigid {

inline void ContactBatch::addPoint(NearPair& pair, int ordinal, Vec2 normal, double gap, Vec2 armA, Vec2 armB,
                                   const StepContext& context)
{
    // An overlap is removed over this many steps, slowly enough not to throw a tall pile upwards.
    constexpr double recoveryStepCount = 25;
    const double excessOverlap = std::max(0.0, -gap - context.allowedOverlap * pair.thickness);
    const auto getIndex = [&](int local) { return local == fixedBody ? fixedIndex_ : local; };
    const auto narrow = [](double value) { return static_cast<float>(value); };
    if (-gap > maxOverlap_ * pair.thickness)
        maxOverlap_ = -gap / pair.thickness;
    points_.push_back({&pair, getIndex(pair.localA), getIndex(pair.localB), narrow(normal.x), narrow(normal.y),
                       narrow((std::max(gap, 0.0) - excessOverlap * (1 / recoveryStepCount)) * context.inverseHorizon),
                       narrow(cross(armA, normal)), narrow(dot(armA, normal)), narrow(cross(armB, normal)),
                       narrow(dot(armB, normal)), 0, static_cast<std::uint8_t>(ordinal)});
}

void ContactBatch::addManifold(const Scene& scene, std::span<const Motion> motions, NearPair& pair,
                               const StepContext& context)
{
    constexpr double cornerTolerance = 0.01;
    const PlacedPart first{scene.parts[pair.parts.first], motions[scene.parts[pair.parts.first].body]};
    const PlacedPart second{scene.parts[pair.parts.second], motions[scene.parts[pair.parts.second].body]};
    const auto getRimSpeed = [&](const PlacedPart& placed) {
        return std::abs(placed.motion.velocity.angular) * scene.bodies[placed.part.body].size;
    };
    const double speed = computeL1Norm(first.motion.velocity.linear - second.motion.velocity.linear) +
                         getRimSpeed(first) + getRimSpeed(second);
    const double maxGap = context.margin * pair.thickness + context.horizon * speed;
    const bool hasBounds = std::min(pair.localA, pair.localB) != fixedBody && first.part.kind == Part::Kind::Polygon;
    manifold_.clear();
    if (!hasBounds || context.bounds[pair.localA].getInflated(maxGap).hasOverlap(context.bounds[pair.localB]))
        findManifold(first, second, maxGap, cornerTolerance * pair.thickness, manifold_);
    if (manifold_.size() > pair.points.size()) {
        std::ranges::stable_sort(manifold_, {}, &ManifoldPoint::gap);
        manifold_.resize(pair.points.size());
    }
    const std::array previousPoints = std::exchange(pair.points, {});
    for (const auto& [point, stored] : std::views::zip(manifold_, pair.points)) {
        const Vec2 arm = point.position - first.motion.position;
        stored = {static_cast<float>(arm.x), static_cast<float>(arm.y)};
        addPoint(pair, static_cast<int>(&point - manifold_.data()), point.normal, point.gap, arm,
                 point.position - second.motion.position, context);
    }
    // Each force goes to the nearest new point.
    for (const NearPair::Point& previous :
         std::span(previousPoints).first(manifold_.empty() ? 0 : previousPoints.size())) {
        const auto getDistance = [&](const NearPair::Point& point) {
            return square(point.x - previous.x) + square(point.y - previous.y);
        };
        NearPair::Point& nearest =
            pair.points[manifold_.size() > 1 && getDistance(pair.points[1]) < getDistance(pair.points[0]) ? 1 : 0];
        nearest.normalForce += previous.normalForce;
        nearest.tangentForce += previous.tangentForce;
    }
}

/// Leaves out the pairs of circles that cannot touch in this step. It has no branch on that, which would be
/// unpredictable.
void ContactBatch::selectClosePairs(std::span<NearPair> pairs, const StepContext& context)
{
    closePairs_.resize(pairs.size());
    std::size_t count = 0;
    for (NearPair& pair : pairs) {
        closePairs_[count] = &pair;
        if (pair.radiusSum == 0) {
            ++count;
            continue;
        }
        const Vec2 offset = context.positions[pair.localA] - context.positions[pair.localB];
        const PackedVelocity& a = context.velocities[pair.localA];
        const PackedVelocity& b = context.velocities[pair.localB];
        const double opening = dot(offset, {a.x - b.x, a.y - b.y});
        const bool isClose = squaredLength(offset) + context.horizon * (opening - std::abs(opening)) <=
                             square(pair.radiusSum + context.margin * pair.thickness);
        count += isClose ? 1 : 0;
        pair.points[0].normalForce *= static_cast<float>(isClose);
        pair.points[0].tangentForce *= static_cast<float>(isClose);
    }
    closePairs_.resize(count);
}

void ContactBatch::findPoints(const Scene& scene, std::span<const Motion> motions, std::span<NearPair> pairs,
                              const StepContext& context, int fixedIndex)
{
    fixedIndex_ = fixedIndex;
    points_.clear();
    impacts_.clear();
    maxOverlap_ = impactLoss_ = 0;
    selectClosePairs(pairs, context);
    for (NearPair* pair : closePairs_) {
        if (pair->radiusSum == 0) {
            addManifold(scene, motions, *pair, context);
            continue;
        }
        const Vec2 offset = context.positions[pair->localA] - context.positions[pair->localB];
        const double distance = std::max(length(offset), 1e-9 * pair->radiusSum);
        const Vec2 normal = (1 / distance) * offset;
        const double radius = context.hasRotation ? scene.parts[pair->parts.first].radius : 0;
        addPoint(*pair, 0, normal, distance - pair->radiusSum, -radius * normal, (distance - radius) * normal, context);
    }
    applyPostponedRebounds(context);
}

} // namespace impetus::rigid
