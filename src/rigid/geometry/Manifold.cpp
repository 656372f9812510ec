#include "rigid/geometry/Manifold.h"

#include <array>

namespace impetus::rigid {

namespace {

using Surface = ManifoldPoint::Surface;

ManifoldPoint swapParts(ManifoldPoint point)
{
    point.normal = -point.normal;
    point.isProbeFirst = !point.isProbeFirst;
    return point;
}

/// A probe at `centre` against the circle about `surfaceCentre`, whose radius is negative for its inside.
ManifoldPoint createCirclePoint(Vec2 centre, double radius, Vec2 surfaceCentre, double surfaceRadius)
{
    const double sign = surfaceRadius < 0 ? -1 : 1;
    const double distance = length(centre - surfaceCentre);
    const Vec2 normal = distance > 0 ? (sign / distance) * (centre - surfaceCentre) : Vec2{0, 1};
    return {centre - radius * normal, normal, sign * distance - surfaceRadius - radius,
            sign < 0 ? Surface::Inside : Surface::Outside};
}

/// The distance along `face` from its start to the foot of `localPoint`, and from there to its end.
std::pair<double, double> computeFaceMargins(const Part& part, std::size_t face, Vec2 localPoint)
{
    if (part.kind == Part::Kind::HalfPlane)
        return {infinity, infinity};
    return {cross(part.normals[face], localPoint - part.vertices[face]),
            cross(part.normals[face], part.vertices[part.getNextIndex(face)] - localPoint)};
}

/// Clips the edge of `incident` that opposes `face` of `reference` to that face.
void clipIncidentEdge(const PlacedPart& reference, std::size_t face, const PlacedPart& incident, bool isIncidentFirst,
                      double maxGap, double cornerTolerance, std::vector<ManifoldPoint>& points)
{
    // Whatever touches an internal edge touches the part behind it, which has the true normal.
    if (!reference.part.isInternal.empty() && reference.part.isInternal[face])
        return;
    const Vec2 localNormal = reference.part.normals[face];
    const Vec2 normal = rotate(localNormal, reference.motion.rotation);
    const Vec2 incidentNormal = rotateBack(normal, incident.motion.rotation);
    const std::vector<Vec2>& normals = incident.part.normals;
    const std::size_t edge =
        std::ranges::min_element(normals, {}, [&](Vec2 other) { return dot(other, incidentNormal); }) - normals.begin();

    // The edge runs against the face, so its end is nearer to the start of the face.
    const std::array indices{incident.part.getNextIndex(edge), edge};
    const std::array ends{reference.motion.toLocal(incident.motion.toWorld(incident.part.vertices[indices[0]])),
                          reference.motion.toLocal(incident.motion.toWorld(incident.part.vertices[indices[1]]))};
    const auto [firstFromStart, firstToEnd] = computeFaceMargins(reference.part, face, ends[0]);
    const auto [secondFromStart, secondToEnd] = computeFaceMargins(reference.part, face, ends[1]);
    if (secondFromStart < cornerTolerance || firstToEnd < cornerTolerance)
        return;
    for (const std::size_t side : {0, 1}) {
        const double margin = side == 0 ? firstFromStart : secondToEnd;
        // A vertex in the notch between two parts must touch both, whichever way rounding puts it.
        const bool isClipped = margin < -3 * cornerTolerance;
        const Vec2 end = isClipped
                             ? ends[side] - margin / (secondFromStart - firstFromStart) * (ends[1 - side] - ends[side])
                             : ends[side];
        const double gap = dot(localNormal, end - reference.part.vertices[face]);
        // Where a vertex lies at the very end of the face, that end is no second point.
        const bool isShadowed = isClipped && std::min(secondFromStart, firstToEnd) < 10 * cornerTolerance &&
                                dot(localNormal, ends[side] - ends[1 - side]) > 0;
        if (gap > maxGap || isShadowed)
            continue;
        const std::size_t probeIndex = !isClipped  ? indices[side]
                                       : side == 0 ? face
                                                   : reference.part.getNextIndex(face);
        const ManifoldPoint point{reference.motion.toWorld(end),
                                  normal,
                                  gap,
                                  Surface::Face,
                                  !isClipped,
                                  static_cast<std::uint16_t>(probeIndex),
                                  static_cast<std::uint16_t>(isClipped ? edge : face)};
        points.push_back(isIncidentFirst ? point : swapParts(point));
    }
}

void findPolygonManifold(const PlacedPart& first, const PlacedPart& second, double maxGap, double cornerTolerance,
                         std::vector<ManifoldPoint>& points)
{
    const FaceSeparation ofSecond = findSeparatingFace(second, first);
    if (ofSecond.separation > maxGap)
        return;
    const FaceSeparation ofFirst =
        second.part.kind == Part::Kind::Polygon ? findSeparatingFace(first, second) : FaceSeparation();
    if (ofFirst.separation > maxGap)
        return;
    // The margin keeps parallel faces from alternating as the reference.
    if (ofFirst.separation > ofSecond.separation + 0.01 * cornerTolerance)
        clipIncidentEdge(first, ofFirst.face, second, false, maxGap, cornerTolerance, points);
    else
        clipIncidentEdge(second, ofSecond.face, first, true, maxGap, cornerTolerance, points);
}

/// The ends of an arc are parts of their own, so only its interior is tested.
void findArcManifold(const PlacedPart& probe, const PlacedPart& arc, double maxGap, double cornerTolerance,
                     std::vector<ManifoldPoint>& points)
{
    const Part& part = probe.part;
    const Vec2 arcCentre = arc.motion.toWorld(arc.part.centre);
    const double arcRadius = arc.part.radius;
    if (part.kind == Part::Kind::Circle) {
        const Vec2 centre = probe.motion.toWorld(part.centre);
        const ManifoldPoint point = createCirclePoint(centre, part.radius, arcCentre,
                                                      length(centre - arcCentre) < arcRadius ? -arcRadius : arcRadius);
        if (point.gap <= maxGap && arc.part.sector.computeMargin(centre - arcCentre) >= 0)
            points.push_back(point);
        return;
    }
    // A deeper feature belongs to a polygon on the other side of the arc.
    const Range gaps{-0.1 * std::min(part.radius, arcRadius), maxGap};
    const Vec2 localCentre = probe.motion.toLocal(arcCentre);
    for (std::size_t i = 0; i < part.vertices.size(); ++i) {
        const Vec2 radial = part.vertices[i] - localCentre;
        const double nextSlope = cross(part.normals[i], radial);
        const double previousSlope = -cross(part.normals[part.getPreviousIndex(i)], radial);
        // A vertex can touch only the side to which both of its edges lead.
        const Vec2 vertex = probe.motion.toWorld(part.vertices[i]);
        ManifoldPoint point =
            createCirclePoint(vertex, 0, arcCentre, nextSlope + previousSlope < 0 ? -arcRadius : arcRadius);
        point.probeIndex = static_cast<std::uint16_t>(i);
        if (nextSlope * previousSlope >= 0 && gaps.contains(point.gap) &&
            arcRadius * arc.part.sector.computeMargin(vertex - arcCentre) >= -cornerTolerance)
            points.push_back(point);

        const double gap = -dot(part.normals[i], radial) - arcRadius;
        const Vec2 normal = -rotate(part.normals[i], probe.motion.rotation);
        const auto [fromStart, toEnd] = computeFaceMargins(part, i, localCentre);
        if (gaps.contains(gap) && fromStart > 0 && toEnd > 0 && arc.part.sector.computeMargin(normal) >= 0)
            points.push_back(
                {arcCentre + arcRadius * normal, normal, gap, Surface::Face, false, 0, static_cast<std::uint16_t>(i)});
    }
}

/// A point against a polygon: as a corner, it has no normal near the polygon's own corners.
void findPointManifold(const PlacedPart& probe, const PlacedPart& polygon, double maxGap, double cornerTolerance,
                       std::vector<ManifoldPoint>& points)
{
    const ManifoldPoint point = findClosestPoint(probe, polygon);
    if (point.gap > maxGap || point.surface != Surface::Face)
        return;
    const auto [fromStart, toEnd] =
        computeFaceMargins(polygon.part, point.surfaceIndex, polygon.motion.toLocal(point.position));
    if (std::min(fromStart, toEnd) >= cornerTolerance)
        points.push_back(point);
}

} // namespace

FaceSeparation findSeparatingFace(const PlacedPart& surface, const PlacedPart& probe)
{
    const Vec2 rotation = rotateBack(surface.motion.rotation, probe.motion.rotation);
    const Vec2 offset = surface.motion.toLocal(probe.motion.position);
    FaceSeparation best;
    for (std::size_t face = 0; face < surface.part.normals.size(); ++face) {
        const Vec2 normal = rotate(surface.part.normals[face], rotation);
        double lowest =
            probe.part.kind == Part::Kind::Circle ? dot(normal, probe.part.centre) - probe.part.radius : infinity;
        for (const Vec2 vertex : probe.part.vertices)
            lowest = std::min(lowest, dot(normal, vertex));
        const double separation = lowest + dot(surface.part.normals[face], offset - surface.part.vertices[face]);
        if (separation > best.separation)
            best = {separation, face};
    }
    return best;
}

ManifoldPoint findClosestPoint(const PlacedPart& circle, const PlacedPart& other)
{
    const Vec2 centre = circle.motion.toWorld(circle.part.centre);
    const double radius = circle.part.radius;
    if (other.part.kind == Part::Kind::Circle)
        return createCirclePoint(centre, radius, other.motion.toWorld(other.part.centre), other.part.radius);
    const auto [separation, face] = findSeparatingFace(other, circle);
    const auto [fromStart, toEnd] = computeFaceMargins(other.part, face, other.motion.toLocal(centre));
    if (std::min(fromStart, toEnd) < 0 && separation + radius >= 0) {
        const std::size_t vertex = fromStart < 0 ? face : other.part.getNextIndex(face);
        ManifoldPoint point = createCirclePoint(centre, radius, other.motion.toWorld(other.part.vertices[vertex]), 0);
        point.surface = Surface::Vertex;
        point.surfaceIndex = static_cast<std::uint16_t>(vertex);
        return point;
    }
    const Vec2 normal = rotate(other.part.normals[face], other.motion.rotation);
    return {centre - radius * normal, normal, separation, Surface::Face, true, 0, static_cast<std::uint16_t>(face)};
}

void findManifold(const PlacedPart& first, const PlacedPart& second, double maxGap, double cornerTolerance,
                  std::vector<ManifoldPoint>& points)
{
    if (second.part.kind == Part::Kind::Arc)
        findArcManifold(first, second, maxGap, cornerTolerance, points);
    else if (first.part.kind == Part::Kind::Polygon)
        findPolygonManifold(first, second, maxGap, cornerTolerance, points);
    else if (first.part.radius == 0 && second.part.kind == Part::Kind::Polygon)
        findPointManifold(first, second, maxGap, cornerTolerance, points);
    else if (const ManifoldPoint point = findClosestPoint(first, second); point.gap <= maxGap)
        points.push_back(point);
}

} // namespace impetus::rigid
