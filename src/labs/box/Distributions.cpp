#include "labs/box/Distributions.h"

#include "model/Palette.h"

#include <ranges>

namespace impetus::box {

namespace {

/// The densities of `getValue` from 0 to `maxValue`: counted, and as the mean of `getDensity(ball, value)` over the
/// balls.
std::vector<Series> plotDistribution(const std::vector<BodyState>& balls, double maxValue, const Text& theoryLabel,
                                     auto getValue, auto getDensity)
{
    std::vector<Series> series{{.key = "run", .label = Text::tr("This run"), .color = palette::blue},
                               {.key = "theory", .label = theoryLabel}};
    if (balls.empty() || !(maxValue > 1e-9))
        return series;
    const auto binCount = static_cast<std::size_t>(std::clamp(std::sqrt(balls.size()), 8.0, 40.0));
    const double binWidth = maxValue / binCount;
    std::vector<double> densities(binCount + 1);
    for (const BodyState& ball : balls)
        densities[static_cast<std::size_t>(std::clamp<double>(getValue(ball) / binWidth, 0, binCount))] +=
            1 / (balls.size() * binWidth);
    for (std::size_t bin = 0; bin < binCount; ++bin)
        series[0].points.insert(series[0].points.end(),
                                {{bin * binWidth, densities[bin]}, {(bin + 1) * binWidth, densities[bin]}});

    const std::size_t stride = 1 + balls.size() / 100;
    const auto sampledBalls = balls | std::views::drop(stride / 2) | std::views::stride(stride);
    for (int pointIndex = 0; pointIndex <= 80; ++pointIndex) {
        Vec2 point{maxValue * pointIndex / 80, 0};
        for (const BodyState& ball : sampledBalls)
            point.y += getDensity(ball, point.x) / sampledBalls.size();
        if (std::isfinite(point.y)) // it is not at a temperature of 0
            series[1].points.push_back(point);
    }
    return series;
}

double computeTemperature(const State& state)
{
    return state.energy.kinetic / state.bodies.size();
}

} // namespace

std::vector<Series> plotSpeedDistribution(const Snapshot& snapshot)
{
    const std::vector<BodyState>& balls = snapshot.state.bodies;
    const double temperature = computeTemperature(snapshot.state);
    double meanInverseMass = 0;
    for (const BodyState& ball : balls)
        meanInverseMass += 1 / (ball.mass * balls.size());
    // Rounded up to a power of √2, so that it changes rarely.
    const double maxSpeed = std::exp2(std::ceil(2 * std::log2(4 * std::sqrt(temperature * meanInverseMass))) / 2);
    return plotDistribution(
        balls, maxSpeed, Text::tr("Maxwell–Boltzmann"), [](const BodyState& ball) { return length(ball.velocity); },
        [&](const BodyState& ball, double speed) {
            return speed * ball.mass / temperature * std::exp(-ball.mass * square(speed) / (2 * temperature));
        });
}

std::vector<Series> plotHeightDistribution(const Snapshot& snapshot)
{
    const double boxHeight = snapshot.parameters.at("height");
    const double gravityPerTemperature = snapshot.parameters.at("gravity") / computeTemperature(snapshot.state);
    return plotDistribution(
        snapshot.state.bodies, boxHeight, Text::tr("Barometric law"),
        [](const BodyState& ball) { return ball.position.y; },
        [&](const BodyState& ball, double height) {
            const double decayRate = ball.mass * gravityPerTemperature;
            return decayRate == 0 ? 1 / boxHeight
                                  : decayRate * std::exp(-decayRate * height) / -std::expm1(-decayRate * boxHeight);
        });
}

} // namespace impetus::box
