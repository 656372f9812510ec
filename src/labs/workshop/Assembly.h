#pragma once

#include "model/Pose.h"
#include "model/SceneEdits.h"

namespace impetus::workshop {

// Queries and moves of bodies that touch or are linked, for the geometric properties.

using BodyIds = std::set<BodyId>;

/// The gap within which `body` touches another. It allows for typed values.
double getTouchTolerance(const BodyDefinition& body);
/// The unit normal towards `body` where it touches `other`. Empty if they do not touch, or cannot collide.
std::optional<Vec2> findTouchNormal(const BodyDefinition& body, const BodyDefinition& other);
bool touchesFloor(const Parameters& parameters, const BodyDefinition& body);
/// How far `body` reaches from its position along the unit vector `direction`.
double computeReach(const BodyDefinition& body, Vec2 direction);

/// `scene` is a SceneDefinition or an EditedScene, which has the body `id`.
template <typename Scene>
auto& getBody(Scene& scene, BodyId id)
{
    return *std::ranges::lower_bound(scene.bodies, id, {}, &BodyDefinition::id);
}

template <typename Scene>
Vec2 getEndpointPosition(const Scene& scene, const Endpoint& endpoint)
{
    return endpoint.anchor ? *endpoint.anchor : getBody(scene, *endpoint.body).position;
}

template <typename Scene>
bool isEndpointFixed(const Scene& scene, const Endpoint& endpoint)
{
    return !endpoint.body || getBody(scene, *endpoint.body).isFixed;
}

/// `ids` with the movable bodies that are welded to them, or that rest on them directly or on each other.
BodyIds collectCarriedBodies(const EditedScene& scene, BodyIds ids, const BodyIds& excludedIds = {});

/// Moves the bodies `ids` rigidly from `from` to `to`, with their velocities, anchors and rails.
void moveBodies(EditedScene& scene, const BodyIds& ids, const Pose& from, const Pose& to);

/// A Lab::restoreSupport callback.
void restoreSupport(EditedScene& scene, const BodyDefinition& oldBody);

} // namespace impetus::workshop
