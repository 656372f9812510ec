#include "balls/CollisionResponse.h"

#include "physics/Impact.h"

namespace impetus::balls {

void RunStatistics::recordMomentum(std::array<double, 2> masses, const std::array<Vec2, 2>& before,
                                   const std::array<Vec2, 2>& after, Vec2 normal)
{
    if (std::abs(momentumAfter - momentumBefore) > momentumTolerance.value_or(0))
        return;
    momentumBefore = dot(masses[0] * before[0] + masses[1] * before[1], normal);
    momentumAfter = dot(masses[0] * after[0] + masses[1] * after[1], normal);
    momentumTolerance = 1e-12 * (masses[0] * (computeL1Norm(before[0]) + computeL1Norm(after[0])) +
                                 masses[1] * (computeL1Norm(before[1]) + computeL1Norm(after[1])));
}

ImpactResponse computeImpactResponse(Vec2 velocity, Vec2 normal, double mass, double restitution, double friction)
{
    const double closingSpeed = std::max(0.0, -dot(velocity, normal));
    const double normalImpulse = computeCollisionImpulse(closingSpeed, mass, restitution);
    const double normalLoss = computeCollisionLoss(closingSpeed, mass, restitution);
    if (friction == 0)
        return {normalImpulse * normal, normalLoss};

    // Friction can reduce `slipVelocity` to zero, but cannot reverse it.
    const double slipVelocity = dot(velocity, perpendicular(normal));
    const double tangentImpulse = std::clamp(-mass * slipVelocity, -friction * normalImpulse, friction * normalImpulse);
    return {normalImpulse * normal + tangentImpulse * perpendicular(normal),
            normalLoss - tangentImpulse * (slipVelocity + tangentImpulse / (2 * mass))};
}

bool CollapseDetector::recordCollision(const WorldParameters& world, double time, double closingSpeed, double radius,
                                       bool isLargeSystem)
{
    // Lossless balls always separate unless they are jammed, so their limit is high. A large system uses a low limit to
    // bound the computation time.
    const bool isLossless = world.isLossless();
    const double minFreePath = radius * (isLossless ? 1e-12 : isLargeSystem ? 0.02 : 1e-6);
    shortPathCount_ = closingSpeed * (time - lastCollisionTime_) < minFreePath ? shortPathCount_ + 1 : 0;
    lastCollisionTime_ = time;
    return shortPathCount_ > (isLossless ? 1000 : isLargeSystem ? 40 : 400);
}

} // namespace impetus::balls
