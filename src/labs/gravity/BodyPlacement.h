#pragma once

#include "model/Lab.h"

namespace impetus::gravity {

/// Creates a body with the mass and radius of the median-mass body, on a circular orbit.
BodyDefinition createOrbitingBody(const Snapshot& snapshot, std::optional<Vec2> position);

/// Predicts about one orbit of body `bodyId`. If it is bound to a much heavier body, the path is in that body's frame.
std::vector<Vec2> predictTrajectory(const Snapshot& snapshot, BodyId bodyId);

} // namespace impetus::gravity
