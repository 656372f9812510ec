#include "model/Body.h"

#include <ranges>

namespace impetus {

static_assert(std::is_trivially_copyable_v<BodyState>);

BodyState createBodyState(const BodyDefinition& body)
{
    return {.id = body.id,
            .mass = body.isFixed ? 0 : body.mass,
            .radius = body.getRadius(),
            .position = body.position,
            .velocity = body.velocity,
            .angle = body.angle,
            .angularVelocity = body.angularVelocity,
            .inertia = body.getInertia()};
}

std::vector<BodyState> createBodyStates(std::span<const BodyDefinition> bodies)
{
    return bodies | std::views::transform(createBodyState) | std::ranges::to<std::vector>();
}

BodyDefinition createBodyDefinition(const BodyState& body)
{
    return {body.id, body.mass, Circle{body.radius}, body.position, body.velocity, body.angle};
}

std::vector<BodyDefinition> createBodyDefinitions(std::span<const BodyState> bodies)
{
    return bodies | std::views::transform(createBodyDefinition) | std::ranges::to<std::vector>();
}

} // namespace impetus
