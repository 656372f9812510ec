#include "editor/CurveFitting.h"

#include "model/BodyFields.h"

#include <algorithm>

namespace impetus::editor {

namespace {

/// Appends the points of `path` that are kept, but for the first.
void appendSimplifiedPath(std::span<const Vec2> path, double tolerance, std::vector<Vec2>& points)
{
    const Vec2 chord = path.back() - path.front();
    const auto computeDeviation = [&](Vec2 point) {
        const Vec2 offset = point - path.front();
        return length(offset -
                      (chord == Vec2{} ? 0 : std::clamp(dot(offset, chord) / dot(chord, chord), 0.0, 1.0)) * chord);
    };
    const auto farthest = std::ranges::max_element(path, {}, computeDeviation);
    if (path.size() <= 2 || computeDeviation(*farthest) <= tolerance)
        return points.push_back(path.back());
    appendSimplifiedPath({path.begin(), farthest + 1}, tolerance, points);
    appendSimplifiedPath({farthest, path.end()}, tolerance, points);
}

} // namespace

std::vector<Vec2> simplifyPath(std::span<const Vec2> path, double tolerance)
{
    constexpr std::size_t maxPointCount = 100;
    std::vector points{path.front()};
    appendSimplifiedPath(path, tolerance, points);
    return points.size() <= maxPointCount ? points : simplifyPath(path, 2 * tolerance);
}

Track fitTrack(std::span<const Vec2> points)
{
    const std::size_t spanCount = points.size() - 1;
    const auto getChord = [&](std::size_t span) { return points[span + 1] - points[span]; };
    // The tangent at an inner point is that of the circle through the point and its neighbours.
    const auto computeTangentAngle = [&](std::size_t index, std::size_t span) {
        const Vec2 before = getChord(index - 1);
        const Vec2 after = getChord(index);
        const Vec2 tangent = squaredLength(after) * before + squaredLength(before) * after;
        return computeDirection(rotateBack(tangent, getChord(span)));
    };
    std::vector trackPoints{points[0]};
    std::vector<double> arcAngles;
    const auto appendArc = [&](Vec2 end, double degrees) {
        trackPoints.push_back(end);
        arcAngles.push_back(std::abs(degrees) < 1e-6 ? 0 : std::clamp(degrees, -359.0, 359.0));
    };
    for (std::size_t span = 0; span < spanCount; ++span) {
        double startAngle = span > 0 ? computeTangentAngle(span, span) : 0;
        const double endAngle = span + 1 < spanCount ? computeTangentAngle(span + 1, span) : -startAngle;
        startAngle = span > 0 ? startAngle : -endAngle;
        if (std::abs(startAngle + endAngle) < 1e-9) {
            appendArc(points[span + 1], 2 * endAngle);
            continue;
        }
        // The joint of the two arcs is on the perpendicular bisector of the chord.
        const double jointAngle = (startAngle - endAngle) / 4;
        appendArc(points[span] + rotate(getChord(span), {0.5, std::tan(jointAngle * radiansPerDegree) / 2}),
                  2 * (jointAngle - startAngle));
        appendArc(points[span + 1], 2 * (endAngle + jointAngle));
    }
    return {std::move(trackPoints), std::move(arcAngles)};
}

} // namespace impetus::editor
