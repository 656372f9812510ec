#include "labs/workshop/WorkshopProperties.h"

#include "labs/workshop/GeometricProperties.h"
#include "model/CommonParams.h"

namespace impetus::workshop {

namespace {

constexpr Range validSizeRange{1e-5, 1e5};
constexpr Range validCoordinateRange{-1e6, 1e6};
constexpr Range validVelocityRange{-1e6, 1e6};
constexpr Range validForceRange{-1e12, 1e12};
constexpr Range validCoefficientRange{0, 1e12};

ParamSpec createFieldSpec(std::string id, Text label, Quantity quantity, Range validRange, Range sliderRange = {})
{
    return {.id = std::move(id),
            .label = std::move(label),
            .quantity = quantity,
            .validRange = validRange,
            .sliderRange = sliderRange};
}

ParamSpec createRequiredFieldSpec(std::string id, Text label, Quantity quantity, Range validRange)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .quantity = quantity,
            .validRange = validRange,
            .required = true};
}

/// The lab has these for all contacts, and a contact pair overrides them.
std::vector<ParamSpec> createContactCoefficientSpecs()
{
    const auto createSpec = [](std::string id, Text label, Text tooltip, double maxValue) {
        return ParamSpec{.id = std::move(id),
                         .label = std::move(label),
                         .tooltip = std::move(tooltip),
                         .validRange = {0, maxValue},
                         .sliderRange = {0, 1},
                         .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun};
    };
    return {
        createSpec("friction", Text::tr("Kinetic friction"),
                   Text::tr("The friction force on a sliding body, divided by the normal force"), 100),
        createSpec("static_friction", Text::tr("Static friction"),
                   Text::tr("The greatest friction force on a body that sticks, divided by the normal force. It is at "
                            "least the kinetic friction"),
                   100),
        createSpec("restitution", Text::tr("Restitution"),
                   Text::tr("How well bodies bounce: 1 loses nothing, 0 is clay"), 1),
        createSpec(
            "tangential_restitution", Text::tr("Tangential restitution"),
            Text::tr("How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball"),
            1),
    };
}

} // namespace

std::vector<ParamSpec> createParameterSpecs()
{
    std::vector<ParamSpec> specs{createGravityParam(),
                                 {.id = "floor",
                                  .label = Text::tr("Floor"),
                                  .tooltip = Text::tr("Whether there is solid ground below y = 0"),
                                  .kind = ParamSpec::Kind::Boolean,
                                  .defaultValue = 1}};
    specs.append_range(createContactCoefficientSpecs());
    return specs;
}

std::vector<ParamSpec> createBodyFieldSpecs()
{
    using enum Quantity;
    return {
        createRequiredFieldSpec("mass", Text::tr("Mass"), Mass, {1e-9, 1e12}),
        createRequiredFieldSpec("radius", Text::tr("Radius"), Length, validSizeRange),
        createRequiredFieldSpec("width", Text::tr("Width"), Length, validSizeRange),
        createRequiredFieldSpec("height", Text::tr("Height"), Length, validSizeRange),
        createFieldSpec("x", {"x"}, Length, validCoordinateRange),
        createFieldSpec("y", {"y"}, Length, validCoordinateRange),
        createFieldSpec("angle", Text::tr("Angle"), Angle, {-1e9, 1e9}, {-180, 180}),
        createFieldSpec("vx", {"vx"}, Speed, validVelocityRange),
        createFieldSpec("vy", {"vy"}, Speed, validVelocityRange),
        createFieldSpec("angular_velocity", Text::tr("Angular velocity"), AngularVelocity, validVelocityRange,
                        {-20, 20}),
        createFieldSpec("inertia", Text::tr("Moment of inertia"), MomentOfInertia, {1e-20, 1e22}),
        createFieldSpec("linear_drag", Text::tr("Linear drag"), Damping, validCoefficientRange, {0, 2}),
        createFieldSpec("quadratic_drag", Text::tr("Quadratic drag"), MassPerLength, validCoefficientRange, {0, 2}),
    };
}

std::vector<ParamSpec> createLinkFieldSpecs()
{
    using enum Quantity;
    std::vector<ParamSpec> specs{
        createRequiredFieldSpec("stiffness", Text::tr("Stiffness"), ForcePerLength, validCoefficientRange),
        createFieldSpec("damping", Text::tr("Damping"), Damping, validCoefficientRange, {0, 5}),
        createFieldSpec("length", Text::tr("Rest length"), Length, {0, 1e7}),
        createFieldSpec("motor_speed", Text::tr("Motor speed"), AngularVelocity, validVelocityRange, {-20, 20}),
        createFieldSpec("motor_torque", Text::tr("Motor torque"), Torque, validForceRange),
        createFieldSpec("axis_angle", Text::tr("Direction"), Angle, {-360, 360}, {-90, 90}),
        createFieldSpec("fx", {"Fx"}, Force, validForceRange),
        createFieldSpec("fy", {"Fy"}, Force, validForceRange),
        createFieldSpec("frequency", Text::tr("Frequency"), Frequency, {0, 1e6}, {0, 5}),
    };
    specs.append_range(createContactCoefficientSpecs());
    return specs;
}

std::vector<GeometricProperty> createGeometricProperties()
{
    std::vector<GeometricProperty> properties{createSlopeProperty()};
    properties.append_range(createPlacementProperties());
    properties.append_range(createLinkGeometryProperties());
    return properties;
}

} // namespace impetus::workshop
