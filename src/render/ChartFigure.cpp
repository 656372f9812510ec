#include "render/ChartFigure.h"

#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "render/Ticks.h"
#include "run/Polyline.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGuiApplication>
#include <QLineSeries>
#include <QScatterSeries>

#include <ranges>

namespace impetus {
namespace {

QFont createChartFont(const ChartFigure::Style& style)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(style.fontPixelSize);
    return font;
}

constexpr auto currentRunKey = "current";

std::string getReferenceRunKey(int index)
{
    return "kept " + std::to_string(index);
}

const std::string theoryKey = "theory curves";

/// A unique key. A reference run's series shares `Series::key` with the current run's, so that the legend hides both.
std::string getSeriesKey(const Series& series)
{
    if (series.isTheory)
        return theoryKey + ' ' + series.key;
    return series.referenceRunIndex ? getReferenceRunKey(*series.referenceRunIndex) + ' ' + series.key : series.key;
}

/// The y of a line series at `x`, or of the nearest scatter point within `maxDistance` of `x`.
std::optional<double> findSeriesValue(const Series& series, double x, double maxDistance)
{
    if (series.style == Series::Style::Line)
        return interpolatePolyline(series.points, x);
    const auto nearestPoint =
        std::ranges::min_element(series.points, {}, [&](Vec2 point) { return std::abs(point.x - x); });
    if (series.style == Series::Style::Path || nearestPoint == series.points.end() ||
        std::abs(nearestPoint->x - x) > maxDistance)
        return std::nullopt;
    return nearestPoint->y;
}

/// Moves the exponent of very large or small ticks into the unit: "10³³ J".
Unit factorOutPowerOfTen(const Unit& unit, double magnitude)
{
    const int exponent = static_cast<int>(std::floor(std::log10(magnitude / unit.siFactor)));
    if (exponent >= -3 && exponent < 5)
        return unit;
    return {Text(unit.symbol.empty() ? "%1" : "%1 %2").withArguments(toText(formatPowerOfTen(exponent)), unit.symbol),
            unit.siFactor * std::pow(10, exponent)};
}

double computeTickStep(Range range, double pixels, double pixelsPerTick)
{
    return roundUpStep(range.getSpan() / std::max(2.0, pixels / pixelsPerTick));
}

} // namespace

bool ChartFigure::View::isHidden(const Series& series) const
{
    return hiddenKeys.contains(series.key) || (series.isTheory && hiddenKeys.contains(theoryKey)) ||
           hiddenKeys.contains(series.referenceRunIndex ? getReferenceRunKey(*series.referenceRunIndex)
                                                        : currentRunKey);
}

ChartFigure::ChartFigure()
    : chart_(new QChart), header_(new ChartHeader), markers_(new SeriesMarkers([this] { return getPlotArea(); }))
{
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.addItem(chart_);
    scene_.addItem(markers_);
    scene_.addItem(header_);
    chart_->legend()->hide();
    chart_->setBackgroundRoundness(0);
    chart_->setBackgroundVisible(false);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    for (AxisState* axisState : {&xAxis_, &yAxis_, &secondaryAxis_}) {
        // QCategoryAxis allows rounded, locale-formatted tick labels at any zoom.
        axisState->axis = new QCategoryAxis;
        axisState->axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axisState->axis->setTruncateLabels(false);
        axisState->titleItem = new AxisTitle([this, axisState] {
            const QRectF area = getPlotArea();
            const QSizeF farEdge = style_.size - 0.55 * QSizeF(style_.fontPixelSize, style_.fontPixelSize);
            const double x = axisState == &yAxis_ ? 1.25 * style_.fontPixelSize : farEdge.width();
            return axisState == &xAxis_ ? QLineF(area.left(), farEdge.height(), area.right(), farEdge.height())
                                        : QLineF(x, area.bottom(), x, area.top());
        });
        scene_.addItem(axisState->titleItem);
        chart_->addAxis(axisState->axis, axisState == &xAxis_   ? Qt::AlignBottom
                                         : axisState == &yAxis_ ? Qt::AlignLeft
                                                                : Qt::AlignRight);
    }
    secondaryAxis_.axis->setGridLineVisible(false);
    applyStyle();
}

