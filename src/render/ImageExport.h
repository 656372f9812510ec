#pragma once

#include "render/ExportPainters.h"

#include <QImage>
#include <QPagedPaintDevice>

#include <functional>

namespace impetus {

enum class ImageFormat { Png, Svg, Pdf };

/// The format for the extension of `path`. Throws InputError for an unsupported extension.
ImageFormat getImageFormat(const QString& path);

/// A document for a printer or a PDF file.
struct PrintableDocument {
    QString title;
    std::function<void(QPagedPaintDevice&)> paint;
};

/// Sets the margins and the resolution that a PrintableDocument is laid out for.
template <typename Device>
void configurePageLayout(Device& device)
{
    device.setResolution(96);
    device.setPageMargins({16, 14, 16, 14}, QPageLayout::Millimeter);
}

/// Writes A4 pages. Throws RunError if `path` cannot be written.
void savePdf(const QString& path, const PrintableDocument& document);

inline constexpr Range imageSideRange{100, 10'000};

/// `pixelSize` sets the resolution; text and lines scale with the image.
QImage renderImage(const PaintFunction& paintFunction, QSize pixelSize);

/// For SVG and PDF, `pixelSize` sets only the aspect ratio. Throws RunError if `path` cannot be written.
void saveImage(const QString& path, const PaintFunction& paintFunction, QSize pixelSize = defaultImageSize);

} // namespace impetus
