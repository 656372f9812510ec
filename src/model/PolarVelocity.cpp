#include "model/PolarVelocity.h"

#include "model/BodyFields.h"
#include "model/Error.h"

#include <numbers>

namespace impetus {

namespace {

/// Exact at multiples of 90°, so that a vertical launch has no horizontal velocity.
Vec2 computeUnitVector(double degrees)
{
    int quarterTurnCount = 0;
    Vec2 unit = createUnitVector(std::remquo(degrees, 90.0, &quarterTurnCount) * std::numbers::pi / 180);
    for (int turn = 0; turn < (quarterTurnCount & 3); ++turn)
        unit = perpendicular(unit);
    return unit;
}

ExperimentEdits createSpeedEdits(const BodyContext& context, double speed)
{
    const Vec2 velocity = context.body.velocity;
    return {createVelocityEdit(context.body.id,
                               length(velocity) > 0 ? speed * (velocity / length(velocity)) : Vec2{speed, 0})};
}

ExperimentEdits createDirectionEdits(const BodyContext& context, double degrees)
{
    const BodyState& body = context.body;
    if (length(body.velocity) == 0)
        throw InputError(Text::tr("Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.")
                             .withArguments(Text::fromBodyNumber(body.id), Text::fromBodyIndex(body.id)));
    return {createVelocityEdit(body.id, length(body.velocity) * computeUnitVector(degrees))};
}

} // namespace

std::vector<DerivedProperty> createPolarVelocityProperties()
{
    return {{{.id = "speed", .label = Text::tr("Speed"), .quantity = Quantity::Speed, .validRange = {0, 1e15}},
             [](const BodyContext& context) { return length(context.body.velocity); },
             createSpeedEdits},
            {{.id = "direction",
              .label = Text::tr("Direction"),
              .quantity = Quantity::Angle,
              .validRange = {-360, 360},
              .sliderRange = {-180, 180}},
             [](const BodyContext& context) { return computeDirection(context.body.velocity); },
             createDirectionEdits}};
}

} // namespace impetus
