#include "rigid/geometry/Part.h"

#include "physics/Overloaded.h"
#include "rigid/geometry/ConvexDecomposition.h"

#include <array>
#include <set>

namespace impetus::rigid {

namespace {

Part createPolygonPart(std::vector<Vec2> vertices)
{
    Part part{.kind = Part::Kind::Polygon, .vertices = std::move(vertices)};
    Aabb bounds;
    for (std::size_t i = 0; i < part.vertices.size(); ++i) {
        const Vec2 edge = part.vertices[part.getNextIndex(i)] - part.vertices[i];
        part.normals.push_back(-perpendicular(edge) / length(edge));
        bounds.expandToInclude(part.vertices[i]);
    }
    part.centre = bounds.getCentre();
    for (const Vec2 vertex : part.vertices)
        part.radius = std::max(part.radius, length(vertex - part.centre));
    return part;
}

void markInternalEdges(std::vector<Part>& parts)
{
    std::set<std::array<double, 4>> edges;
    for (const Part& part : parts) {
        for (std::size_t i = 0; i < part.vertices.size(); ++i)
            edges.insert({part.vertices[i].x, part.vertices[i].y, part.vertices[part.getNextIndex(i)].x,
                          part.vertices[part.getNextIndex(i)].y});
    }
    for (Part& part : parts) {
        for (std::size_t i = 0; i < part.vertices.size(); ++i)
            part.isInternal.push_back(
                edges.contains({part.vertices[part.getNextIndex(i)].x, part.vertices[part.getNextIndex(i)].y,
                                part.vertices[i].x, part.vertices[i].y}));
    }
}

std::vector<Part> createTrackParts(const Track& track, Vec2 position)
{
    // A flatter arc is within 10⁻⁷ of its length from its chord, and its centre is too far away to compute with.
    constexpr double minArcAngle = 5e-5;
    std::vector<Part> parts;
    for (std::size_t i = 0; i + 1 < track.points.size(); ++i) {
        const Vec2 start = track.points[i] - position;
        const Vec2 end = track.points[i + 1] - position;
        const double degrees = track.getArcAngle(i);
        if (start == end)
            continue;
        if (std::abs(degrees) < minArcAngle) {
            parts.push_back(createPolygonPart({start, end}));
            continue;
        }
        const Arc arc = computeArc(start, end, degrees);
        const Vec2 bisector = -std::copysign(1 / length(end - start), degrees) * perpendicular(end - start);
        if (parts.empty()) // any other start is the end of the part before
            parts.push_back({.centre = start});
        parts.push_back({.kind = Part::Kind::Arc,
                         .centre = arc.centre,
                         .radius = arc.radius,
                         .sector = {bisector, std::abs(degrees) * radiansPerDegree / 2},
                         .vertices = {start, end}});
        parts.push_back({.centre = end});
    }
    return parts;
}

} // namespace

Sector Part::computeNormalCone(std::size_t vertex) const
{
    const Vec2 before = normals[getPreviousIndex(vertex)];
    const double halfAngle = std::abs(std::atan2(cross(before, normals[vertex]), dot(before, normals[vertex]))) / 2;
    return {rotate(before, createUnitVector(halfAngle)), halfAngle};
}

Aabb Part::computeBounds(const Motion& motion) const
{
    if (kind == Kind::Circle)
        return Aabb::createFromPoint(motion.toWorld(centre)).getInflated(radius);
    Aabb bounds;
    for (const Vec2 vertex : vertices)
        bounds.expandToInclude(motion.toWorld(vertex));
    if (kind == Kind::HalfPlane) {
        const auto extend = [](Range range, double normal) {
            constexpr double far = 1e300; // finite, so that the box has a centre
            return Range{normal == -1 ? range.low : -far, normal == 1 ? range.high : far};
        };
        return {extend(bounds.x, normals[0].x), extend(bounds.y, normals[0].y)};
    }
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        if (kind == Kind::Arc && sector.computeMargin(direction) > 0)
            bounds.expandToInclude(motion.toWorld(centre + radius * direction));
    }
    return bounds;
}

std::vector<Part> createParts(const Shape& shape, Vec2 position, double angle)
{
    const auto createForBlock = [&](const Block& block) {
        std::vector<Vec2> corners;
        for (const Vec2 sign : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
            corners.push_back(rotate({sign.x * block.width / 2, sign.y * block.height / 2}, createUnitVector(angle)));
        return std::vector{createPolygonPart(std::move(corners))};
    };
    const auto createForPolygon = [&](const Polygon& polygon) {
        std::vector<Part> parts;
        for (std::vector<Vec2>& piece : decomposePolygon(polygon)) {
            for (Vec2& vertex : piece)
                vertex -= position;
            parts.push_back(createPolygonPart(std::move(piece)));
        }
        markInternalEdges(parts);
        return parts;
    };
    return std::visit(Overloaded{[](const Point&) { return std::vector<Part>(); },
                                 [](const Circle& circle) { return std::vector{Part{.radius = circle.radius}}; },
                                 [&](const Track& track) { return createTrackParts(track, position); }, createForBlock,
                                 createForPolygon},
                      shape);
}

Part createHalfPlane(Vec2 normal, double offset)
{
    return {.kind = Part::Kind::HalfPlane, .vertices = {-offset * normal}, .normals = {normal}};
}

double computeThickness(const Part& part)
{
    double thickness = 2 * part.radius;
    for (std::size_t face = 0; face < part.normals.size(); ++face) {
        double width = 0;
        for (const Vec2 vertex : part.vertices)
            width = std::max(width, dot(part.normals[face], part.vertices[face] - vertex));
        thickness = std::min(thickness, width);
    }
    return thickness;
}

} // namespace impetus::rigid
