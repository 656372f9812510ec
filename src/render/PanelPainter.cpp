#include "render/PanelPainter.h"

#include "io/MessageFormatter.h"
#include "model/IdLookup.h"
#include "model/Lab.h"

#include <ranges>

namespace impetus {

namespace {

struct EnergyBar {
    Text label;
    std::optional<Rgb> color;
    double value = 0;
    double peak = infinity; ///< The greatest magnitude so far, for a bar that is omitted while that is zero.
};

/// Returns the bars and the range of their axis. The sum includes the losses, so that only work changes it.
std::pair<std::vector<EnergyBar>, Range> computeEnergyBars(const History& history)
{
    static const ChartSpec commonChart = createEnergyLossChartSpec();
    const Snapshot& snapshot = history.currentSnapshot;
    const Lab& lab = *snapshot.experiment->lab;
    const ChartSpec& chart = lab.energyBarsChartId.empty() ? commonChart : findById(lab.charts, lab.energyBarsChartId);
    constexpr double minRelativeEnergy = 1e-9; // less is rounding error
    std::vector<EnergyBar> bars;
    Range scale{0, 0};
    for (const Channel& channel : chart.channels) {
        const Observable observable(&channel.findSpec(lab.observables));
        const double value = observable.evaluate(snapshot).value_or(0);
        Range range = history.timeSeries.computeValueRange(observable);
        range.expandToInclude(value);
        scale.expandToInclude(range.low);
        scale.expandToInclude(range.high);
        if (channel.observableId != "energy.total")
            bars.push_back(
                {channel.label, channel.color, value, channel.omittedWhileZero ? range.getMaxMagnitude() : infinity});
    }
    std::erase_if(bars, [&](const EnergyBar& bar) { return bar.peak <= minRelativeEnergy * scale.getMaxMagnitude(); });
    const double sum = std::ranges::fold_left(bars | std::views::transform(&EnergyBar::value), 0.0, std::plus());
    bars.emplace_back(Text::tr("Sum"), std::nullopt, sum);
    scale.expandToInclude(sum);
    return {bars, scale};
}

/// The momenta of bodies that fly apart from rest cancel only to within rounding error.
bool isMomentumRoundingError(double momentum, const State& state)
{
    constexpr double relativeTolerance = 1e-12;
    return momentum < relativeTolerance *
                          std::sqrt(2 * state.mass * std::max(state.energy.kinetic, std::abs(state.energy.getTotal())));
}

/// Whether `magnitude`, in SI units, is the rounding error of a rigid body in equilibrium.
bool isEquilibriumRoundingError(Quantity quantity, double magnitude, const Snapshot& snapshot)
{
    using enum Quantity;
    constexpr double maxRoundingError = 1e-11;
    return magnitude < maxRoundingError && snapshot.experiment && snapshot.experiment->lab->hasRigidBodies &&
           std::ranges::contains(std::array{Speed, Acceleration, AngularVelocity, Force, Torque}, quantity);
}

/// Formats a measured or theoretical `value` in the unit and to the decimals that suit the run of `observable`.
Text formatInReadoutUnit(const Observable& observable, const History& history, double value)
{
    constexpr int digitCount = 4;
    if (observable.spec->quantity == Quantity::Count)
        return value;
    value = roundToDigits(value, 10); // otherwise a rounding error decides a tie, such as 11.445
    Range range = observable.spec->isMeasure() ? Range() : history.timeSeries.computeValueRange(observable);
    range.expandToInclude(value);
    if (observable.spec->quantity == Quantity::Momentum && observable.isScene() &&
        isMomentumRoundingError(range.getMaxMagnitude(), history.currentSnapshot.state))
        return formatQuantity(0, Quantity::Momentum, 1);
    if (isEquilibriumRoundingError(observable.spec->quantity, range.getMaxMagnitude(), history.currentSnapshot))
        return formatQuantity(0, observable.spec->quantity, 1);
    const Unit unit = selectDisplayUnit(observable.spec->quantity, range.getMaxMagnitude());
    const auto getExponent = [&](double number) {
        return std::floor(std::log10(std::abs(number) / unit.siFactor) + 1e-9);
    };
    // The decimals stay fixed during a run, and 0.600 has as many as the 1.200 beside it.
    const double maxExponent = getExponent(range.getMaxMagnitude());
    const double shownDigitCount = digitCount - ((maxExponent == -1 ? 0 : maxExponent) - getExponent(value));
    return shownDigitCount >= 1 ? formatPaddedQuantity(value, unit, static_cast<int>(shownDigitCount))
                                : formatQuantity(0, unit, 1);
}

} // namespace

void paintFittedText(QPainter& painter, const QRectF& box, const QString& text, double scale, bool isBold,
                     Qt::Alignment alignment)
{
    const QFont baseFont = painter.font();
    QFont font = baseFont;
    font.setBold(isBold);
    const double width = scale * QFontMetricsF(font).horizontalAdvance(text);
    font.setPixelSize(
        std::max(1, static_cast<int>(baseFont.pixelSize() * scale * std::clamp(box.width() / (width + 2), 0.75, 1.0))));
    painter.setFont(font);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
    painter.setFont(baseFont);
}

Text formatReadoutValue(const Observable& observable, const History& history)
{
    const std::optional<double> value = observable.evaluate(history.currentSnapshot);
    if (!value)
        return {"–"};
    return formatInReadoutUnit(observable, history, *value);
}

void paintReadouts(const PaintContext& context, const SceneLayout& layout,
                   const std::vector<LabelledObservable>& readouts, const History& history)
{
    if (readouts.empty())
        return;
    QPainter& painter = context.painter;
    const Snapshot& snapshot = history.currentSnapshot;
    const double em = painter.font().pixelSize();
    const double width = layout.readoutsRect.width() / layout.readoutColumnCount;
    painter.fillRect(layout.readoutsRect, context.theme.window);
    for (const auto& [index, readout] : std::views::enumerate(readouts)) {
        const auto [row, column] = std::div(static_cast<int>(index), layout.readoutColumnCount);
        const QRectF card = QRectF(layout.readoutsRect.topLeft() + QPointF(column * width, row * layout.readoutHeight),
                                   QSizeF(width, layout.readoutHeight))
                                .adjusted(2, 3, -2, 0);
        painter.setPen(QPen(context.theme.gridLine, 1));
        painter.setBrush(context.theme.background);
        painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        // The theory stays hidden until there is a value, so that a class can predict it.
        const std::optional<double> theory =
            readout.observable.evaluate(snapshot) ? readout.observable.findTheoreticalValue(snapshot) : std::nullopt;
        const auto paintLine = [&](double centreY, const Text& text, double scale, bool isValue) {
            painter.setPen(isValue ? context.theme.foreground : context.theme.secondaryForeground);
            paintFittedText(painter, {card.left() + 5, card.top() + (centreY - 1) * em, card.width() - 10, 2 * em},
                            toLabelString(text), scale, isValue, Qt::AlignHCenter);
        };
        paintLine(0.8, readout.getLabel(*snapshot.experiment), 1, false);
        paintLine(theory ? 2.2 : 2.6, formatReadoutValue(readout.observable, history), 1.45, true);
        if (theory)
            paintLine(3.6,
                      Text::tr("%1: %2").withArguments(Text::tr("Theory"),
                                                       formatInReadoutUnit(readout.observable, history, *theory)),
                      0.92, false);
    }
}

void paintEnergyBars(const PaintContext& context, const QRectF& area, const History& history)
{
    if (area.isEmpty())
        return;
    QPainter& painter = context.painter;
    const auto [bars, scale] = computeEnergyBars(history);
    const double em = painter.font().pixelSize();
    painter.fillRect(area, context.theme.window);
    painter.setPen(context.theme.foreground);
    paintFittedText(painter, {area.left(), area.top(), area.width(), 2.2 * em}, toQString(Text::tr("Energy")), 1, true,
                    Qt::AlignHCenter);
    painter.setPen(context.theme.secondaryForeground);
    paintFittedText(painter, {area.left() + 4, area.top() + 2 * em, area.width() - 8, 1.4 * em},
                    toQString(formatQuantity(scale.high, Quantity::Energy, 3)), 0.92, false, Qt::AlignLeft);

    const QRectF plot = area.adjusted(0.4 * em, 3.5 * em, -0.4 * em, -6.8 * em);
    const auto mapToY = [&](double value) {
        return plot.bottom() - (scale.getSpan() > 0 ? plot.height() * scale.computeFraction(value) : 0);
    };
    const double slotWidth = plot.width() / bars.size();
    painter.fillRect(QRectF(plot.left(), plot.top(), plot.width(), 1), context.theme.gridLine);
    for (const auto& [index, bar] : std::views::enumerate(bars)) {
        const auto& [label, color, value, peak] = bar;
        const double left = plot.left() + index * slotWidth;
        painter.fillRect(
            QRectF(left + 0.12 * slotWidth, mapToY(0), 0.76 * slotWidth, mapToY(value) - mapToY(0)).normalized(),
            context.theme.getColorOrForeground(color));
        painter.save();
        painter.translate(left, area.bottom());
        painter.rotate(-90);
        painter.setPen(context.theme.foreground);
        paintFittedText(painter, {0, 0, 6.4 * em, slotWidth}, toQString(label), 1, false, Qt::AlignRight);
        painter.restore();
    }
    painter.fillRect(QRectF(plot.left(), mapToY(0), plot.width(), 1.5), context.theme.secondaryForeground);
}

} // namespace impetus
