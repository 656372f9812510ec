#pragma once

#include "model/Body.h"
#include "model/ParamSpec.h"

#include <array>
#include <numbers>

namespace impetus::cradle {

inline constexpr double degree = std::numbers::pi / 180;

/// Up to this angle in radians, the truncation error of the series below is less than the rounding error.
inline constexpr double maxSeriesAngle = 0.8;

/// The unit vector from a pivot towards its ball, for `angle` in radians.
inline Vec2 getStringDirection(double angle)
{
    if (!(std::abs(angle) <= maxSeriesAngle))
        return {std::sin(angle), -std::cos(angle)};
    // Taylor series of (sin θ − θ)/θ³ and (1 − cos θ)/θ², which are several times faster than the library calls.
    static constexpr std::array<Vec2, 8> coefficients{{{1.0 / 355687428096000, -1.0 / 20922789888000},
                                                       {-1.0 / 1307674368000, 1.0 / 87178291200},
                                                       {1.0 / 6227020800, -1.0 / 479001600},
                                                       {-1.0 / 39916800, 1.0 / 3628800},
                                                       {1.0 / 362880, -1.0 / 40320},
                                                       {-1.0 / 5040, 1.0 / 720},
                                                       {1.0 / 120, -1.0 / 24},
                                                       {-1.0 / 6, 1.0 / 2}}};
    const double squaredAngle = square(angle);
    Vec2 sum;
    for (const Vec2 coefficient : coefficients)
        sum = squaredAngle * sum + coefficient;
    return {angle + angle * squaredAngle * sum.x, squaredAngle * sum.y - 1};
}

/// The pivot positions, ball radii and string length.
class CradleGeometry {
public:
    CradleGeometry(const Parameters& parameters, const std::vector<BodyState>& balls);

    double getStringLength() const { return stringLength_; }
    std::size_t size() const { return radii_.size(); }
    Vec2 getPivot(std::size_t i) const { return {pivots_[i], 0}; }
    double getContactDistance(std::size_t i, std::size_t j) const { return radii_[i] + radii_[j]; }

    /// The vector from ball `i` to ball `j` > `i`. `first` and `second` are their positions relative to their pivots.
    Vec2 getSeparation(std::size_t i, std::size_t j, Vec2 first, Vec2 second) const
    {
        return Vec2{getPivotSpacing(i, j), 0} + (second - first);
    }

    /// The distance between their surfaces, negative if they overlap. Avoids cancellation for small gaps.
    double computeGap(std::size_t i, std::size_t j, Vec2 first, Vec2 second) const
    {
        const Vec2 relativeOffset = second - first;
        const double squaredExcess = (getRestGap(i, j) + relativeOffset.x) *
                                         (getPivotSpacing(i, j) + relativeOffset.x + getContactDistance(i, j)) +
                                     square(relativeOffset.y);
        return squaredExcess / (length(getSeparation(i, j, first, second)) + getContactDistance(i, j));
    }

    /// The angle, in degrees, at which the neighbour on `side` (+1 or −1) is in contact with ball `i` at `angle`.
    /// Beyond that angle they do not overlap.
    double computeContactAngle(std::size_t i, double angle, int side) const;

private:
    double getPivotSpacing(std::size_t i, std::size_t j) const
    {
        return j == i + 1 ? getContactDistance(i, j) + gap_ : pivots_[j] - pivots_[i];
    }
    double getRestGap(std::size_t i, std::size_t j) const
    {
        return j == i + 1 ? gap_ : getPivotSpacing(i, j) - getContactDistance(i, j);
    }

    double stringLength_;
    double gap_;
    std::vector<double> radii_;
    std::vector<double> pivots_;
};

} // namespace impetus::cradle
