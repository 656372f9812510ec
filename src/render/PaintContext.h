#pragma once

#include "render/Camera.h"
#include "render/Theme.h"

#include <QPainter>

namespace impetus {

/// The part of `line` inside `box`, if there is any.
std::optional<QLineF> clipLine(const QLineF& line, const QRectF& box);

/// The painter, projection and theme of a scene, with shared drawing primitives.
struct PaintContext {
    QPainter& painter;
    const Projection& projection;
    const Theme& theme;
    bool lowQuality = false; ///< Disables shading and shadows, for speed.

    QRectF getViewRect() const { return {{}, projection.getViewSize()}; }

    /// Sets `pen`, raised to the theme's minimum contrast and line width. Use for non-decorative lines.
    void setPen(QPen pen) const;

    /// Clips to the view first: distant coordinates overflow the rasteriser and make dashed lines very slow.
    void drawLine(QLineF line) const;
    void drawLine(Vec3 from, Vec3 to) const;
    void drawArrow(QPointF from, QPointF to, const QColor& color, bool hollow = false) const;

    /// The rectangle for plain `text` on the given `side` of `anchor`, clamped to the view.
    QRectF computeLabelRect(const QString& text, QPointF anchor, Qt::Alignment side) const;
    void drawLabel(const QString& text, const QRectF& box, const QColor& color) const;
};

} // namespace impetus
