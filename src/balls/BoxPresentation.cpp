#include "balls/BoxPresentation.h"

#include "balls/BallGenerator.h"
#include "balls/BoxLabCommon.h"
#include "physics/Astronomy.h"

namespace impetus::balls {

namespace {

/// The selected ball, or else the first, at time 0. Null if it was added later.
const BodyDefinition* findLaunchedBall(const Experiment& experiment)
{
    const std::size_t index =
        experiment.selectedBodyIds.empty() ? 0 : experiment.findBodyIndex(experiment.selectedBodyIds[0]);
    return index < experiment.scene.bodies.size() ? &experiment.scene.bodies[index] : nullptr;
}

/// The time until `ball` reaches the floor under `gravity`, which must be positive.
double computeLandingTime(const BodyDefinition& ball, double gravity)
{
    const double dropHeight = std::max(0.0, ball.position.y - ball.getRadius());
    return (ball.velocity.y + std::sqrt(square(ball.velocity.y) + 2 * gravity * dropHeight)) / gravity;
}

/// The parabola of `ball` under `gravity`, until it lands or leaves `box`.
SceneOverlay::Shape createLaunchPath(const BodyDefinition& ball, double gravity, const Aabb& box, OverlayLayer layer)
{
    constexpr int segmentCount = 80;
    const double duration =
        gravity > 0 ? computeLandingTime(ball, gravity) : 1.5 * box.getMaxExtent() / length(ball.velocity);
    SceneOverlay::Shape shape{.layer = layer, .isDashed = true};
    for (int i = 0; i <= segmentCount; ++i) {
        const double time = duration * i / segmentCount;
        const Vec2 point = ball.position + time * ball.velocity - Vec2{0, gravity * square(time) / 2};
        if (!box.contains(point))
            break;
        shape.points.push_back(point);
    }
    return shape;
}

} // namespace

std::optional<double> computeVacuumRange(const Experiment& experiment, const State&)
{
    const BodyDefinition* ball = findLaunchedBall(experiment);
    const double gravity = experiment.scene.parameters.at("gravity");
    return ball && gravity > 0 ? std::optional(std::abs(ball->velocity.x) * computeLandingTime(*ball, gravity))
                               : std::nullopt;
}

SceneOverlay createBoxOverlay(const Snapshot& snapshot)
{
    const Vec2 boxSize = createBoxWorld(snapshot.parameters).boxSize;
    const double gravity = snapshot.parameters.at("gravity");
    const std::vector<BodyDefinition>& initialBalls = snapshot.experiment->scene.bodies.getItems();
    const double speed = std::max(computeRmsSpeed(initialBalls), std::sqrt(gravity * boxSize.y) / 2);
    SceneOverlay overlay{.hasFloor = gravity > 0,
                         .hasWalls = true,
                         .bounds = {{0, boxSize.x}, {0, boxSize.y}},
                         .typicalSpeed = speed > 0 ? speed : boxSize.x / 4,
                         .typicalAcceleration = astronomy::earthSurfaceGravity,
                         .velocityArrowScale = initialBalls.size() <= 5 ? 1.8 : 1, // a few balls are large
                         .handles = {{boxSize, "width", "height"}}};
    if (const BodyDefinition* ball = findLaunchedBall(*snapshot.experiment); ball && ball->velocity != Vec2{})
        overlay.shapes = {createLaunchPath(*ball, snapshot.experiment->scene.parameters.at("gravity"), overlay.bounds,
                                           OverlayLayer::VacuumPath),
                          createLaunchPath(*ball, 0, overlay.bounds, OverlayLayer::LineOfAim)};
    return overlay;
}

ChartSpec createComponentChart(std::string id, const Text& title, Quantity quantity, std::string xId, std::string yId)
{
    return {.id = std::move(id),
            .title = title,
            .y = {title, quantity},
            .channels = {{Channel::Scope::EachBody, std::move(yId), {"%1, y"}},
                         {Channel::Scope::Subject, std::move(xId), {"%1, x"}}}};
}

ChartSpec createVelocityChart()
{
    return createComponentChart("velocity", Text::tr("Velocity"), Quantity::Speed, "vx", "vy");
}

} // namespace impetus::balls
