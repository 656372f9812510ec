#include "labs/gravity/GravityLab.h"

#include "labs/gravity/BodyPlacement.h"
#include "labs/gravity/CharacteristicScales.h"
#include "labs/gravity/GravityPresentation.h"
#include "labs/gravity/GravitySimulation.h"
#include "labs/gravity/InitialConditions.h"
#include "labs/gravity/OrbitElements.h"
#include "model/CommonParams.h"
#include "model/Error.h"
#include "model/PolarVelocity.h"
#include "physics/Astronomy.h"

namespace impetus::gravity {

namespace {

using UpdatePolicy = ParamSpec::UpdatePolicy;

constexpr std::size_t maxGravityBodyCount = 200'000;

CharacteristicScales computeScales(const Experiment& experiment)
{
    return {experiment.scene.createBodyStates(), experiment.scene.parameters.at("G")};
}

Range createDecadeRange(double value)
{
    return {value / 10, 10 * value};
}

/// Returns the range from 0 to `value`, rounded up to one significant digit in its display unit.
Range createRoundedRange(Quantity quantity, double value)
{
    const double unit = selectDisplayUnit(quantity, value).siFactor;
    const double decade = unit * std::pow(10, std::floor(std::log10(value / unit)));
    return {0, decade * std::ceil(value / decade)};
}

std::vector<ParamSpec> createParameterSpecs()
{
    using namespace astronomy;
    return {
        {.id = "G",
         .label = Text::tr("Constant G"),
         .tooltip = Text::tr("The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe"),
         .quantity = Quantity::GravitationalConstant,
         .defaultValue = gravitationalConstant,
         .validRange = {0, 1e12},
         .sliderRange = {0, 1},
         .updatePolicy = UpdatePolicy::ApplyDuringRun,
         .getSliderRange =
             [](const Experiment& experiment) {
                 const double currentValue = experiment.scene.parameters.at("G");
                 return createRoundedRange(Quantity::Dimensionless, currentValue > 0 ? 2 * currentValue : 1);
             }},
        {.id = "softening",
         .label = Text::tr("Softening"),
         .tooltip = Text::tr("Gravity levels off within this distance, as if each body were a cloud"),
         .quantity = Quantity::Length,
         .validRange = {0, 1e25},
         .sliderRange = {0, 1},
         .updatePolicy = UpdatePolicy::ApplyDuringRun,
         .getSliderRange =
             [](const Experiment& experiment) {
                 return createRoundedRange(Quantity::Length, computeScales(experiment).size / 5);
             }},
        createCollisionsParam(),
        createIntegratorParam(),
        {.id = "time_step",
         .label = Text::tr("Time step"),
         .tooltip = Text::tr("Of the methods with a fixed step; at 0 a suitable one is chosen"),
         .quantity = Quantity::Time,
         .validRange = {0, 1e20},
         .sliderRange = {0, 1},
         .isApplicable =
             [](const Parameters& values) {
                 return SolverOptions(values, static_cast<std::size_t>(values.at("count"))).hasFixedStep();
             },
         .getSliderRange =
             [](const Experiment& experiment) {
                 return createRoundedRange(Quantity::Time, computeScales(experiment).getPeriod() / 40);
             }},
        createForceMethodParam(),
        createLayoutParam(),
        createCountParam(Text::tr("Number of bodies"),
                         Text::tr("Builds the bodies anew, so many in all, in the chosen layout"), 120,
                         maxGravityBodyCount, 20'000),
        createSeedParam(),
        {.id = "total_mass",
         .label = Text::tr("Mass of the layout"),
         .tooltip = Text::tr("Of the sun, or of the galaxies together"),
         .quantity = Quantity::Mass,
         .defaultValue = sunMass,
         .validRange = {1e-20, 1e45},
         .sliderRange = {1, 10},
         .logarithmic = true,
         .updatePolicy = UpdatePolicy::RegenerateBodies,
         .isApplicable = isLayoutScalable,
         .getSliderRange =
             [](const Experiment& experiment) {
                 return createDecadeRange(experiment.scene.parameters.at("total_mass"));
             }},
        {.id = "size",
         .label = Text::tr("Size of the layout"),
         .tooltip = Text::tr("The radius of the swarm, or of a galaxy"),
         .quantity = Quantity::Length,
         .defaultValue = 2 * astronomicalUnit,
         .validRange = {1e-12, 1e24},
         .sliderRange = {1, 10},
         .logarithmic = true,
         .updatePolicy = UpdatePolicy::RegenerateBodies,
         .isApplicable = isLayoutScalable,
         .getImpliedValues = computeLayoutSoftening,
         .getSliderRange =
             [](const Experiment& experiment) { return createDecadeRange(experiment.scene.parameters.at("size")); }},
    };
}

std::vector<DerivedProperty> createDerivedProperties()
{
    std::vector<DerivedProperty> properties = createPolarVelocityProperties();
    properties.append_range(createOrbitProperties());
    return properties;
}

std::vector<ObservableSpec> createObservableSpecs()
{
    std::vector<ObservableSpec> specs{
        {"period", Text::tr("Period"), Quantity::Time},
        {"closest_approach", Text::tr("Closest approach"), Quantity::Length},
        {"eccentricity", Text::tr("Eccentricity")},
        {"separation", Text::tr("Distance between the picked pair"), Quantity::Length, computeSeparation, {}, true}};
    for (const DerivedProperty& element : createOrbitProperties()) {
        const auto evaluateBody = [getValue = element.getValue](const BodyState& body, const State& state,
                                                                const Experiment& experiment) {
            return getValue({body, state.bodies, experiment.getParametersAt(state.time)});
        };
        specs.push_back({element.spec.id, element.spec.label, element.spec.quantity, {}, evaluateBody, true});
    }
    return specs;
}

Parameters inferParameters(const std::vector<BodyDefinition>& bodies)
{
    const CharacteristicScales scales(createBodyStates(bodies), 0);
    return {{"count", bodies.size()}, {"total_mass", scales.mass}, {"size", scales.size}};
}

void validateGravityExperiment(const Experiment& experiment)
{
    const SolverOptions options(experiment.scene.parameters, experiment.scene.bodies.size());
    if (options.integrator == Integrator::Adaptive && experiment.scene.bodies.size() > AdaptiveStepper::maxBodyCount)
        throw InputError(
            Text::tr("The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.")
                .withArguments(AdaptiveStepper::maxBodyCount, experiment.scene.bodies.size()));

    constexpr double minSeparation = 1e-40; // metres; the force overflows at smaller distances
    if (options.softening > minSeparation)
        return;
    // Test particles do not interact. They sort last at their position, so only a pair's first body must have a mass.
    std::vector<std::tuple<double, double, bool, BodyId>> sortKeys;
    const auto flushToZero = [](double value) { return std::abs(value) < 1e16 * minSeparation ? 0 : value; };
    for (const BodyDefinition& body : experiment.scene.bodies)
        sortKeys.emplace_back(flushToZero(body.position.x), flushToZero(body.position.y), body.mass == 0, body.id);
    std::ranges::sort(sortKeys);
    const auto duplicate = std::ranges::adjacent_find(sortKeys, [](const auto& a, const auto& b) {
        return std::get<0>(a) == std::get<0>(b) && std::get<1>(a) == std::get<1>(b) && !std::get<2>(a);
    });
    if (duplicate != sortKeys.end()) {
        const auto [first, second] = std::minmax(std::get<3>(duplicate[0]), std::get<3>(duplicate[1]));
        throw InputError(Text::tr("%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational "
                                  "force is singular. Change x or y of one body, or set softening to a positive value.")
                             .withArguments(experiment.getBodyName(first), experiment.getBodyName(second),
                                            experiment.findBodyIndex(first), experiment.findBodyIndex(second)));
    }
}

} // namespace

const Lab& getLab()
{
    static const Lab definition{
        .id = "gravity",
        .title = Text::tr("Gravity", "the lab about orbits"),
        .bodyName = Text::tr("Body %1"),
        .parameters = createParameterSpecs(),
        .bodyFields = createFreeBodyFields({0, 1e45}, {0, 1e25}, 1e30, 1e15),
        .derivedProperties = createDerivedProperties(),
        .maxBodyCount = maxGravityBodyCount,
        .observables = createObservableSpecs(),
        .charts = createChartSpecs(),
        .defaultControlIds = {"G", "count", "collisions", "integrator", "time_step"},
        .defaultCrossPlot = {"speed", "separation"},
        .actions = {{"makeCircular", createCircularOrbitEdits}},
        .layers = {OverlayLayer::Velocities, OverlayLayer::Forces, OverlayLayer::Labels, OverlayLayer::Trails,
                   OverlayLayer::CentreOfMass, OverlayLayer::Orbit, OverlayLayer::EqualAreas, OverlayLayer::Grid,
                   OverlayLayer::EnergyBars},
        .defaultLayers = {OverlayLayer::Velocities, OverlayLayer::Labels, OverlayLayer::Trails, OverlayLayer::Orbit},
        .dragReleasePolicy = Lab::DragReleasePolicy::Resume,
        .hasFreeBodies = true,
        .generateScene = generateBodies,
        .inferParameters = inferParameters,
        .validateExperiment = validateGravityExperiment,
        .createSimulation = createSimulationOfType<GravitySimulation>,
        .createOverlay = createOverlay,
        .createDragEdits = createFreeDragEdits,
        .computeDefaultDuration =
            [](const Experiment& experiment) { return 3 * computeScales(experiment).getPeriod(); },
        .createBody = createOrbitingBody,
        .predictTrajectory = predictTrajectory,
        .getSubjectIds = getSelectedPairIds,
    };
    return definition;
}

} // namespace impetus::gravity
