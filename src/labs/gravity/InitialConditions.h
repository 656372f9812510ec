#pragma once

#include "model/Lab.h"

namespace impetus::gravity {

/// Selecting a layout also sets `softening` and `collisions`, without which close encounters would disrupt the system.
ParamSpec createLayoutParam();

/// Returns the `softening` for a galaxy of the given `size`. Empty for the other layouts.
Parameters computeLayoutSoftening(const Parameters& parameters);

/// Whether `total_mass` and `size` apply to the layout.
bool isLayoutScalable(const Parameters& parameters);

/// Generates bodies from `layout`, `count`, `seed`, `total_mass` and `size`, with orbital speeds for `G` and
/// `softening`.
BodyList generateBodies(const Parameters& parameters);

} // namespace impetus::gravity
