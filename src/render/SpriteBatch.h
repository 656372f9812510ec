#pragma once

#include "render/PaintContext.h"

#include <QImage>

#include <array>

namespace impetus {

/// Paints a large system's small bodies from cached images, about 50 times faster than shading each body.
class SpriteBatch {
public:
    explicit SpriteBatch(const PaintContext& context);

    void paintSprite(QPointF centre, double radius, Rgb color);
    /// Paints `batchImage_`, in which the smallest sprites were accumulated.
    void flushBatch();

private:
    const QImage& getSprite(double radius, Rgb color);
    void blitSprite(const QImage& sprite, QPoint topLeft);

    const PaintContext& context_;
    double scale_; ///< Device pixels per view pixel.
    std::array<std::pair<std::uint64_t, const QImage*>, 64> lookupCache_{};
    QImage batchImage_;
};

} // namespace impetus
