#include "labs/forces/ForcesLab.h"

#include "balls/BallGenerator.h"
#include "balls/BoxLabCommon.h"
#include "balls/BoxPresentation.h"
#include "balls/OverlapResolution.h"
#include "labs/forces/ForcesPresentation.h"
#include "labs/forces/ForcesSimulation.h"
#include "model/Error.h"
#include "model/PolarVelocity.h"
#include "physics/Sphere.h"

namespace impetus::forces {

namespace {

constexpr std::size_t maxBallCount = 2000;

enum class MassRule { Manual, Density, Radius };

MassRule getMassRule(const Parameters& parameters)
{
    return static_cast<MassRule>(parameters.at("mass_rule"));
}

ParamSpec createNumericParam(std::string id, Text label, Text tooltip, Quantity quantity, double defaultValue,
                             Range validRange, Range sliderRange)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .tooltip = std::move(tooltip),
            .quantity = quantity,
            .defaultValue = defaultValue,
            .validRange = validRange,
            .sliderRange = sliderRange,
            .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun};
}

ParamSpec createSwitchParam(std::string id, Text label, Text tooltip, bool defaultValue)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .tooltip = std::move(tooltip),
            .kind = ParamSpec::Kind::Boolean,
            .defaultValue = defaultValue ? 1.0 : 0.0,
            .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun};
}

/// A force applied to each ball. The slider's limit is about twice the weight of the heaviest ball.
ParamSpec createForceParam(std::string id, Text label, Text tooltip, bool (*isApplicable)(const Parameters&))
{
    ParamSpec spec = createNumericParam(std::move(id), std::move(label), std::move(tooltip), Quantity::Force, 0,
                                        {-1e12, 1e12}, {-10, 10});
    spec.isApplicable = isApplicable;
    spec.getSliderRange = [](const Experiment& experiment) {
        const double maxForce = std::pow(
            10, std::round(std::log10(20 * std::ranges::max(experiment.scene.bodies, {}, &BodyDefinition::mass).mass)));
        return Range{-maxForce, maxForce};
    };
    return spec;
}

std::vector<ParamSpec> createParameterSpecs()
{
    const auto isWindEnabled = [](const Parameters& values) { return values.at("with_wind") != 0; };
    const Text windTooltip = Text::tr("A steady force on each ball");
    const Text gustTooltip = Text::tr("Set by the wind tool, for as long as you hold the pointer down");
    ParamSpec density =
        createNumericParam("density", Text::tr("Density of the balls"), Text::tr("Water has 1000 kg/m³"),
                           Quantity::Density, 600, {1e-3, 1e6}, {10, 3000});
    density.isApplicable = [](const Parameters& values) { return getMassRule(values) == MassRule::Density; };

    std::vector<ParamSpec> specs = balls::createBoxParams({20, 10}, 0.25, maxBallCount, 500);
    specs.insert(
        specs.end(),
        {
            createSwitchParam("with_weight", Text::tr("Weight"),
                              Text::tr("Gravity pulls each ball down with the force mg"), true),
            createSwitchParam("with_wind", Text::tr("Wind"), Text::tr("The steady wind that is set below"), true),
            createSwitchParam("with_drag", Text::tr("Drag"),
                              Text::tr("Air and water resist with a force that grows as the square of the speed"),
                              true),
            createSwitchParam("buoyancy", Text::tr("Buoyancy"),
                              Text::tr("Air and water push up with the weight of what a ball displaces"), false),
            createSwitchParam("with_attraction", Text::tr("Attraction"),
                              Text::tr("The balls pull on each other, as strongly as is set below"), true),
            createSwitchParam("equal_force", Text::tr("Same force on all (wrong!)"),
                              Text::tr("The classic mistake: every ball gets the weight of the heaviest"), false),
            createForceParam("wind_x", Text::tr("Wind to the right"), windTooltip, isWindEnabled),
            createForceParam("wind_y", Text::tr("Wind upwards"), windTooltip, isWindEnabled),
            createForceParam("gust_x", Text::tr("Gust to the right"), gustTooltip, nullptr),
            createForceParam("gust_y", Text::tr("Gust upwards"), gustTooltip, nullptr),
            createNumericParam("air_density", Text::tr("Air density"),
                               Text::tr("1.225 kg/m³ at sea level, and 0 in a vacuum"), Quantity::Density, 1.225,
                               {0, 2e4}, {0, 5}),
            createNumericParam("water_density", Text::tr("Water density"),
                               Text::tr("1000 kg/m³ for fresh water, and 1240 in the Dead Sea"), Quantity::Density,
                               1000, {0, 2e4}, {0, 2000}),
            createNumericParam("water_level", Text::tr("Water level"),
                               Text::tr("0 for no water; you can also drag its handle on the left wall"),
                               Quantity::Length, 0, {0, 1e5}, {0, 10}),
            createNumericParam("drag_coefficient", Text::tr("Drag coefficient"),
                               Text::tr("About 0.47 for a smooth ball"), Quantity::Dimensionless, 0.47, {0, 100},
                               {0, 2}),
            createNumericParam("attraction", Text::tr("Attraction, G"),
                               Text::tr("The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²"),
                               Quantity::GravitationalConstant, 0, {0, 1000}, {0, 5}),
            {.id = "mass_rule",
             .label = Text::tr("Masses"),
             .tooltip = Text::tr("Type each ball’s mass, or let it follow the ball’s size"),
             .kind = ParamSpec::Kind::Choice,
             .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun,
             .choices = {{"typed", Text::tr("As typed")},
                         {"density", Text::tr("By density")},
                         {"radius", Text::tr("10 kg per m of radius")}}},
            density,
        });
    return specs;
}

