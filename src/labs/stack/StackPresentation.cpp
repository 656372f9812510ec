#include "labs/stack/StackPresentation.h"

#include "labs/stack/StackTheory.h"
#include "model/IdLookup.h"
#include "model/Palette.h"

namespace impetus::stack {
namespace {

std::vector<Series> plotMultiplier(const Snapshot& snapshot)
{
    const std::vector<BodyState> balls = snapshot.experiment->scene.createBodyStates();
    const DropParameters drop = DropParameters::createFromParameters(snapshot.experiment->scene.parameters, balls);
    const double massRatio = computeMeanMassRatio(balls);
    const Range decades{std::min(-2.0, std::floor(std::log10(massRatio))), std::max(0.0, std::log10(massRatio))};
    const auto sampleCurve = [&](double restitution, double floorRestitution) {
        constexpr int segmentCount = 80;
        std::vector<Vec2> points;
        for (int i = 0; i <= segmentCount; ++i) {
            const double q = std::pow(10, decades.interpolateValue(static_cast<double>(i) / segmentCount));
            points.push_back({q, computeRiseMultiplier(balls.size(), q, restitution, floorRestitution)});
        }
        return points;
    };

    std::vector<Series> series{{.key = "ideal", .label = Text::tr("Ideal"), .points = sampleCurve(1, 1)}};
    if (!drop.isElastic()) {
        series.push_back({.key = "lossy",
                          .label = Text::tr("With losses"),
                          .color = palette::violet,
                          .points = sampleCurve(drop.restitution, drop.floorRestitution)});
    }
    series.push_back(
        {"run", Text::tr("This run"), snapshot.experiment->getBodyColor(balls.back().id), Series::Style::Dots});
    if (const auto multiplier = snapshot.analysis.findMeasure("rise_multiplier"))
        series.back().points.push_back({massRatio, *multiplier});
    return series;
}

/// The height of the centre of ball `index` at rest on the undeformed balls beneath it.
double computeRestHeight(const std::vector<BodyState>& balls, int index)
{
    double height = balls[index].radius;
    for (int i = 0; i < index; ++i)
        height += 2 * balls[i].radius;
    return height;
}

} // namespace

std::vector<ChartSpec> createCharts()
{
    return {
        createBodyChartSpec("height", Text::tr("Height"), Quantity::Length, "y"),
        createBodyChartSpec("velocity", Text::tr("Velocity"), Quantity::Speed, "vy"),
        createEnergyLossChartSpec(),
        {.id = "multiplier",
         .title = Text::tr("Rise of the top ball"),
         .x = {Text::tr("Mass ratio"), Quantity::Dimensionless, true},
         .y = {Text::tr("Rise ÷ drop height")},
         .computeSeries = plotMultiplier},
    };
}

SceneOverlay createOverlay(const Snapshot& snapshot)
{
    const auto& balls = snapshot.state.bodies;
    const BodyState& topBall = balls.back();
    const DropParameters drop = DropParameters::createFromParameters(snapshot.parameters, balls);
    const int topIndex = static_cast<int>(balls.size()) - 1;
    const double topRestHeight = computeRestHeight(balls, topIndex);
    const double stackHeight = topRestHeight + topBall.radius + drop.gap * topIndex;
    const double maxRadius = std::ranges::max(balls, {}, &BodyState::radius).radius;

    SceneOverlay overlay{.hasFloor = true,
                         .hasHeightScale = true,
                         .namePlacement = SceneOverlay::NamePlacement::Beside,
                         .trailStyle = SceneOverlay::TrailStyle::Dots,
                         .bounds = {{-2 * maxRadius, 2 * maxRadius}, {0, drop.height + stackHeight}},
                         .impactBounds = Aabb{{-2 * maxRadius, 2 * maxRadius}, {0, 1.4 * stackHeight}},

                         .typicalSpeed =
                             std::max({0.1, drop.getImpactSpeed(), solveSequentialImpacts(drop).launchSpeed / 2.5})};
    overlay.bounds.y.expandToInclude(topBall.position.y + topBall.radius);
    overlay.heightMarkers.push_back(
        {drop.height, Text::tr("Drop height %1").withArguments(formatQuantity(drop.height, Quantity::Length, 3))});

    const double peakHeight = topRestHeight + snapshot.analysis.findMeasure("greatest_rise").value_or(0);
    const bool stillRising = topBall.velocity.y > 0 && topBall.position.y > 0.999999 * peakHeight;
    if (peakHeight > 1.05 * stackHeight && !stillRising) {
        overlay.bounds.y.expandToInclude(peakHeight + topBall.radius);
        // The marker is at the ball's lowest point, like the drop height marker.
        overlay.heightMarkers.push_back(
            {peakHeight - topBall.radius,
             Text::tr("Rise %1").withArguments(formatQuantity(peakHeight - topRestHeight, Quantity::Length, 3)),
             snapshot.experiment->getBodyColor(topBall.id)});
    }

    if (snapshot.analysis.impactInterval && snapshot.analysis.impactInterval->contains(snapshot.state.time)) {
        const Experiment& experiment = *snapshot.experiment;
        for (const ContactEvent& collision : snapshot.analysis.impactCollisions) {
            const Text otherName =
                collision.otherBody ? experiment.getBodyName(*collision.otherBody) : Text::tr("Floor");
            overlay.callouts.push_back(
                {collision.position, Text("%1 – %2").withArguments(otherName, experiment.getBodyName(collision.body))});
        }
    }
    return overlay;
}

ExperimentEdits createDragEdits(const Snapshot& snapshot, BodyId bodyId, Vec2 position)
{
    const int index = snapshot.experiment->findBodyIndex(bodyId);
    const double height =
        position.y - computeRestHeight(snapshot.state.bodies, index) - index * snapshot.parameters.at("gap");
    const double roundedHeight = std::round(100 * height) / 100;
    return {SetParameter{"height",
                         findById(snapshot.experiment->lab->parameters, "height").validRange.clamp(roundedHeight)}};
}

} // namespace impetus::stack
