#pragma once

#include "render/PaintContext.h"

#include <vector>

namespace impetus {

/// Places labels sequentially, shifting each up until it overlaps no earlier label.
class LabelPlacer {
public:
    explicit LabelPlacer(const PaintContext& context) : context_(context) {}

    /// Omits the label if it must shift by more than `maxShift` pixels.
    QRectF addLabel(const QString& text, QPointF anchor, Qt::Alignment side, const QColor& color,
                    double maxShift = infinity)
    {
        QRectF box = context_.computeLabelRect(text, anchor, side);
        const double minTop = std::max(0.0, box.top() - maxShift);
        for (auto other = occupiedRects_.begin(); other != occupiedRects_.end();) {
            const bool overlaps = other->intersects(box);
            if (overlaps)
                box.moveBottom(other->top() - 1);
            other = overlaps ? occupiedRects_.begin() : other + 1;
        }
        if (box.top() >= minTop)
            context_.drawLabel(text, occupiedRects_.emplace_back(box), color);
        return box;
    }

    /// Later labels will not overlap `box`.
    void reserveRect(const QRectF& box) { occupiedRects_.push_back(box); }
    /// Later labels will not cross `line`, unless `addLabel` places them.
    void reserveLine(const QLineF& line) { occupiedLines_.push_back(line); }
    /// Reserves the free rectangle of `size` that is nearest to `anchor`, preferably towards `direction`.
    std::optional<QRectF> reserveRectNear(QSizeF size, QPointF anchor, QPointF direction);

    /// Places the label on the first side of the circle without overlap, or else on the first where it only crosses
    /// lines. Omits it if there is none.
    void addLabelAroundCircle(const QString& text, QPointF centre, double radius, const QColor& color);

private:
    bool overlapsRect(const QRectF& box) const;
    bool crossesLine(const QRectF& box) const;

    const PaintContext& context_;
    std::vector<QRectF> occupiedRects_;
    std::vector<QLineF> occupiedLines_;
};

} // namespace impetus
