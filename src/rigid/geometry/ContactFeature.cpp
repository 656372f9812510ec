#include "rigid/geometry/ContactFeature.h"

namespace impetus::rigid {

ContactFeature::ContactFeature(const Part& first, const Part& second, const ManifoldPoint& point)
{
    using enum ManifoldPoint::Surface;
    const Part& probe = point.isProbeFirst ? first : second;
    const Part& surface = point.isProbeFirst ? second : first;
    bodyA_ = probe.body;
    bodyB_ = surface.body;
    const bool isVertex = probe.kind == Part::Kind::Polygon;
    probeCentre_ = isVertex ? probe.vertices[point.probeIndex] : probe.centre;
    probeRadius_ = isVertex ? 0 : probe.radius;
    probeSector_ = isVertex ? probe.computeNormalCone(point.probeIndex) : probe.sector;
    probeSize_ = 2 * probe.radius;
    isLine_ = point.surface == Face;
    surfacePoint_ = isLine_ || point.surface == Vertex ? surface.vertices[point.surfaceIndex] : surface.centre;
    if (isLine_) {
        lineNormal_ = surface.normals[point.surfaceIndex];
        if (surface.kind == Part::Kind::Polygon)
            lineLength_ = length(surface.vertices[surface.getNextIndex(point.surfaceIndex)] - surfacePoint_);
    } else if (point.surface == Vertex) {
        surfaceSector_ = surface.computeNormalCone(point.surfaceIndex);
    } else {
        surfaceRadius_ = point.surface == Inside ? -surface.radius : surface.radius;
        surfaceSector_ = surface.sector;
    }
}

ContactFeature::Geometry ContactFeature::evaluate(const Motion& a, const Motion& b) const
{
    const Vec2 centre = a.toWorld(probeCentre_);
    const Vec2 centreVelocity = a.getVelocityAt(centre);
    const Vec2 surfacePoint = b.toWorld(surfacePoint_);
    const Vec2 offset = centre - surfacePoint;
    Vec2 normal = rotate(lineNormal_, b.rotation);
    double turnRate = b.velocity.angular; // of the normal
    if (!isLine_) {
        const double inverseDistance = (surfaceRadius_ < 0 ? -1 : 1) / length(offset);
        normal = inverseDistance * offset;
        turnRate = inverseDistance * cross(normal, centreVelocity - b.getVelocityAt(surfacePoint));
    }
    const Vec2 position = centre - probeRadius_ * normal;
    const Vec2 positionRate = centreVelocity - probeRadius_ * turnRate * perpendicular(normal);
    const Vec2 slip = a.getVelocityAt(position) - b.getVelocityAt(position);
    return {position, normal, dot(normal, offset) - surfaceRadius_ - probeRadius_,
            perpendicular(a.velocity.angular * (positionRate - a.velocity.linear) -
                          b.velocity.angular * (positionRate - b.velocity.linear) - turnRate * slip)};
}

double ContactFeature::computeSurfaceMargin(const Geometry& geometry, const Motion& b) const
{
    if (!isLine_) {
        const Vec2 direction = rotateBack(surfaceRadius_ < 0 ? -geometry.normal : geometry.normal, b.rotation);
        return (std::abs(surfaceRadius_) + probeRadius_) * surfaceSector_.computeMargin(direction);
    }
    if (lineLength_ == infinity)
        return infinity;
    const double distance = cross(lineNormal_, b.toLocal(geometry.position) - surfacePoint_);
    return std::min(distance, lineLength_ - distance);
}

double ContactFeature::computeProbeMargin(const Geometry& geometry, const Motion& a) const
{
    return probeSector_.halfAngle == infinity
               ? infinity
               : probeSize_ * probeSector_.computeMargin(rotateBack(-geometry.normal, a.rotation));
}

} // namespace impetus::rigid
