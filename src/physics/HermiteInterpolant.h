#pragma once

#include "physics/RootFinding.h"
#include "physics/Vec2.h"

#include <array>
#include <optional>

namespace impetus {

struct KinematicState {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
};

/// Quintic Hermite interpolant between the states at the ends of one step. `fraction` ranges from 0 to 1 over the step.
class HermiteInterpolant {
public:
    HermiteInterpolant(const KinematicState& from, const KinematicState& to, double duration)
    {
        const Vec2 linearTerm = duration * from.velocity;
        const Vec2 quadraticTerm = square(duration) / 2 * from.acceleration;
        const Vec2 p = to.position - from.position - linearTerm - quadraticTerm;
        const Vec2 v = duration * to.velocity - linearTerm - 2 * quadraticTerm;
        const Vec2 a = square(duration) / 2 * to.acceleration - quadraticTerm;
        coefficients_ = {from.position,          linearTerm,       quadraticTerm, 10 * p - 4 * v + a,
                         7 * v - 15 * p - 2 * a, 6 * p - 3 * v + a};
    }

    Vec2 evaluatePosition(double fraction) const
    {
        Vec2 sum;
        for (std::size_t power = coefficients_.size(); power-- > 0;)
            sum = fraction * sum + coefficients_[power];
        return sum;
    }

    /// Returns the derivative of the position with respect to `fraction`.
    Vec2 evaluateDerivative(double fraction) const
    {
        Vec2 sum;
        for (std::size_t power = coefficients_.size(); power-- > 1;)
            sum = fraction * sum + power * coefficients_[power];
        return sum;
    }

    /// Has the sign of the derivative of the distance from the origin.
    double computeRadialRate(double fraction) const
    {
        return dot(evaluatePosition(fraction), evaluateDerivative(fraction));
    }

    /// Returns the fraction at which the distance from the origin has a local minimum, or 1 if there is none.
    double findClosestApproach() const
    {
        return computeRadialRate(0) < 0 ? findSignChange(
                                              {0, 1}, [&](double fraction) { return -computeRadialRate(fraction); })
                                        : 1;
    }

    /// Returns the first fraction at which the position is within `distance` of the origin, and approaches it.
    std::optional<double> findEntryFraction(double distance) const
    {
        return findGapClosure(
            {0, 1}, [&](double fraction) { return squaredLength(evaluatePosition(fraction)) - square(distance); },
            [&](double fraction) { return computeRadialRate(fraction); });
    }

private:
    std::array<Vec2, 6> coefficients_;
};

} // namespace impetus
