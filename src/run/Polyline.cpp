#include "run/Polyline.h"

#include <array>

namespace impetus {
namespace {

double interpolateY(Vec2 a, Vec2 b, double x)
{
    return b.x > a.x ? a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x) : b.y;
}

double computeSquaredSegmentDistance(Vec2 point, Vec2 end)
{
    const double fraction = end == Vec2{} ? 0 : std::clamp(dot(point, end) / squaredLength(end), 0.0, 1.0);
    return squaredLength(point - fraction * end);
}

} // namespace

std::vector<Vec2> computeEnvelope(std::span<const Vec2> points, int columnCount)
{
    std::vector<Vec2> result;
    if (points.empty())
        return result;
    const double width = (points.back().x - points.front().x) / columnCount;
    for (std::size_t first = 0, last = 0; first < points.size(); first = ++last) {
        std::size_t minIndex = first;
        std::size_t maxIndex = first;
        while (last + 1 < points.size() && points[last + 1].x <= points[first].x + width) {
            ++last;
            minIndex = points[last].y < points[minIndex].y ? last : minIndex;
            maxIndex = points[last].y > points[maxIndex].y ? last : maxIndex;
        }
        for (const std::size_t i : {first, std::min(minIndex, maxIndex), std::max(minIndex, maxIndex), last}) {
            if (result.empty() || result.back() != points[i])
                result.push_back(points[i]);
        }
    }
    return result;
}

std::span<const Vec2> getPointsSpanning(std::span<const Vec2> points, Range x)
{
    const auto first = std::ranges::lower_bound(points, x.low, {}, &Vec2::x);
    const auto last = std::ranges::upper_bound(points, x.high, {}, &Vec2::x);
    return {first - (first != points.begin() ? 1 : 0), last + (last != points.end() ? 1 : 0)};
}

// The Ramer–Douglas–Peucker algorithm.
std::vector<Vec2> simplifyPolyline(std::span<const Vec2> points, Vec2 tolerance)
{
    if (points.empty())
        return {};
    std::vector<Vec2> result{points.front()};
    std::vector<std::size_t> endIndices{points.size() - 1};
    for (std::size_t start = 0; start + 1 < points.size();) {
        const auto getScaledOffset = [&](std::size_t i) {
            return Vec2{(points[i].x - points[start].x) / tolerance.x, (points[i].y - points[start].y) / tolerance.y};
        };
        const Vec2 chord = getScaledOffset(endIndices.back());
        std::size_t farthestIndex = start;
        double maxSquaredDistance = 1;
        for (std::size_t i = start + 1; i < endIndices.back(); ++i) {
            if (const double squaredDistance = computeSquaredSegmentDistance(getScaledOffset(i), chord);
                squaredDistance > maxSquaredDistance) {
                maxSquaredDistance = squaredDistance;
                farthestIndex = i;
            }
        }
        if (farthestIndex != start) {
            endIndices.push_back(farthestIndex);
        } else {
            start = endIndices.back();
            endIndices.pop_back();
            result.push_back(points[start]);
        }
    }
    return result;
}

std::vector<Vec2> clipPolyline(std::span<const Vec2> points, const Aabb& box)
{
    std::vector<Vec2> clippedPoints;
    const auto appendPoint = [&](Vec2 point) {
        point.y = box.y.clamp(point.y);
        if (clippedPoints.empty() || clippedPoints.back() != point)
            clippedPoints.push_back(point);
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        Vec2 a = points[i - 1];
        Vec2 b = points[i];
        if (b.x < box.x.low || a.x > box.x.high)
            continue;
        if (a.x < box.x.low)
            a = {box.x.low, interpolateY(a, b, box.x.low)};
        if (b.x > box.x.high)
            b = {box.x.high, interpolateY(a, b, box.x.high)};
        appendPoint(a);
        for (const double edge : a.y < b.y ? std::array{box.y.low, box.y.high} : std::array{box.y.high, box.y.low}) {
            if ((a.y < edge) != (b.y < edge))
                appendPoint({a.x + (b.x - a.x) * (edge - a.y) / (b.y - a.y), edge});
        }
        appendPoint(b);
    }
    return clippedPoints;
}

std::optional<double> interpolatePolyline(std::span<const Vec2> points, double x)
{
    if (points.empty() || x < points.front().x || x > points.back().x)
        return std::nullopt;
    const auto next = std::ranges::lower_bound(points, x, {}, &Vec2::x);
    return next == points.begin() ? next->y : interpolateY(*(next - 1), *next, x);
}

} // namespace impetus
