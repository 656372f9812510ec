#include "render/LabelPlacer.h"

namespace impetus {

bool LabelPlacer::overlapsRect(const QRectF& box) const
{
    return std::ranges::any_of(occupiedRects_, [&](const QRectF& other) { return other.intersects(box); });
}

bool LabelPlacer::crossesLine(const QRectF& box) const
{
    constexpr double clearance = 4;
    const QRectF paddedBox = box.adjusted(-clearance, -clearance, clearance, clearance);
    return std::ranges::any_of(occupiedLines_,
                               [&](const QLineF& line) { return clipLine(line, paddedBox).has_value(); });
}

void LabelPlacer::addLabelAroundCircle(const QString& text, QPointF centre, double radius, const QColor& color)
{
    constexpr std::array<QPointF, 8> directions{
        {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0.7, -0.7}, {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}}};
    for (const bool mayCrossLines : {false, true}) {
        for (const QPointF direction : directions) {
            Qt::Alignment side;
            side.setFlag(direction.x() > 0 ? Qt::AlignRight : Qt::AlignLeft, direction.x() != 0);
            side.setFlag(direction.y() > 0 ? Qt::AlignBottom : Qt::AlignTop, direction.y() != 0);
            const QRectF box = context_.computeLabelRect(text, centre + radius * direction, side);
            if (!overlapsRect(box) && (mayCrossLines || !crossesLine(box)))
                return context_.drawLabel(text, occupiedRects_.emplace_back(box), color);
        }
    }
}

std::optional<QRectF> LabelPlacer::reserveRectNear(QSizeF size, QPointF anchor, QPointF direction)
{
    const QRectF view = context_.getViewRect();
    const double preferredAngle = std::atan2(direction.y(), direction.x());
    for (const double distance : {7, 18, 32, 50, 75, 105}) {
        for (const double degrees : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const Vec2 unit = createUnitVector(preferredAngle + degrees * radiansPerDegree);
            // The box slides around the anchor as the direction turns, so that a label does not jump.
            const auto computeOffset = [&](double component, double extent) {
                return distance * component + std::clamp(2 * component, -1.0, 1.0) * extent / 2;
            };
            QRectF box({}, size);
            box.moveCenter(anchor + QPointF(computeOffset(unit.x, size.width()), computeOffset(unit.y, size.height())));
            box.moveLeft(std::max(1.0, std::min(box.left(), view.right() - size.width() - 1)));
            if (view.contains(box) && !overlapsRect(box) && !crossesLine(box))
                return occupiedRects_.emplace_back(box);
        }
    }
    return std::nullopt;
}

} // namespace impetus
