#pragma once

#include "physics/Range.h"

#include <optional>
#include <span>

namespace impetus {

/// The mean, and the linear and quadratic least-squares fits, of a curve over an x interval, weighted uniformly in x.
struct IntervalFit {
    /// `points` must be sorted by x. Returns nothing if they do not overlap `range`.
    static std::optional<IntervalFit> fitPolyline(std::span<const Vec2> points, Range range);

    Range x; ///< The interval, clipped to the curve's range.
    double mean = 0;
    double slope = 0;     ///< Of the linear fit, which equals `mean` at the midpoint of `x`.
    double curvature = 0; ///< The second derivative of the quadratic fit.

    double getArea() const { return mean * x.getSpan(); }
    double evaluateLine(double abscissa) const { return mean + slope * (abscissa - x.getMidpoint()); }
    double evaluateParabola(double abscissa) const
    {
        return evaluateLine(abscissa) + curvature / 2 * (square(abscissa - x.getMidpoint()) - square(x.getSpan()) / 12);
    }
};

} // namespace impetus
