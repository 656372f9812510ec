#include "balls/BoxLabCommon.h"

#include "balls/OverlapResolution.h"
#include "model/CommonParams.h"
#include "physics/Random.h"

namespace impetus::balls {

namespace {

using UpdatePolicy = ParamSpec::UpdatePolicy;

constexpr Range validMassRange{1e-12, 1e15};
constexpr Range validRadiusRange{1e-5, 1e3};
constexpr Range validSideRange{1e-3, 1e5};

ParamSpec createSideParam(std::string id, Text label, double defaultValue)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .tooltip = Text::tr("You can also drag the corner of the box"),
            .quantity = Quantity::Length,
            .defaultValue = defaultValue,
            .validRange = validSideRange,
            .sliderRange = {defaultValue / 4, 10 * defaultValue},
            .logarithmic = true,
            .updatePolicy = UpdatePolicy::ApplyDuringRun};
}

} // namespace

std::vector<ParamSpec> createBoxParams(Vec2 boxSize, double ballRadius, std::size_t maxBallCount,
                                       double maxSliderBallCount)
{
    return {
        createSideParam("width", Text::tr("Width of the box"), boxSize.x),
        createSideParam("height", Text::tr("Height of the box"), boxSize.y),
        createGravityParam(),
        createBallRestitutionParam(),
        createRestitutionParam("wall_restitution", Text::tr("Wall restitution"),
                               Text::tr("The share of its speed into a wall, or the floor, that a ball keeps")),
        createCountParam(Text::tr("Number of balls"), Text::tr("Fills the box anew with so many balls"), 1,
                         maxBallCount, maxSliderBallCount),
        createSeedParam(),
        {.id = "size",
         .label = Text::tr("Radius of the balls"),
         .tooltip = Text::tr("Fills the box anew with balls of this radius"),
         .quantity = Quantity::Length,
         .defaultValue = ballRadius,
         .validRange = validRadiusRange,
         .sliderRange = {0.01, 1},
         .logarithmic = true,
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "spread",
         .label = Text::tr("Spread of the radii"),
         .tooltip = Text::tr("The share by which a new ball may be smaller; its mass follows its volume"),
         .validRange = {0, 0.99},
         .sliderRange = {0, 0.8},
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "mass",
         .label = Text::tr("Mass of the balls"),
         .tooltip = Text::tr("Fills the box anew with balls of this mass"),
         .quantity = Quantity::Mass,
         .defaultValue = 1,
         .validRange = validMassRange,
         .sliderRange = {0.01, 100},
         .logarithmic = true,
         .updatePolicy = UpdatePolicy::RegenerateBodies},
        {.id = "speed",
         .label = Text::tr("Speed of the balls"),
         .tooltip = Text::tr("Fills the box anew with balls at this root-mean-square speed"),
         .quantity = Quantity::Speed,
         .defaultValue = 2,
         .validRange = {0, 1e4},
         .sliderRange = {0, 10},
         .updatePolicy = UpdatePolicy::RegenerateBodies},
    };
}

std::vector<ParamSpec> createBallFields()
{
    std::vector<ParamSpec> fields = createFreeBodyFields(validMassRange, validRadiusRange, validSideRange.high, 1e6);
    std::ranges::find(fields, "x", &ParamSpec::id)->getSliderRange = [](const Experiment& experiment) {
        return Range{0, experiment.scene.parameters.at("width")};
    };
    std::ranges::find(fields, "y", &ParamSpec::id)->getSliderRange = [](const Experiment& experiment) {
        return Range{0, experiment.scene.parameters.at("height")};
    };
    return fields;
}

std::vector<ObservableSpec> createFlightMeasures()
{
    return {{"flight_time", Text::tr("Flight time"), Quantity::Time}, {"range", Text::tr("Range"), Quantity::Length}};
}

WorldParameters createBoxWorld(const Parameters& parameters)
{
    return {.boxSize = {parameters.at("width"), parameters.at("height")},
            .gravity = parameters.at("gravity"),
            .restitution = parameters.at("restitution"),
            .wallRestitution = parameters.at("wall_restitution")};
}

void validateBoxExperiment(const Experiment& experiment)
{
    validateBallsInsideBox(createBoxWorld(experiment.scene.parameters), experiment.scene.createBodyStates());
}

void resolveOverlapsInBox(const Parameters& parameters, std::vector<BodyDefinition>& bodies,
                          const std::set<BodyId>& placedIds)
{
    std::vector<BodyState> balls = createBodyStates(bodies);
    resolveOverlaps(createBoxWorld(parameters), balls, placedIds);
    bodies = createBodyDefinitions(balls);
}

BodyDefinition createNewBall(const Snapshot& snapshot, std::optional<Vec2> position)
{
    const BodyState* selectedBall = findSelectedBodyOrFirst(*snapshot.experiment, snapshot.state);
    const BodyState prototype =
        selectedBall ? *selectedBall
                     : BodyState{.mass = snapshot.parameters.at("mass"), .radius = snapshot.parameters.at("size")};
    const Vec2 boxSize = createBoxWorld(snapshot.parameters).boxSize;
    Random random(snapshot.experiment->getBodyCount());
    return {.mass = prototype.mass,
            .shape = Circle{prototype.radius},
            .position = position.value_or(Vec2{boxSize.x * random.generateInRange(0.1, 0.9), 0.8 * boxSize.y})};
}

} // namespace impetus::balls
