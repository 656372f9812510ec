#include "labs/stack/StackLab.h"

#include "labs/stack/HertzStackSimulation.h"
#include "labs/stack/RigidStackSimulation.h"
#include "labs/stack/StackPresentation.h"
#include "model/CommonParams.h"
#include "model/Error.h"

#include <ranges>

namespace impetus::stack {
namespace {

using UpdatePolicy = ParamSpec::UpdatePolicy;

constexpr std::size_t maxBallCount = 30;
constexpr Range massRange{1e-40, 1e9};
constexpr Range radiusRange{1e-15, 100};

std::vector<ParamSpec> createGeneratorSpecs()
{
    return {
        createCountParam(Text::tr("Number of balls"), Text::tr("How many balls are in the stack"), 2, maxBallCount, 8),
        {.id = "mass_ratio",
         .label = Text::tr("Mass ratio"),
         .tooltip = Text::tr("Each ball’s mass divided by the mass of the ball beneath it"),
         .defaultValue = 0.1,
         .validRange = {1e-6, 1e6},
         .sliderRange = {0.01, 1},
         .logarithmic = true,
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "size",
         .label = Text::tr("Lowest ball’s radius"),
         .tooltip = Text::tr("The other radii follow the masses, as all balls have one density"),
         .quantity = Quantity::Length,
         .defaultValue = 0.12,
         .validRange = {1e-4, radiusRange.high},
         .sliderRange = {0.02, 0.3},
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "base_mass",
         .label = Text::tr("Lowest ball’s mass"),
         .tooltip = Text::tr("The other masses follow from the mass ratio"),
         .quantity = Quantity::Mass,
         .defaultValue = 0.6,
         .validRange = {1e-6, massRange.high},
         .sliderRange = {0.05, 10},
         .logarithmic = true,
         .updatePolicy = UpdatePolicy::RegenerateBodies},
    };
}

std::vector<ParamSpec> createParameterSpecs()
{
    std::vector<ParamSpec> specs = createGeneratorSpecs();
    specs.insert(
        specs.end(),
        {
            {.id = "height",
             .label = Text::tr("Drop height"),
             .tooltip = Text::tr("From the floor to the underside of the lowest ball; you can also drag the stack"),
             .quantity = Quantity::Length,
             .defaultValue = 1,
             .validRange = {0, 1000},
             .sliderRange = {0.1, 3}},
            {.id = "gap",
             .label = Text::tr("Gap"),
             .tooltip = Text::tr("The space between neighbours as they fall; a gap spreads the collisions out in time"),
             .quantity = Quantity::Length,
             .validRange = {0, 10},
             .sliderRange = {0, 0.05}},
            createGravityParam(),
            createBallRestitutionParam(),
            createRestitutionParam(
                "floor_restitution", Text::tr("Floor restitution"),
                Text::tr("The share of its speed that the lowest ball keeps when it hits the floor")),
            createContactParam(),
            createYoungsModulusParam(5e6),
            createPoissonRatioParam(0.45),
        });
    return specs;
}

BodyList generateBodies(const Parameters& parameters)
{
    BodyList scene;
    for (int i = 0; i < parameters.at("count"); ++i) {
        const double massFraction = std::pow(parameters.at("mass_ratio"), i);
        scene.bodies.push_back({.mass = parameters.at("base_mass") * massFraction,
                                .shape = Circle{parameters.at("size") * std::cbrt(massFraction)}});
    }
    return scene;
}

Parameters inferParameters(const std::vector<BodyDefinition>& balls)
{
    Parameters values{{"count", balls.size()}, {"size", balls[0].getRadius()}, {"base_mass", balls[0].mass}};
    if (balls.size() > 1)
        values["mass_ratio"] = computeMeanMassRatio(createBodyStates(balls));
    return values;
}

/// Rejects load ratios and contact durations that would need an impractical number of steps.
void validateStack(const Experiment& experiment)
{
    const std::vector<BodyState> balls = experiment.scene.createBodyStates();
    constexpr double maxLoadRatio = 1e8;
    double load = 0;
    for (std::size_t i = balls.size(); i-- > 0;) {
        if (load > maxLoadRatio * balls[i].mass * (1 + 1e-9)) {
            throw InputError(
                Text::tr("The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times "
                         "as large.")
                    .withArguments(experiment.getBodyName(balls[i].id), formatQuantity(balls[i].mass, Quantity::Mass),
                                   formatQuantity(load, Quantity::Mass), maxLoadRatio));
        }
        load += balls[i].mass;
    }
    if (getContactModel(experiment.scene.parameters) != ContactModel::Hertz)
        return;
    constexpr double minContactDuration = 1e-6;
    const auto contacts = createHertzContacts(experiment.scene.parameters, balls);
    for (const auto& [ball, contact] : std::views::zip(balls, contacts))
        checkContactTime(contact, minContactDuration, experiment.getBodyName(ball.id));
}

std::unique_ptr<Simulation> createSimulation(const Experiment& experiment)
{
    if (getContactModel(experiment.scene.parameters) == ContactModel::Hertz)
        return std::make_unique<HertzStackSimulation>(experiment);
    return std::make_unique<RigidStackSimulation>(experiment);
}

} // namespace

const Lab& getLab()
{
    static const Lab definition{
        .id = "stack",
        .title = Text::tr("Stacked Ball Drop"),
        .bodyName = Text::tr("Ball %1"),
        .parameters = createParameterSpecs(),
        .bodyFields = createMassAndRadiusFields(massRange, radiusRange),
        .maxBodyCount = maxBallCount,
        .duration = 3,
        .observables = std::vector<ObservableSpec>{{"first_impact_time", Text::tr("First impact"), Quantity::Time},
                                                   {"launch_speed", Text::tr("Launch speed"), Quantity::Speed},
                                                   {"rise_multiplier", Text::tr("Rise multiplier")},
                                                   {"greatest_rise", Text::tr("Greatest rise"), Quantity::Length}},
        .charts = createCharts(),
        .defaultControlIds = {"count", "mass_ratio", "height", "gravity", "restitution", "floor_restitution"},
        .defaultCrossPlot = {"vy", "y"},
        .pausesAtEnd = true,
        .has3d = true,
        .hasImpacts = true,
        .generateScene = generateBodies,
        .inferParameters = inferParameters,
        .validateExperiment = validateStack,
        .createSimulation = createSimulation,
        .createOverlay = createOverlay,
        .createDragEdits = createDragEdits,
    };
    return definition;
}

} // namespace impetus::stack
