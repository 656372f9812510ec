#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"

namespace impetus::editor {

/// The end of a link that a point in the scene stands for.
struct Attachment {
    Endpoint endpoint;
    Vec2 position;
    bool isAdjustable = false; ///< A point of the world or of a fixed body, other than a corner or a centre.
};

/// The bodies within `tolerance` of `point`, nearest first. Among those that contain it, the topmost is first.
BodyIds listBodiesAt(const SceneDraft& draft, Vec2 point, double tolerance);

/// The centre, corner, midpoint of an edge or point of the rim of `body` that is near `point`, or else a point inside.
Attachment findBodyAttachment(const BodyDefinition& body, Vec2 point, const SnapSettings& settings);

/// An attachment to the body at `point`, or else to the world.
Attachment findAttachment(const SceneDraft& draft, Vec2 point, const SnapSettings& settings);

/// Snaps the direction of `vector` to the vertical, the horizontal or the surface on which `bodyId` rests. Empty if
/// none is near.
std::optional<Vec2> findAlignedDirection(const SceneDraft& draft, std::optional<BodyId> bodyId, Vec2 vector,
                                         const SnapSettings& settings);

/// If `end` is adjustable, moves it so that a straight link from `other` is aligned, or has a round angle and length.
Endpoint alignEndpoint(const SceneDraft& draft, const Attachment& end, const Endpoint& other,
                       const SnapSettings& settings);

} // namespace impetus::editor
