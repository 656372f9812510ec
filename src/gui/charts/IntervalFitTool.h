#pragma once

#include "render/ChartFigure.h"
#include "run/IntervalFit.h"

namespace impetus {

/// A selected x interval of one chart series, with its mean, integral and least-squares fits.
class IntervalFitTool {
public:
    /// Selects the x interval from `from` to `to` on the series nearest to `from`.
    void selectInterval(const ChartFigure& figure, const ChartFigure::View& view, QPointF from, QPointF to);
    void clearSelection() { range_ = {}; }

    /// Empty if nothing is selected.
    QStringList formatResults(const ChartFigure& figure) const;
    /// Paints the selected interval with its linear and quadratic fits.
    void paintSelection(QPainter& painter, const ChartFigure& figure, const Theme& theme) const;

private:
    const Series* findSelectedSeries(const ChartFigure& figure) const;
    std::optional<IntervalFit> computeFit(const ChartFigure& figure) const;

    std::string seriesKey_;
    std::optional<int> referenceIndex_;
    Range range_;
};

} // namespace impetus
