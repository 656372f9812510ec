#include "render/MeasurementTools.h"

#include "io/MessageFormatter.h"
#include "model/Units.h"
#include "render/Ticks.h"

#include <numbers>

namespace impetus {

namespace {

double computeSignedAngle(Vec2 from, Vec2 to)
{
    return std::atan2(cross(from, to), dot(from, to));
}

void paintToolSegments(const PaintContext& context, const std::vector<Vec2>& points, std::size_t activeIndex)
{
    context.setPen(QPen(context.theme.accent, 2));
    context.painter.setBrush(applyAlpha(context.theme.background, 0.6));
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i > 0)
            context.drawLine(points[i - 1], points[i]);
        if (const QPointF end = context.projection.mapToView(points[i]); context.getViewRect().contains(end))
            context.painter.drawEllipse(end, i == activeIndex ? 11 : 6, i == activeIndex ? 11 : 6);
    }
    context.setPen(QPen(context.theme.accent, 1.2));
}

} // namespace

std::vector<Vec2*> MeasurementTools::getPoints()
{
    std::vector<Vec2*> result;
    for (std::vector<Vec2>* toolPoints : {&ruler, &protractor}) {
        for (Vec2& point : *toolPoints)
            result.push_back(&point);
    }
    return result;
}

double MeasurementTools::getAngleDegrees() const
{
    return std::abs(computeSignedAngle(protractor[0] - protractor[1], protractor[2] - protractor[1])) * 180 /
           std::numbers::pi;
}

void paintMeasurementTools(const PaintContext& context, const MeasurementTools& measurementTools,
                           LabelPlacer& labelPlacer)
{
    const double metresPerPixel = context.projection.getVisibleBounds().y.getSpan() / context.getViewRect().height();
    const std::size_t activeIndex = measurementTools.activePointIndex.value_or(SIZE_MAX);
    const auto addLabel = [&](const Text& text, Vec2 position) {
        labelPlacer.addLabel(toQString(text), context.projection.mapToView(position), {}, context.theme.foreground);
    };
    if (const std::vector<Vec2>& endpoints = measurementTools.ruler; !endpoints.empty()) {
        paintToolSegments(context, endpoints, activeIndex);
        const double distance = measurementTools.getRulerLength();
        const Vec2 direction = distance > 0 ? (endpoints[1] - endpoints[0]) / distance : Vec2{1, 0};
        const double unit = selectDisplayUnit(Quantity::Length, distance).siFactor;
        for (const double tick : findMultiples({0, distance}, unit * roundUpStep(10 * metresPerPixel / unit)))
            context.drawLine(endpoints[0] + tick * direction,
                             endpoints[0] + tick * direction - 6 * metresPerPixel * perpendicular(direction));
        addLabel(formatPaddedQuantity(distance, Quantity::Length),
                 (endpoints[0] + endpoints[1]) / 2 + 16 * metresPerPixel * perpendicular(direction));
    }
    if (const std::vector<Vec2>& points = measurementTools.protractor; !points.empty()) {
        paintToolSegments(context, points, activeIndex - measurementTools.ruler.size());
        constexpr int segmentCount = 24;
        const double startAngle = computeSignedAngle({1, 0}, points[0] - points[1]);
        const double sweepAngle = computeSignedAngle(points[0] - points[1], points[2] - points[1]);
        const auto getArcPoint = [&](double fraction, double radius) {
            return points[1] + radius * metresPerPixel * createUnitVector(startAngle + fraction * sweepAngle);
        };
        for (int segment = 0; segment < segmentCount; ++segment)
            context.drawLine(getArcPoint(static_cast<double>(segment) / segmentCount, 34),
                             getArcPoint((segment + 1.0) / segmentCount, 34));
        addLabel(formatQuantity(std::round(10 * measurementTools.getAngleDegrees()) / 10, Quantity::Angle),
                 getArcPoint(0.5, 62));
    }
}

} // namespace impetus
