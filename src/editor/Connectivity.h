#pragma once

#include "editor/SceneDraft.h"
#include "editor/Surfaces.h"

namespace impetus::editor {

using LinkPredicate = bool (*)(const LinkDefinition&);

/// `ids`, followed by the movable bodies that links which satisfy `isFollowed` connect to them.
BodyIds listConnectedBodies(const SceneDraft& draft, BodyIds ids, LinkPredicate isFollowed);
/// `ids`, followed by the movable bodies that are hinged or welded to them.
BodyIds listJoinedBodies(const SceneDraft& draft, BodyIds ids);
/// `ids`, followed by the bodies that move with them: those that are joined to them or rest on them.
BodyIds listCarriedBodies(const SceneDraft& draft, BodyIds ids);

std::vector<BodyDefinition> copyBodies(const SceneDraft& draft, const BodyIds& ids);

/// The most level surface on which one of the bodies `ids` rests, other than their own.
std::optional<Support> findSupport(const SceneDraft& draft, const BodyIds& ids);

/// A movable body that rests on another.
struct SupportedBody {
    BodyId id{};
    Support support;
};

/// The bodies that rest directly on the bodies `ids`, and are not among them.
std::vector<SupportedBody> listSupportedBodies(const SceneDraft& draft, const BodyIds& ids);

/// The anchor of a hinge between the body `id` and the world or a fixed body.
std::optional<Vec2> findFixedPivot(const SceneDraft& draft, BodyId id);

} // namespace impetus::editor
