#include "model/CommonParams.h"

#include "model/Error.h"
#include "physics/Astronomy.h"

namespace impetus {
namespace {

bool usesHertzContact(const Parameters& parameters)
{
    return getContactModel(parameters) == ContactModel::Hertz;
}

} // namespace

ParamSpec createCountParam(Text label, Text tooltip, double defaultValue, std::size_t maxCount, double maxSliderCount)
{
    return {.id = "count",
            .label = std::move(label),
            .tooltip = std::move(tooltip),
            .kind = ParamSpec::Kind::Integer,
            .defaultValue = defaultValue,
            .validRange = {1, static_cast<double>(maxCount)},
            .sliderRange = {1, maxSliderCount},
            .logarithmic = maxSliderCount > 100,
            .updatePolicy = ParamSpec::UpdatePolicy::RegenerateBodies};
}

ParamSpec createSeedParam()
{
    return {.id = "seed",
            .label = Text::tr("Random seed"),
            .tooltip = Text::tr("Each number gives another random start, and always the same one"),
            .kind = ParamSpec::Kind::Integer,
            .defaultValue = 1,
            .validRange = {0, 1e9},
            .sliderRange = {1, 20},
            .updatePolicy = ParamSpec::UpdatePolicy::RegenerateBodies};
}

ParamSpec createGravityParam()
{
    return {.id = "gravity",
            .label = Text::tr("Gravity"),
            .tooltip = Text::tr("How fast a falling ball gains speed"),
            .quantity = Quantity::Acceleration,
            .defaultValue = astronomy::earthSurfaceGravity,
            .validRange = {0, 300},
            .sliderRange = {0, 30},
            .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun,
            .namedValues = {{Text::tr("Mercury"), 3.70},
                            {Text::tr("Venus"), 8.87},
                            {Text::tr("Earth"), astronomy::earthSurfaceGravity},
                            {Text::tr("Moon"), 1.62},
                            {Text::tr("Mars"), 3.71},
                            {Text::tr("Jupiter"), 24.79},
                            {Text::tr("Saturn"), 10.44}}};
}

ParamSpec createRestitutionParam(std::string id, Text label, Text tooltip)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .tooltip = std::move(tooltip),
            .defaultValue = 1,
            .validRange = {0, 1},
            .sliderRange = {0, 1},
            .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun};
}

ParamSpec createBallRestitutionParam()
{
    return createRestitutionParam("restitution", Text::tr("Ball restitution"),
                                  Text::tr("How well balls bounce off each other: 1 loses nothing, 0 is clay"));
}

ParamSpec createContactParam()
{
    return {.id = "contact",
            .label = Text::tr("Contact"),
            .tooltip = Text::tr("Hard balls collide in an instant; soft ones squash, which takes time"),
            .kind = ParamSpec::Kind::Choice,
            .choices = {{"instant", Text::tr("Hard (instant)")}, {"hertz", Text::tr("Soft (Hertz)")}}};
}

ParamSpec createYoungsModulusParam(double defaultValue)
{
    return {.id = "youngs_modulus",
            .label = Text::tr("Young’s modulus"),
            .tooltip = Text::tr("The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel"),
            .quantity = Quantity::Pressure,
            .defaultValue = defaultValue,
            .validRange = {1e4, 2e12},
            .sliderRange = {1e6, 2e11},
            .logarithmic = true,
            .isApplicable = usesHertzContact};
}

ParamSpec createPoissonRatioParam(double defaultValue)
{
    return {.id = "poisson_ratio",
            .label = Text::tr("Poisson’s ratio"),
            .tooltip = Text::tr("How much the material of soft balls bulges sideways when it is squashed"),
            .defaultValue = defaultValue,
            .validRange = {0, 0.5},
            .sliderRange = {0, 0.5},
            .isApplicable = usesHertzContact};
}

std::vector<ParamSpec> createMassAndRadiusFields(Range massRange, Range radiusRange)
{
    return {
        {.id = "mass",
         .label = Text::tr("Mass"),
         .quantity = Quantity::Mass,
         .validRange = massRange,
         .required = true},
        {.id = "radius",
         .label = Text::tr("Radius"),
         .quantity = Quantity::Length,
         .validRange = radiusRange,
         .required = true},
    };
}

std::vector<ParamSpec> createFreeBodyFields(Range massRange, Range radiusRange, double maxCoordinate, double maxSpeed)
{
    const Range positionRange{-maxCoordinate, maxCoordinate};
    const Range velocityRange{-maxSpeed, maxSpeed};
    std::vector<ParamSpec> fields = createMassAndRadiusFields(massRange, radiusRange);
    fields.insert(
        fields.end(),
        {
            {.id = "x", .label = {"x"}, .quantity = Quantity::Length, .validRange = positionRange, .required = true},
            {.id = "y", .label = {"y"}, .quantity = Quantity::Length, .validRange = positionRange, .required = true},
            {.id = "vx", .label = {"vx"}, .quantity = Quantity::Speed, .validRange = velocityRange},
            {.id = "vy", .label = {"vy"}, .quantity = Quantity::Speed, .validRange = velocityRange},
        });
    return fields;
}

Text formatOverlapMessage(BodyId firstId, BodyId secondId)
{
    return Text::tr("Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.")
        .withArguments(Text::fromBodyNumber(firstId), Text::fromBodyNumber(secondId), Text::fromBodyIndex(firstId),
                       Text::fromBodyIndex(secondId));
}

void checkContactTime(const HertzContact& contact, double minDuration, const Text& ballName)
{
    if (contact.computeDuration(1) < minDuration)
        throw InputError(Text::tr("%1 is so light and stiff that its contact would last less than %2. Use the instant "
                                  "contact, or a lower Young’s modulus.")
                             .withArguments(ballName, formatQuantity(minDuration, Quantity::Time)));
}

ContactModel getContactModel(const Parameters& parameters)
{
    return static_cast<ContactModel>(parameters.at("contact"));
}

Elasticity getElasticity(const Parameters& parameters)
{
    return {parameters.at("youngs_modulus"), parameters.at("poisson_ratio")};
}

} // namespace impetus
