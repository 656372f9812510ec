#include "render/SpriteBatch.h"

#include "render/BodyPainter.h"

#include <unordered_map>

namespace impetus {

namespace {

/// Persists across frames. It is per thread, because an animation is rendered while the window paints.
thread_local std::unordered_map<std::uint64_t, QImage> spriteCache;

} // namespace

SpriteBatch::SpriteBatch(const PaintContext& context)
    : context_(context), scale_(context.painter.deviceTransform().m11())
{
    constexpr std::size_t maxSpriteCount = 1500;
    if (spriteCache.size() > maxSpriteCount)
        spriteCache.clear();
}

const QImage& SpriteBatch::getSprite(double radius, Rgb color)
{
    const auto quarterPixelRadius = static_cast<std::uint64_t>(qRound(4 * scale_ * radius));
    const std::uint64_t key = quarterPixelRadius << 25 | (context_.lowQuality ? 1 << 24 : 0) | color;
    auto& [cachedKey, cachedSprite] = lookupCache_[key * 0x9E3779B97F4A7C15 >> 58];
    if (cachedSprite && cachedKey == key)
        return *cachedSprite;

    QImage& sprite = spriteCache[key];
    if (sprite.isNull() || sprite.devicePixelRatio() != scale_) {
        const int side = std::max(1, static_cast<int>(quarterPixelRadius + 1) / 2);
        sprite = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSphere({painter, context_.projection, context_.theme, context_.lowQuality || quarterPixelRadius < 10},
                    QPointF(side, side) / 2, quarterPixelRadius / 4.0, color, 1);
        painter.end();
        sprite.setDevicePixelRatio(scale_);
    }
    cachedKey = key;
    cachedSprite = &sprite;
    return sprite;
}

void SpriteBatch::paintSprite(QPointF centre, double radius, Rgb color)
{
    const QImage& sprite = getSprite(radius, color);
    const int side = sprite.width();
    const QPoint topLeft = (scale_ * centre - QPointF(side, side) / 2).toPoint();
    if (radius < 2.5)
        blitSprite(sprite, topLeft);
    else
        context_.painter.drawImage(QPointF(topLeft) / scale_, sprite);
}

/// Copies `sprite` into `batchImage_`. For a few pixels, a QPainter call costs 10 times as much as the copy.
void SpriteBatch::blitSprite(const QImage& sprite, QPoint topLeft)
{
    if (batchImage_.isNull()) {
        batchImage_ = QImage((context_.getViewRect().size() * scale_).toSize(), QImage::Format_ARGB32_Premultiplied);
        batchImage_.fill(Qt::transparent);
        batchImage_.setDevicePixelRatio(scale_);
    }
    const int side = sprite.width();
    const int width = batchImage_.width();
    if (topLeft.x() < 0 || topLeft.y() < 0 || topLeft.x() + side > width || topLeft.y() + side > batchImage_.height())
        return;
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    auto* destination = reinterpret_cast<QRgb*>(batchImage_.scanLine(topLeft.y())) + topLeft.x();
    for (int row = 0; row < side; ++row, source += side, destination += width) {
        for (int column = 0; column < side; ++column)
            destination[column] =
                qAlpha(source[column]) >= qAlpha(destination[column]) ? source[column] : destination[column];
    }
}

void SpriteBatch::flushBatch()
{
    context_.painter.drawImage(QPointF(), batchImage_);
}

} // namespace impetus
