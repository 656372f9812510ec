#include "balls/WorldParameters.h"

#include "physics/PointMasses.h"
#include "physics/Sphere.h"

namespace impetus::balls {

namespace {

/// The depth of the underside of `ball` below `waterLevel`, in radii, with its centre at `height`.
double computeRelativeDepth(const BodyState& ball, double height, double waterLevel)
{
    return waterLevel > 0 ? (waterLevel - height) / ball.radius + 1 : 0;
}

double computeSubmergedFraction(double depth)
{
    depth = std::clamp(depth, 0.0, 2.0);
    return square(depth) * (3 - depth) / 4;
}

/// The integral of `computeSubmergedFraction` from 0 to `depth`.
double integrateSubmergedFraction(double depth)
{
    return depth >= 2 ? depth - 1 : depth <= 0 ? 0 : depth * square(depth) * (4 - depth) / 16;
}

} // namespace

bool WorldParameters::isBallistic() const
{
    const bool hasFluid = airDensity > 0 || (waterDensity > 0 && waterLevel > 0);
    return hasWeight && commonMass == 0 && wind == Vec2{} && attraction == 0 &&
           !(hasFluid && (hasBuoyancy || dragCoefficient > 0));
}

double WorldParameters::computeFluidDensity(const BodyState& ball) const
{
    return airDensity + (waterDensity - airDensity) *
                            computeSubmergedFraction(computeRelativeDepth(ball, ball.position.y, waterLevel));
}

Forces WorldParameters::computeForces(const BodyState& ball) const
{
    const double density = computeFluidDensity(ball);
    return {.weight = {0, -computeWeight(ball)},
            .wind = wind,
            .buoyancy = {0, hasBuoyancy ? density * computeSphereVolume(ball.radius) * gravity : 0},
            .dragFactor = density * dragCoefficient * std::numbers::pi * square(ball.radius) / 2};
}

double WorldParameters::computePotentialEnergy(const BodyState& ball) const
{
    const double elevation = ball.position.y - ball.radius;
    const double gravitationalEnergy = computeWeight(ball) * elevation;
    if (!hasBuoyancy)
        return gravitationalEnergy;
    const double submergedElevation =
        ball.radius * (integrateSubmergedFraction(computeRelativeDepth(ball, ball.radius, waterLevel)) -
                       integrateSubmergedFraction(computeRelativeDepth(ball, ball.position.y, waterLevel)));
    return gravitationalEnergy - gravity * computeSphereVolume(ball.radius) *
                                     (airDensity * elevation + (waterDensity - airDensity) * submergedElevation);
}

double WorldParameters::computeAttraction(std::span<const BodyState> balls, std::vector<Vec2>& forces) const
{
    const std::size_t ballCount = balls.size();
    forces.assign(ballCount, {});
    if (attraction == 0)
        return 0;
    std::vector<double> buffer(5 * ballCount);
    const std::span bufferView(buffer);
    for (std::size_t i = 0; i < ballCount; ++i) {
        bufferView[i] = balls[i].mass;
        bufferView[ballCount + i] = balls[i].position.x;
        bufferView[2 * ballCount + i] = balls[i].position.y;
    }
    const double potential = computeDirectSum(
        {bufferView.first(ballCount), bufferView.subspan(ballCount, 2 * ballCount)}, bufferView.last(2 * ballCount));
    for (std::size_t i = 0; i < ballCount; ++i)
        forces[i] = attraction * balls[i].mass * Vec2{bufferView[3 * ballCount + i], bufferView[4 * ballCount + i]};
    return attraction * potential;
}

} // namespace impetus::balls
