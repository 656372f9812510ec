#include "labs/cradle/CradleTheory.h"

#include "labs/cradle/CradleGeometry.h"
#include "model/CommonParams.h"

#include <algorithm>

namespace impetus::cradle {

double computePendulumPeriod(double length, double gravity, double amplitude)
{
    // Gauss: the integral is π/2 over the arithmetic–geometric mean of 1 and cos(amplitude/2).
    double arithmetic = 1;
    double geometric = std::cos(amplitude / 2);
    for (int iteration = 0; iteration < 8; ++iteration) {
        const double product = arithmetic * geometric;
        arithmetic = (arithmetic + geometric) / 2;
        geometric = std::sqrt(product);
    }
    return 360 * degree * std::sqrt(length / gravity) / arithmetic;
}

bool isUnderdamped(const Parameters& parameters)
{
    return parameters.at("damping") < 2 * std::sqrt(parameters.at("gravity") / parameters.at("length"));
}

CradlePrediction::CradlePrediction(const Parameters& parameters, const std::vector<BodyState>& balls)
{
    const BodyState& outerBall = balls.front().angle != 0 ? balls.front() : balls.back();
    const auto liftedCount = std::ranges::count(balls, outerBall.angle, &BodyState::angle);
    const auto hangingCount = std::ranges::count(balls, 0.0, &BodyState::angle);
    if (outerBall.angle == 0 || std::abs(outerBall.angle) > 90 || !isUnderdamped(parameters) ||
        parameters.at("stretch") > 0 || liftedCount + hangingCount != std::ssize(balls) ||
        !std::ranges::is_sorted(balls, {}, &BodyState::angle))
        return;
    const bool isIdeal = getContactModel(parameters) == ContactModel::Instant && parameters.at("restitution") == 1 &&
                         parameters.at("gap") == 0 &&
                         std::ranges::count(balls, outerBall.mass, &BodyState::mass) == std::ssize(balls);
    if (isIdeal && hangingCount > 0)
        outgoingBallCount = static_cast<int>(liftedCount);
    if ((isIdeal || hangingCount == 0) && parameters.at("damping") == 0)
        period = computePendulumPeriod(parameters.at("length"), parameters.at("gravity"), outerBall.angle * degree);
}

} // namespace impetus::cradle