void ChartFigure::setPlot(Plot plot, const View& view, const Style& style)
{
    plot_ = std::move(plot);
    view_ = view;
    if (std::exchange(style_, style) != style)
        applyStyle();

    for (Series& series : plot_.series) {
        for (Vec2& point : plot_.x.logarithmic ? std::span(series.points) : std::span<Vec2>())
            point.x = std::log10(point.x);
    }
    scaleSecondarySeries();
    assignMarkerShapes();
    header_->setContent(createHeaderContent());
    const int lineHeight = 3 * style_.fontPixelSize / 2;
    const QMargins margins(lineHeight + 2, qRound(header_->boundingRect().height()) + style_.fontPixelSize / 2,
                           lineHeight, lineHeight);
    if (margins != chart_->margins())
        chart_->setMargins(margins);

    range_ = view_.zoom ? *view_.zoom : computeAutoRange();
    const double yStep = computeTickStep(range_.y, style_.size.height(), 4.0 * style_.fontPixelSize);
    if (!view_.zoom) // rounds to multiples of `yStep`, so that the range does not change in every frame
        range_.y = {std::floor(range_.y.low / yStep + 1e-3) * yStep, std::ceil(range_.y.high / yStep - 1e-3) * yStep};
    updateAxis(xAxis_, plot_.x, range_.x, computeTickStep(range_.x, style_.size.width(), 5.5 * style_.fontPixelSize));
    updateAxis(yAxis_, plot_.y, range_.y, yStep);
    secondaryAxis_.axis->setVisible(plot_.secondaryY.has_value());
    secondaryAxis_.titleItem->setVisible(plot_.secondaryY.has_value());
    if (plot_.secondaryY)
        updateAxis(secondaryAxis_, *plot_.secondaryY, {secondaryScale_ * range_.y.low, secondaryScale_ * range_.y.high},
                   secondaryScale_ * yStep);
    drawSeries();
}

ChartHeader::Content ChartFigure::createHeaderContent() const
{
    const Theme& theme = *style_.theme;
    ChartHeader::Content content{.title = toQString(plot_.title),
                                 .theme = &theme,
                                 .font = createChartFont(style_),
                                 .maxSize = {style_.size.width(), style_.size.height() / 2.5},
                                 .reservedWidth = style_.reservedWidth};
    const auto addRunEntry = [&](const std::string& key, const Text& label, const QColor& color,
                                 Qt::PenStyle penStyle) {
        content.entries.push_back(
            {key, toQString(label).simplified(), color, false, view_.hiddenKeys.contains(key), {}, penStyle});
    };
    for (int i = 0; i < std::ssize(plot_.referenceLabels); ++i)
        addRunEntry(getReferenceRunKey(i), plot_.referenceLabels[i], theme.getFadedColor({}),
                    getReferenceRunPenStyle(i));
    if (!plot_.runLabel.empty())
        addRunEntry(currentRunKey, plot_.runLabel, theme.foreground, Qt::SolidLine);
    for (const Series& series : plot_.series) {
        if (!series.referenceRunIndex && !series.isTheory)
            content.entries.push_back({series.key, toQString(series.label).simplified(),
                                       theme.getColorOrForeground(series.color), series.style == Series::Style::Dots,
                                       view_.hiddenKeys.contains(series.key), findMarkerShape(series)});
    }
    if (std::ranges::any_of(plot_.series, &Series::isTheory))
        addRunEntry(theoryKey, Text::tr("Theory"), theme.foreground, Qt::DashLine);
    return content;
}

