#pragma once

#include "model/Pose.h"
#include "physics/Range.h"

namespace impetus {

/// Points along an arc about `circle`, from `startAngle` through `sweepAngle` (in radians), with both ends.
std::vector<Vec2> sampleArc(const Arc& circle, double startAngle, double sweepAngle);

/// The corners of a block or a polygon at `pose`, or the points along a track. Empty for a circle and a point.
std::vector<Vec2> createOutline(const BodyDefinition& body, const Pose& pose);

Aabb computeShapeBounds(const BodyDefinition& body, const Pose& pose);

/// The distance from `point` to the outline of `body` at `pose`. It is negative inside the body.
double computeSignedDistance(const BodyDefinition& body, const Pose& pose, Vec2 point);

} // namespace impetus
