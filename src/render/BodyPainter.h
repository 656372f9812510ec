#pragma once

#include "model/SceneOverlay.h"
#include "model/Snapshot.h"
#include "render/PaintContext.h"

namespace impetus {

/// A body's centre and radius in the view, in pixels.
struct ProjectedBody {
    const BodyState* body = nullptr;
    QPointF centre;
    double radius = 0;
};

void paintSphere(const PaintContext& context, QPointF centre, double radius, const QColor& color, double gloss);

/// Enforces a minimum radius, so that the body is visible at any zoom. The minimum is larger for a texture, and in a
/// small system.
ProjectedBody projectBody(const Projection& projection, const Experiment& experiment, const BodyState& body);

/// Paints the visible bodies back to front and returns them in that order. For a large system, returns only the
/// selected, named and large bodies.
std::vector<ProjectedBody> paintBodies(const PaintContext& context, const Snapshot& snapshot,
                                       const SceneOverlay& overlay, bool colorBySpeed);

/// Gives each of a few plain bodies the marker of its curves, so that it can be told apart without its colour.
void paintBodyMarkers(const PaintContext& context, const std::vector<ProjectedBody>& balls, const Snapshot& snapshot);

/// Paints shadows on the floor, for the perspective view.
void paintShadows(const PaintContext& context, const std::vector<BodyState>& bodies, double floorHeight);

} // namespace impetus
