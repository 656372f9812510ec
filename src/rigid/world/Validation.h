#pragma once

#include "model/Text.h"
#include "rigid/scene/Scene.h"

#include <functional>

namespace impetus::rigid {

/// Names a body in a message, by its index.
using BodyNamer = std::function<Text(int index)>;

/// Relative to the thinner body, or to the speed. It allows for values that were typed with four digits.
inline constexpr double inputTolerance = 1e-3;

// Each throws InputError that names the body or the link.

/// Rejects polygons and tracks from which no Scene can be compiled.
void validateShapes(std::span<const BodyDefinition> bodies, const BodyNamer& getName);
/// Rejects bodies that overlap, and links that cannot hold at the initial positions.
void validatePositions(const Scene& scene, const BodyNamer& getName, double maxOverlap = inputTolerance);
/// Rejects links that contradict each other or the initial velocities. A motor may start a mechanism that is at rest.
void validateVelocities(const Scene& scene);

} // namespace impetus::rigid
