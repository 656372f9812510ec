#include "render/OverlayPainter.h"

namespace impetus {

void paintShapes(const PaintContext& context, const SceneOverlay& overlay, const SceneStyle& style)
{
    // Coordinates far outside `safeArea` overflow the rasteriser.
    const QRectF safeArea = context.getViewRect().adjusted(-20'000, -20'000, 20'000, 20'000);
    for (const SceneOverlay::Shape& shape : overlay.shapes) {
        if (shape.layer && !style.isLayerVisible(*shape.layer))
            continue;
        QPolygonF outline;
        for (const Vec2 point : shape.points)
            outline << context.projection.mapToView(point);
        // By the corners, because QRectF::contains rejects a rectangle of zero height.
        const QRectF bounds = outline.boundingRect();
        const bool isInSafeArea = safeArea.contains(bounds.topLeft()) && safeArea.contains(bounds.bottomRight());
        const QColor color = context.theme.getColorOrForeground(shape.color);
        if (shape.fillOpacity > 0 && isInSafeArea) {
            context.painter.setPen(Qt::NoPen);
            context.painter.setBrush(applyAlpha(color, shape.fillOpacity));
            context.painter.drawPolygon(outline);
        }
        context.setPen(
            QPen(color, shape.isDashed ? 2 : 1.4, shape.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        if (shape.isDashed && isInSafeArea)
            context.painter.drawPolyline(outline);
        for (qsizetype i = 1; shape.fillOpacity == 0 && !shape.isDashed && i < outline.size(); ++i)
            context.drawLine(QLineF(outline[i - 1], outline[i]));
    }
}

void paintWalls(const PaintContext& context, const Aabb& box)
{
    constexpr double thickness = 5;
    const QRectF clipArea = context.getViewRect().adjusted(-20, -20, 20, 20);
    const QRectF innerRect = QRectF(context.projection.mapToView(Vec2{box.x.low, box.y.high}),
                                    context.projection.mapToView(Vec2{box.x.high, box.y.low})) &
                             clipArea;
    if (innerRect.isEmpty())
        return;
    const QRectF outerRect = innerRect.adjusted(-thickness, -thickness, thickness, thickness);
    for (const QRectF& wall : {QRectF(outerRect.topLeft(), QPointF(outerRect.right(), innerRect.top())),
                               QRectF(QPointF(outerRect.left(), innerRect.bottom()), outerRect.bottomRight()),
                               QRectF(outerRect.topLeft(), QPointF(innerRect.left(), outerRect.bottom())),
                               QRectF(QPointF(innerRect.right(), outerRect.top()), outerRect.bottomRight())})
        context.painter.fillRect(wall, context.theme.secondaryForeground);
}

void paintHandles(const PaintContext& context, const SceneOverlay& overlay)
{
    context.setPen(QPen(context.theme.accent, 2));
    context.painter.setBrush(context.theme.background);
    for (const SceneOverlay::Handle& handle : overlay.handles) {
        if (const QPointF centre = context.projection.mapToView(handle.position);
            context.getViewRect().contains(centre))
            context.painter.drawRoundedRect(QRectF(centre - QPointF(6, 6), QSizeF(12, 12)), 3, 3);
    }
}

void paintLineSegments(const PaintContext& context, const SceneOverlay& overlay, bool isInFront)
{
    const Projection& projection = context.projection;
    const double frontSign = projection.computeDepth({0, 0, 1}) < projection.computeDepth({0, 0, 0}) ? 1 : -1;
    for (const SceneOverlay::LineSegment3d& segment : overlay.lineSegments) {
        if ((projection.isPerspective() && frontSign * (segment.from.z + segment.to.z) > 0) != isInFront)
            continue;
        const double depth =
            std::max(0.2, (projection.computeDepth(segment.from) + projection.computeDepth(segment.to)) / 2);
        const double width = std::clamp(segment.thickness * projection.getViewSize().height() /
                                            projection.getVisibleBounds().y.getSpan() / depth,
                                        1.0, 40.0);
        context.setPen(QPen(context.theme.secondaryForeground, width, Qt::SolidLine, Qt::RoundCap));
        context.drawLine(segment.from, segment.to);
        if (const auto line = projection.mapToView(segment.from, segment.to);
            line && width > 3 && !context.lowQuality) {
            context.painter.setPen(QPen(applyAlpha(Qt::white, 0.45), width / 3, Qt::SolidLine, Qt::RoundCap));
            context.drawLine(line->translated(-width / 7, -width / 7));
        }
    }
}

} // namespace impetus
