#include "labs/cradle/CradleLab.h"

#include "labs/cradle/CradleEdits.h"
#include "labs/cradle/CradlePresentation.h"
#include "labs/cradle/CradleSimulation.h"
#include "labs/cradle/Materials.h"
#include "labs/cradle/PendulumSystem.h"
#include "model/CommonParams.h"
#include "model/Error.h"

namespace impetus::cradle {

namespace {

using UpdatePolicy = ParamSpec::UpdatePolicy;

constexpr Range radiusRange{1e-4, 10};

std::vector<ParamSpec> createParameterSpecs()
{
    return {
        createCountParam(Text::tr("Number of balls"), Text::tr("How many balls hang in the row"), 5, maxBallCount, 10),
        createMaterialParam(),
        {.id = "size",
         .label = Text::tr("Radius of the balls"),
         .tooltip = Text::tr("Their mass follows from the material’s density"),
         .quantity = Quantity::Length,
         .defaultValue = 0.0125,
         .validRange = radiusRange,
         .sliderRange = {0.005, 0.03},
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "lifted",
         .label = Text::tr("Balls lifted"),
         .tooltip = Text::tr("How many balls on the left start lifted"),
         .kind = ParamSpec::Kind::Integer,
         .defaultValue = 1,
         .validRange = {0, maxBallCount},
         .sliderRange = {0, 5},
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "lift_angle",
         .label = Text::tr("Lifted by"),
         .tooltip = Text::tr("The angle at which they start"),
         .quantity = Quantity::Angle,
         .defaultValue = defaultLiftAngle,
         .validRange = {0, 180},
         .sliderRange = {0, 90},
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "length",
         .label = Text::tr("String length"),
         .tooltip = Text::tr("From the pivot to the centre of a ball"),
         .quantity = Quantity::Length,
         .defaultValue = 0.15,
         .validRange = {1e-3, 100},
         .sliderRange = {0.05, 0.5}},
        {.id = "gap",
         .label = Text::tr("Gap"),
         .tooltip = Text::tr("The space between neighbours that hang at rest"),
         .quantity = Quantity::Length,
         .validRange = {0, 10},
         .sliderRange = {0, 0.01}},
        createGravityParam(),
        createBallRestitutionParam(),
        {.id = "damping",
         .label = Text::tr("Air damping"),
         .tooltip = Text::tr("The share of its speed that the air takes from a ball in each second"),
         .quantity = Quantity::Rate,
         .validRange = {0, 100},
         .sliderRange = {0, 1},
         .updatePolicy = UpdatePolicy::ApplyDuringRun},
        {.id = "stretch",
         .label = Text::tr("Stretch of the strings"),
         .tooltip = Text::tr("The share by which a ball’s weight on Earth lengthens its string; 0 for none"),
         .validRange = {0, 1},
         .sliderRange = {0, 0.2}},
        createContactParam(),
        createYoungsModulusParam(200e9),
        createPoissonRatioParam(0.3),
    };
}

std::vector<ParamSpec> createBodyFieldSpecs()
{
    std::vector<ParamSpec> fields = createMassAndRadiusFields({1e-12, 1e9}, radiusRange);
    fields.push_back({.id = "angle",
                      .label = Text::tr("Angle"),
                      .quantity = Quantity::Angle,
                      .validRange = {-180, 180},
                      .sliderRange = {-90, 90}});
    return fields;
}

BodyList generateBodies(const Parameters& parameters)
{
    const double radius = parameters.at("size");
    const double mass = getMaterial(parameters).density * computeSphereVolume(radius);
    BodyList scene;
    for (int i = 0; i < parameters.at("count"); ++i)
        scene.bodies.push_back({.mass = mass,
                                .shape = Circle{radius},
                                .angle = i < parameters.at("lifted") ? -parameters.at("lift_angle") : 0});
    return scene;
}

Parameters inferParameters(const std::vector<BodyDefinition>& balls)
{
    const auto liftedCount =
        std::ranges::find_if(balls, [](const BodyDefinition& ball) { return ball.angle >= 0; }) - balls.begin();
    Parameters values{{"count", balls.size()}, {"size", balls.back().getRadius()}, {"lifted", liftedCount}};
    if (liftedCount > 0)
        values["lift_angle"] = -balls[0].angle;
    return values;
}

void validateCradle(const Experiment& experiment)
{
    constexpr double minStretch = 1e-5;
    if (const double stretch = experiment.scene.parameters.at("stretch"); stretch > 0 && stretch < minStretch)
        throw InputError(Text::tr("The stretch must be 0 or at least %1, not %2.").withArguments(minStretch, stretch));
    validateCradleBalls(experiment.scene.parameters, experiment.scene.createBodyStates());

    const PendulumSystem pendulums(experiment.scene.parameters, experiment.scene.createBodyStates());
    const std::vector<PendulumSystem::BallState> balls = pendulums.getBallStates(pendulums.createRestCoordinates());
    for (const PendulumSystem::BallPair& pair : pendulums.getPairs()) {
        if (pendulums.computeContactGeometry(pair, balls).gap <
            -1e-6 * pendulums.getGeometry().getContactDistance(pair.first, pair.second))
            throw InputError(
                formatOverlapMessage(pendulums.getBalls()[pair.first].id, pendulums.getBalls()[pair.second].id));
    }
}

} // namespace

const Lab& getLab()
{
    static const Lab definition{
        .id = "cradle",
        .title = Text::tr("Newton’s Cradle"),
        .bodyName = Text::tr("Ball %1"),
        .parameters = createParameterSpecs(),
        .bodyFields = createBodyFieldSpecs(),
        .maxBodyCount = maxBallCount,
        .duration = 3,
        .observables =
            std::vector<ObservableSpec>{
                {"period", Text::tr("Period"), Quantity::Time},
                {"peak_angle", Text::tr("Peak angle of the last ball"), Quantity::Angle},
                createBodyObservable("angle", Text::tr("Angle"), Quantity::Angle, &BodyState::angle),
                createBodyObservable(
                    "tangential_velocity", Text::tr("Velocity along the arc"), Quantity::Speed,
                    [](const BodyState& ball) { return dot(ball.velocity, createUnitVector(ball.angle * degree)); })},
        .charts = createCharts(),
        .defaultControlIds = {"count", "material", "contact", "restitution", "gap", "length"},
        .defaultCrossPlot = {"tangential_velocity", "angle"},
        .actions = {{"swing1", [](const Snapshot& snapshot) { return createSwingEdits(snapshot, 1); }},
                    {"swing2", [](const Snapshot& snapshot) { return createSwingEdits(snapshot, 2); }},
                    {"swing3", [](const Snapshot& snapshot) { return createSwingEdits(snapshot, 3); }}},
        .defaultLayers = {OverlayLayer::Velocities},
        .dragReleasePolicy = Lab::DragReleasePolicy::AlwaysPlay,
        .has3d = true,
        .hasImpacts = true,
        .generateScene = generateBodies,
        .inferParameters = inferParameters,
        .validateExperiment = validateCradle,
        .createSimulation = createSimulationOfType<CradleSimulation>,
        .createOverlay = createOverlay,
        .createDragEdits = createDragEdits,
        .createBody = createBody,
        .resolveOverlaps = resolveOverlaps,
        .createSound = createSound,
    };
    return definition;
}

} // namespace impetus::cradle
