#pragma once

#include "model/Lab.h"

namespace impetus::workshop {

/// The slope of a ramp: a right triangle with a horizontal base, or a straight track.
GeometricProperty createSlopeProperty();
/// The release height of a round body on a track, and the angle of a ladder.
std::vector<GeometricProperty> createPlacementProperties();
/// The length and the angle of a pendulum, and the position of a link's fixed end.
std::vector<GeometricProperty> createLinkGeometryProperties();

} // namespace impetus::workshop
