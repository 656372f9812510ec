#pragma once

#include "rigid/scene/Scene.h"

namespace impetus::rigid {

/// Raises the static coefficient to the kinetic one.
ContactCoefficients normaliseCoefficients(ContactCoefficients coefficients);

/// Adds the constraints, loads and pair overrides of `links` to `scene`, which has its bodies.
void compileLinks(std::span<const LinkDefinition> links, Scene& scene);

} // namespace impetus::rigid