/// Both axes share their zero. The factor changes in steps, and is not round: curves of round values would coincide.
void ChartFigure::scaleSecondarySeries()
{
    if (!plot_.secondaryY)
        return;
    std::array<double, 2> magnitudes{};
    for (const Series& series : plot_.series) {
        for (const Vec2 point : series.points)
            magnitudes[series.usesSecondaryAxis] = std::max(magnitudes[series.usesSecondaryAxis], std::abs(point.y));
    }
    const double ratio = magnitudes[1] / magnitudes[0];
    if (!view_.zoom)
        secondaryScale_ = std::isnormal(ratio) ? 1.3 * roundUpStep(ratio / 1.2) : 1;
    for (Series& series : plot_.series) {
        for (Vec2& point : series.points)
            point.y /= getYScale(series);
    }
}

void ChartFigure::applyStyle()
{
    const Theme& theme = *style_.theme;
    scene_.setSceneRect({{}, style_.size});
    scene_.setBackgroundBrush(theme.background);
    chart_->resize(style_.size);
    for (AxisTitle* titleItem : {xAxis_.titleItem, yAxis_.titleItem, secondaryAxis_.titleItem})
        titleItem->setStyle(createChartFont(style_), theme.secondaryForeground);
    for (QCategoryAxis* axis : {xAxis_.axis, yAxis_.axis, secondaryAxis_.axis}) {
        axis->setLabelsFont(createChartFont(style_));

        axis->setLabelsColor(theme.secondaryForeground);

        axis->setLinePen(QPen(theme.secondaryForeground, theme.minLineWidth));
        axis->setGridLinePen(QPen(theme.gridLine, 1));
    }
}

Aabb ChartFigure::computeAutoRange() const
{
    Aabb box{.x = plot_.timeSpan.value_or(Range{}), .y = {0, 0}};
    for (const Series& series : plot_.series) {
        if (view_.isHidden(series))
            continue;
        for (const Vec2 point : plot_.timeSpan ? getPointsSpanning(series.points, box.x) : std::span(series.points)) {
            box.y.expandToInclude(point.y);
            if (!plot_.timeSpan)
                box.x.expandToInclude(point.x);
        }
    }
    if (std::ranges::any_of(plot_.series, [](const Series& series) {
            return series.style != Series::Style::Line && series.points.size() > 1;
        }))
        box.x = {box.x.interpolateValue(-0.03), box.x.interpolateValue(1.03)};
    if (!(box.x.getSpan() > 0))
        box.x = box.x.empty() ? Range{0, 1} : Range{box.x.low - 1, box.x.low + 1};
    // Qt Charts draws nothing on a zero-length axis. A 2% margin separates a constant series from the border.
    box.y = box.y.getSpan() > 1e-200 ? Range{1.02 * box.y.low, 1.02 * box.y.high} : Range{-1, 1};
    return box;
}

// The Qt axes are normalised to [0, 1], because they draw nothing for a span of 1e-12 or less.
void ChartFigure::updateAxis(AxisState& axisState, const Axis& axis, Range range, double step)
{
    const Unit displayUnit = selectDisplayUnit(axis.quantity, range.getMaxMagnitude());
    const Unit unit = axis.logarithmic ? displayUnit : factorOutPowerOfTen(displayUnit, range.getMaxMagnitude());
    const QString title = toQString(formatLabelWithUnit(axis.label, unit.symbol));
    if (range == axisState.range && step == axisState.step && title == axisState.title)
        return;
    axisState = {axisState.axis, axisState.titleItem, range, step, displayUnit, title};

    for (const QString& label : axisState.axis->categoriesLabels())
        axisState.axis->remove(label);
    axisState.titleItem->setText(toQString(axis.label), toQString(unit.symbol));
    axisState.axis->setRange(0, 1);
    axisState.axis->setStartValue(-1);
    const double displayStep =
        axis.logarithmic && range.getSpan() > 1.5 ? std::ceil(step) : roundUpStep(step / unit.siFactor);
    for (const double value : findMultiples({range.low / unit.siFactor, range.high / unit.siFactor}, displayStep)) {
        const QString label =
            axis.logarithmic ? formatNumber(std::pow(10, value), 3) : formatTickLabel(value, displayStep);
        axisState.axis->append(label, std::clamp(range.computeFraction(value * unit.siFactor), 1e-9, 1 - 1e-9));
    }
}

