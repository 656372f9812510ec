#pragma once

#include "model/Lab.h"

namespace impetus {

/// The properties `speed` and `direction` of a free body. Setting one keeps the other.
std::vector<DerivedProperty> createPolarVelocityProperties();

} // namespace impetus
