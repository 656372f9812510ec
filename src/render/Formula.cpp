#include "render/Formula.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace impetus {
namespace {

/// Outlines, with their baseline at y = 0 and their left edge at x = 0.
struct MathBox {
    QPainterPath glyphs;
    QPainterPath rules;
    double width = 0;

    QRectF getBounds() const { return glyphs.boundingRect() | rules.boundingRect(); }

    void addBox(const MathBox& other, double x, double y)
    {
        glyphs.addPath(other.glyphs.translated(x, y));
        rules.addPath(other.rules.translated(x, y));
        width = std::max(width, x + other.width);
    }
};

MathBox createTextBox(const QString& text, double size, bool italic)
{
    // Font pixel sizes are integers, so outlines are generated at `referenceSize` and scaled to `size`.
    constexpr double referenceSize = 100;
    QFont font("serif");
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(static_cast<int>(referenceSize));
    font.setItalic(italic);
    QPainterPath path;
    path.addText(0, 0, font, text);
    const double advance = QFontMetricsF(font).horizontalAdvance(text) + (italic ? 4 : 0);
    return {QTransform::fromScale(size / referenceSize, size / referenceSize).map(path),
            {},
            advance * size / referenceSize};
}

MathBox createFractionBox(const MathBox& numerator, const MathBox& denominator, double size)
{
    const double barY = -0.31 * size;
    const double width = std::max(numerator.width, denominator.width) + 0.5 * size;
    MathBox box{.width = width};
    box.addBox(numerator, (width - numerator.width) / 2,
               barY - 0.2 * size - std::max(0.1 * size, numerator.getBounds().bottom()));
    box.addBox(denominator, (width - denominator.width) / 2,
               barY + 0.2 * size + std::max(0.7 * size, -denominator.getBounds().top()));
    box.rules.moveTo(0.12 * size, barY);
    box.rules.lineTo(width - 0.12 * size, barY);
    return box;
}

MathBox createRadicalBox(const MathBox& content, double size)
{
    const double top = content.getBounds().top() - 0.2 * size;
    const double bottom = content.getBounds().bottom() + 0.05 * size;
    MathBox box;
    box.addBox(content, 0.75 * size, 0);
    box.width += 0.15 * size;
    box.rules.addPolygon(QPolygonF{{0.05 * size, bottom - 0.42 * size},
                                   {0.18 * size, bottom - 0.5 * size},
                                   {0.38 * size, bottom},
                                   {0.65 * size, top},
                                   {box.width, top}});
    return box;
}

MathBox createParenthesizedBox(const MathBox& content, double size)
{
    const QRectF extent = content.getBounds().adjusted(0, -0.1 * size, 0, 0.1 * size);
    MathBox box;
    box.addBox(content, 0.45 * size, 0);
    box.width += 0.45 * size;
    for (const auto& [endX, controlOffset] :
         {std::pair(0.4 * size, -0.5 * size), std::pair(box.width - 0.4 * size, 0.5 * size)}) {
        box.rules.moveTo(endX, extent.top());
        box.rules.quadTo(endX + controlOffset, extent.center().y(), endX, extent.bottom());
    }
    return box;
}

class FormulaParser {
public:
    explicit FormulaParser(QStringView formula) : remainingInput_(formula) {}

    /// Parses up to `closingToken`, or to the end of the input.
    MathBox parseRow(double size, QStringView closingToken = {})
    {
        MathBox line;
        double scriptX = 0;
        double baseTop = 0;
        while (!(remainingInput_ = remainingInput_.trimmed()).isEmpty() &&
               (closingToken.isEmpty() || !consumeToken(closingToken))) {
            if (consumeToken(u"^")) {
                line.addBox(parseScript(size), scriptX, std::min(-0.42 * size, baseTop + 0.4 * size));
            } else if (consumeToken(u"_")) {
                line.addBox(parseScript(size), scriptX, 0.22 * size);
            } else {
                const MathBox base = parseAtom(size, line.width > 0 && scriptDepth_ == 0);
                line.addBox(base, line.width, 0);
                scriptX = line.width;
                baseTop = base.getBounds().top();
            }
        }
        return line;
    }

private:
    bool consumeToken(QStringView token)
    {
        const bool found = remainingInput_.startsWith(token);
        remainingInput_ = remainingInput_.mid(found ? token.size() : 0);
        return found;
    }

    MathBox parseScript(double size)
    {
        ++scriptDepth_;
        MathBox box = parseAtom(0.7 * size, false);
        --scriptDepth_;
        return box;
    }

    MathBox parseAtom(double size, bool spaceOperators)
    {
        if (consumeToken(u"{"))
            return parseRow(size, u"}");
        if (consumeToken(u"\\("))
            return createParenthesizedBox(parseRow(size, u"\\)"), size);
        if (consumeToken(u"\\sqrt"))
            return createRadicalBox(parseAtom(size, false), size);
        if (consumeToken(u"\\quad"))
            return {.width = 1.5 * size};
        if (consumeToken(u"\\frac")) {
            const MathBox numerator = parseAtom(size, false);
            return createFractionBox(numerator, parseAtom(size, false), size);
        }
        const bool isUpright = consumeToken(u"\\text{");
        const QString text = remainingInput_.left(isUpright ? remainingInput_.indexOf(u'}') : 1).toString();
        remainingInput_ = remainingInput_.mid(text.size() + (isUpright ? 1 : 0));
        const bool isSpaced = spaceOperators && QStringView(u"=+−≈≤→×").contains(text);
        return createTextBox(isSpaced ? u' ' + text + u' ' : text, size,
                             !isUpright && !text.isEmpty() && text[0].isLetter());
    }

    QStringView remainingInput_;
    int scriptDepth_ = 0;
};

} // namespace

QImage renderFormula(const QString& formula, int fontPixels, const QColor& foreground, double devicePixelRatio)
{
    const MathBox box = FormulaParser(formula).parseRow(fontPixels);
    const QRect bounds = box.getBounds().toAlignedRect().adjusted(-2, -3, 2, 3);
    QImage image(bounds.size() * devicePixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.fillPath(box.glyphs, foreground);
    painter.strokePath(box.rules, QPen(foreground, fontPixels / 15.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    return image;
}

} // namespace impetus