QXYSeries* ChartFigure::getOrCreateSeries(const Series& series)
{
    QXYSeries*& chartSeries = series_[getSeriesKey(series)];
    if (!chartSeries) {
        chartSeries =
            series.style == Series::Style::Dots ? static_cast<QXYSeries*>(new QScatterSeries) : new QLineSeries;
        chart_->addSeries(chartSeries);
        chartSeries->attachAxis(xAxis_.axis);
        chartSeries->attachAxis(yAxis_.axis);
    }
    return chartSeries;
}

/// The first series of a body has that body's shape, and each other one the first free shape. A single line needs none.
void ChartFigure::assignMarkerShapes()
{
    markerShapes_.clear();
    std::set<int> usedShapes;
    auto lines = plot_.series | std::views::filter([](const Series& series) {
                     return !series.referenceRunIndex && !series.isTheory && series.style != Series::Style::Dots;
                 });
    for (const Series& series : lines) {
        if (series.bodyIndex && usedShapes.insert(*series.bodyIndex % markerShapeCount).second)
            markerShapes_[series.key] = *series.bodyIndex % markerShapeCount;
    }
    int freeShape = 0;
    for (const Series& series : lines) {
        while (!markerShapes_.contains(series.key)) {
            if (!usedShapes.contains(freeShape))
                markerShapes_[series.key] = freeShape;
            ++freeShape;
        }
    }
}

/// A reference run's series has the shape of the current run's.
std::optional<int> ChartFigure::findMarkerShape(const Series& series) const
{
    const auto shape = markerShapes_.find(series.key);
    return shape == markerShapes_.end() || markerShapes_.size() == 1 || series.isTheory ? std::nullopt
                                                                                        : std::optional(shape->second);
}

void ChartFigure::drawSeries()
{
    const std::set keys(std::from_range, plot_.series | std::views::transform(getSeriesKey));
    std::erase_if(series_, [&](const auto& entry) {
        const bool isRemoved = !keys.contains(entry.first);
        if (isRemoved) {
            chart_->removeSeries(entry.second);
            delete entry.second;
        }
        return isRemoved;
    });

    const QSizeF pixels = style_.size * style_.samplesPerPixel;
    const Vec2 tolerance{0.25 * range_.x.getSpan() / pixels.width(), 0.25 * range_.y.getSpan() / pixels.height()};
    std::vector<QList<QPointF>> lines;
    double totalPathLength = 0;
    for (const Series& series : plot_.series) {
        std::vector<Vec2> points;
        if (!view_.isHidden(series) && series.style == Series::Style::Path) {
            points = simplifyPolyline(series.points, tolerance);
            for (Vec2& point : points)
                point = {range_.x.clamp(point.x), range_.y.clamp(point.y)};
        } else if (!view_.isHidden(series) && series.style == Series::Style::Dots) {
            points = series.points;
            std::erase_if(points, [&](Vec2 point) { return !range_.contains(point); });
        } else if (!view_.isHidden(series)) {
            const int columnCount = qRound(pixels.width());
            points = simplifyPolyline(
                clipPolyline(computeEnvelope(getPointsSpanning(series.points, range_.x), columnCount), range_),
                tolerance);
        }
        QList<QPointF>& line = lines.emplace_back();
        for (const Vec2 point : points) {
            const QPointF normalizedPoint(range_.x.computeFraction(point.x), range_.y.computeFraction(point.y));
            totalPathLength += line.isEmpty() ? 0 : (normalizedPoint - line.back()).manhattanLength();
            line << normalizedPoint;
        }
    }

    // Wide antialiased lines are slow to draw when they fill the chart, and thin lines then show more detail.
    const bool isDense = style_.samplesPerPixel <= 1 && totalPathLength > 60;
    std::vector<SeriesMarkers::Curve> markerCurves;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        QXYSeries* chartSeries = getOrCreateSeries(plot_.series[i]);
        const std::optional<int> referenceIndex = plot_.series[i].referenceRunIndex;
        const Theme& theme = *style_.theme;
        const QColor color = referenceIndex ? theme.getFadedColor(plot_.series[i].color)
                                            : theme.getColorOrForeground(plot_.series[i].color);
        if (const std::optional<int> shape = findMarkerShape(plot_.series[i]))
            markerCurves.push_back({lines[i], plot_.series[i].style == Series::Style::Line, *shape, color});
        if (auto* scatterSeries = qobject_cast<QScatterSeries*>(chartSeries)) {
            scatterSeries->setMarkerSize((lines[i].size() > 5 ? 4.5 : 6) * style_.lineWidth);
            scatterSeries->setBrush(color);
            scatterSeries->setPen(QPen(style_.theme->background, 1.5));
        } else if (plot_.series[i].isTheory) { // thinner than the run's curve, on which it lies
            chartSeries->setPen(QPen(color, 0.6 * style_.lineWidth, Qt::DashLine, Qt::FlatCap));
        } else {
            chartSeries->setPen(
                QPen(color,
                     std::max(theme.minLineWidth, style_.lineWidth * (isDense          ? 0.5
                                                                      : referenceIndex ? 0.75
                                                                                       : 1)),
                     referenceIndex && !isDense ? getReferenceRunPenStyle(*referenceIndex) : Qt::SolidLine,
                     Qt::RoundCap, Qt::RoundJoin));
        }
        if (chartSeries->points() != lines[i])
            chartSeries->replace(lines[i]);
    }
    markers_->setCurves(markerCurves, 0.27 * style_.fontPixelSize, style_.theme->background);
}

