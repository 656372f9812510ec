#include "balls/OverlapResolution.h"

#include "balls/Depenetration.h"
#include "model/CommonParams.h"
#include "model/Error.h"
#include "model/Experiment.h"

namespace impetus::balls {

namespace {

/// Entered positions are rounded, so touching balls may overlap by this fraction of a radius.
constexpr double inputOverlapTolerance = 1e-4;

bool isOutside(const WorldParameters& world, const BodyState& ball, double relativeTolerance)
{
    return std::ranges::any_of(
        world.getWalls(), [&](const Wall& wall) { return wall.computeGap(ball) < -relativeTolerance * ball.radius; });
}

/// Calls `visitor(i, j, overlap)` for each overlapping pair; `overlap` is a fraction of the smaller radius.
template <typename Visitor>
void forEachOverlap(const std::vector<BodyState>& balls, Visitor visitor)
{
    createBallTree(balls, 1).forEachPair([&](std::size_t i, std::size_t j) {
        const double depth = balls[i].radius + balls[j].radius - length(balls[j].position - balls[i].position);
        if (depth > 0)
            visitor(i, j, depth / std::min(balls[i].radius, balls[j].radius));
    });
}

/// Scales positions to fit a smaller box. In a large system it scales all of them uniformly, because pairwise
/// depenetration would converge slowly.
void compressPositions(const WorldParameters& world, std::vector<BodyState>& balls, const std::set<BodyId>& placedIds)
{
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        double factor = 1;
        for (const BodyState& ball : balls) {
            if (!placedIds.contains(ball.id) &&
                ball.position.*axis > world.boxSize.*axis - (1 - inputOverlapTolerance) * ball.radius)
                factor =
                    std::min(factor, (world.boxSize.*axis - 2 * ball.radius) / (ball.position.*axis - ball.radius));
        }
        for (BodyState& ball : balls) {
            if (factor < 1 &&
                (balls.size() > maxDetailedBodyCount || ball.position.*axis > world.boxSize.*axis - ball.radius))
                ball.position.*axis = ball.radius + factor * (ball.position.*axis - ball.radius);
        }
    }
}

} // namespace

void resolveOverlaps(const WorldParameters& world, std::vector<BodyState>& balls, const std::set<BodyId>& placedIds)
{
    if (balls.empty())
        return;
    if (placedIds.empty() && std::ranges::none_of(balls, [&](const BodyState& ball) {
            return isOutside(world, ball, inputOverlapTolerance);
        }))
        return;

    for (BodyState& ball : balls) {
        if (placedIds.contains(ball.id))
            clampToBox(world, ball);
    }
    // Resting contacts already overlap slightly during a run; that overlap remains allowed.
    PenetrationTolerance penetrationTolerance{-0.003, inputOverlapTolerance / 2};
    forEachOverlap(balls, [&](std::size_t i, std::size_t j, double overlap) {
        if (overlap > inputOverlapTolerance && !placedIds.contains(balls[i].id) && !placedIds.contains(balls[j].id))
            penetrationTolerance = {0.006, 0.009};
    });
    compressPositions(world, balls, placedIds);

    const bool hasOversizedBall = std::ranges::any_of(
        balls, [&](const BodyState& ball) { return 2 * ball.radius > std::min(world.boxSize.x, world.boxSize.y); });
    if (hasOversizedBall || !depenetrateBalls(world, balls, penetrationTolerance, placedIds))
        throw InputError(
            Text::tr("Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.")
                .withArguments(balls.size(), formatQuantity(world.boxSize.x, Quantity::Length),
                               formatQuantity(world.boxSize.y, Quantity::Length)));
}

void validateBallsInsideBox(const WorldParameters& world, const std::vector<BodyState>& balls)
{
    for (const BodyState& ball : balls) {
        if (isOutside(world, ball, inputOverlapTolerance))
            throw InputError(Text::tr("Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.")
                                 .withArguments(Text::fromBodyNumber(ball.id), Text::fromBodyIndex(ball.id),
                                                formatQuantity(world.boxSize.x, Quantity::Length),
                                                formatQuantity(world.boxSize.y, Quantity::Length)));
    }
}

void validateNoOverlaps(const std::vector<BodyDefinition>& balls)
{
    forEachOverlap(createBodyStates(balls), [&](std::size_t i, std::size_t j, double overlap) {
        if (overlap > inputOverlapTolerance)
            throw InputError(formatOverlapMessage(balls[i].id, balls[j].id));
    });
}

} // namespace impetus::balls
