#include "balls/Depenetration.h"

namespace impetus::balls {

AabbTree createBallTree(const std::vector<BodyState>& balls, double radiusFactor)
{
    std::vector<Aabb> boxes(balls.size());
    std::ranges::transform(balls, boxes.begin(), [&](const BodyState& ball) {
        return Aabb::createFromPoint(ball.position).getInflated(radiusFactor * ball.radius);
    });
    return AabbTree(boxes);
}

void clampToBox(const WorldParameters& world, BodyState& ball)
{
    ball.position = {std::max(ball.radius, std::min(ball.position.x, world.boxSize.x - ball.radius)),
                     std::max(ball.radius, std::min(ball.position.y, world.boxSize.y - ball.radius))};
}

bool depenetrateBalls(const WorldParameters& world, std::vector<BodyState>& balls,
                      PenetrationTolerance penetrationTolerance, const std::set<BodyId>& fixedIds)
{
    constexpr std::size_t listingInterval = 8;
    constexpr double overRelaxation = 1.7; // speeds up convergence in a large pile
    const std::size_t maxIterationCount = std::clamp<std::size_t>(1'000'000 / balls.size(), 30, 10'000);
    const double minCorrectedOverlap =
        penetrationTolerance.target > 0 ? penetrationTolerance.target : penetrationTolerance.maximum;
    for (BodyState& ball : balls)
        clampToBox(world, ball);
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    bool exceedsTolerance = false;
    for (std::size_t iteration = 1; iteration <= maxIterationCount; ++iteration) {
        // Only a fresh list can confirm convergence.
        const bool isListFresh = iteration % listingInterval == 1 || !exceedsTolerance;
        if (isListFresh) {
            pairs.clear();
            createBallTree(balls, 1.4).forEachPair([&](std::size_t i, std::size_t j) { pairs.emplace_back(i, j); });
        }
        exceedsTolerance = false;
        for (const auto& [i, j] : pairs) {
            BodyState& first = balls[i];
            BodyState& second = balls[j];
            const double radius = std::min(first.radius, second.radius);
            const double distance = length(second.position - first.position);
            const double overlap = first.radius + second.radius - distance;
            if (overlap <= minCorrectedOverlap * radius)
                continue;
            // Corrections are weighted by inverse mass at first, and by inverse radius if convergence is slow.
            const auto computeMobility = [&](const BodyState& ball) {
                return (fixedIds.contains(ball.id) && iteration < maxIterationCount / 2 ? 1e-20 : 1) /
                       (iteration < 100 ? ball.mass : ball.radius);
            };
            const double fraction = computeMobility(first) / (computeMobility(first) + computeMobility(second));
            const Vec2 normal = distance > 0 ? (second.position - first.position) / distance : createUnitVector(j);
            const Vec2 correction =
                (iteration > 2 ? overRelaxation : 1) * (overlap - penetrationTolerance.target * radius) * normal;
            first.position -= fraction * correction;
            second.position += (1 - fraction) * correction;
            clampToBox(world, first);
            clampToBox(world, second);
            exceedsTolerance |= overlap > penetrationTolerance.maximum * radius;
        }
        if (!exceedsTolerance && isListFresh)
            return true;
    }
    return false;
}

} // namespace impetus::balls
