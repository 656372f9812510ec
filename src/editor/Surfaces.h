#pragma once

#include "model/Body.h"

namespace impetus::editor {

inline constexpr Vec2 upDirection{0, 1};

/// A corner, or a circle.
struct Vertex {
    Vec2 position;
    double radius = 0;
};

/// One straight or circular piece of an outline. The solid is on the left of the way from `start` to `end`.
struct Surface {
    std::optional<BodyId> bodyId; ///< Empty for the floor.
    std::size_t index = 0;        ///< Among the surfaces of the body.
    Vec2 start;
    Vec2 end;
    double arcAngle = 0; ///< In degrees; 0 if straight.
    Arc circle;
    bool isTwoSided = false;

    /// Whether the point of the line or circle that is nearest to `point` is part of this surface.
    bool containsProjection(Vec2 point) const;
};

/// One side of a surface, at the point on which a body rests.
struct Support {
    Surface surface;
    Vec2 normal; ///< Towards the body.
    bool isConcave = false;
};

Surface createFloorSurface();
std::vector<Surface> listSurfaces(const BodyDefinition& body);
std::vector<Vertex> listVertices(std::span<const BodyDefinition> bodies);

/// The sides of the unbounded line or circle of `surface` that can hold a body whose centre is at `point`: those that
/// face upwards, and the inside of a curve.
std::vector<Support> listSupports(const Surface& surface, Vec2 point);

/// The distance along the normal by which `vertices` must move to touch `support`. Empty if they do not fit a curve.
std::optional<double> computeRestOffset(std::span<const Vertex> vertices, const Support& support);

/// The signed distances along the unit vector `direction` at which one of `vertices` touches one of `surfaces`.
std::vector<double> listContactOffsets(std::span<const Vertex> vertices, std::span<const Surface> surfaces,
                                       Vec2 direction);

/// Whether `body`, fixed or not, overlaps one of `obstacles` or the floor. It is stricter than the engine's validation.
/// A track overlaps nothing.
bool hasOverlap(const BodyDefinition& body, std::span<const BodyDefinition> obstacles, bool hasFloor);

bool canCollide(const BodyDefinition& body);

} // namespace impetus::editor
