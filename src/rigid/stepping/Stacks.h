#pragma once

#include "rigid/stepping/ContactBatch.h"

namespace impetus::rigid {

/// Contacts from the bottom upwards, at each of which a body lies on no other and is the only one that the lower
/// carries.
using Stack = std::vector<const FaceContact*>;

/// Returns the stacks that are too tall for the sweeps. They share no movable body.
std::vector<Stack> findStacks(std::span<const ContactBatch> batches, std::size_t bodyCount);

} // namespace impetus::rigid
