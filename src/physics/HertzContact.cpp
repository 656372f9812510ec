#include "physics/HertzContact.h"

#include "physics/Impact.h"
#include "physics/RootFinding.h"

namespace impetus {
namespace {

/// Restitution of a linear spring and damper whose contact ends when the force reaches zero.
double computeDampedRestitution(double dampingRatio)
{
    const double frequencyRatio = std::sqrt(std::abs(1 - square(dampingRatio)));
    const double phase = dampingRatio < 1 ? std::acos(dampingRatio) : std::acosh(dampingRatio);
    return std::exp(-2 * dampingRatio * (frequencyRatio > 0 ? phase / frequencyRatio : 1));
}

double computeDampingRatio(double restitution)
{
    // No finite damping gives a restitution of zero. `maxDampingRatio` gives 0.001.
    constexpr double maxDampingRatio = 16;
    if (restitution >= 1)
        return 0;
    return findSignChange({0, maxDampingRatio},
                          [&](double ratio) { return computeDampedRestitution(ratio) - restitution; });
}

double computePlaneStrainModulus(Elasticity material)
{
    return material.youngsModulus / (1 - square(material.poissonRatio));
}

} // namespace

// With x = 0.8·δ^1.25, speed against x follows a linear spring of stiffness 1.25·k with damper γ. Hence γ = ζ·√(5mk).
HertzContact::HertzContact(double modulus, double radius, double mass, double restitution)
    : stiffness_(4.0 / 3 * modulus * std::sqrt(radius)), mass_(mass),
      damping_(computeDampingRatio(restitution) * std::sqrt(5 * mass * stiffness_))
{
}

HertzContact HertzContact::createForPair(Sphere a, Sphere b, Elasticity material, double restitution)
{
    return {computePlaneStrainModulus(material) / 2, a.radius * b.radius / (a.radius + b.radius),
            computeReducedMass(a.mass, b.mass), restitution};
}

HertzContact HertzContact::createForRigidFloor(Sphere ball, Elasticity material, double restitution)
{
    return {computePlaneStrainModulus(material), ball.radius, ball.mass, restitution};
}

HertzContact::Response HertzContact::computeResponse(double overlap, double closingSpeed) const
{
    if (overlap <= 0)
        return {};
    const double sqrtOverlap = std::sqrt(overlap);
    const double elasticForce = stiffness_ * overlap * sqrtOverlap;
    const double force = std::max(0.0, elasticForce + damping_ * std::sqrt(sqrtOverlap) * closingSpeed);
    return {force, (force - elasticForce) * closingSpeed};
}

double HertzContact::computeStoredEnergy(double overlap) const
{
    return overlap > 0 ? 0.4 * stiffness_ * square(overlap) * std::sqrt(overlap) : 0;
}

double HertzContact::computeStaticOverlap(double load) const
{
    return std::cbrt(square(load / stiffness_));
}

double HertzContact::computeDuration(double closingSpeed) const
{
    constexpr double durationCoefficient = 2.94327518; // of 1/√(1 − u^2.5), from 0 to 1
    const double maxOverlap = std::pow(1.25 * mass_ * square(closingSpeed) / stiffness_, 0.4);
    return durationCoefficient * maxOverlap / closingSpeed;
}

} // namespace impetus
