#include "labs/stack/StackTheory.h"

#include "physics/Impact.h"

namespace impetus::stack {

DropParameters DropParameters::createFromParameters(const Parameters& parameters, const std::vector<BodyState>& bodies)
{
    DropParameters drop{.gravity = parameters.at("gravity"),
                        .height = parameters.at("height"),
                        .gap = parameters.at("gap"),
                        .restitution = parameters.at("restitution"),
                        .floorRestitution = parameters.at("floor_restitution")};
    for (const BodyState& body : bodies)
        drop.masses.push_back(body.mass);
    return drop;
}

double DropParameters::getImpactSpeed() const
{
    return computeFallSpeed(height, gravity);
}

double DropParameters::getImpactTime() const
{
    return std::sqrt(2 * height / gravity);
}

// In the reference frame that falls with the stack, gravity vanishes and each ball is at rest until its first impact.
SequentialImpactSolution solveSequentialImpacts(const DropParameters& drop)
{
    double fallingFrameSpeed = (1 + drop.floorRestitution) * drop.getImpactSpeed();
    double duration = 0;
    for (std::size_t i = 1; i < drop.masses.size(); ++i) {
        duration += drop.gap / fallingFrameSpeed;
        fallingFrameSpeed *= (1 + drop.restitution) / (1 + drop.masses[i] / drop.masses[i - 1]);
    }
    return {fallingFrameSpeed - drop.getImpactSpeed() - drop.gravity * duration, duration};
}

double computeRiseMultiplier(std::size_t ballCount, double massRatio, double restitution, double floorRestitution)
{
    return square((1 + floorRestitution) * std::pow((1 + restitution) / (1 + massRatio), ballCount - 1) - 1);
}

double computeMeanMassRatio(const std::vector<BodyState>& bodies)
{
    return std::pow(bodies.back().mass / bodies.front().mass, 1.0 / std::max<std::size_t>(1, bodies.size() - 1));
}

} // namespace impetus::stack
