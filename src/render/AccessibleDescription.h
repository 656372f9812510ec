#pragma once

#include "model/SceneOverlay.h"
#include "render/ChartFigure.h"
#include "run/History.h"

namespace impetus {

// Text descriptions of a scene and of a chart, for screen readers.

QString formatAccessibleDescription(const History& history, const SceneOverlay& overlay,
                                    const std::vector<LabelledObservable>& readouts);
QString formatAccessibleDescription(const Plot& plot, const ChartFigure::View& view);

} // namespace impetus
