#pragma once

#include "model/Body.h"

namespace impetus {

struct Pose {
    Vec2 position;
    double angle = 0; ///< In degrees.

    bool operator==(const Pose&) const = default;
};

/// `body` is a BodyDefinition or a BodyState.
template <typename Body>
Pose getPose(const Body& body)
{
    return {body.position, body.angle};
}

/// The rigid motion from one pose of a body to another.
class PoseChange {
public:
    PoseChange(const Pose& from, const Pose& to);

    /// Where `point` of the body is after the motion.
    Vec2 transformPoint(Vec2 point) const
    {
        return from_ == to_ ? point : to_.position + rotate(point - from_.position, rotation_);
    }

private:
    Pose from_;
    Pose to_;
    Vec2 rotation_;
};

/// Moves `body` with the points of its shape.
void setPose(BodyDefinition& body, const Pose& pose);

/// Sets the position of a polygon to its centroid, and that of a track to the mean of its points.
void updatePositionFromPoints(BodyDefinition& body);

/// The points of a polygon or a track. Null for other shapes.
const ImmutableVector<Vec2>* findShapePoints(const Shape& shape);

} // namespace impetus
