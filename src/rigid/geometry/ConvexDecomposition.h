#pragma once

#include "model/Shape.h"

#include <optional>

namespace impetus::rigid {

/// The indices of the first points of two edges that cross or touch, if there are any. Repeated points are ignored.
std::optional<std::pair<std::size_t, std::size_t>> findSelfIntersection(const Polygon& polygon);

/// Splits a simple polygon into convex, anticlockwise pieces: ear clipping, then Hertel and Mehlhorn's merging.
std::vector<std::vector<Vec2>> decomposePolygon(const Polygon& polygon);

} // namespace impetus::rigid
