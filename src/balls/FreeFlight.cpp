#include "balls/FreeFlight.h"

#include "physics/Impact.h"

namespace impetus::balls {

std::optional<FreeFlight> solveFreeFlight(const WorldParameters& world, const BodyState& ball)
{
    if (!world.isBallistic() || world.gravity == 0)
        return std::nullopt;
    const double gap = std::max(0.0, ball.position.y - ball.radius);
    const double dropHeight = gap + square(ball.velocity.y) / (2 * world.gravity);
    if (dropHeight <= minBounceHeight)
        return std::nullopt;
    return FreeFlight{computeGapClosingTime(gap, ball.velocity.y, world.gravity), dropHeight};
}

bool reachesSideWall(const WorldParameters& world, const BodyState& ball, double duration)
{
    const double x = ball.position.x + ball.velocity.x * duration;
    return ball.velocity.x < 0 ? x < ball.radius : ball.velocity.x > 0 && x > world.boxSize.x - ball.radius;
}

bool reachesCeiling(const WorldParameters& world, const BodyState& ball, double height)
{
    return height + 2 * ball.radius > world.boxSize.y;
}

bool isUnobstructed(const WorldParameters& world, const BodyState& ball, const FreeFlight& flight)
{
    return !(ball.velocity.y > 0 && reachesCeiling(world, ball, flight.dropHeight)) &&
           !(world.friction > 0 && reachesSideWall(world, ball, flight.duration));
}

} // namespace impetus::balls
