#pragma once

#include "physics/Sphere.h"

namespace impetus {

struct Elasticity {
    double youngsModulus = 0;
    double poissonRatio = 0;
};

/// Two elastic bodies pressed together by an overlap δ: F = k·δ^1.5, plus damping γ·δ^0.25·δ′.
/// That power of δ is the one for which the restitution does not depend on the impact speed.
class HertzContact {
public:
    static HertzContact createForPair(Sphere a, Sphere b, Elasticity material, double restitution);
    static HertzContact createForRigidFloor(Sphere ball, Elasticity material, double restitution);

    struct Response {
        double force = 0;     ///< Never negative: there is no adhesion.
        double lossPower = 0; ///< The input power that is dissipated.
    };

    Response computeResponse(double overlap, double closingSpeed) const;
    double computeStoredEnergy(double overlap) const;
    double computeStaticOverlap(double load) const;

    /// Returns the duration of an undamped impact at `closingSpeed`.
    double computeDuration(double closingSpeed) const;

private:
    HertzContact(double modulus, double radius, double mass, double restitution);

    double stiffness_;
    double mass_;
    double damping_;
};

} // namespace impetus
