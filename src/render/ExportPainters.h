#pragma once

#include "render/ChartFigure.h"
#include "render/SceneViewState.h"

#include <functional>

namespace impetus {

inline constexpr QSize defaultImageSize{1920, 1080};

/// Paints a figure for a white background, at any `size`.
using PaintFunction = std::function<void(QPainter& painter, QSizeF size)>;

PaintFunction createChartPainter(Plot plot, ChartFigure::View view);

/// The output includes all that `view` shows. A view without an overlay gets the lab's, and is fitted to that.
PaintFunction createScenePainter(History history, SceneViewState view);

/// Sets the style of `view` for an export of `size`, and adapts its camera to that.
SceneLayout prepareViewForExport(SceneViewState& view, QSizeF size);

} // namespace impetus
