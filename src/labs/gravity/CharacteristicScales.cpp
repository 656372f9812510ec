#include "labs/gravity/CharacteristicScales.h"

#include <numbers>

namespace impetus::gravity {

double computeUpperQuantile(double tailFraction, std::vector<double> values)
{
    const auto quantile = values.begin() + static_cast<std::ptrdiff_t>(tailFraction * values.size());
    std::ranges::nth_element(values, quantile, std::greater());
    return *quantile;
}

CharacteristicScales::CharacteristicScales(const std::vector<BodyState>& bodies, double gravity)
{
    for (const BodyState& body : bodies) {
        mass += body.mass;
        centre += body.mass * body.position;
        centreVelocity += body.mass * body.velocity;
    }
    if (mass > 0) {
        centre = centre / mass;
        centreVelocity = centreVelocity / mass;
    }

    std::vector<double> distances;
    std::vector<double> speeds;
    for (std::size_t i = 0; i < bodies.size(); i += 1 + bodies.size() / 1000) {
        distances.push_back(length(bodies[i].position - centre) + bodies[i].radius);
        speeds.push_back(length(bodies[i].velocity - centreVelocity));
    }
    constexpr std::size_t maxCountWithoutOutliers = 50;
    const double outlierFraction = bodies.size() > maxCountWithoutOutliers ? 0.05 : 0;
    size = bodies.size() == 1 ? 20 * bodies[0].radius : computeUpperQuantile(outlierFraction, std::move(distances));
    size = size > 0 ? size : 1;
    speed = std::max(computeUpperQuantile(outlierFraction, std::move(speeds)), std::sqrt(gravity * mass / size));
    speed = speed > 0 ? speed : size;
}

double CharacteristicScales::getPeriod() const
{
    return 2 * std::numbers::pi * size / speed;
}

} // namespace impetus::gravity
