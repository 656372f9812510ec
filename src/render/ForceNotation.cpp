#include "render/ForceNotation.h"

#include "io/MessageFormatter.h"
#include "model/Palette.h"

namespace impetus {

namespace {

constexpr double symbolPadding = 2; // pixels

struct SymbolRun {
    QString text;
    QFont font;
    double baselineShift = 0;
};

std::array<SymbolRun, 3> splitIntoRuns(const SymbolLabel& label, const QFont& baseFont)
{
    const int em = baseFont.pixelSize();
    QFont letterFont = baseFont;
    letterFont.setBold(true);
    QFont subscriptFont = letterFont;
    letterFont.setItalic(true);
    letterFont.setPixelSize(qRound(1.2 * em));
    subscriptFont.setPixelSize(qRound(0.85 * em));
    return {{{label.letter, letterFont}, {label.subscript, subscriptFont, 0.28 * em}, {label.suffix, baseFont}}};
}

} // namespace

const ForceNotation& getForceNotation(FreeBodyDiagram::Kind kind)
{
    // In the order of the enumerators.
    static const std::array<ForceNotation, 10> notations{{
        {Text::tr("F_g"), Text::tr("Weight"), palette::violet},
        {Text::tr("F_N"), Text::tr("Normal force"), palette::teal},
        {Text::tr("f_s"), Text::tr("Static friction force"), palette::red},
        {Text::tr("f_k"), Text::tr("Kinetic friction force"), palette::red},
        {Text::tr("F_T"), Text::tr("Tension"), palette::green},
        {Text::tr("F_sp"), Text::tr("Spring force"), palette::orange},
        {Text::tr("F_rod"), Text::tr("Force of the rod"), palette::green},
        {Text::tr("F_R"), Text::tr("Reaction"), palette::amber},
        {Text::tr("F_D"), Text::tr("Drag"), palette::olive},
        {Text::tr("F_app"), Text::tr("Applied force"), palette::pink},
    }};
    return notations[std::to_underlying(kind)];
}

SymbolLabel SymbolLabel::create(const Text& symbol, int number)
{
    const QString text = toQString(symbol);
    return {text.section(u'_', 0, 0), text.section(u'_', 1) + (number > 0 ? QString::number(number) : QString())};
}

SymbolLabel SymbolLabel::withAxis(QChar axis) const
{
    return {letter, subscript.isEmpty() ? QString(axis) : subscript + u',' + axis, suffix};
}

SymbolLabel SymbolLabel::withValue(const Text& value) const
{
    return {letter, subscript, " = " + toQString(value)};
}

QSizeF SymbolLabel::computeSize(const QFont& font) const
{
    double width = 2 * symbolPadding;
    for (const SymbolRun& run : splitIntoRuns(*this, font))
        width += QFontMetricsF(run.font).horizontalAdvance(run.text);
    return {width, 1.55 * font.pixelSize()};
}

void SymbolLabel::paint(const PaintContext& context, const QRectF& box, const QColor& color) const
{
    QPainter& painter = context.painter;
    const QFont baseFont = painter.font();
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyAlpha(context.theme.background, 0.8));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(context.theme.ensureContrast(color, 6));
    QPointF position = box.topLeft() + QPointF(symbolPadding, 1.08 * baseFont.pixelSize());
    for (const SymbolRun& run : splitIntoRuns(*this, baseFont)) {
        painter.setFont(run.font);
        painter.drawText(position + QPointF(0, run.baselineShift), run.text);
        position.rx() += QFontMetricsF(run.font).horizontalAdvance(run.text);
    }
    painter.setFont(baseFont);
}

} // namespace impetus
