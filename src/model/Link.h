#pragma once

#include "model/BodyId.h"
#include "physics/Vec2.h"

#include <optional>
#include <variant>
#include <vector>

namespace impetus {

/// Identifies a link whatever other links are added or removed. Ids ascend in the order of the links.
enum class LinkId : int {};

/// A point of a body, or a fixed point.
struct Endpoint {
    std::optional<BodyId> body; ///< Empty for the world, which is the floor in a ContactPair.
    std::optional<Vec2> anchor; ///< In world coordinates at the start. Empty for the centre of mass of `body`.

    bool operator==(const Endpoint&) const = default;
};

struct Spring {
    double stiffness = 0;
    double damping = 0;
    std::optional<double> length; ///< Empty for the length at the start.

    bool operator==(const Spring&) const = default;
};

struct Rod {
    bool operator==(const Rod&) const = default;
};

struct Rope {
    struct Pulley {
        BodyId body{};
        bool isClockwise = false; ///< On the way from `from` to `to`.

        bool operator==(const Pulley&) const = default;
    };

    std::optional<double> length; ///< Empty for the length at the start.
    std::vector<Pulley> pulleys;

    bool operator==(const Rope&) const = default;
};

/// A revolute joint at the anchor of `from`. It has at most one of the two motors.
struct Hinge {
    std::optional<double> motorSpeed; ///< Of `from` relative to `to`, in rad/s.
    std::optional<double> motorTorque;

    bool operator==(const Hinge&) const = default;
};

struct Weld {
    bool operator==(const Weld&) const = default;
};

/// Keeps the centre of mass of `from` on a fixed line, without rotation.
struct Prismatic {
    double axisAngle = 0; ///< In degrees.

    bool operator==(const Prismatic&) const = default;
};

/// Applies `amplitude`·cos(2π·`frequency`·t) at `from`.
struct ExternalForce {
    Vec2 amplitude;
    double frequency = 0;

    bool operator==(const ExternalForce&) const = default;
};

/// Overrides the lab's contact coefficients for two bodies.
struct ContactPair {
    std::optional<double> friction;
    std::optional<double> staticFriction;
    std::optional<double> restitution;
    std::optional<double> tangentialRestitution;

    bool operator==(const ContactPair&) const = default;
};

using LinkType = std::variant<Spring, Rod, Rope, Hinge, Weld, Prismatic, ExternalForce, ContactPair>;

struct LinkDefinition {
    LinkId id{};
    LinkType type;
    Endpoint from;
    Endpoint to;

    bool operator==(const LinkDefinition&) const = default;
};

/// The force with which the end of a rope and a pulley that stops it push each other apart.
struct KnotForce {
    BodyId body{};
    Vec2 position;
    Vec2 force; ///< On `body`.

    bool operator==(const KnotForce&) const = default;
};

/// A link at one instant of a run.
struct LinkState {
    LinkId id{};
    std::vector<Vec2> points;     ///< Both ends of each straight segment, or the one point of a joint or a force.
    std::vector<double> tensions; ///< Of a spring, a rod or a rope: one for each straight segment, from `from`.
    Vec2 force;                   ///< On `from`.
    double torque = 0;            ///< On `from`, about the first of `points`.
    double restLength = 0;        ///< Of a spring, a rod or a rope.
    std::vector<KnotForce> knotForces;

    bool operator==(const LinkState&) const = default;
};

} // namespace impetus
