#include "model/BodyFields.h"

#include "model/Pose.h"

#include <algorithm>
#include <array>
#include <format>
#include <numbers>
#include <stdexcept>

namespace impetus {

namespace {

template <typename ShapeType>
bool isShape(const Shape& shape)
{
    return std::holds_alternative<ShapeType>(shape);
}

bool hasExtent(const Shape& shape)
{
    return !isShape<Point>(shape);
}

struct BodyField {
    std::string_view id;
    double& (*getReference)(BodyDefinition&);
    bool isDynamic = false;                    ///< Whether only a movable body has it.
    bool (*appliesTo)(const Shape&) = nullptr; ///< Null for every shape.
};

constexpr auto bodyFields = std::to_array<BodyField>({
    {"mass", [](BodyDefinition& body) -> double& { return body.mass; }, true},
    {"radius", [](BodyDefinition& body) -> double& { return std::get<Circle>(body.shape).radius; }, false,
     isShape<Circle>},
    {"x", [](BodyDefinition& body) -> double& { return body.position.x; }},
    {"y", [](BodyDefinition& body) -> double& { return body.position.y; }},
    {"vx", [](BodyDefinition& body) -> double& { return body.velocity.x; }, true},
    {"vy", [](BodyDefinition& body) -> double& { return body.velocity.y; }, true},
    {"angle", [](BodyDefinition& body) -> double& { return body.angle; }, false, hasExtent},
    {"width", [](BodyDefinition& body) -> double& { return std::get<Block>(body.shape).width; }, false, isShape<Block>},
    {"height", [](BodyDefinition& body) -> double& { return std::get<Block>(body.shape).height; }, false,
     isShape<Block>},
    {"angular_velocity", [](BodyDefinition& body) -> double& { return body.angularVelocity; }, true, hasExtent},
    {"inertia",
     [](BodyDefinition& body) -> double& { return body.inertia.emplace(body.inertia.value_or(body.getInertia())); },
     true, hasExtent},
    {"linear_drag", [](BodyDefinition& body) -> double& { return body.linearDrag; }, true},
    {"quadratic_drag", [](BodyDefinition& body) -> double& { return body.quadraticDrag; }, true},
});

const BodyField& findBodyField(std::string_view id)
{
    const auto* field = std::ranges::find(bodyFields, id, &BodyField::id);
    if (field == bodyFields.end())
        throw std::logic_error(std::format("BodyDefinition has no field \"{}\"", id));
    return *field;
}

} // namespace

const std::vector<ShapeSpec>& getShapeSpecs()
{
    using enum Circle::MassDistribution;
    static const std::vector<ShapeSpec> specs{
        {"point", Point{}}, {"ball", Circle{0, Ball}}, {"disc", Circle{0, Disc}}, {"hoop", Circle{0, Hoop}},
        {"block", Block{}}, {"polygon", Polygon{}},    {"track", Track{}}};
    return specs;
}

const ShapeSpec& getShapeSpec(const Shape& shape)
{
    const auto* circle = std::get_if<Circle>(&shape);
    return *std::ranges::find_if(getShapeSpecs(), [&](const ShapeSpec& spec) {
        return spec.prototype.index() == shape.index() &&
               (!circle || circle->massDistribution == std::get<Circle>(spec.prototype).massDistribution);
    });
}

bool hasShapeField(const Shape& shape, std::string_view id)
{
    const BodyField& field = findBodyField(id);
    return !field.appliesTo || field.appliesTo(shape);
}

bool hasBodyField(const BodyDefinition& body, std::string_view id)
{
    return hasShapeField(body.shape, id) && !(body.isFixed && findBodyField(id).isDynamic);
}

double getBodyField(const BodyDefinition& body, std::string_view id)
{
    BodyDefinition copy = body;
    return findBodyField(id).getReference(copy);
}

void setBodyField(BodyDefinition& body, std::string_view id, double value)
{
    const Pose oldPose = getPose(body);
    findBodyField(id).getReference(body) = value;
    if (const Pose newPose = getPose(body); newPose != oldPose && findShapePoints(body.shape)) {
        body.position = oldPose.position;
        body.angle = oldPose.angle;
        setPose(body, newPose);
        updatePositionFromPoints(body); // as in a saved file, which has only the points
    }
}

double computeDirection(Vec2 vector)
{
    return std::atan2(vector.y + 0.0, vector.x + 0.0) * 180 / std::numbers::pi;
}

} // namespace impetus
