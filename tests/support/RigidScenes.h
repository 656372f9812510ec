#pragma once

#include "model/State.h"
#include "rigid/world/World.h"
#include "support/TestRandom.h"

namespace impetus::test {

/// The input of the rigid-body engine, with the means to build it in a test.
struct RigidScene {
    rigid::Environment environment{.gravity = 9.81};
    std::vector<BodyDefinition> bodies;
    std::vector<LinkDefinition> links;

    /// A mass of 0 makes the body fixed. The position of a polygon or a track is derived.
    BodyDefinition& addBody(Shape shape, double mass, Vec2 position = {}, Vec2 velocity = {});
    void addLink(LinkType type, Endpoint from, Endpoint to = {});
    /// Sets the coefficients of all contacts, and adds the floor if `hasFloor`.
    void setContacts(const rigid::ContactCoefficients& coefficients, bool hasFloor = true);

    /// Throws InputError for an invalid scene.
    rigid::World createWorld() const;
};

inline Endpoint attachTo(int body, std::optional<Vec2> anchor = {})
{
    return {BodyId{body}, anchor};
}
inline Endpoint attachTo(Vec2 point)
{
    return {std::nullopt, point};
}

/// Advances `world` to `time`, and returns its state there.
State advanceWorld(rigid::World& world, double time);
inline State runScene(const RigidScene& scene, double time)
{
    rigid::World world = scene.createWorld();
    return advanceWorld(world, time);
}

/// A valid scene of a few bodies of all shapes. An isolated one has no gravity, fixed bodies or outside forces.
RigidScene generateRigidScene(TestRandom& random, bool isIsolated);

/// The deepest overlap of two bodies that collide, or with the floor. It shares no geometry code with the engine.
double computeMaxPenetration(const RigidScene& scene, const State& state);

} // namespace impetus::test
