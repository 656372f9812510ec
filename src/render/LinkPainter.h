#pragma once

#include "model/Snapshot.h"
#include "render/PaintContext.h"

namespace impetus {

/// Paints the links that are behind the movable bodies, or else those in front: the joints, and the links that are
/// attached off centre.
void paintLinks(const PaintContext& context, const Snapshot& snapshot, bool isInFront);

} // namespace impetus
