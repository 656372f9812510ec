#pragma once

#include "rigid/geometry/Part.h"

#include <cstdint>

namespace impetus::rigid {

/// A part where its body is.
struct PlacedPart {
    const Part& part;
    const Motion& motion;
};

/// Where two parts touch or come close. One of them has the probe, a circle or a vertex, and the other the surface.
struct ManifoldPoint {
    enum class Surface : std::uint8_t { Face, Vertex, Outside, Inside }; ///< The last two are sides of a circle or arc.

    Vec2 position;
    Vec2 normal; ///< Towards the first part.
    double gap = 0;
    Surface surface = Surface::Face;
    bool isProbeFirst = true;
    std::uint16_t probeIndex = 0;   ///< Of a polygon's vertex.
    std::uint16_t surfaceIndex = 0; ///< Of a polygon's face or vertex.
};

/// The face of `surface` from which the vertices or the circle of `probe` are farthest.
struct FaceSeparation {
    double separation = -infinity;
    std::size_t face = 0;
};
FaceSeparation findSeparatingFace(const PlacedPart& surface, const PlacedPart& probe);

/// Appends the points with a gap of at most `maxGap`. The kind of `first` is not later than that of `second`.
///
/// Corners that overlap by less than `cornerTolerance` give no point, because either face could be the surface. Thus a
/// block slides over the seam between two others.
void findManifold(const PlacedPart& first, const PlacedPart& second, double maxGap, double cornerTolerance,
                  std::vector<ManifoldPoint>& points);

/// The closest approach of a circle to a circle, a polygon or a half-plane.
ManifoldPoint findClosestPoint(const PlacedPart& circle, const PlacedPart& other);

} // namespace impetus::rigid
