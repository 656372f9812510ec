#include "labs/box/BoxLab.h"

#include "balls/BallGenerator.h"
#include "balls/BoxLabCommon.h"
#include "balls/BoxPresentation.h"
#include "balls/OverlapResolution.h"
#include "labs/box/BoxSimulation.h"
#include "labs/box/Distributions.h"
#include "model/PolarVelocity.h"

namespace impetus::box {

namespace {

constexpr std::size_t maxBallCount = 100'000;

std::vector<ParamSpec> createParameterSpecs()
{
    std::vector<ParamSpec> specs = balls::createBoxParams({4, 2.5}, 0.05, maxBallCount, 10'000);
    std::ranges::find(specs, "count", &ParamSpec::id)->validRange.low = 0;
    specs.push_back({.id = "friction",
                     .label = Text::tr("Friction"),
                     .tooltip = Text::tr("The coefficient of friction, at the walls and between the balls"),
                     .validRange = {0, 10},
                     .sliderRange = {0, 1},
                     .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun});
    return specs;
}

std::vector<ChartSpec> createChartSpecs()
{
    const auto hasManyBalls = [](const Experiment& experiment) { return experiment.getBodyCount() >= 10; };
    return {
        createEnergyChartSpec(),
        balls::createVelocityChart(),
        balls::createComponentChart("position", Text::tr("Position"), Quantity::Length, "x", "y"),
        createMomentumChartSpec({{Channel::Scope::EachBody, "px", {"%1, x"}}}),
        {.id = "speeds",
         .title = Text::tr("Spread of speeds"),
         .x = {Text::tr("Speed"), Quantity::Speed},
         .y = {Text::tr("Share per m/s")},
         .computeSeries = plotSpeedDistribution,
         .isApplicable = hasManyBalls},
        {.id = "density",
         .title = Text::tr("Spread of heights"),
         .x = {Text::tr("Height"), Quantity::Length},
         .y = {Text::tr("Share per m")},
         .computeSeries = plotHeightDistribution,
         .isApplicable = hasManyBalls},
    };
}

/// The distance between the surfaces of the picked pair, or else of the first two balls.
std::optional<double> computeClearance(const Experiment& experiment, const State& state)
{
    if (state.bodies.size() < 2)
        return std::nullopt;
    const std::vector<BodyId>& picked = experiment.selectedBodyIds;
    const BodyState* first = picked.size() == 2 ? state.findBody(picked[0]) : &state.bodies[0];
    const BodyState* second = picked.size() == 2 ? state.findBody(picked[1]) : &state.bodies[1];
    if (!first || !second)
        return std::nullopt;
    return std::max(0.0, length(first->position - second->position) - first->radius - second->radius);
}

double computeAltitude(const BodyState& ball)
{
    return ball.position.y - ball.radius;
}

std::vector<DerivedProperty> createDerivedProperties()
{
    const auto createEdits = [](const BodyContext& context, double altitude) -> ExperimentEdits {
        return {SetBodyFields{context.body.id, {{"y", altitude + context.body.radius}}}};
    };
    std::vector<DerivedProperty> properties = createPolarVelocityProperties();
    properties.push_back({{.id = "altitude",
                           .label = Text::tr("Height above the floor"),
                           .quantity = Quantity::Length,
                           .validRange = {0, 1e6}},
                          [](const BodyContext& context) { return computeAltitude(context.body); },
                          createEdits,
                          true});
    return properties;
}

std::vector<ObservableSpec> createObservableSpecs()
{
    std::vector<ObservableSpec> specs = balls::createFlightMeasures();
    specs.insert(specs.end(), {{"bounce_height", Text::tr("Height of the first bounce"), Quantity::Length},
                               {"pressure", Text::tr("Pressure on the walls"), Quantity::ForcePerLength},
                               {"clearance", Text::tr("Gap between two balls"), Quantity::Length, computeClearance},
                               createBodyObservable("altitude", Text::tr("Height above the floor"), Quantity::Length,
                                                    computeAltitude)});
    return specs;
}

} // namespace

const Lab& getLab()
{
    static const Lab definition{
        .id = "box",
        .title = Text::tr("Bouncing Balls"),
        .bodyName = Text::tr("Ball %1"),
        .parameters = createParameterSpecs(),
        .bodyFields = balls::createBallFields(),
        .derivedProperties = createDerivedProperties(),
        .minBodyCount = 0,
        .maxBodyCount = maxBallCount,
        .duration = 10,
        .observables = createObservableSpecs(),
        .charts = createChartSpecs(),
        .defaultControlIds = {"count", "gravity", "wall_restitution", "restitution", "friction"},
        .defaultCrossPlot = {"vy", "y"},
        .layers = {OverlayLayer::Velocities, OverlayLayer::Accelerations, OverlayLayer::Components,
                   OverlayLayer::Labels, OverlayLayer::Trails, OverlayLayer::Strobe, OverlayLayer::SpeedColors,
                   OverlayLayer::CentreOfMass, OverlayLayer::Grid, OverlayLayer::EnergyBars, OverlayLayer::LineOfAim},
        .defaultLayers = {OverlayLayer::Velocities, OverlayLayer::Accelerations},
        .dragReleasePolicy = Lab::DragReleasePolicy::ResumeWithVelocity,
        .hasFreeBodies = true,
        .generateScene = balls::generateBalls,
        .inferParameters = balls::inferGeneratorParameters,
        .validateExperiment = balls::validateBoxExperiment,
        .createSimulation = createSimulationOfType<BoxSimulation>,
        .createOverlay = balls::createBoxOverlay,
        .createDragEdits = createFreeDragEdits,
        .validateBodies = balls::validateNoOverlaps,
        .createBody = balls::createNewBall,
        .resolveOverlaps = balls::resolveOverlapsInBox,
    };
    return definition;
}

} // namespace impetus::box
