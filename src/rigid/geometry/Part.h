#pragma once

#include "model/Shape.h"
#include "physics/Range.h"
#include "rigid/algebra/Motion.h"

#include <numbers>

namespace impetus::rigid {

/// A range of directions.
struct Sector {
    Vec2 bisector{1, 0};
    double halfAngle = infinity;

    /// The angle by which `direction` is inside the sector; negative outside.
    double computeMargin(Vec2 direction) const
    {
        return halfAngle == infinity
                   ? infinity
                   : halfAngle - std::abs(std::atan2(cross(bisector, direction), dot(bisector, direction)));
    }
};

/// A piece of a body's outline for collision detection, relative to the centre of mass in the orientation at the start.
struct Part {
    /// In a pair, the part of the earlier kind comes first.
    enum class Kind { Circle, Polygon, HalfPlane, Arc };

    Kind kind = Kind::Circle;
    int body = 0;
    Vec2 centre;       ///< Of a circle, an arc, or the bounding circle of a polygon.
    double radius = 0; ///< Of the same. It is 0 for the end of an arc.
    Sector sector;     ///< Of an arc.
    /// A polygon is convex and anticlockwise, and a straight track is one with two vertices. A half-plane has one.
    std::vector<Vec2> vertices;
    std::vector<Vec2> normals; ///< Outward, of the edge that starts at each vertex.

    std::vector<bool>
        isInternal; ///< Whether each edge lies against another part of the body. May be empty if none does.

    std::size_t getNextIndex(std::size_t index) const { return index + 1 == vertices.size() ? 0 : index + 1; }
    std::size_t getPreviousIndex(std::size_t index) const { return (index == 0 ? vertices.size() : index) - 1; }
    /// The directions in which a polygon's vertex is its outermost point.
    Sector computeNormalCone(std::size_t vertex) const;
    Aabb computeBounds(const Motion& motion) const;
};

/// `shape` belongs to a body at `position`, turned by `angle` radians. A polygon must be simple.
std::vector<Part> createParts(const Shape& shape, Vec2 position, double angle);
/// The solid is where dot(normal, point) + offset is negative.
Part createHalfPlane(Vec2 normal, double offset);

/// The least width of a convex part; 0 for one without area.
double computeThickness(const Part& part);

} // namespace impetus::rigid
