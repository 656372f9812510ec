#pragma once

#include "render/LabelPlacer.h"

#include <optional>

namespace impetus {

/// The ruler's and the protractor's points, in world coordinates. A hidden tool has no points.
struct MeasurementTools {
    std::vector<Vec2> ruler;      ///< The two endpoints.
    std::vector<Vec2> protractor; ///< First endpoint, vertex, second endpoint.

    std::optional<std::size_t> activePointIndex; ///< Index in getPoints() of the point that the keyboard moves.

    std::vector<Vec2*> getPoints();
    double getRulerLength() const { return length(ruler[1] - ruler[0]); }
    double getAngleDegrees() const;
};

void paintMeasurementTools(const PaintContext& context, const MeasurementTools& measurementTools,
                           LabelPlacer& labelPlacer);

} // namespace impetus
