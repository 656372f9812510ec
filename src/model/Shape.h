#pragma once

#include "model/ImmutableVector.h"
#include "physics/Vec2.h"

#include <variant>

namespace impetus {

/// A body without extent, which neither rotates nor collides.
struct Point {
    bool operator==(const Point&) const = default;
};

struct Circle {
    enum class MassDistribution { Ball, Disc, Hoop };

    double radius = 0;
    MassDistribution massDistribution = MassDistribution::Ball;

    bool operator==(const Circle&) const = default;
};

struct Block {
    double width = 0;
    double height = 0;

    bool operator==(const Block&) const = default;
};

/// A uniform plate, convex or not.
struct Polygon {
    ImmutableVector<Vec2> points; ///< In world coordinates at the start, in either winding order.

    bool operator==(const Polygon&) const = default;
};

/// A fixed, two-sided curve of zero thickness.
struct Track {
    ImmutableVector<Vec2> points;      ///< In world coordinates.
    ImmutableVector<double> arcAngles; ///< The degrees by which each segment turns left; 0 past the end of the list.

    bool operator==(const Track&) const = default;
    double getArcAngle(std::size_t segmentIndex) const
    {
        return segmentIndex < arcAngles.size() ? arcAngles[segmentIndex] : 0;
    }
};

using Shape = std::variant<Circle, Point, Block, Polygon, Track>;

/// A segment of a track that is not straight.
struct Arc {
    Vec2 centre;
    double radius = 0;
};

/// The circle on which a segment from `start` to `end` turns left by `degrees`, which is neither 0 nor ±360.
Arc computeArc(Vec2 start, Vec2 end, double degrees);

/// Positive if the points are in anticlockwise order.
double computeSignedArea(const Polygon& polygon);
Vec2 computeCentroid(const Polygon& polygon);

/// The radius of the smallest circle about `centre`, the body's initial position, that contains `shape`. For a track
/// with arcs, it is an upper bound.
double computeBoundingRadius(const Shape& shape, Vec2 centre);

/// The moment of inertia about the centre of mass, divided by the mass.
double computeSquaredGyrationRadius(const Shape& shape);

} // namespace impetus
