#pragma once

#include "model/Lab.h"

namespace impetus::gravity {

/// The properties `semi_major_axis`, `period` and `eccentricity` of a body's two-body orbit about its primary. Setting
/// one keeps the direction of the body from the primary, the sense of rotation and the true anomaly, and moves the
/// body's satellites with it. The first two keep the eccentricity, and the last keeps the semi-major axis.
std::vector<DerivedProperty> createOrbitProperties();

/// Gives the subject body the velocity of a circular orbit through its position. Throws InputError if it has no
/// primary.
ExperimentEdits createCircularOrbitEdits(const Snapshot& snapshot);

} // namespace impetus::gravity
