#include "render/AxisTitle.h"

#include <QPainter>

namespace impetus {

void AxisTitle::setText(const QString& label, const QString& unit)
{
    label_ = label.simplified();
    unit_ = unit.isEmpty() ? unit : " (" + unit + u')';
    update();
}

void AxisTitle::setStyle(const QFont& font, const QColor& color)
{
    font_ = font;
    color_ = color;
    update();
}

// The text may extend past the axis ends. If it exceeds `availableWidth`, the font shrinks, then `label_` is elided.
void AxisTitle::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QLineF line = getBaseline_();
    const double availableWidth = line.length() + 4 * font_.pixelSize();
    QFont font = font_;
    if (QFontMetricsF(font).horizontalAdvance(label_ + unit_) > availableWidth)
        font.setPixelSize(font.pixelSize() * 5 / 6);
    const QFontMetricsF metrics(font);
    const QString text =
        metrics.elidedText(label_, Qt::ElideRight, availableWidth - metrics.horizontalAdvance(unit_)) + unit_;
    const double width = metrics.horizontalAdvance(text);
    painter->save();
    painter->translate(line.p1());
    painter->rotate(-line.angle());
    painter->setFont(font);
    painter->setPen(color_);
    painter->drawText(QPointF(std::min((line.length() - width) / 2, line.length() + font.pixelSize() / 2.0 - width), 0),
                      text);
    painter->restore();
}

} // namespace impetus
