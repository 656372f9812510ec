#include "gui/gallery/GalleryDelegate.h"

#include "gui/common/ThemeManager.h"
#include "gui/gallery/GalleryModel.h"

#include <QPainter>
#include <QTextLayout>

namespace impetus {

namespace {

constexpr int cardPadding = 5;
constexpr int cardLineCount = 4; // shared by the title and the question

/// Wraps `text` into at most `maxLineCount` lines at the top of `area`, and returns their number.
int paintWrappedText(QPainter& painter, const QRect& area, const QString& text, int maxLineCount)
{
    const QFontMetrics metrics = painter.fontMetrics();
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    int lineCount = 0;
    for (QTextLine line; lineCount < maxLineCount && (line = layout.createLine()).isValid(); ++lineCount) {
        line.setLineWidth(area.width());
        const QString lineText = text.mid(line.textStart(), lineCount + 1 < maxLineCount ? line.textLength() : -1);
        painter.drawText(area.left(), area.top() + lineCount * metrics.height() + metrics.ascent(),
                         metrics.elidedText(lineText.trimmed(), Qt::ElideRight, area.width()));
    }
    layout.endLayout();
    return lineCount;
}

void paintBadge(QPainter& painter, const QRect& picture, Qt::Alignment corner, const QString& text,
                const QColor& background, const QColor& foreground)
{
    const QRect area = picture.adjusted(3, 3, -3, -3);
    const QString shownText = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width() - 10);
    const QRect box =
        QStyle::alignedRect(Qt::LeftToRight, corner, painter.fontMetrics().size(0, shownText) + QSize(10, 2), area);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(foreground);
    painter.drawText(box, Qt::AlignCenter, shownText);
}

} // namespace

QSize GalleryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    return ThumbnailCache::thumbnailSize +
           QSize(2 * cardPadding, 3 * cardPadding + cardLineCount * option.fontMetrics.height());
}

void GalleryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme& theme = ThemeManager::getTheme();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        QPen(isSelected || isHovered ? theme.accent : theme.gridLine, option.state.testFlag(QStyle::State_HasFocus) ? 3
                                                                      : isSelected ? 2
                                                                                   : 1));
    painter->setBrush(theme.background);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);

    const QRect picture(option.rect.topLeft() + QPoint(cardPadding, cardPadding), ThumbnailCache::thumbnailSize);
    painter->fillRect(picture, theme.window);
    painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());
    painter->setFont(option.font);
    if (index.data(GalleryModel::IsLessonRole).toBool())
        paintBadge(*painter, picture, Qt::AlignTop | Qt::AlignLeft, tr("Lesson"), theme.accent, theme.background);
    else if (const QString caption = index.data(GalleryModel::CaptionRole).toString(); !caption.isEmpty() && isHovered)
        paintBadge(*painter, picture, Qt::AlignTop | Qt::AlignLeft, caption, theme.window, theme.foreground);

    QRect textArea = option.rect.adjusted(2 * cardPadding, picture.height() + 2 * cardPadding - 2, -cardPadding, 0);
    QFont titleFont = option.font;
    titleFont.setBold(true);
    painter->setFont(titleFont);
    painter->setPen(theme.foreground);
    const int titleLineCount = paintWrappedText(*painter, textArea, index.data().toString(), 2);
    textArea.setTop(textArea.top() + titleLineCount * painter->fontMetrics().height());
    painter->setFont(option.font);
    painter->setPen(theme.secondaryForeground);
    paintWrappedText(*painter, textArea, index.data(GalleryModel::SummaryRole).toString(),
                     cardLineCount - titleLineCount);
    painter->restore();
}

} // namespace impetus
