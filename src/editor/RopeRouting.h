#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"

namespace impetus::editor {

/// Whether a rope that is drawn past `body` wraps it. A free ball is more often a load.
bool isWheel(const SceneDraft& draft, const BodyDefinition& body);

/// The wheels that `path` touches or goes around on its way between the ends of `rope`, with the side of each.
std::vector<Rope::Pulley> findPulleys(const SceneDraft& draft, const LinkDefinition& rope, std::span<const Vec2> path,
                                      double tolerance);

/// Whether the end `member` of `link` is wound on its body, which is then also the pulley next to that end.
bool isWoundEnd(const LinkDefinition& link, Endpoint LinkDefinition::* member);

/// Winds the end `member` of a rope on its body, if that is a movable wheel and either the rope leaves its rim about
/// tangentially or `path` goes around it. `path` runs from `from` to `to`, and may be empty.
void windRopeEnd(const SceneDraft& draft, LinkDefinition& link, Endpoint LinkDefinition::* member,
                 std::span<const Vec2> path, const SnapSettings& settings);

/// Removes the pulley on which the end `member` is wound, if there is one.
void unwindRopeEnd(LinkDefinition& link, Endpoint LinkDefinition::* member);

/// The position of the end `member`. For a wound end, it is the point at which the rope leaves the wheel.
Vec2 computeEndPosition(const SceneDraft& draft, const LinkDefinition& link, Endpoint LinkDefinition::* member);

/// Moves a pulley up or down so that the rope is parallel to the surface on which the body at its end rests.
void alignPulleys(SceneDraft& draft, LinkId ropeId);

/// Moves hanging bodies, movable pulleys and fixed ends sideways so that they are plumb. A body moves only if its part
/// of the link is within `maxAngle` degrees of the vertical, and if it then overlaps nothing.
void alignHangingBodies(SceneDraft& draft, LinkId linkId, double maxAngle);

} // namespace impetus::editor
