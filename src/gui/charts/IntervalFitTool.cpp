#include "gui/charts/IntervalFitTool.h"

#include "io/MessageFormatter.h"
#include "run/Polyline.h"

#include <QPainter>

namespace impetus {

namespace {

/// The unit y/x if `isQuotient`, else y·x. Uses a named derived unit if one exists.
Text deriveUnit(const Text& y, const Text& x, bool isQuotient)
{
    static const std::map<std::pair<QString, bool>, const char*> derivedTimeUnits{
        {{"m/s", true}, "m/s²"}, {{"m/s²", true}, "m/s³"}, {{"kg·m/s", true}, "N"},
        {{"J", true}, "W"},      {{"m/s", false}, "m"},    {{"m/s²", false}, "m/s"}};
    if (const auto namedUnit = derivedTimeUnits.find({toQString(y), isQuotient});
        namedUnit != derivedTimeUnits.end() && x == Text("s"))
        return {namedUnit->second};
    if (x.empty() || (y.empty() && !isQuotient))
        return x.empty() ? y : x;
    return Text(isQuotient ? (toQString(x).contains(u'/') ? "%1/(%2)" : "%1/%2") : "%1·%2")
        .withArguments(y.empty() ? Text("1") : y, x);
}

} // namespace

void IntervalFitTool::selectInterval(const ChartFigure& figure, const ChartFigure::View& view, QPointF from, QPointF to)
{
    const Vec2 start = figure.mapToAxes(from);
    const auto [low, high] = std::minmax({start.x, figure.mapToAxes(to).x});
    range_ = {low, high};
    double minDistance = infinity;
    for (const Series& series : figure.getPlot().series) {
        if (series.points.empty() || view.isHidden(series) || series.style == Series::Style::Path)
            continue;
        const double x = std::clamp(start.x, series.points.front().x, series.points.back().x);
        if (const double distance = std::abs(interpolatePolyline(series.points, x).value_or(infinity) - start.y);
            distance < minDistance) {
            minDistance = distance;
            seriesKey_ = series.key;
            referenceIndex_ = series.referenceRunIndex;
        }
    }
}

const Series* IntervalFitTool::findSelectedSeries(const ChartFigure& figure) const
{
    const std::vector<Series>& allSeries = figure.getPlot().series;
    const auto found = std::ranges::find_if(allSeries, [&](const Series& series) {
        return series.key == seriesKey_ && series.referenceRunIndex == referenceIndex_;
    });
    return found == allSeries.end() ? nullptr : &*found;
}

std::optional<IntervalFit> IntervalFitTool::computeFit(const ChartFigure& figure) const
{
    const Series* series = findSelectedSeries(figure);
    return series && !range_.empty() ? IntervalFit::fitPolyline(series->points, range_) : std::nullopt;
}

QStringList IntervalFitTool::formatResults(const ChartFigure& figure) const
{
    const std::optional<IntervalFit> fit = computeFit(figure);
    if (!fit)
        return {};
    const Plot& plot = figure.getPlot();
    const Text x = getSiSymbol(plot.x.quantity);
    const Series& series = *findSelectedSeries(figure);
    const Text y = getSiSymbol(plot.getYAxis(series).quantity);
    const Text slopeUnit = deriveUnit(y, x, true);

    // Values far below one pixel are rounding error and are displayed as 0.
    const double zeroThreshold = 1e-6 * figure.getRange().y.getMaxMagnitude();
    const double width = fit->x.getSpan();
    const auto formatLine = [&](const Text& label, double value, double scale, const Text& unit) {
        return toQString(Text::tr("%1: %2").withArguments(
            label, formatQuantity(std::abs(value) > zeroThreshold * scale ? value * figure.getYScale(series) : 0,
                                  Unit{unit}, 4)));
    };
    return {toQString(Text::tr("%1, %2 to %3")
                          .withArguments(series.label, formatQuantity(fit->x.low, plot.x.quantity, 3),
                                         formatQuantity(fit->x.high, plot.x.quantity, 3)))
                .simplified(),
            formatLine(Text::tr("Mean"), fit->mean, 1, y),
            formatLine(Text::tr("Area"), fit->getArea(), width, deriveUnit(y, x, false)),
            formatLine(Text::tr("Slope of the line"), fit->slope, 1 / width, slopeUnit),
            formatLine(Text::tr("Bend of the parabola"), fit->curvature, 10 / square(width),
                       deriveUnit(slopeUnit, x, true))};
}

void IntervalFitTool::paintSelection(QPainter& painter, const ChartFigure& figure, const Theme& theme) const
{
    const std::optional<IntervalFit> fit = computeFit(figure);
    if (!fit)
        return;
    constexpr int segmentCount = 40;
    const Aabb& visibleBounds = figure.getRange();
    const auto mapClampedPoint = [&](double x, double y) {
        return figure.mapFromAxes({visibleBounds.x.clamp(x), visibleBounds.y.clamp(y)});
    };
    painter.fillRect(QRectF(mapClampedPoint(fit->x.low, infinity), mapClampedPoint(fit->x.high, -infinity)),
                     applyAlpha(theme.accent, 0.12));
    QPolygonF line;
    QPolygonF parabola;
    for (int segment = 0; segment <= segmentCount; ++segment) {
        const double x = fit->x.interpolateValue(static_cast<double>(segment) / segmentCount);
        line << mapClampedPoint(x, fit->evaluateLine(x));
        parabola << mapClampedPoint(x, fit->evaluateParabola(x));
    }
    painter.setPen(QPen(theme.foreground, 1.2));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme.foreground, 1.2, Qt::DashLine));
    painter.drawPolyline(parabola);
}

} // namespace impetus
