#include "model/Shape.h"

#include "physics/Overloaded.h"

#include <algorithm>
#include <numbers>

namespace impetus {

namespace {

/// Sums `getTerm(a, b)` over the edges, with both ends relative to `origin`.
template <typename Term>
auto sumOverEdges(const Polygon& polygon, Vec2 origin, Term getTerm)
{
    const auto& points = polygon.points;
    decltype(getTerm(origin, origin)) sum{};
    for (std::size_t i = 0; i < points.size(); ++i)
        sum += getTerm(points[i] - origin, points[(i + 1) % points.size()] - origin);
    return sum;
}

double computeMaxDistance(const ImmutableVector<Vec2>& points, Vec2 centre)
{
    double distance = 0;
    for (const Vec2 point : points)
        distance = std::max(distance, length(point - centre));
    return distance;
}

double computeTrackRadius(const Track& track, Vec2 centre)
{
    double maxSagitta = 0;
    for (std::size_t i = 0; i + 1 < track.points.size(); ++i)
        maxSagitta = std::max(maxSagitta, length(track.points[i + 1] - track.points[i]) / 2 *
                                              std::tan(std::abs(track.getArcAngle(i)) * radiansPerDegree / 4));
    return computeMaxDistance(track.points, centre) + maxSagitta;
}

} // namespace

Arc computeArc(Vec2 start, Vec2 end, double degrees)
{
    const double halfAngle = degrees * radiansPerDegree / 2;
    const Vec2 halfChord = (end - start) / 2;
    return {start + halfChord + perpendicular(halfChord) / std::tan(halfAngle),
            length(halfChord) / std::abs(std::sin(halfAngle))};
}

double computeSignedArea(const Polygon& polygon)
{
    return sumOverEdges(polygon, polygon.points[0], cross) / 2;
}

Vec2 computeCentroid(const Polygon& polygon)
{
    const Vec2 origin = polygon.points[0];
    return origin + sumOverEdges(polygon, origin, [](Vec2 a, Vec2 b) { return cross(a, b) * (a + b); }) /
                        (6 * computeSignedArea(polygon));
}

double computeBoundingRadius(const Shape& shape, Vec2 centre)
{
    return std::visit(Overloaded{[](const Circle& circle) { return circle.radius; }, [](const Point&) { return 0.0; },
                                 [](const Block& block) { return length({block.width, block.height}) / 2; },
                                 [&](const Polygon& polygon) { return computeMaxDistance(polygon.points, centre); },
                                 [&](const Track& track) { return computeTrackRadius(track, centre); }},
                      shape);
}

double computeSquaredGyrationRadius(const Shape& shape)
{
    const auto computeForCircle = [](const Circle& circle) {
        using enum Circle::MassDistribution;
        return square(circle.radius) * (circle.massDistribution == Ball   ? 0.4
                                        : circle.massDistribution == Disc ? 0.5
                                                                          : 1);
    };
    const auto computeForPolygon = [](const Polygon& polygon) {
        const auto getMoment = [](Vec2 a, Vec2 b) { return cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)); };
        return sumOverEdges(polygon, computeCentroid(polygon), getMoment) / (12 * computeSignedArea(polygon));
    };
    return std::visit(Overloaded{computeForCircle, computeForPolygon,
                                 [](const Block& block) { return (square(block.width) + square(block.height)) / 12; },
                                 [](const auto&) { return 0.0; }},
                      shape);
}

} // namespace impetus
