#include "rigid/geometry/Advancement.h"

#include "physics/Impact.h"

#include <functional>

namespace impetus::rigid {

namespace {

/// Bounds the gaps between the points of one body and planes that move with another.
class GapBounder {
public:
    GapBounder(const PlacedPart& probe, const PlacedPart& surface, const PairBounds& bounds, bool isProbeFirst,
               double maxDepth)
        : probe_(probe.motion), surface_(surface.motion), maxDepth_(maxDepth),
          surfaceTurns_(surface.part.kind == Part::Kind::Polygon)
    {
        const RotationBounds& own = isProbeFirst ? bounds.first : bounds.second;
        const RotationBounds other = surfaceTurns_ ? (isProbeFirst ? bounds.second : bounds.first) : RotationBounds();
        const double arm =
            computeL1Norm(probe.part.centre) + (probe.part.kind == Part::Kind::Polygon ? probe.part.radius : 0);
        const double distance = length(probe_.position - surface_.position) + bounds.speed * bounds.duration + arm;
        speed_ = bounds.speed + own.speed * arm;
        acceleration_ = bounds.acceleration + (own.acceleration + square(own.speed)) * arm + 2 * other.speed * speed_ +
                        (other.acceleration + square(other.speed)) * distance;
    }

    double getSpeed() const { return speed_; }

    /// `curvature` is that of a surface which bends towards `point`.
    double computeSafeDuration(Vec2 point, Vec2 normal, double gap, double curvature = 0) const
    {
        const Vec2 velocity =
            probe_.getVelocityAt(point) - (surfaceTurns_ ? surface_.getVelocityAt(point) : surface_.velocity.linear);
        return computeGapClosingTime(std::max(gap + maxDepth_, 1e-3 * maxDepth_), dot(velocity, normal),
                                     acceleration_ + curvature * square(speed_));
    }

    /// The same for a surface that can be touched from either side. A point that has just passed it is still watched.
    double computeTwoSidedDuration(Vec2 point, Vec2 normal, double gap, double curvature = 0) const
    {
        const double duration = computeSafeDuration(point, normal, gap, curvature);
        return gap > maxDepth_ ? duration
                               : std::min(duration, computeSafeDuration(point, -normal, maxDepth_ - gap, curvature));
    }

private:
    const Motion& probe_;
    const Motion& surface_;
    double maxDepth_;
    bool surfaceTurns_;
    double speed_;
    double acceleration_;
};

Advancement advanceToArc(const PlacedPart& probe, const PlacedPart& arc, const PairBounds& bounds, double maxDepth)
{
    Advancement result;
    std::vector<ManifoldPoint> points;
    findManifold(probe, arc, infinity, 0, points);
    result.separation = probe.part.radius;
    for (const ManifoldPoint& point : points)
        result.separation = std::min(result.separation, point.gap);

    // The whole circle stands in for the arc, except that a point outside its sector must first get there.
    const Vec2 centre = arc.motion.toWorld(arc.part.centre);
    const GapBounder pointBounder(probe, arc, bounds, true, maxDepth);
    const auto addPoint = [&](Vec2 point, double radius) {
        const double distance = std::max(length(point - centre), 1e-9 * arc.part.radius);
        const double sign = distance < arc.part.radius ? -1 : 1;
        const double gap = std::abs(distance - arc.part.radius) - radius;
        const double excessAngle = std::min(-arc.part.sector.computeMargin(point - centre), std::numbers::pi / 2);
        const double entryDistance = excessAngle > 0 ? distance * std::sin(excessAngle) : 0;
        const double curvedDuration =
            gap < -maxDepth
                ? 0
                : std::invoke(radius > 0 ? &GapBounder::computeSafeDuration : &GapBounder::computeTwoSidedDuration,
                              pointBounder, point, (sign / distance) * (point - centre), gap,
                              sign < 0 ? 1 / distance : 0);
        result.safeDuration =
            std::min(result.safeDuration,
                     std::max(curvedDuration, (std::max(gap, entryDistance) + maxDepth) / pointBounder.getSpeed()));
    };
    if (probe.part.kind == Part::Kind::Circle)
        addPoint(probe.motion.toWorld(probe.part.centre), probe.part.radius);
    const GapBounder faceBounder(arc, probe, bounds, false, maxDepth);
    for (std::size_t i = 0; i < probe.part.vertices.size(); ++i) {
        const Vec2 vertex = probe.motion.toWorld(probe.part.vertices[i]);
        addPoint(vertex, 0);
        const Vec2 normal = rotate(probe.part.normals[i], probe.motion.rotation);
        const double gap = dot(normal, centre - vertex) - arc.part.radius;
        result.safeDuration =
            std::min(result.safeDuration,
                     faceBounder.computeTwoSidedDuration(centre, gap < 0 ? -normal : normal, std::abs(gap)));
    }
    return result;
}

} // namespace

Advancement computeAdvancement(const PlacedPart& first, const PlacedPart& second, const PairBounds& bounds,
                               double maxDepth)
{
    if (second.part.kind == Part::Kind::Arc)
        return advanceToArc(first, second, bounds, maxDepth);
    if (first.part.kind == Part::Kind::Circle) {
        const ManifoldPoint point = findClosestPoint(first, second);
        return {point.gap, GapBounder(first, second, bounds, true, maxDepth)
                               .computeSafeDuration(first.motion.toWorld(first.part.centre), point.normal, point.gap)};
    }
    const FaceSeparation ofSecond = findSeparatingFace(second, first);
    const FaceSeparation ofFirst =
        second.part.kind == Part::Kind::Polygon ? findSeparatingFace(first, second) : FaceSeparation();
    const bool isProbeFirst = ofSecond.separation >= ofFirst.separation;
    const auto [separation, face] = isProbeFirst ? ofSecond : ofFirst;
    const PlacedPart& probe = isProbeFirst ? first : second;
    const PlacedPart& surface = isProbeFirst ? second : first;
    const Vec2 normal = rotate(surface.part.normals[face], surface.motion.rotation);
    const Vec2 origin = surface.motion.toWorld(surface.part.vertices[face]);
    const GapBounder bounder(probe, surface, bounds, isProbeFirst, maxDepth);
    Advancement result{separation};
    for (const Vec2 localVertex : probe.part.vertices) {
        const Vec2 vertex = probe.motion.toWorld(localVertex);
        result.safeDuration =
            std::min(result.safeDuration, bounder.computeSafeDuration(vertex, normal, dot(normal, vertex - origin)));
    }
    return result;
}

} // namespace impetus::rigid
