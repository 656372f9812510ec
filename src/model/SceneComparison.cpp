#include "model/SceneComparison.h"

#include "model/Pose.h"

namespace impetus {

namespace {

constexpr double relativeRoundingError = 1e-9;
constexpr double absoluteRoundingError = 1e-11; // for a coordinate that should be 0

bool isNearVector(Vec2 a, Vec2 b)
{
    return length(a - b) <= relativeRoundingError * length(b) + absoluteRoundingError;
}

// Each `snap` function copies the numbers of `target` that are near its own, so that == can compare the rest.

void snapVector(Vec2& vector, Vec2 target)
{
    vector = isNearVector(vector, target) ? target : vector;
}

void snapAngle(double& angle, double target)
{
    angle = std::abs(angle - target) <= relativeRoundingError * 360 ? target : angle;
}

bool isNearBody(BodyDefinition body, const BodyDefinition& target)
{
    snapVector(body.position, target.position);
    snapVector(body.velocity, target.velocity);
    snapAngle(body.angle, target.angle);
    const auto snapPoints = [&](auto& shape) {
        if constexpr (requires { shape.points; }) {
            if (const auto* points = findShapePoints(target.shape);
                points && std::ranges::equal(shape.points, *points, isNearVector))
                shape.points = *points;
        }
    };
    std::visit(snapPoints, body.shape);
    return body == target;
}

bool isNearLink(LinkDefinition link, const LinkDefinition& target)
{
    for (const auto endpoint : {&LinkDefinition::from, &LinkDefinition::to}) {
        if ((link.*endpoint).anchor && (target.*endpoint).anchor)
            snapVector(*(link.*endpoint).anchor, *(target.*endpoint).anchor);
    }
    if (link.type.index() != target.type.index())
        return false;
    if (auto* prismatic = std::get_if<Prismatic>(&link.type))
        snapAngle(prismatic->axisAngle, std::get<Prismatic>(target.type).axisAngle);
    if (auto* force = std::get_if<ExternalForce>(&link.type))
        snapVector(force->amplitude, std::get<ExternalForce>(target.type).amplitude);
    return link == target;
}

} // namespace

bool isSameSceneWithinRounding(const SceneDefinition& a, const SceneDefinition& b)
{
    const auto isNearParameter = [](const auto& first, const auto& second) {
        return std::abs(first.second - second.second) <= relativeRoundingError * std::abs(second.second);
    };
    return std::ranges::equal(a.parameters, b.parameters, isNearParameter) &&
           std::ranges::equal(a.bodies, b.bodies, isNearBody) && std::ranges::equal(a.links, b.links, isNearLink);
}

} // namespace impetus
