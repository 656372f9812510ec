#include "physics/RootFinding.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace impetus {

double findSignChange(Range bracket, const ScalarFunction& function)
{
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    // The library would stop at an exact zero, which is not yet past the sign change.
    const auto evaluate = [&](double x) {
        const double value = function(x);
        return value < 0 || value > 0 ? value : std::numeric_limits<double>::min();
    };
    const double lowValue = evaluate(bracket.low);
    if (lowValue < 0) // a result above `bracket.low` guarantees that an event loop advances
        return bracket.low + epsilon * bracket.getSpan();
    const double highValue = evaluate(bracket.high);
    if (highValue > 0)
        return bracket.high;
    const auto isConverged = [&](double low, double high) {
        return high - low <= epsilon * (bracket.getSpan() + 4 * std::abs(high));
    };
    std::uintmax_t maxEvaluationCount = 400; // at worst four for each bit
    return boost::math::tools::toms748_solve(evaluate, bracket.low, bracket.high, lowValue, highValue, isConverged,
                                             maxEvaluationCount)
        .second;
}

} // namespace impetus
