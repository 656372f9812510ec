#include "editor/Surfaces.h"

#include "model/Error.h"
#include "model/ShapeOutline.h"
#include "rigid/world/Validation.h"

namespace impetus::editor {

namespace {

Vec2 computeOutwardNormal(const Surface& surface)
{
    return perpendicular(surface.start - surface.end) / length(surface.start - surface.end);
}

void appendSegmentOffsets(const Vertex& vertex, const Surface& surface, Vec2 direction, std::vector<double>& offsets)
{
    const Vec2 normal = computeOutwardNormal(surface);
    const double rate = dot(direction, normal);
    if (std::abs(rate) < 1e-9)
        return;
    for (const double side : {1.0, -1.0}) {
        const double offset = (side * vertex.radius + dot(surface.start - vertex.position, normal)) / rate;
        if ((side > 0 || surface.isTwoSided) && surface.containsProjection(vertex.position + offset * direction))
            offsets.push_back(offset);
    }
}

void appendArcOffsets(const Vertex& vertex, const Surface& surface, Vec2 direction, std::vector<double>& offsets)
{
    const Vec2 toCentre = surface.circle.centre - vertex.position;
    for (const double side : {1.0, -1.0}) {
        const double radius = surface.circle.radius + side * vertex.radius;
        const double discriminant = square(radius) - square(cross(direction, toCentre));
        if (radius <= 0 || discriminant <= 1e-9 * square(radius) || (side < 0 && !surface.isTwoSided))
            continue;
        for (const double root : {std::sqrt(discriminant), -std::sqrt(discriminant)}) {
            if (const double offset = dot(direction, toCentre) + root;
                surface.containsProjection(vertex.position + offset * direction))
                offsets.push_back(offset);
        }
    }
}

} // namespace

bool Surface::containsProjection(Vec2 point) const
{
    constexpr double margin = 1e-12;
    if (arcAngle == 0)
        return Range{-margin, 1 + margin}.contains(dot(point - start, end - start) / squaredLength(end - start));
    const Vec2 local = rotateBack(point - circle.centre, start - circle.centre);
    const double degrees = std::copysign(1, arcAngle) * std::atan2(local.y, local.x) / radiansPerDegree;
    return (degrees < -margin ? degrees + 360 : degrees) <= std::abs(arcAngle) + margin;
}

Surface createFloorSurface()
{
    constexpr double halfWidth = 1e7;
    return {.start = {halfWidth, 0}, .end = {-halfWidth, 0}};
}

std::vector<Surface> listSurfaces(const BodyDefinition& body)
{
    if (const auto* circle = std::get_if<Circle>(&body.shape)) {
        const Vec2 start = body.position + Vec2{circle->radius, 0};
        return {{body.id, 0, start, start, 360, {body.position, circle->radius}}};
    }
    const auto* track = std::get_if<Track>(&body.shape);
    std::vector<Vec2> points = track ? track->points.getItems() : createOutline(body, getPose(body));
    if (const auto* polygon = std::get_if<Polygon>(&body.shape); polygon && computeSignedArea(*polygon) < 0)
        std::ranges::reverse(points);
    if (!track && !points.empty())
        points.push_back(points.front());
    std::vector<Surface> surfaces;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const double degrees = track ? track->getArcAngle(i) : 0;
        if (points[i] != points[i + 1])
            surfaces.push_back({body.id, surfaces.size(), points[i], points[i + 1], degrees,
                                degrees == 0 ? Arc() : computeArc(points[i], points[i + 1], degrees),
                                track != nullptr});
    }
    return surfaces;
}

std::vector<Vertex> listVertices(std::span<const BodyDefinition> bodies)
{
    std::vector<Vertex> vertices;
    for (const BodyDefinition& body : bodies | std::views::filter(canCollide)) {
        const auto* track = std::get_if<Track>(&body.shape);
        for (const Vec2 point : track ? track->points.getItems() : createOutline(body, getPose(body)))
            vertices.push_back({point});
        if (const auto* circle = std::get_if<Circle>(&body.shape))
            vertices.push_back({body.position, circle->radius});
    }
    return vertices;
}

std::vector<Support> listSupports(const Surface& surface, Vec2 point)
{
    constexpr double minNormalY = 0.01;
    const bool isCurved = surface.arcAngle != 0;
    const Vec2 radial = point - surface.circle.centre;
    const Vec2 normal = !isCurved          ? computeOutwardNormal(surface)
                        : radial == Vec2{} ? upDirection
                                           : radial / length(radial);
    std::vector<Support> supports;
    if (normal.y > minNormalY)
        supports.push_back({surface, normal});
    if (surface.isTwoSided && (-normal.y > minNormalY || (isCurved && length(radial) < surface.circle.radius)))
        supports.push_back({surface, -normal, isCurved});
    return supports;
}

std::optional<double> computeRestOffset(std::span<const Vertex> vertices, const Support& support)
{
    const auto& [surface, normal, isConcave] = support;
    const Vec2 origin = surface.arcAngle == 0 ? surface.start : surface.circle.centre;
    double offset = -infinity;
    for (const Vertex& vertex : vertices) {
        double height = surface.circle.radius + vertex.radius; // of the touching vertex above `origin`
        if (isConcave) {
            const double radius = surface.circle.radius - vertex.radius;
            const double lateralDistance = std::abs(cross(normal, vertex.position - origin));
            if (lateralDistance >= radius)
                return std::nullopt;
            height = -std::sqrt(square(radius) - square(lateralDistance));
        }
        offset = std::max(offset, height - dot(vertex.position - origin, normal));
    }
    return vertices.empty() ? std::nullopt : std::optional(offset);
}

std::vector<double> listContactOffsets(std::span<const Vertex> vertices, std::span<const Surface> surfaces,
                                       Vec2 direction)
{
    std::vector<double> offsets;
    for (const Surface& surface : surfaces) {
        for (const Vertex& vertex : vertices)
            (surface.arcAngle == 0 ? appendSegmentOffsets : appendArcOffsets)(vertex, surface, direction, offsets);
    }
    return offsets;
}

bool hasOverlap(const BodyDefinition& body, std::span<const BodyDefinition> obstacles, bool hasFloor)
{
    if (!canCollide(body) || std::holds_alternative<Track>(body.shape))
        return false;
    std::vector<BodyDefinition> bodies{
        {.mass = 1, .shape = body.shape, .position = body.position, .angle = body.angle}};
    const double radius = body.getRadius();
    for (const BodyDefinition& other : obstacles) {
        if (length(other.position - body.position) < radius + other.getRadius())
            bodies.push_back({.id = bodies.back().id + 1,
                              .shape = other.shape,
                              .position = other.position,
                              .angle = other.angle,
                              .isFixed = true});
    }
    rigid::Environment environment{};
    if (hasFloor)
        environment.boundaries.push_back({upDirection, 0, environment.coefficients});
    try {
        rigid::validatePositions(
            rigid::Scene(std::move(environment), bodies, {}), [](int) { return Text(); }, rigid::inputTolerance / 20);
        return false;
    } catch (const InputError&) {
        return true;
    }
}

bool canCollide(const BodyDefinition& body)
{
    return body.collides && !std::holds_alternative<Point>(body.shape);
}

} // namespace impetus::editor
