#include "model/Pose.h"

#include <algorithm>
#include <ranges>

namespace impetus {

PoseChange::PoseChange(const Pose& from, const Pose& to)
    : from_(from), to_(to), rotation_(createUnitVector((to.angle - from.angle) * radiansPerDegree))
{
}

void setPose(BodyDefinition& body, const Pose& pose)
{
    const auto transformPoints = [&](auto& shape) {
        if constexpr (requires { shape.points; }) {
            const PoseChange change(getPose(body), pose);
            std::vector<Vec2> points = shape.points.getItems();
            for (Vec2& point : points)
                point = change.transformPoint(point);
            shape.points = std::move(points);
        }
    };
    if (pose != getPose(body))
        std::visit(transformPoints, body.shape);
    body.position = pose.position;
    body.angle = pose.angle;
}

void updatePositionFromPoints(BodyDefinition& body)
{
    // A polygon without area has no centroid. The lab's validation rejects it.
    if (const auto* polygon = std::get_if<Polygon>(&body.shape); polygon && computeSignedArea(*polygon) != 0)
        body.position = computeCentroid(*polygon);
    else if (const ImmutableVector<Vec2>* points = findShapePoints(body.shape))
        body.position = std::ranges::fold_left(*points, Vec2{}, std::plus()) / static_cast<double>(points->size());
}

const ImmutableVector<Vec2>* findShapePoints(const Shape& shape)
{
    if (const auto* polygon = std::get_if<Polygon>(&shape))
        return &polygon->points;
    const auto* track = std::get_if<Track>(&shape);
    return track ? &track->points : nullptr;
}

} // namespace impetus
