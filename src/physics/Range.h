#pragma once

#include "physics/Vec2.h"

#include <algorithm>
#include <limits>

namespace impetus {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A closed interval, empty by default.
struct Range {
    double low = infinity;
    double high = -infinity;

    bool operator==(const Range&) const = default;
    bool empty() const { return low > high; }
    bool contains(double value) const { return low <= value && value <= high; }
    double getSpan() const { return high - low; }
    double getMidpoint() const { return (low + high) / 2; }
    double getMaxMagnitude() const { return std::max(std::abs(low), std::abs(high)); }
    double clamp(double value) const { return std::clamp(value, low, high); }
    double interpolateValue(double fraction) const { return low + fraction * getSpan(); }
    double computeFraction(double value) const { return (value - low) / getSpan(); }

    bool hasOverlap(Range other) const { return low <= other.high && other.low <= high; }

    void expandToInclude(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// An axis-aligned bounding box.
struct Aabb {
    Range x;
    Range y;

    bool operator==(const Aabb&) const = default;
    Vec2 getCentre() const { return {x.getMidpoint(), y.getMidpoint()}; }

    bool contains(Vec2 point) const { return x.contains(point.x) && y.contains(point.y); }
    bool hasOverlap(const Aabb& other) const { return x.hasOverlap(other.x) && y.hasOverlap(other.y); }
    double getMaxExtent() const { return std::max(x.getSpan(), y.getSpan()); }
    Aabb getInflated(double margin) const
    {
        return {{x.low - margin, x.high + margin}, {y.low - margin, y.high + margin}};
    }

    static Aabb createFromPoint(Vec2 point) { return {{point.x, point.x}, {point.y, point.y}}; }

    void expandToInclude(const Aabb& other)
    {
        x = {std::min(x.low, other.x.low), std::max(x.high, other.x.high)};
        y = {std::min(y.low, other.y.low), std::max(y.high, other.y.high)};
    }

    void expandToInclude(Vec2 point)
    {
        x.expandToInclude(point.x);
        y.expandToInclude(point.y);
    }
};

} // namespace impetus
