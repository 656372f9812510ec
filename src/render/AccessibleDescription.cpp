#include "render/AccessibleDescription.h"

#include "io/MessageFormatter.h"
#include "model/Lab.h"
#include "render/DiagramFigure.h"
#include "render/PanelPainter.h"

namespace impetus {

namespace {

void describeDiagram(const FreeBodyDiagram& diagram, const Experiment& experiment, std::vector<Text>& lines)
{
    const auto describeForce = [&](const Text& name, Vec2 force) {
        lines.push_back(Text::tr("%1: x %2, y %3.")
                            .withArguments(name, formatQuantity(force.x, Quantity::Force, 3),
                                           formatQuantity(force.y, Quantity::Force, 3)));
    };
    lines.push_back(Text::tr("Forces on “%1”").withArguments(experiment.getBodyName(diagram.body)));
    for (const FreeBodyDiagram::Force& force : diagram.forces) {
        Vec2 components = rotateBack(force.value, diagram.xAxis);
        for (double* component : {&components.x, &components.y})
            *component = std::abs(*component) < 1e-9 * length(force.value) ? 0 : *component;
        describeForce(getForceNotation(force.kind).name, components);
    }
    describeForce(Text::tr("Net"), computeResultant(diagram).force);
}

} // namespace

QString formatAccessibleDescription(const History& history, const SceneOverlay& overlay,
                                    const std::vector<LabelledObservable>& readouts)
{
    const Snapshot& snapshot = history.currentSnapshot;
    constexpr std::size_t maxDescribedBodyCount = 6;
    const Experiment& experiment = *snapshot.experiment;
    std::vector<Text> lines{Text::tr("Time: %1. Bodies: %2. Collisions: %3.")
                                .withArguments(formatQuantity(snapshot.state.time, Quantity::Time, 3),
                                               snapshot.state.bodies.size(), snapshot.state.contacts.getCount()),
                            overlay.warning};
    if (const BodyState* selectedBody = findSelectedBody(experiment, snapshot.state))
        lines.push_back(Text::tr("Picked: %1.").withArguments(experiment.getBodyName(selectedBody->id)));
    for (const BodyState* body : getDisplayedBodies(experiment, snapshot.state, maxDescribedBodyCount)) {
        lines.push_back(Text::tr("%1 is at x %2, y %3. Its velocity is x %4, y %5.")
                            .withArguments(experiment.getBodyName(body->id),
                                           formatQuantity(body->position.x, Quantity::Length, 3),
                                           formatQuantity(body->position.y, Quantity::Length, 3),
                                           formatQuantity(body->velocity.x, Quantity::Speed, 3),
                                           formatQuantity(body->velocity.y, Quantity::Speed, 3)));
    }
    for (const FreeBodyDiagram& diagram : overlay.freeBodyDiagrams) {
        if (std::ranges::contains(experiment.selectedBodyIds, diagram.body))
            describeDiagram(diagram, experiment, lines);
    }
    for (const LabelledObservable& readout : readouts)
        lines.push_back(Text::tr("%1: %2").withArguments(readout.getLabel(experiment),
                                                         formatReadoutValue(readout.observable, history)));
    for (const SceneOverlay::HeightMarker& marker : overlay.heightMarkers)
        lines.push_back(marker.label);
    lines.insert(lines.end(), overlay.orbitCaption.begin(), overlay.orbitCaption.end());
    QStringList formattedLines;
    for (const Text& line : lines)
        formattedLines << toQString(line);
    formattedLines.removeAll(QString());
    return formattedLines.join(u'\n');
}

QString formatAccessibleDescription(const Plot& plot, const ChartFigure::View& view)
{
    constexpr qsizetype maxLineCount = 9;
    QStringList lines{toQString(Text::tr("%1 against %2").withArguments(plot.y.label, plot.x.label))};
    for (const Series& series : plot.series) {
        if (series.points.empty() || view.isHidden(series) || lines.size() == maxLineCount)
            continue;
        const auto formatValue = [&](Vec2 point) { return formatQuantity(point.y, plot.getYAxis(series).quantity, 3); };
        const auto [minPoint, maxPoint] = std::ranges::minmax(series.points, {}, &Vec2::y);
        lines << toQString(Text::tr("%1: starts at %2 and ends at %3; lowest %4, highest %5.")
                               .withArguments(plot.getSeriesLabel(series), formatValue(series.points.front()),
                                              formatValue(series.points.back()), formatValue(minPoint),
                                              formatValue(maxPoint)));
    }
    return lines.join(u'\n');
}

} // namespace impetus
