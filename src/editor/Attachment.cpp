#include "editor/Attachment.h"

#include "editor/Connectivity.h"
#include "model/BodyFields.h"
#include "model/ShapeOutline.h"

#include <ranges>

namespace impetus::editor {

namespace {

Vec2 findNearestPoint(const Surface& surface, Vec2 point)
{
    if (!surface.containsProjection(point))
        return length(point - surface.start) < length(point - surface.end) ? surface.start : surface.end;
    const Vec2 edge = surface.end - surface.start;
    if (surface.arcAngle == 0)
        return surface.start + dot(point - surface.start, edge) / squaredLength(edge) * edge;
    const Vec2 radial = point - surface.circle.centre;
    return radial == Vec2{} ? surface.start : surface.circle.centre + surface.circle.radius / length(radial) * radial;
}

/// Whether `body` is drawn so thin that it stands for a line.
bool isBeam(const BodyDefinition& body, double tolerance)
{
    const auto* block = std::get_if<Block>(&body.shape);
    return block && !body.isFixed && std::min(block->width, block->height) < 2 * tolerance &&
           std::max(block->width / block->height, block->height / block->width) > 3;
}

/// The corners, and for a movable body also the midpoints of its edges. A circle has its four extremes, and a beam only
/// its ends.
std::vector<Vec2> listFeatures(const BodyDefinition& body, double tolerance)
{
    std::vector<Vec2> features;
    if (const auto* circle = std::get_if<Circle>(&body.shape)) {
        for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
            features.push_back(body.position + circle->radius * direction);
        return features;
    }
    for (const Surface& surface : listSurfaces(body)) {
        if (!isBeam(body, tolerance))
            features.insert(features.end(), {surface.start, surface.end});
        if (isBeam(body, tolerance) ? length(surface.end - surface.start) < body.getRadius() : !body.isFixed)
            features.push_back((surface.start + surface.end) / 2);
    }
    return features;
}

/// A point of the grid in the frame of `body`. On a thin block, it is on the long axis.
Vec2 roundInBodyFrame(const BodyDefinition& body, Vec2 point, const SnapSettings& settings)
{
    const Vec2 rotation = createUnitVector(body.angle * radiansPerDegree);
    Vec2 local = settings.roundPoint(rotateBack(point - body.position, rotation));
    for (double* coordinate : {&local.x, &local.y})
        *coordinate = std::abs(*coordinate) < settings.getSnapDistance() ? 0 : *coordinate;
    return body.position + rotate(local, rotation);
}

} // namespace

BodyIds listBodiesAt(const SceneDraft& draft, Vec2 point, double tolerance)
{
    std::vector<std::tuple<double, bool, double, BodyId>> hits;
    for (const BodyDefinition& body : draft.bodies) {
        if (length(point - body.position) > body.getRadius() + tolerance)
            continue;
        if (const double distance = computeSignedDistance(body, getPose(body), point); distance <= tolerance)
            hits.emplace_back(std::max(0.0, distance), body.isFixed, body.getRadius(), body.id);
    }
    std::ranges::sort(hits);
    return {std::from_range, hits | std::views::elements<3>};
}

Attachment findBodyAttachment(const BodyDefinition& body, Vec2 point, const SnapSettings& settings)
{
    const auto computeDistance = [&](Vec2 other) { return length(other - point); };
    const auto createAttachment = [&](Vec2 position, bool isAdjustable) {
        return position == body.position ? Attachment{{body.id}, position}
                                         : Attachment{{body.id, position}, position, isAdjustable};
    };
    const std::vector<Surface> surfaces = listSurfaces(body);
    if (surfaces.empty())
        return createAttachment(body.position, false);
    const double centreDistance = computeDistance(body.position);
    const double rimDistance = computeSignedDistance(body, getPose(body), point);
    const Vec2 feature = std::ranges::min(listFeatures(body, settings.tolerance), {}, computeDistance);
    // An end that misses the centre by accident would turn the body, so the centre attracts from further away.
    const bool hasCentre = !std::holds_alternative<Track>(body.shape);
    if (hasCentre && rimDistance < 0 && centreDistance < std::min(2 * settings.tolerance, 3 * computeDistance(feature)))
        return createAttachment(body.position, false);
    if (computeDistance(feature) < settings.tolerance)
        return createAttachment(feature, false);

    if (rimDistance < -settings.tolerance / 2 || isBeam(body, settings.tolerance))
        return createAttachment(body.isFixed ? settings.roundPoint(point) : roundInBodyFrame(body, point, settings),
                                body.isFixed);
    const auto rimPoints =
        surfaces | std::views::transform([&](const Surface& surface) { return findNearestPoint(surface, point); });
    return createAttachment(std::ranges::min(rimPoints, {}, computeDistance), body.isFixed);
}

Attachment findAttachment(const SceneDraft& draft, Vec2 point, const SnapSettings& settings)
{
    if (const BodyIds ids = listBodiesAt(draft, point, 0.7 * settings.tolerance); !ids.empty())
        return findBodyAttachment(draft.getBody(ids[0]), point, settings);
    Vec2 position = settings.roundPoint(point);
    if (draft.hasFloor() && position.y < settings.tolerance / 2)
        position.y = 0;
    return {{std::nullopt, position}, position, true};
}

std::optional<Vec2> findAlignedDirection(const SceneDraft& draft, std::optional<BodyId> bodyId, Vec2 vector,
                                         const SnapSettings& settings)
{
    std::vector<Vec2> axes{upDirection, {1, 0}};
    if (const auto support = bodyId ? findSupport(draft, listJoinedBodies(draft, {*bodyId})) : std::nullopt)
        axes.push_back(perpendicular(support->normal));
    const auto computeDeviation = [&](Vec2 axis) { return std::abs(cross(axis, vector)); };
    const Vec2 axis = std::ranges::min(axes, {}, computeDeviation);
    if (computeDeviation(axis) >= settings.getSnapDistance())
        return std::nullopt;
    return dot(axis, vector) < 0 ? -axis : axis;
}

Endpoint alignEndpoint(const SceneDraft& draft, const Attachment& end, const Endpoint& other,
                       const SnapSettings& settings)
{
    if (!end.isAdjustable)
        return end.endpoint;
    const Vec2 origin = draft.getPosition(other);
    const Vec2 span = end.position - origin;
    const std::optional<Vec2> direction = findAlignedDirection(draft, other.body, span, settings);
    if (end.endpoint.body || (draft.hasFloor() && end.position.y == 0)) // it stays on its wall or on the floor
        return {end.endpoint.body, direction ? origin + dot(span, *direction) * *direction : end.position};
    const Vec2 roundedDirection = createUnitVector(settings.roundAngle(computeDirection(span)) * radiansPerDegree);
    return {std::nullopt, origin + settings.roundSize(length(span)) * direction.value_or(roundedDirection)};
}

} // namespace impetus::editor
