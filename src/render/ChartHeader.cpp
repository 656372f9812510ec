#include "render/ChartHeader.h"

#include "render/SeriesMarkers.h"

#include <QPainter>

namespace impetus {
namespace {

constexpr double margin = 10;

constexpr double spacing = 8;

} // namespace

QFont ChartHeader::getTitleFont() const
{
    QFont font = content_.font;
    font.setBold(true);
    font.setPixelSize(qRound(font.pixelSize() * 1.15));
    return font;
}

void ChartHeader::setContent(Content content)
{
    if (content == content_)
        return;
    prepareGeometryChange();
    content_ = std::move(content);

    const QFontMetricsF metrics(content_.font);
    const double swatchWidth = 1.7 * content_.font.pixelSize();
    const double lineHeight = metrics.height() + 3;
    const double right = content_.maxSize.width() - margin;
    // The title's first line excludes `reservedWidth`; the remaining words wrap to a second line.
    const QFontMetricsF titleMetrics(getTitleFont());
    const double firstLineWidth = right - margin - content_.reservedWidth;
    const QString elidedTitle = titleMetrics.elidedText(content_.title, Qt::ElideRight, firstLineWidth);
    const qsizetype breakIndex =
        elidedTitle == content_.title ? -1 : content_.title.lastIndexOf(u' ', elidedTitle.size() - 1);
    titleLines_ =
        breakIndex > 0
            ? QStringList{content_.title.left(breakIndex),
                          titleMetrics.elidedText(content_.title.mid(breakIndex + 1), Qt::ElideRight, right - margin)}
            : QStringList{elidedTitle};
    QPointF topLeft(margin, margin + titleLines_.size() * titleMetrics.height() + 2);
    entryRects_.clear();
    for (const Entry& entry : content_.entries) {
        const double width = std::min(right - margin, swatchWidth + metrics.horizontalAdvance(entry.label) + 2);
        if (topLeft.x() + width > right && !entryRects_.empty()) {
            if (topLeft.y() + 2 * lineHeight > content_.maxSize.height())
                break;
            topLeft = {margin, topLeft.y() + lineHeight};
        }
        entryRects_.emplace_back(topLeft, QSizeF(width, lineHeight));
        topLeft.rx() += width + spacing;
    }
    height_ = topLeft.y() + lineHeight;
    update();
}

const ChartHeader::Entry* ChartHeader::findEntryAt(QPointF point) const
{
    for (std::size_t i = 0; i < entryRects_.size(); ++i) {
        if (entryRects_[i].contains(point))
            return &content_.entries[i];
    }
    return nullptr;
}

void ChartHeader::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const Theme& theme = *content_.theme;
    const QFontMetricsF titleMetrics(getTitleFont());
    painter->setFont(getTitleFont());
    painter->setPen(theme.foreground);
    for (qsizetype lineIndex = 0; lineIndex < titleLines_.size(); ++lineIndex)
        painter->drawText(QPointF(margin, margin - 2 + titleMetrics.ascent() + lineIndex * titleMetrics.height()),
                          titleLines_[lineIndex]);

    const QFontMetricsF metrics(content_.font);
    const double swatchWidth = 1.7 * content_.font.pixelSize();
    for (std::size_t i = 0; i < entryRects_.size(); ++i) {
        const Entry& entry = content_.entries[i];
        const QRectF& box = entryRects_[i];
        const QPointF swatch(box.left() + swatchWidth / 2 - 2, box.center().y());
        const QPointF halfExtent(entry.isScatter ? 0.01 : 0.38 * swatchWidth, 0);
        painter->setPen(QPen(entry.color,
                             entry.isScatter ? 0.45 * swatchWidth
                                             : std::max(theme.minLineWidth, entry.penStyle == Qt::SolidLine ? 2 : 1.5),
                             entry.penStyle, Qt::RoundCap));
        painter->drawLine(swatch - halfExtent, swatch + halfExtent);
        if (entry.markerShape)
            paintMarker(*painter, swatch, 0.16 * swatchWidth, *entry.markerShape, entry.color, theme.background);
        QFont font = content_.font;
        font.setStrikeOut(entry.hidden);
        painter->setFont(font);
        painter->setPen(entry.hidden ? theme.secondaryForeground : theme.foreground);
        painter->drawText(QPointF(box.left() + swatchWidth, box.top() + 1 + metrics.ascent()),
                          metrics.elidedText(entry.label, Qt::ElideRight, box.width() - swatchWidth));
    }

    if (entryRects_.size() < content_.entries.size())
        painter->drawText(QPointF(entryRects_.back().right(), entryRects_.back().top() + metrics.ascent()),
                          QStringLiteral("…"));
}

} // namespace impetus
