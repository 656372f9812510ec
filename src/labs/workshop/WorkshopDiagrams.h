#pragma once

#include "model/FreeBodyDiagram.h"
#include "model/Snapshot.h"

namespace impetus::workshop {

/// `body` is a movable body of `snapshot`. Forces that are zero within rounding error are left out.
FreeBodyDiagram createFreeBodyDiagram(const Snapshot& snapshot, const BodyState& body);

/// The diagrams of the selected movable bodies. Without any, those of all movable bodies of a small scene.
std::vector<FreeBodyDiagram> createFreeBodyDiagrams(const Snapshot& snapshot);

} // namespace impetus::workshop
