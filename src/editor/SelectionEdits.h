#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"
#include "physics/Range.h"

namespace impetus::editor {

/// Bodies with the links among them. The ids are those of the scene from which they were copied.
struct CopiedParts {
    std::vector<BodyDefinition> bodies;
    std::vector<BodyAppearance> appearances;
    std::vector<LinkDefinition> links;
};

/// The bodies whose centre is in `region`, and the links that are on them and end in `region`.
Selection findPartsIn(const SceneDraft& draft, const Aabb& region);

/// Deletes the selected parts, and the links of the deleted bodies. A rope loses only the deleted pulleys.
void deleteSelection(SceneDraft& draft);

/// The selected bodies with what is joined to them, and each link that is on no other body.
CopiedParts copySelection(const SceneDraft& draft);
/// Adds `parts` where they were, or else in the nearest free space to the right, and selects them.
void pasteParts(SceneDraft& draft, const CopiedParts& parts, const SnapSettings& settings);

/// Fixing a body removes the plain joints that then hold nothing. Releasing a pulley mounts it on a hinge.
void setSelectionFixed(SceneDraft& draft, bool isFixed);
void setSelectionCollides(SceneDraft& draft, bool collides);

} // namespace impetus::editor
