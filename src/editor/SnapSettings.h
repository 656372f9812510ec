#pragma once

#include "model/Units.h"
#include "physics/Vec2.h"

namespace impetus::editor {

/// The nearest multiple of `step`, without the binary noise of the product.
inline double roundToStep(double value, double step)
{
    return roundToDigits(std::round(value / step) * step, 12) + 0.0;
}

/// The lengths that depend on the zoom of the view.
struct SnapSettings {
    double tolerance = 0.1; ///< The distance within which a point snaps, in metres.
    double unitLength = 1;  ///< The factor by which the default sizes of the parts are scaled.
    bool isEnabled = true;  ///< If false, nothing is rounded or attracted, but overlaps are still resolved.

    double getGridStep() const { return unitLength / 20; }
    double getSnapDistance() const { return isEnabled ? 1.5 * tolerance : 0; }
    double roundLength(double value) const { return isEnabled ? roundToStep(value, getGridStep()) : value; }
    /// Like roundLength, but at least one grid step.
    double roundSize(double value) const { return std::max(getGridStep(), roundLength(value)); }
    Vec2 roundPoint(Vec2 point) const { return {roundLength(point.x), roundLength(point.y)}; }
    double roundAngle(double degrees, double step = 5) const
    {
        return isEnabled ? roundToStep(degrees, step) : degrees;
    }
};

} // namespace impetus::editor
