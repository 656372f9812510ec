#include "labs/cradle/CradlePresentation.h"

#include "labs/cradle/Materials.h"
#include "labs/cradle/PendulumSystem.h"
#include "model/Palette.h"
#include "physics/Astronomy.h"

namespace impetus::cradle {

namespace {

/// Adds the front and rear support frames, and a string from each to every ball.
void addFrame(const CradleGeometry& geometry, const std::vector<BodyState>& balls, Range xRange, SceneOverlay& overlay)
{
    const double depth = 0.28 * geometry.getStringLength();
    const double thickness = geometry.getStringLength() / 36;
    for (const double z : {-depth, depth}) {
        for (std::size_t i = 0; i < balls.size(); ++i) {
            const Vec2 pivotOffset = balls[i].position - geometry.getPivot(i);
            const Vec2 attachmentPoint =
                balls[i].position - balls[i].radius / std::max(balls[i].radius, length(pivotOffset)) * pivotOffset;
            // A slack string is drawn as a parabola.
            const double sag =
                std::sqrt(std::max(0.0, square(geometry.getStringLength()) - squaredLength(pivotOffset))) / 2;
            const int segmentCount = sag > 1e-3 * geometry.getStringLength() ? 12 : 1;
            const auto computeStringPoint = [&](double fraction) {
                return Vec3(geometry.getPivot(i) + fraction * (attachmentPoint - geometry.getPivot(i)) -
                                Vec2{0, 3.4 * sag * fraction * (1 - fraction)},
                            z * (1 - fraction));
            };
            for (int segmentIndex = 0; segmentIndex < segmentCount; ++segmentIndex)
                overlay.lineSegments.push_back({computeStringPoint(static_cast<double>(segmentIndex) / segmentCount),
                                                computeStringPoint((segmentIndex + 1.0) / segmentCount)});
        }
        overlay.lineSegments.push_back({{xRange.low, 0, z}, {xRange.high, 0, z}, thickness});
        for (const double x : {xRange.low, xRange.high})
            overlay.lineSegments.push_back({{x, overlay.floorHeight, z}, {x, 0, z}, thickness});
    }
}

/// Adds an angle marker for the outermost ball of each group that is at rest at one angle.
void addAngleMarkers(const CradleGeometry& geometry, const std::vector<BodyState>& balls, SceneOverlay& overlay)
{
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const BodyState& ball = balls[i];
        const std::size_t outerIndex = ball.angle < 0 ? i - 1 : i + 1;
        if (ball.velocity != Vec2{} || std::abs(ball.angle) < 0.05 ||
            (outerIndex < balls.size() && std::abs(balls[outerIndex].angle - ball.angle) < 3))
            continue;
        const double radius = 0.45 * geometry.getStringLength();
        std::vector<Vec2> sector{geometry.getPivot(i)};
        for (int segmentIndex = 0; segmentIndex <= 24; ++segmentIndex)
            sector.push_back(geometry.getPivot(i) +
                             radius * getStringDirection(ball.angle * degree * segmentIndex / 24));
        overlay.shapes.push_back({std::move(sector), palette::blue, 0.16});
        overlay.annotations.push_back(
            {geometry.getPivot(i) + 1.2 * radius * getStringDirection(ball.angle * degree / 2),
             formatPaddedQuantity(std::round(10 * std::abs(ball.angle)) / 10, Quantity::Angle, 3)});
    }
}

/// Hertz deformation is too small to be visible, so a bar above each contact shows its force.
void addContactForces(const Snapshot& snapshot, SceneOverlay& overlay)
{
    const std::vector<BodyState>& balls = snapshot.state.bodies;
    const PendulumSystem pendulums(snapshot.parameters, balls);
    for (const PendulumSystem::BallPair& pair : pendulums.getPairs()) {
        const BodyState& first = balls[pair.first];
        const BodyState& second = balls[pair.second];
        const double contactDistance = first.radius + second.radius;
        const double overlap = contactDistance - length(second.position - first.position);
        if (!pair.hertzContact || overlap < 1e-9 * contactDistance)
            continue;
        const double force = pair.hertzContact->computeResponse(overlap, 0).force;
        const double typicalForce =
            first.mass * overlay.typicalSpeed / pair.hertzContact->computeDuration(overlay.typicalSpeed);
        const Vec2 barBase = first.position + first.radius / contactDistance * (second.position - first.position) +
                             Vec2{0, 0.6 * contactDistance};
        const Vec2 halfWidth{0.14 * contactDistance, 0};
        const Vec2 barHeight{0, contactDistance * std::min(3.0, 0.6 * force / typicalForce)};
        overlay.shapes.push_back({{barBase - halfWidth, barBase + halfWidth, barBase + halfWidth + barHeight,
                                   barBase - halfWidth + barHeight},
                                  palette::red,
                                  0.8});
        if (force > 0.05 * typicalForce)
            overlay.annotations.push_back({barBase + barHeight + Vec2{0, 0.2 * contactDistance},
                                           formatPaddedQuantity(force, Quantity::Force, 2)});
    }
}

} // namespace

