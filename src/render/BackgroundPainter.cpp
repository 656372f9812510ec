#include "render/BackgroundPainter.h"

#include "io/MessageFormatter.h"
#include "render/SupportPainter.h"
#include "render/Ticks.h"

namespace impetus {
namespace {

/// A rounded world length that spans at least `minPixels` at the view centre.
double computeGridStep(const PaintContext& context, double minPixels)
{
    return roundUpStep(minPixels * context.projection.getVisibleBounds().y.getSpan() / context.getViewRect().height());
}

void paintFloorInPerspective(const PaintContext& context, double height)
{
    const QRectF area = context.getViewRect();
    // The floor fades out halfway to the horizon, so that it does not fill the view behind a high ball.
    const double floorY = context.projection.isInFront(Vec2{0, height})
                              ? context.projection.mapToView(Vec2{0, height}).y()
                              : area.height();
    const double fadeEndY = std::lerp(floorY, context.projection.computeHorizonY(), 0.5);
    const double fadeStartY = std::lerp(floorY, fadeEndY, 0.25);
    const auto createBandRect = [&](double from, double to) {
        return QRectF(0, from, area.width(), std::max(0.0, to - from)) & area;
    };
    QLinearGradient fadeGradient(0, fadeEndY, 0, fadeStartY);
    fadeGradient.setColorAt(0, applyAlpha(context.theme.floor, 0));
    fadeGradient.setColorAt(1, context.theme.floor);
    if (!context.lowQuality)
        context.painter.fillRect(createBandRect(fadeEndY, fadeStartY + 1), fadeGradient);
    context.painter.fillRect(createBandRect(fadeStartY, area.height()), context.theme.floor);

    constexpr int tilesPerSide = 6;
    const double tileSize = computeGridStep(context, 50);
    const double centreX = std::round(context.projection.getVisibleBounds().x.getMidpoint() / tileSize) * tileSize;
    context.painter.setPen(QPen(applyAlpha(context.theme.foreground, 0.16), 0));
    for (int i = -tilesPerSide; i <= tilesPerSide; ++i) {
        context.drawLine({centreX + i * tileSize, height, -tilesPerSide * tileSize},
                         {centreX + i * tileSize, height, tilesPerSide * tileSize});
        context.drawLine({centreX - tilesPerSide * tileSize, height, i * tileSize},
                         {centreX + tilesPerSide * tileSize, height, i * tileSize});
    }
}

} // namespace

void paintBackground(const PaintContext& context)
{
    QLinearGradient gradient(0, 0, 0, context.getViewRect().height());
    gradient.setColorAt(0, context.theme.gradientTop);
    gradient.setColorAt(1, context.theme.gradientBottom);
    context.painter.fillRect(context.getViewRect(),
                             context.lowQuality || context.theme.gradientTop == context.theme.gradientBottom
                                 ? QBrush(context.theme.gradientBottom)
                                 : gradient);
}

void paintGrid(const PaintContext& context, double floorHeight)
{
    const Aabb visibleBounds = context.projection.getVisibleBounds();
    const double step = computeGridStep(context, 50);
    const Range heights = context.projection.isPerspective()
                              ? Range{std::max(floorHeight, visibleBounds.y.low), visibleBounds.y.high}
                              : visibleBounds.y;
    context.painter.setPen(QPen(applyAlpha(context.theme.foreground, 0.12), 0));
    for (const double x : findMultiples(visibleBounds.x, step))
        context.drawLine(Vec2{x, heights.low}, Vec2{x, heights.high});
    for (const double y : findMultiples(heights, step))
        context.drawLine(Vec2{visibleBounds.x.low, y}, Vec2{visibleBounds.x.high, y});
}

void paintFloor(const PaintContext& context, double height, bool isHatched)
{
    if (context.projection.isPerspective()) {
        paintFloorInPerspective(context, height);
        return;
    }
    const QRectF area = context.getViewRect();
    const double top = std::clamp(context.projection.mapToView(Vec2{0, height}).y(), -2.0, area.height() + 2);
    context.painter.fillRect(QRectF(0, top, area.width(), area.height() - top) & area, context.theme.floor);
    context.painter.fillRect(QRectF(0, top, area.width(), 1.5) & area, context.theme.secondaryForeground);
    if (isHatched)
        paintHatching(context, {0, top + 1, area.width() + 10, top + 1});
}

void paintScaleBar(const PaintContext& context)
{
    const double metresPerPixel = context.projection.getVisibleBounds().y.getSpan() / context.getViewRect().height();
    const Unit unit = selectDisplayUnit(Quantity::Length, 100 * metresPerPixel);
    const double size = unit.siFactor * roundUpStep(50 * metresPerPixel / unit.siFactor);
    const QPointF left = context.getViewRect().bottomLeft() + QPointF(12, -10);
    const QPointF right = left + QPointF(size / metresPerPixel, 0);
    const QPointF up(0, -5);
    context.setPen(QPen(context.theme.secondaryForeground, 1.5));
    context.painter.drawPolyline(QPolygonF{left + up, left, right, right + up});
    context.painter.drawText(right + QPointF(6, 1), toQString(formatQuantity(size, unit, 3)));
}

void paintHeightScale(const PaintContext& context, double axisX)
{
    const Projection& projection = context.projection;
    const Aabb visibleBounds = projection.getVisibleBounds();
    const double step = computeGridStep(context, 50);
    const Range heights{std::max(0.0, visibleBounds.y.low), visibleBounds.y.high};
    const Unit unit = selectDisplayUnit(Quantity::Length, heights.getMaxMagnitude());
    const double x = projection.isPerspective() ? axisX : visibleBounds.x.low;
    const QFontMetricsF metrics(context.painter.font());
    if (heights.empty())
        return;

    context.setPen(QPen(context.theme.secondaryForeground, 1));
    if (projection.isPerspective())
        context.drawLine(Vec2{x, 0}, Vec2{x, heights.high});
    const double tickDirection = projection.isPerspective() ? -1 : 1;
    const double minorStep = step / 5;
    double lastLabelY = infinity;
    for (const double height : findMultiples(heights, minorStep)) {
        if (!projection.isInFront(Vec2{x, height}))
            continue;
        const QPointF tickStart = projection.mapToView(Vec2{x, height});
        const bool isMajor = std::fmod(std::round(height / minorStep), 5) == 0;
        context.drawLine(QLineF(tickStart, tickStart + QPointF(tickDirection * (isMajor ? 12 : 6), 0)));
        if (!isMajor || tickStart.y() < metrics.height() || lastLabelY - tickStart.y() < metrics.height())
            continue;
        const QString label =
            formatTickLabel(height / unit.siFactor, step / unit.siFactor) + u' ' + toQString(unit.symbol);
        const double baselineOffset = height == 0 && tickDirection > 0 ? -4 : metrics.capHeight() / 2;
        context.painter.drawText(
            tickStart + QPointF(tickDirection > 0 ? 16 : -16 - metrics.horizontalAdvance(label), baselineOffset),
            label);
        lastLabelY = tickStart.y();
    }
}

} // namespace impetus
