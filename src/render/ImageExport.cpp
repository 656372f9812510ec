#include "render/ImageExport.h"

#include "io/MessageFormatter.h"
#include "io/SaveFile.h"
#include "model/Error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace impetus {
namespace {

constexpr int dotsPerInch = 96;

/// The logical layout size: that of a printed figure, with the aspect ratio of `pixelSize`.
QSizeF computeLayoutSize(QSize pixelSize)
{
    const double scale = std::min(pixelSize.width() / 560.0, pixelSize.height() / 450.0);
    return QSizeF(pixelSize) / scale;
}

void paintOnDevice(QPaintDevice& device, const PaintFunction& paintFunction, QSizeF size, double scale)
{
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    paintFunction(painter, size);
}

void writeSvg(QIODevice& out, const PaintFunction& paintFunction, QSizeF size)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(dotsPerInch);
    svg.setSize(size.toSize());
    svg.setViewBox(QRectF({}, size));
    svg.setTitle(QCoreApplication::applicationName());
    svg.setDescription({});
    paintOnDevice(svg, paintFunction, size, 1);
}

void writePdf(QIODevice& out, const PaintFunction& paintFunction, QSizeF size)
{
    QPdfWriter pdf(&out);
    pdf.setCreator(QCoreApplication::applicationName());
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(size / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOnDevice(pdf, paintFunction, size, 1);
}

} // namespace

ImageFormat getImageFormat(const QString& path)
{
    const qsizetype index = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(Text::tr("The name of a picture must end in .png, .svg or .pdf, and “%1” does not.")
                             .withArguments(toText(path)));
    return static_cast<ImageFormat>(index);
}

void savePdf(const QString& path, const PrintableDocument& document)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QCoreApplication::applicationName());
    pdf.setTitle(document.title);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    configurePageLayout(pdf);
    document.paint(pdf);
    saveFile(path, std::string_view(buffer.data().constData(), buffer.data().size()));
}

QImage renderImage(const PaintFunction& paintFunction, QSize pixelSize)
{
    QImage image(pixelSize, QImage::Format_RGB32);
    if (image.isNull())
        throw RunError(Text::tr("There is not enough memory for an image of %1 × %2 pixels.")
                           .withArguments(pixelSize.width(), pixelSize.height()));
    image.fill(Qt::white);
    const QSizeF size = computeLayoutSize(pixelSize);
    paintOnDevice(image, paintFunction, size, pixelSize.width() / size.width());
    return image;
}

void saveImage(const QString& path, const PaintFunction& paintFunction, QSize pixelSize)
{
    // Qt's image writers report success on a full disk, so they write to `buffer` and saveFile writes the file.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    switch (getImageFormat(path)) {
    case ImageFormat::Png:
        renderImage(paintFunction, pixelSize).save(&buffer, "png");
        break;
    case ImageFormat::Svg:
        writeSvg(buffer, paintFunction, computeLayoutSize(pixelSize));
        break;
    case ImageFormat::Pdf:
        writePdf(buffer, paintFunction, computeLayoutSize(pixelSize));
        break;
    }
    saveFile(path, std::string_view(buffer.data().constData(), buffer.data().size()));
}

} // namespace impetus
