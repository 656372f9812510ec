#pragma once

#include "physics/Range.h"

#include <functional>
#include <optional>

namespace impetus {

using ScalarFunction = std::function<double(double)>;

/// Returns a point in `bracket`, within rounding error of a sign change, at which `function` is negative. `function` is
/// expected to be negative at `bracket.high`, and is otherwise taken to change sign there.
[[nodiscard]] double findSignChange(Range bracket, const ScalarFunction& function);

/// Returns the first time in `interval` at which a gap is negative and closing, even if it reopens before
/// its end. `computeRate` has the sign of the gap's derivative, and changes sign at most once.
template <typename GapFunction, typename RateFunction>
[[nodiscard]] std::optional<double> findGapClosure(Range interval, const GapFunction& computeGap,
                                                   const RateFunction& computeRate)
{
    const bool closesAtStart = computeRate(interval.low) < 0;
    const bool closesAtEnd = computeRate(interval.high) < 0;
    if (!closesAtStart && !closesAtEnd)
        return std::nullopt;
    const double minimumTime =
        closesAtEnd ? interval.high : findSignChange(interval, [&](double time) { return -computeRate(time); });
    if (!(computeGap(minimumTime) < 0))
        return std::nullopt;
    const double maximumTime = closesAtStart ? interval.low : findSignChange(interval, std::cref(computeRate));
    return findSignChange({maximumTime, minimumTime}, std::cref(computeGap));
}

} // namespace impetus