std::vector<ParamSpec> createBodyFieldSpecs()
{
    std::vector<ParamSpec> fields = balls::createBallFields();
    fields[0].isApplicable = [](const Parameters& values) { return getMassRule(values) == MassRule::Manual; };
    return fields;
}

std::vector<ObservableSpec> createObservableSpecs()
{
    std::vector<ObservableSpec> specs = balls::createFlightMeasures();
    specs.insert(specs.end(), {{"terminal_speed", Text::tr("Terminal speed"), Quantity::Speed},
                               {"floating_depth", Text::tr("Floating depth"), Quantity::Length}});
    specs.push_back({"vacuum_range", Text::tr("Range in a vacuum"), Quantity::Length, balls::computeVacuumRange});
    specs.append_range(createForceObservables());
    return specs;
}

void deriveMasses(const Parameters& parameters, std::vector<BodyDefinition>& bodies)
{
    constexpr double massPerRadius = 10;
    const Range validRange = balls::createBallFields()[0].validRange;
    for (BodyDefinition& ball : bodies) {
        if (const MassRule rule = getMassRule(parameters); rule != MassRule::Manual)
            ball.mass = validRange.clamp(rule == MassRule::Density
                                             ? parameters.at("density") * computeSphereVolume(ball.getRadius())
                                             : massPerRadius * ball.getRadius());
    }
}

/// Throws InputError if a ball reaches its terminal speed in less than `minTimescale`, which is too stiff to integrate.
void validateDragTimescale(const Parameters& parameters, const std::vector<BodyState>& bodies)
{
    constexpr double minTimescale = 2e-7;
    const balls::WorldParameters world = createWorld(parameters, bodies);
    for (BodyState ball : bodies) {
        for (const double height : {0.0, world.boxSize.y}) {
            ball.position.y = height;
            const balls::Forces forces = world.computeForces(ball);
            if (ball.mass <
                2 * minTimescale * std::sqrt(forces.dragFactor * length(forces.weight + forces.wind + forces.buoyancy)))
                throw InputError(Text::tr("Ball %1 (bodies.%2, mass %3) is too light for these forces: "
                                          "it would reach its terminal speed in less than %4.")
                                     .withArguments(Text::fromBodyNumber(ball.id), Text::fromBodyIndex(ball.id),
                                                    formatQuantity(ball.mass, Quantity::Mass),
                                                    formatQuantity(minTimescale, Quantity::Time)));
        }
    }
}

void validateForcesExperiment(const Experiment& experiment)
{
    balls::validateBoxExperiment(experiment);
    validateDragTimescale(experiment.scene.parameters, experiment.scene.createBodyStates());
}

void resolveOverlapsAndValidateDrag(const Parameters& parameters, std::vector<BodyDefinition>& bodies,
                                    const std::set<BodyId>& placedIds)
{
    balls::resolveOverlapsInBox(parameters, bodies, placedIds);
    validateDragTimescale(parameters, createBodyStates(bodies));
}

} // namespace

const Lab& getLab()
{
    static const Lab definition{
        .id = "forces",
        .title = Text::tr("Forces"),
        .bodyName = Text::tr("Ball %1"),
        .parameters = createParameterSpecs(),
        .bodyFields = createBodyFieldSpecs(),
        .derivedProperties = createPolarVelocityProperties(),
        .maxBodyCount = maxBallCount,
        .duration = 10,
        .observables = createObservableSpecs(),
        .charts = createChartSpecs(),
        .defaultControlIds = {"with_weight", "with_wind", "with_drag", "buoyancy", "with_attraction", "equal_force",
                              "wind_x", "air_density", "water_level", "attraction"},
        .defaultCrossPlot = {"vy", "y"},
        .forces = createForceSpecs(),
        .layers = {OverlayLayer::Velocities, OverlayLayer::Accelerations, OverlayLayer::Components,
                   OverlayLayer::Forces, OverlayLayer::Labels, OverlayLayer::Trails, OverlayLayer::Strobe,
                   OverlayLayer::SpeedColors, OverlayLayer::Grid, OverlayLayer::EnergyBars, OverlayLayer::VacuumPath,
                   OverlayLayer::LineOfAim},
        .defaultLayers = {OverlayLayer::Forces},
        .dragReleasePolicy = Lab::DragReleasePolicy::ResumeWithVelocity,
        .hasFreeBodies = true,
        .generateScene = balls::generateBalls,
        .inferParameters = balls::inferGeneratorParameters,
        .validateExperiment = validateForcesExperiment,
        .createSimulation = createSimulationOfType<ForcesSimulation>,
        .createOverlay = createOverlay,
        .createDragEdits = createFreeDragEdits,
        .validateBodies = balls::validateNoOverlaps,
        .updateDerivedFields = deriveMasses,
        .createBody = balls::createNewBall,
        .resolveOverlaps = resolveOverlapsAndValidateDrag,
        .createGustEdits = createGustEdits,
    };
    return definition;
}

} // namespace impetus::forces