QRectF ChartFigure::getPlotArea() const
{
    return chart_->plotArea();
}

Vec2 ChartFigure::mapToAxes(QPointF point) const
{
    const QRectF area = getPlotArea();
    return {range_.x.interpolateValue((point.x() - area.left()) / area.width()),
            range_.y.interpolateValue((area.bottom() - point.y()) / area.height())};
}

QPointF ChartFigure::mapFromAxes(Vec2 axisPoint) const
{
    const QRectF area = getPlotArea();
    return {area.left() + area.width() * range_.x.computeFraction(axisPoint.x),
            area.bottom() - area.height() * range_.y.computeFraction(axisPoint.y)};
}

QStringList ChartFigure::formatReadout(QPointF point) const
{
    const Axis& axis = plot_.x;
    const double x = mapToAxes(point).x;
    const int digits = 3 + static_cast<int>(std::log10(1 + std::abs(x) / range_.x.getSpan()) + 0.9);
    const auto formatLine = [](const Text& label, const Text& value) {
        return toQString(Text::tr("%1: %2").withArguments(label, value));
    };

    QStringList lines{
        formatLine(axis.label, formatPaddedQuantity(axis.logarithmic ? std::pow(10, x) : x, xAxis_.unit, digits))};
    for (const Series& series : plot_.series) {
        const std::optional<double> y = findSeriesValue(series, x, range_.x.getSpan() / 30);

        if (y && !view_.isHidden(series))
            lines << formatLine(plot_.getSeriesLabel(series),
                                formatPaddedQuantity(*y * getYScale(series),
                                                     (series.usesSecondaryAxis ? secondaryAxis_ : yAxis_).unit, 4))
                         .simplified();
    }
    return lines;
}

QList<QPointF> ChartFigure::getDrawnPoints(const std::string& key) const
{
    QList<QPointF> points = series_.at(key)->points();
    for (QPointF& point : points)
        point = {range_.x.interpolateValue(point.x()), range_.y.interpolateValue(point.y())};
    return points;
}

QList<QPen> ChartFigure::getDrawnPens() const
{
    QList<QPen> pens;
    for (const auto& [key, series] : series_) {
        if (qobject_cast<QLineSeries*>(series))
            pens << series->pen();
    }
    return pens;
}

} // namespace impetus
