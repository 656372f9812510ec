#pragma once

#include "model/Lab.h"

namespace impetus {

/// A mutable copy of the bodies and links of a scene, to which edits are applied in turn.
struct EditedScene {
    explicit EditedScene(const SceneDefinition& scene);

    Parameters parameters;
    std::vector<BodyDefinition> bodies;
    std::vector<LinkDefinition> links;
    std::set<BodyId> editedBodyIds;

    /// Anchors move with their body, and a removed body takes its links with it. An edit of a body that does not exist,
    /// such as one that has merged, has no effect. The body or link must have the edited fields.
    void applyEdit(const ExperimentEdit& edit);
};

/// The definition from which a run would continue with `body`, which is in the state of `snapshot`.
BodyDefinition createCurrentBody(const Snapshot& snapshot, const BodyState& body);

/// The scene from which a run would continue at `snapshot`.
SceneDefinition createCurrentScene(const Snapshot& snapshot);

/// Applies the `edits` of one instant to `scene`, and resolves the resulting overlaps. Throws InputError.
SceneDefinition applySimultaneousEdits(const Lab& lab, const ExperimentEdits& edits, const SceneDefinition& scene);

/// Throws InputError unless `lab` takes `bodyCount` bodies.
void validateBodyCount(const Lab& lab, std::size_t bodyCount);

} // namespace impetus
