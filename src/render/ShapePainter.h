#pragma once

#include "model/Pose.h"
#include "render/BodyPainter.h"

namespace impetus {

/// Draws the shape of `body` at `pose` with the current pen and brush. A track is not filled.
void drawShape(const PaintContext& context, const BodyDefinition& body, const Pose& pose);

/// Paints `body` at the pose of `state`. A fixed one is hatched.
void paintRigidBody(const PaintContext& context, const BodyDefinition& body, const BodyState& state,
                    const Experiment& experiment);

/// Paints the fixed or else the movable bodies of a lab of rigid bodies.
void paintRigidBodies(const PaintContext& context, const Snapshot& snapshot, bool paintsFixedBodies);

/// Paints a halo along the outline of the first selected body, and a broken one along that of any other.
void paintSelectionOutlines(const PaintContext& context, const Snapshot& snapshot);

/// The movable bodies that get labels and arrows: all in a small scene, and otherwise the selected ones.
std::vector<ProjectedBody> projectRigidBodies(const Projection& projection, const Snapshot& snapshot);

/// The topmost body under `pixel`, or else the nearest one within `hitRadius` pixels.
const BodyState* findRigidBodyAt(const Projection& projection, const Snapshot& snapshot, QPointF pixel,
                                 double hitRadius);

} // namespace impetus
