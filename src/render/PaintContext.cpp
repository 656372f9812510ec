#include "render/PaintContext.h"

namespace impetus {

void PaintContext::setPen(QPen pen) const
{
    pen.setColor(theme.ensureContrast(pen.color()));
    if (theme.minLineWidth > 1)
        pen.setWidthF(std::max(pen.widthF(), theme.minLineWidth / painter.worldTransform().m11()));
    painter.setPen(pen);
}

// Liang–Barsky line clipping.
std::optional<QLineF> clipLine(const QLineF& line, const QRectF& box)
{
    Range visibleRange{0, 1};
    const auto clipAxis = [&](double start, double delta, double size) {
        if (delta == 0) {
            visibleRange = start < 0 || start > size ? Range{} : visibleRange;
            return;
        }
        const auto [entryFraction, exitFraction] = std::minmax({-start / delta, (size - start) / delta});
        visibleRange = {std::max(visibleRange.low, entryFraction), std::min(visibleRange.high, exitFraction)};
    };
    clipAxis(line.x1() - box.left(), line.dx(), box.width());
    clipAxis(line.y1() - box.top(), line.dy(), box.height());
    if (!(visibleRange.low < visibleRange.high))
        return std::nullopt;
    return QLineF(line.pointAt(visibleRange.low), line.pointAt(visibleRange.high));
}

void PaintContext::drawLine(QLineF line) const
{
    if (const std::optional<QLineF> visibleLine = clipLine(line, getViewRect()))
        painter.drawLine(*visibleLine);
}

void PaintContext::drawLine(Vec3 from, Vec3 to) const
{
    if (const auto projectedLine = projection.mapToView(from, to))
        drawLine(*projectedLine);
}

void PaintContext::drawArrow(QPointF from, QPointF to, const QColor& color, bool hollow) const
{
    const double length = QLineF(from, to).length();
    if (!(length > 2))
        return;
    const QPointF head = (to - from) * std::min(10.0, length) / length;
    const QPointF headHalfWidth(-0.45 * head.y(), 0.45 * head.x());
    setPen(QPen(color, 2.2, Qt::SolidLine, Qt::FlatCap));
    drawLine(QLineF(from, to - 0.9 * head));
    if (!getViewRect().contains(to))
        return;
    const QColor penColor = painter.pen().color();
    painter.setPen(hollow ? QPen(penColor, 1.5) : Qt::NoPen);
    painter.setBrush(hollow ? theme.background : penColor);
    painter.drawPolygon(QPolygonF{to, to - head + headHalfWidth, to - head - headHalfWidth});
}

QRectF PaintContext::computeLabelRect(const QString& text, QPointF anchor, Qt::Alignment side) const
{
    const QFontMetricsF metrics(painter.font());
    QRectF box(0, 0, std::min(metrics.horizontalAdvance(text) + 8, 0.95 * getViewRect().width()), metrics.height() + 2);
    box.moveCenter(anchor);
    if (side & (Qt::AlignLeft | Qt::AlignRight))
        box.translate((side & Qt::AlignLeft ? -1 : 1) * box.width() / 2, 0);
    if (side & (Qt::AlignTop | Qt::AlignBottom))
        box.translate(0, (side & Qt::AlignTop ? -1 : 1) * box.height() / 2);
    box.moveLeft(std::max(2.0, std::min(box.left(), getViewRect().width() - box.width() - 2)));
    box.moveTop(std::max(2.0, std::min(box.top(), getViewRect().height() - box.height() - 2)));
    return box;
}

void PaintContext::drawLabel(const QString& text, const QRectF& box, const QColor& color) const
{
    const QFontMetricsF metrics(painter.font());
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyAlpha(theme.background, 0.6));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme.ensureContrast(color, 4.5));
    painter.drawText(box.topLeft() + QPointF(4, 1 + metrics.ascent()),
                     metrics.elidedText(text, Qt::ElideRight, box.width() - 7));
}

} // namespace impetus