std::vector<ChartSpec> createCharts()
{
    return {
        createEnergyLossChartSpec(),
        createBodyChartSpec("velocity", Text::tr("Velocity"), Quantity::Speed, "tangential_velocity"),
        {.id = "momentum",
         .title = Text::tr("Momentum"),
         .y = {{"px"}, Quantity::Momentum},
         .channels = {{Channel::Scope::EachBody, "px"}, {Channel::Scope::Scene, "momentum.x", Text::tr("Total")}}},
        createBodyChartSpec("angle", Text::tr("Angle"), Quantity::Angle, "angle"),
    };
}

CollisionSound createSound(const Snapshot& snapshot, const ContactEvent& event)
{
    constexpr double defaultRadius = 0.0125;
    constexpr double fullScaleSpeed = 1.2;
    const State& state = snapshot.state;
    const BodyState* ball = state.findBody(event.body);
    const Material& material = getMaterial(snapshot.parameters);
    return {.amplitude = std::min(1.0, event.impulse / (state.mass / state.bodies.size() * fullScaleSpeed)),
            .frequency = material.frequency * std::clamp(std::sqrt(ball ? defaultRadius / ball->radius : 1), 0.4, 1.8),
            .decayTime = material.decayTime};
}

SceneOverlay createOverlay(const Snapshot& snapshot)
{
    const std::vector<BodyState>& balls = snapshot.state.bodies;
    const CradleGeometry geometry(snapshot.parameters, balls);
    const Material& material = getMaterial(snapshot.parameters);
    const double stringLength = geometry.getStringLength();
    const double maxRadius = std::ranges::max(balls, {}, &BodyState::radius).radius;
    const double lastPivotX = geometry.getPivot(balls.size() - 1).x;
    const double minY = -stringLength * (1 + 4 * snapshot.parameters.at("stretch") * snapshot.parameters.at("gravity") /
                                                 astronomy::earthSurfaceGravity);

    SceneOverlay overlay{.hasFloor = true,
                         .namePlacement = SceneOverlay::NamePlacement::Below,
                         .floorHeight = minY - maxRadius - 0.18 * stringLength,
                         .materialColor = material.color,
                         .materialTexture = material.texture,
                         .gloss = material.gloss,
                         .typicalSpeed = 0.4 * std::sqrt(astronomy::earthSurfaceGravity * stringLength)};
    overlay.bounds = {{-0.6 * stringLength - maxRadius, lastPivotX + 0.6 * stringLength + maxRadius},
                      {overlay.floorHeight, 0.05 * stringLength}};
    overlay.impactBounds = Aabb{{-2 * maxRadius, lastPivotX + 2 * maxRadius},
                                {-stringLength - 2 * maxRadius, -stringLength + 6 * maxRadius}};

    // The bounds grow in two discrete steps, so that they are constant during a typical oscillation.
    const double maxRise =
        std::ranges::max(balls, {}, [&](const BodyState& ball) { return ball.position.y; }).position.y + stringLength;
    const bool hasLargeAngle = std::ranges::any_of(
        snapshot.experiment->scene.bodies, [](const BodyDefinition& ball) { return std::abs(ball.angle) > 38; });
    if (hasLargeAngle || maxRise > 0.22 * stringLength)
        overlay.bounds.x = {-stringLength - maxRadius, lastPivotX + stringLength + maxRadius};
    if (maxRise > 1.02 * stringLength ||
        std::ranges::any_of(snapshot.experiment->scene.bodies,
                            [](const BodyDefinition& ball) { return std::abs(ball.angle) > 90; }))
        overlay.bounds.y.high = stringLength + maxRadius;

    addFrame(geometry, balls, {-maxRadius - 0.2 * stringLength, lastPivotX + maxRadius + 0.2 * stringLength}, overlay);
    addAngleMarkers(geometry, balls, overlay);
    addContactForces(snapshot, overlay);
    return overlay;
}

} // namespace impetus::cradle
