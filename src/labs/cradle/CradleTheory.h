#pragma once

#include "model/Body.h"
#include "model/ParamSpec.h"

namespace impetus::cradle {

/// The exact period of a pendulum that swings to `amplitude` radians: an elliptic integral.
double computePendulumPeriod(double length, double gravity, double amplitude);

/// Whether "damping" is below the critical value 2·√(gravity / length).
bool isUnderdamped(const Parameters& parameters);

/// The theoretical results for `balls` that are released from rest at their angles.
struct CradlePrediction {
    CradlePrediction() = default;
    CradlePrediction(const Parameters& parameters, const std::vector<BodyState>& balls);

    std::optional<double> period;
    std::optional<int> outgoingBallCount; ///< Equals the number of lifted balls, in an ideal cradle.
};

} // namespace impetus::cradle
