#pragma once

#include "rigid/geometry/Manifold.h"

namespace impetus::rigid {

/// The geometry of a lasting contact: a circle or a point of body A on a line or a circle of body B. It is a smooth
/// function of their motions, also beyond the range in which it describes their outlines.
class ContactFeature {
public:
    struct Geometry {
        Vec2 position;
        Vec2 normal; ///< Towards body A.
        double gap = 0;
        Vec2 bias; ///< As in PointContact.
    };

    ContactFeature(const Part& first, const Part& second, const ManifoldPoint& point);

    int getBodyA() const { return bodyA_; }
    int getBodyB() const { return bodyB_; }

    bool isProbeRound() const { return probeRadius_ > 0; }

    Geometry evaluate(const Motion& a, const Motion& b) const;

    /// The distances by which the contact is within the ranges of the surface and of the probe.
    double computeSurfaceMargin(const Geometry& geometry, const Motion& b) const;
    double computeProbeMargin(const Geometry& geometry, const Motion& a) const;

private:
    int bodyA_;
    int bodyB_;
    Vec2 probeCentre_;
    double probeRadius_ = 0;
    Sector probeSector_;
    double probeSize_; ///< Converts an angle of `probeSector_` to a distance.
    bool isLine_;
    Vec2 surfacePoint_; ///< The start of the line, or the centre of the circle.
    Vec2 lineNormal_;
    double lineLength_ = infinity;
    double surfaceRadius_ = 0; ///< Negative for the inside of the circle.
    Sector surfaceSector_;
};

} // namespace impetus::rigid
