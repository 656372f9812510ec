#pragma once

#include "model/Shape.h"

#include <span>

namespace impetus::editor {

/// The fewest points of `path` that stay within `tolerance` of it (Douglas–Peucker), and never more than 100.
std::vector<Vec2> simplifyPath(std::span<const Vec2> path, double tolerance);

/// A track without corners through `points`, of which there are at least two and no neighbours are equal. Each span is
/// a biarc. Three points give one circle.
Track fitTrack(std::span<const Vec2> points);

} // namespace impetus::editor
