#include "render/TexturePainter.h"

#include <QCache>
#include <QPaintEngine>
#include <QSvgRenderer>

namespace impetus {

namespace {

// The caches are per thread, because an animation is rendered while the window paints.

QSvgRenderer& getRenderer(Texture texture)
{
    thread_local std::map<Texture, QSvgRenderer> renderers;
    const std::string& id = getTextureSpec().choices[std::to_underlying(texture)].id;
    return renderers.try_emplace(texture, QString::fromStdString(":/textures/" + id + ".svg")).first->second;
}

/// In each file, the body is the circle of radius 100 about the origin.
QRectF computeTextureRect(Texture texture, double radius)
{
    return QTransform::fromScale(radius / 100, radius / 100).mapRect(getRenderer(texture).viewBoxF());
}

const QImage& getTextureImage(Texture texture, int sideLength)
{
    thread_local QCache<std::pair<int, int>, QImage> images(4'000'000); // pixels
    const std::pair key{static_cast<int>(texture), sideLength};
    if (!images.contains(key)) {
        auto image = std::make_unique<QImage>(sideLength, sideLength, QImage::Format_ARGB32_Premultiplied);
        image->fill(Qt::transparent);
        QPainter painter(image.get());
        getRenderer(texture).render(&painter);
        painter.end();
        images.insert(key, image.release(), qsizetype{sideLength} * sideLength);
    }
    return *images.object(key);
}

} // namespace

void paintTexture(const PaintContext& context, Texture texture, QPointF centre, double radius, double degrees)
{
    constexpr double maxImageSideLength = 1400;
    QPainter& painter = context.painter;
    const QRectF area = computeTextureRect(texture, radius);
    // Documents get an image too, because the PDF engine draws translucent gradients opaque.
    const double sideLength = painter.paintEngine()->type() == QPaintEngine::Raster
                                  ? std::ceil(area.width() * painter.deviceTransform().m11())
                                  : std::min(maxImageSideLength, std::ceil(4 * area.width()));
    painter.save();
    painter.translate(centre);
    painter.rotate(-degrees);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !context.lowQuality);
    if (sideLength <= maxImageSideLength)
        painter.drawImage(area, getTextureImage(texture, static_cast<int>(sideLength)));
    else
        getRenderer(texture).render(&painter, area);
    painter.restore();
}

} // namespace impetus
