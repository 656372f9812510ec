#include "labs/workshop/Assembly.h"

#include "model/LinkFields.h"
#include "model/ShapeOutline.h"

#include <ranges>

namespace impetus::workshop {

namespace {

constexpr double minSupportNormalY = 0.01; // a vertical wall supports nothing

/// The unit normal of the outline of `body` where it is nearest to `point`, on the side of `outsidePoint`.
Vec2 findOutlineNormal(const BodyDefinition& body, Vec2 point, Vec2 outsidePoint, double tolerance)
{
    std::vector<Vec2> outline = createOutline(body, getPose(body));
    if (outline.empty())
        return (point - body.position) / length(point - body.position);
    if (!std::holds_alternative<Track>(body.shape))
        outline.push_back(outline.front());
    Vec2 normal;
    double minDistance = infinity;
    for (const auto& [start, end] : outline | std::views::pairwise) {
        const Vec2 edge = end - start;
        if (edge == Vec2{})
            continue;
        const double fraction = std::clamp(dot(point - start, edge) / squaredLength(edge), 0.0, 1.0);
        const double side = cross(edge, outsidePoint - start) / length(edge);
        // At a corner, the edge wins that `outsidePoint` is farthest from.
        const double distance =
            length(point - start - fraction * edge) - 1e-6 * std::min(std::abs(side), tolerance * 1e3);
        if (distance < minDistance) {
            minDistance = distance;
            normal = std::copysign(1 / length(edge), side) * perpendicular(edge);
        }
    }
    return normal;
}

/// Unlike the sampled outline, this is exact on an arc, whose radius may be large against the touch tolerance.
Vec2 findNearestTrackPoint(const Track& track, Vec2 point)
{
    Vec2 nearest = track.points[0];
    const auto keepIfNearer = [&](Vec2 candidate) {
        nearest = length(candidate - point) < length(nearest - point) ? candidate : nearest;
    };
    for (std::size_t i = 0; i + 1 < track.points.size(); ++i) {
        const Vec2 start = track.points[i];
        const Vec2 chord = track.points[i + 1] - start;
        keepIfNearer(start + chord);
        if (const double degrees = track.getArcAngle(i); degrees == 0) {
            keepIfNearer(start + std::clamp(dot(point - start, chord) / squaredLength(chord), 0.0, 1.0) * chord);
        } else {
            const auto [centre, radius] = computeArc(start, start + chord, degrees);
            const Vec2 candidate = centre + radius / length(point - centre) * (point - centre);
            if (cross(chord, candidate - start) * degrees < 0) // an arc that turns left lies right of its chord
                keepIfNearer(candidate);
        }
    }
    return nearest;
}

/// Tests only the corners or the rim of `body` against the outline of `other`.
std::optional<Vec2> findCornerNormal(const BodyDefinition& body, const BodyDefinition& other, double tolerance)
{
    std::vector<Vec2> points = createOutline(body, getPose(body));
    const double radius = points.empty() ? body.getRadius() : 0;
    if (points.empty())
        points = {body.position};
    const auto* track = std::get_if<Track>(&other.shape);
    for (const Vec2 point : points) {
        const Vec2 trackOffset = track ? point - findNearestTrackPoint(*track, point) : Vec2{};
        const double distance = track ? length(trackOffset) : computeSignedDistance(other, getPose(other), point);
        if (std::abs(distance - radius) <= tolerance)
            return track && radius > 0 ? trackOffset / distance
                                       : findOutlineNormal(other, point, body.position, tolerance);
    }
    return std::nullopt;
}

bool canCollide(const BodyDefinition& body)
{
    return body.collides && !std::holds_alternative<Point>(body.shape);
}

} // namespace

double getTouchTolerance(const BodyDefinition& body)
{
    return 0.01 * body.getRadius();
}

std::optional<Vec2> findTouchNormal(const BodyDefinition& body, const BodyDefinition& other)
{
    const double tolerance = std::min(getTouchTolerance(body), getTouchTolerance(other));
    if (body.id == other.id || !canCollide(body) || !canCollide(other) ||
        length(body.position - other.position) > body.getRadius() + other.getRadius() + tolerance)
        return std::nullopt;
    const auto findReversedNormal = [&] {
        return std::holds_alternative<Track>(other.shape)
                   ? std::nullopt
                   : findCornerNormal(other, body, tolerance).transform(std::negate());
    };
    return findCornerNormal(body, other, tolerance).or_else(findReversedNormal);
}

bool touchesFloor(const Parameters& parameters, const BodyDefinition& body)
{
    return parameters.at("floor") != 0 && canCollide(body) &&
           std::abs(body.position.y - computeReach(body, {0, -1})) <= getTouchTolerance(body);
}

double computeReach(const BodyDefinition& body, Vec2 direction)
{
    const std::vector<Vec2> outline = createOutline(body, getPose(body));
    const auto project = [&](Vec2 point) { return dot(point - body.position, direction); };
    return outline.empty() ? body.getRadius() : std::ranges::max(outline | std::views::transform(project));
}

BodyIds collectCarriedBodies(const EditedScene& scene, BodyIds ids, const BodyIds& excludedIds)
{
    std::vector<BodyId> pendingIds(std::from_range, ids);
    const auto addBody = [&](const BodyDefinition& body) {
        if (!body.isFixed && !excludedIds.contains(body.id) && ids.insert(body.id).second)
            pendingIds.push_back(body.id);
    };
    while (!pendingIds.empty()) {
        const BodyDefinition& carrier = getBody(scene, pendingIds.back());
        pendingIds.pop_back();
        for (const BodyDefinition& body : scene.bodies) {
            if (!ids.contains(body.id) && findTouchNormal(body, carrier).value_or(Vec2{}).y > minSupportNormalY)
                addBody(body);
        }
        for (const LinkDefinition& link : scene.links) {
            if (isLinkOfType<Weld, Hinge>(link) && link.to.body &&
                (link.from.body == carrier.id || link.to.body == carrier.id))
                addBody(getBody(scene, link.from.body == carrier.id ? *link.to.body : *link.from.body));
        }
    }
    return ids;
}

void moveBodies(EditedScene& scene, const BodyIds& ids, const Pose& from, const Pose& to)
{
    const PoseChange change(from, to);
    const double angleChange = to.angle - from.angle;
    for (const BodyId id : ids) {
        BodyDefinition& body = getBody(scene, id);
        const bool isPoint = std::holds_alternative<Point>(body.shape);
        setPose(body, {change.transformPoint(body.position), isPoint ? body.angle : body.angle + angleChange});
        updatePositionFromPoints(body); // as in a saved file, which has only the points
        body.velocity = rotate(body.velocity, createUnitVector(angleChange * radiansPerDegree));
    }
    for (LinkDefinition& link : scene.links) {
        for (Endpoint* endpoint : {&link.from, &link.to}) {
            if (endpoint->body && endpoint->anchor && ids.contains(*endpoint->body))
                endpoint->anchor = change.transformPoint(*endpoint->anchor);
        }
        if (auto* rail = std::get_if<Prismatic>(&link.type); rail && ids.contains(*link.from.body))
            rail->axisAngle = std::remainder(rail->axisAngle + angleChange, 360);
    }
}

void restoreSupport(EditedScene& scene, const BodyDefinition& oldBody)
{
    const BodyDefinition newBody = getBody(scene, oldBody.id);
    const auto computeGrowth = [&](Vec2 direction) {
        return (computeReach(newBody, direction) - computeReach(oldBody, direction)) * direction;
    };
    Vec2 supportNormal{0, touchesFloor(scene.parameters, oldBody) ? 1.0 : 0.0};
    std::vector<std::pair<BodyId, Vec2>> loadNormals;
    for (const BodyDefinition& other : scene.bodies) {
        const Vec2 normal = findTouchNormal(oldBody, other).value_or(Vec2{});
        if (normal.y > std::max(minSupportNormalY, supportNormal.y))
            supportNormal = normal;
        else if (normal.y < -minSupportNormalY && !other.isFixed)
            loadNormals.emplace_back(other.id, -normal);
    }
    const Vec2 shift = -computeGrowth(-supportNormal);
    moveBodies(scene, {oldBody.id}, {}, {shift});
    BodyIds movedIds{oldBody.id};
    for (const auto& [id, normal] : loadNormals) {
        if (movedIds.contains(id))
            continue;
        const BodyIds ids = collectCarriedBodies(scene, {id}, movedIds);
        moveBodies(scene, ids, {}, {shift + computeGrowth(normal)});
        movedIds.insert_range(ids);
    }
}

} // namespace impetus::workshop
