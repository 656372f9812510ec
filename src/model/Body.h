#pragma once

#include "model/BodyId.h"
#include "model/Shape.h"
#include "model/Texture.h"
#include "physics/Vec2.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace impetus {

using Rgb = std::uint32_t; ///< 0xRRGGBB

/// A body as a file or an edit gives it: the input of a simulation.
struct BodyDefinition {
    BodyId id{};
    double mass = 0;
    Shape shape;
    Vec2 position;
    Vec2 velocity;
    double angle = 0;              ///< The orientation in degrees, anticlockwise. A hanging body turns with its string.
    double angularVelocity = 0;    ///< In rad/s, anticlockwise.
    std::optional<double> inertia; ///< About the centre of mass. Empty for that of the shape.
    double linearDrag = 0;
    double quadraticDrag = 0;
    bool isFixed = false;
    bool collides = true;

    bool operator==(const BodyDefinition&) const = default;
    double getRadius() const { return computeBoundingRadius(shape, position); }
    double getInertia() const { return isFixed ? 0 : inertia.value_or(mass * computeSquaredGyrationRadius(shape)); }
};

/// A body at one instant of a run. It is flat and trivially copyable, because a sample may hold 200,000.
struct BodyState {
    BodyId id{};
    double mass = 0;
    double radius = 0; ///< Of the bounding circle.
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    double angle = 0; ///< In degrees, not wrapped.
    double angularVelocity = 0;
    double inertia = 0;

    bool operator==(const BodyState&) const = default;
    double getKineticEnergy() const { return (mass * squaredLength(velocity) + inertia * square(angularVelocity)) / 2; }
    /// About the origin.
    double getAngularMomentum() const { return mass * cross(position, velocity) + inertia * angularVelocity; }
};

BodyState createBodyState(const BodyDefinition& body);
std::vector<BodyState> createBodyStates(std::span<const BodyDefinition> bodies);

/// The definition from which a run would continue with `body`.
BodyDefinition createBodyDefinition(const BodyState& body);
std::vector<BodyDefinition> createBodyDefinitions(std::span<const BodyState> bodies);

/// The attributes of a body that do not affect the simulation.
struct BodyAppearance {
    std::string name;
    std::optional<Rgb> color;
    Texture texture = Texture::None;
    double spinPeriod = 0; ///< The time in which the texture turns once, anticlockwise. 0 for none.

    bool operator==(const BodyAppearance&) const = default;
};

/// Marks a name that the code gives to a body, so that scripts/update-translations collects it with the presets' text.
constexpr const char* markContent(const char* name)
{
    return name;
}

} // namespace impetus
