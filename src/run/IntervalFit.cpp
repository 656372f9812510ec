#include "run/IntervalFit.h"

namespace impetus {

std::optional<IntervalFit> IntervalFit::fitPolyline(std::span<const Vec2> points, Range range)
{
    if (points.empty())
        return std::nullopt;
    range = {std::max(range.low, points.front().x), std::min(range.high, points.back().x)};
    if (!(range.getSpan() > 0))
        return std::nullopt;

    // Projects the curve onto the first three Legendre polynomials. Simpson's rule is exact for each linear segment.
    double constantCoefficient = 0;
    double linearCoefficient = 0;
    double quadraticCoefficient = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 a = points[i - 1];
        const Vec2 b = points[i];
        const Range segment{range.clamp(a.x), range.clamp(b.x)};
        for (int node = 0; node < 3 && segment.getSpan() > 0; ++node) {
            const double x = segment.interpolateValue(node / 2.0);
            const double u = 2 * range.computeFraction(x) - 1;
            const double weightedValue = (node == 1 ? 4 : 1) * segment.getSpan() / range.getSpan() / 6 *
                                         std::lerp(a.y, b.y, (x - a.x) / (b.x - a.x));
            constantCoefficient += weightedValue;
            linearCoefficient += 3 * weightedValue * u;
            quadraticCoefficient += 2.5 * weightedValue * (3 * square(u) - 1);
        }
    }
    return IntervalFit{range, constantCoefficient, 2 * linearCoefficient / range.getSpan(),
                       12 * quadraticCoefficient / square(range.getSpan())};
}

} // namespace impetus
