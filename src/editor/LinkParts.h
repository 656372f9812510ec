#pragma once

#include "editor/Parts.h"

namespace impetus::editor {

// The `addPart` functions of the parts that are links. Given one point, a spring, a rope or a rod hangs its body from
// a fixed point, or holds a resting body along its surface.

void addSpring(SceneDraft& draft, const PartInput& input, const Text& name);
void addRope(SceneDraft& draft, const PartInput& input, const Text& name);
void addRod(SceneDraft& draft, const PartInput& input, const Text& name);
void addHinge(SceneDraft& draft, const PartInput& input, const Text& name);
void addMotor(SceneDraft& draft, const PartInput& input, const Text& name);
void addWeld(SceneDraft& draft, const PartInput& input, const Text& name);
void addSlider(SceneDraft& draft, const PartInput& input, const Text& name);
void addForce(SceneDraft& draft, const PartInput& input, const Text& name);

/// Selects the contact pair of the two selected bodies, or of the one and its support. Adds it if there is none.
void addContactPair(SceneDraft& draft);

/// Attaches the end `member` of the link `id` to what is at `point`.
void moveLinkEnd(SceneDraft& draft, LinkId id, Endpoint LinkDefinition::* member, Vec2 point,
                 const SnapSettings& settings);

} // namespace impetus::editor
