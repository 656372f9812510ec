#pragma once

#include "render/DiagramFigure.h"
#include "render/ScenePainter.h"

namespace impetus {

/// The scale of the force arrows in a scene of rigid bodies. It is constant unless an arrow would be too long.
double computePixelsPerNewton(const Projection& projection, const SceneOverlay& overlay, const SceneStyle& style);

/// Keeps labels from crossing the outline of `body`.
void reserveOutline(const Projection& projection, const BodyDefinition& definition, const BodyState& body,
                    LabelPlacer& labelPlacer);

/// Paints `diagrams` with a key to their scale, and to their axes if components are shown.
void paintDiagrams(const PaintContext& context, std::span<const FreeBodyDiagram> diagrams,
                   const DiagramOptions& options, LabelPlacer& labelPlacer);

/// Paints the diagrams whose layers are visible, and the applied forces of all other bodies.
void paintRigidBodyForces(const PaintContext& context, const Snapshot& snapshot, const SceneOverlay& overlay,
                          const SceneStyle& style, LabelPlacer& labelPlacer);

} // namespace impetus
