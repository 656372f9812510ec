#include "balls/BallGenerator.h"

#include "balls/BoxLabCommon.h"
#include "model/Error.h"
#include "physics/Random.h"
#include "physics/RootFinding.h"

#include <numbers>
#include <numeric>

namespace impetus::balls {

namespace {

/// A triangular lattice whose sites are the centres of disjoint circles of radius `siteRadius` inside the box.
struct Lattice {
    Lattice(Vec2 boxSize, double circleRadius) : size(boxSize), siteRadius(circleRadius)
    {
        rowCount = size.y < 2 * siteRadius
                       ? 0
                       : std::floor((size.y - 2 * siteRadius) / (std::numbers::sqrt3 * siteRadius)) + 1;
        evenRowSiteCount = std::floor(size.x / (2 * siteRadius));
        oddRowSiteCount = std::max(0.0, std::floor((size.x - siteRadius) / (2 * siteRadius)));
    }

    double getSiteCount() const
    {
        return std::ceil(rowCount / 2) * evenRowSiteCount + std::floor(rowCount / 2) * oddRowSiteCount;
    }

    Vec2 getSitePosition(std::size_t index) const
    {
        const double rowPairIndex = std::floor(index / (evenRowSiteCount + oddRowSiteCount));
        const double indexInPair = index - rowPairIndex * (evenRowSiteCount + oddRowSiteCount);
        const bool isOddRow = indexInPair >= evenRowSiteCount;
        const double unusedHeight = size.y - 2 * siteRadius - (rowCount - 1) * std::numbers::sqrt3 * siteRadius;
        return {siteRadius * (isOddRow ? 2 * (indexInPair - evenRowSiteCount) + 2 : 2 * indexInPair + 1),
                unusedHeight / 2 + siteRadius * (1 + std::numbers::sqrt3 * (2 * rowPairIndex + (isOddRow ? 1 : 0)))};
    }

    Vec2 size;
    double siteRadius;
    double rowCount;
    double evenRowSiteCount;
    double oddRowSiteCount;
};

double computeMedian(const std::vector<BodyDefinition>& balls, auto field)
{
    std::vector<double> values(balls.size());
    std::ranges::transform(balls, values.begin(), field);
    std::ranges::nth_element(values, values.begin() + values.size() / 2);
    return values[values.size() / 2];
}

} // namespace

double computeRmsSpeed(const std::vector<BodyDefinition>& balls)
{
    return std::sqrt(
        std::accumulate(balls.begin(), balls.end(), 0.0,
                        [](double sum, const BodyDefinition& ball) { return sum + squaredLength(ball.velocity); }) /
        std::max(1UZ, balls.size()));
}

BodyList generateBalls(const Parameters& parameters)
{
    const Vec2 boxSize = createBoxWorld(parameters).boxSize;
    const double ballCount = parameters.at("count");
    const double radius = parameters.at("size");
    if (const double capacity = Lattice(boxSize, radius).getSiteCount(); capacity < ballCount)
        throw InputError(Text::tr("%1 balls of radius %2 do not fit in this box: at most %3 do.")
                             .withArguments(ballCount, formatQuantity(radius, Quantity::Length), capacity));

    // Finds the largest `siteRadius` that gives enough sites. The balls occupy a random subset of the sites, each with
    // a random offset within its circle.
    const double siteRadius =
        -findSignChange({-std::max(radius, std::min(boxSize.x, boxSize.y) / 2), -radius}, [&](double negatedRadius) {
            return ballCount - 0.5 - Lattice(boxSize, -negatedRadius).getSiteCount();
        });
    const Lattice lattice(boxSize, siteRadius);
    Random random(static_cast<std::uint64_t>(parameters.at("seed")));
    BodyList bodyList;
    for (std::size_t siteIndex = 0; bodyList.bodies.size() < ballCount; ++siteIndex) {
        if (random.generateUniform() * (lattice.getSiteCount() - siteIndex) >= ballCount - bodyList.bodies.size())
            continue;
        const double radiusFraction = 1 - parameters.at("spread") * random.generateUniform();
        const double offset = (siteRadius - radiusFraction * radius) * std::sqrt(random.generateUniform());
        const Vec2 position = lattice.getSitePosition(siteIndex) + offset * random.generateDirection();
        bodyList.bodies.push_back({{},
                                   parameters.at("mass") * radiusFraction * square(radiusFraction),
                                   Circle{radiusFraction * radius},
                                   position,
                                   random.generateNormalPair()});
    }
    const double factor = parameters.at("speed") / computeRmsSpeed(bodyList.bodies);
    for (BodyDefinition& ball : bodyList.bodies)
        ball.velocity = factor * ball.velocity;
    return bodyList;
}

Parameters inferGeneratorParameters(const std::vector<BodyDefinition>& balls)
{
    if (balls.empty())
        return {{"count", 0}};
    return {{"count", balls.size()},
            {"size", computeMedian(balls, &BodyDefinition::getRadius)},
            {"mass", computeMedian(balls, &BodyDefinition::mass)},
            {"speed", computeRmsSpeed(balls)}};
}

} // namespace impetus::balls
