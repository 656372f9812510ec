#pragma once

#include "physics/Range.h"

#include <optional>
#include <span>
#include <vector>

// Polyline algorithms. Except for simplifyPolyline, `points` must be sorted by x.

namespace impetus {

/// Returns the first, minimum, maximum and last point in each of `columnCount` columns of equal width.
std::vector<Vec2> computeEnvelope(std::span<const Vec2> points, int columnCount);

/// Returns the points in the range `x`, plus one at each end so that the polyline spans the range.
std::span<const Vec2> getPointsSpanning(std::span<const Vec2> points, Range x);

/// Removes points while the deviation stays within `tolerance`, which is given per axis. Corners are preserved.
std::vector<Vec2> simplifyPolyline(std::span<const Vec2> points, Vec2 tolerance);

/// Clips the polyline to `box`. Segments above or below `box` are clamped to its top or bottom edge.
std::vector<Vec2> clipPolyline(std::span<const Vec2> points, const Aabb& box);

/// Returns the linearly interpolated y at `x`, or nothing if `x` is outside the polyline's range.
std::optional<double> interpolatePolyline(std::span<const Vec2> points, double x);

} // namespace impetus
