#include "model/ShapeOutline.h"

#include <ranges>

namespace impetus {

namespace {

std::vector<Vec2> sampleTrack(const Track& track)
{
    std::vector<Vec2> points{track.points[0]};
    for (std::size_t i = 0; i + 1 < track.points.size(); ++i) {
        if (const double degrees = track.getArcAngle(i); std::abs(degrees) > 0.01) {
            const Arc circle = computeArc(track.points[i], track.points[i + 1], degrees);
            const Vec2 start = track.points[i] - circle.centre;
            points.pop_back();
            points.append_range(sampleArc(circle, std::atan2(start.y, start.x), degrees * radiansPerDegree));
        } else {
            points.push_back(track.points[i + 1]);
        }
    }
    return points;
}

} // namespace

std::vector<Vec2> sampleArc(const Arc& circle, double startAngle, double sweepAngle)
{
    constexpr double maxStepAngle = 3 * radiansPerDegree; // the chords are within 0.04% of the radius
    const int stepCount = 1 + static_cast<int>(std::abs(sweepAngle) / maxStepAngle);
    std::vector<Vec2> points;
    for (int step = 0; step <= stepCount; ++step)
        points.push_back(circle.centre + circle.radius * createUnitVector(startAngle + sweepAngle * step / stepCount));
    return points;
}

std::vector<Vec2> createOutline(const BodyDefinition& body, const Pose& pose)
{
    std::vector<Vec2> points;
    Pose referencePose = getPose(body);
    if (const auto* block = std::get_if<Block>(&body.shape)) {
        const Vec2 corner{block->width / 2, block->height / 2};
        points = {corner, {-corner.x, corner.y}, -corner, {corner.x, -corner.y}};
        referencePose = {};
    } else if (const auto* polygon = std::get_if<Polygon>(&body.shape)) {
        points = polygon->points.getItems();
    } else if (const auto* track = std::get_if<Track>(&body.shape)) {
        points = sampleTrack(*track);
    }
    const PoseChange change(referencePose, pose);
    for (Vec2& point : points)
        point = change.transformPoint(point);
    return points;
}

Aabb computeShapeBounds(const BodyDefinition& body, const Pose& pose)
{
    Aabb bounds;
    for (const Vec2 point : createOutline(body, pose))
        bounds.expandToInclude(point);
    return bounds.x.empty() ? Aabb::createFromPoint(pose.position).getInflated(body.getRadius()) : bounds;
}

double computeSignedDistance(const BodyDefinition& body, const Pose& pose, Vec2 point)
{
    std::vector<Vec2> outline = createOutline(body, pose);
    if (outline.empty())
        return length(point - pose.position) - body.getRadius();
    const bool isClosed = !std::holds_alternative<Track>(body.shape);
    if (isClosed)
        outline.push_back(outline.front());
    double distance = infinity;
    bool isInside = false; // by the parity of the edges that a ray towards +x crosses
    for (const auto& [start, end] : outline | std::views::pairwise) {
        const Vec2 edge = end - start;
        const double fraction =
            edge == Vec2{} ? 0 : std::clamp(dot(point - start, edge) / squaredLength(edge), 0.0, 1.0);
        distance = std::min(distance, length(point - start - fraction * edge));
        if ((start.y > point.y) != (end.y > point.y) && (cross(edge, point - start) > 0) == (edge.y > 0))
            isInside = !isInside;
    }
    return isClosed && isInside ? -distance : distance;
}

} // namespace impetus
