#pragma once

#include "render/LabelPlacer.h"
#include "render/ScenePainter.h"

namespace impetus {

/// Maps a body's velocity to its arrow. SceneDragController uses the inverse to set a velocity from the arrow's tip.
class VelocityArrows {
public:
    VelocityArrows(const Projection& projection, const SceneOverlay& overlay, const SceneStyle& style,
                   const State& state);

    QLineF computeArrow(const ProjectedBody& ball) const;
    /// The velocity whose arrow ends at the pixel `tip`, in the 2D view.
    Vec2 computeVelocity(const ProjectedBody& ball, QPointF tip) const;

private:
    const Projection& projection_;
    double pixelsPerSpeed_;
    Vec2 referenceVelocity_; ///< Drawn with zero length.
};

/// Paints the velocity, acceleration and force arrows whose layers are visible.
void paintArrows(const PaintContext& context, const std::vector<ProjectedBody>& balls, const Snapshot& snapshot,
                 const SceneOverlay& overlay, const SceneStyle& style, LabelPlacer& labelPlacer);

} // namespace impetus
