#include "io/DashboardJson.h"

#include "io/TheoryJson.h"
#include "model/DashboardCharts.h"
#include "model/IdLookup.h"

#include <QRegularExpression>

namespace impetus {

namespace {

ControlDefinition readControl(const JsonReader& entry, const Experiment& experiment)
{
    const auto findProperty = [&](const std::string& key) {
        const PropertyPath property = findPropertyPath(experiment, key);
        property.requireExistence(experiment);
        return property;
    };
    if (entry.isString())
        return {entry.readName(findProperty)};
    enum Key { Property, Label, Minimum, Maximum, Logarithmic };
    const std::vector<JsonReader> members = entry.getMembers({"property", "label", "min", "max", "logarithmic"});
    ControlDefinition control{members[Property].readName(findProperty), members[Label].readOptionalString()};
    if (members[Minimum].isPresent() || members[Maximum].isPresent() || members[Logarithmic].isPresent()) {
        const ParamSpec& spec = *control.property.spec;
        control.sliderRange =
            spec.isNumber() ? Range{members[Minimum].readValue(spec), members[Maximum].readValue(spec)} : Range();
        control.logarithmic = members[Logarithmic].readBoolean(false);
        entry.withPathContext([&] { control.validateSliderRange(); });
    }
    return control;
}

Observable readObservable(const JsonReader& key, const Experiment& experiment)
{
    return key.readName([&](const std::string& name) { return findExistingObservable(experiment, name); });
}

std::vector<LabelledObservable> readLabelledObservables(const JsonReader& array, std::size_t maxCount,
                                                        const Experiment& experiment)
{
    return array.readElements(maxCount, [&](const JsonReader& entry) -> LabelledObservable {
        if (entry.isString())
            return {readObservable(entry, experiment)};
        const std::vector<JsonReader> members = entry.getMembers({"observable", "label"});
        return {readObservable(members[0], experiment), members[1].readOptionalString()};
    });
}

/// An id is part of file names and of the option --chart, where it must not be taken for anything else.
std::string readChartId(const JsonReader& id, const Lab& lab)
{
    static const QRegularExpression pattern(R"(^[a-z][a-z0-9_-]{0,39}\z)");
    const QString text = QString::fromStdString(id.readString()).trimmed().toLower();
    if (!pattern.match(text).hasMatch())
        id.reject(
            Text::tr(
                "“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.")
                .withArguments(truncateForMessage(id.readString())));
    if (std::ranges::contains(lab.charts, text.toStdString(), &ChartSpec::id))
        id.reject(Text::tr("“%1” is the id of one of the lab’s own charts. Choose another.")
                      .withArguments(text.toStdString()));
    return text.toStdString();
}

ChartDefinition readChart(const JsonReader& entry, const Experiment& experiment)
{
    if (entry.isString())
        return {entry.readName([&](const std::string& id) { return findById(experiment.lab->charts, id).id; })};
    enum Key { Id, Title, Y, X };
    const std::vector<JsonReader> members = entry.getMembers({"id", "title", "y", "x"});
    ChartDefinition chart{
        members[Id].isPresent() ? readChartId(members[Id], *experiment.lab) : "", members[Title].readOptionalString(),
        members[Y].isString() ? std::vector<LabelledObservable>{{readObservable(members[Y], experiment)}}
                              : readLabelledObservables(members[Y], Dashboard::maxCurveCount, experiment)};
    members[Y].withPathContext([&] { chart.validateCurves(); });
    if (members[X].isPresent())
        chart.setXObservable(readObservable(members[X], experiment));
    return chart;
}

template <typename Entries, typename KeyGetter>
void requireDistinctKeys(const JsonReader& array, const Entries& entries, KeyGetter getKey)
{
    std::set<std::string> keys;
    for (const auto& entry : entries) {
        if (!keys.insert(getKey(entry)).second)
            array.reject(Text::tr("“%1” is given twice.").withArguments(getKey(entry)));
    }
}

ComponentAxes readComponentAxes(const JsonReader& axes)
{
    static const ParamSpec angleSpec{.quantity = Quantity::Angle, .validRange = {-360, 360}};
    if (!axes.isString())
        return {ComponentAxes::Direction::Angle, axes.readValue(angleSpec)};
    return {axes.readName([](const std::string& id) { return findById(getAxisDirectionSpecs(), id).direction; })};
}

std::string encodeComponentAxes(const ComponentAxes& axes)
{
    return axes.direction == ComponentAxes::Direction::Angle
               ? json::encodeNumber(axes.angle)
               : json::encodeString(getAxisDirectionSpecs()[std::to_underlying(axes.direction)].id);
}

/// An entry that has nothing but its key is written as that key.
std::string encodeEntry(const json::Members& members)
{
    return members.size() == 1 ? members.front().second : json::encodeObject(members);
}

} // namespace

void readDashboard(const JsonReader& root, Experiment& experiment)
{
    Dashboard& dashboard = experiment.dashboard;
    readTheory(root, experiment);
    if (const JsonReader array = root.getMember("controls"); array.isPresent()) {
        dashboard.controls = array.readElements(
            Dashboard::maxControlCount, [&](const JsonReader& entry) { return readControl(entry, experiment); });
        requireDistinctKeys(array, dashboard.controls,
                            [&](const ControlDefinition& control) { return control.property.getKey(experiment); });
    }
    if (const JsonReader array = root.getMember("charts"); array.isPresent()) {
        dashboard.charts = array.readElements(Dashboard::maxChartCount,
                                              [&](const JsonReader& entry) { return readChart(entry, experiment); });
        for (ChartDefinition& chart : dashboard.charts)
            chart.id = chart.id.empty() ? createChartId(dashboard) : chart.id;
        requireDistinctKeys(array, dashboard.charts, [](const ChartDefinition& chart) { return chart.id; });
    }
    if (const JsonReader array = root.getMember("readouts"); array.isPresent()) {
        dashboard.readouts = readLabelledObservables(array, Dashboard::maxReadoutCount, experiment);
        requireDistinctKeys(array, dashboard.readouts,
                            [&](const LabelledObservable& readout) { return readout.observable.getKey(experiment); });
    }
    if (const JsonReader array = root.getMember("layers"); array.isPresent())
        dashboard.layers = readLayers(array);
    if (const JsonReader axes = root.getMember("axes"); axes.isPresent())
        dashboard.componentAxes = readComponentAxes(axes);
}

void appendDashboardMembers(const Experiment& experiment, json::Members& members)
{
    const auto encodeControl = [&](const ControlDefinition& control) {
        json::Members fields{{"property", json::encodeString(control.property.getKey(experiment))}};
        json::appendOptionalString(fields, "label", control.label);
        if (!control.sliderRange.empty())
            fields.insert(fields.end(), {{"min", json::encodeNumber(control.sliderRange.low)},
                                         {"max", json::encodeNumber(control.sliderRange.high)}});
        if (control.logarithmic)
            fields.emplace_back("logarithmic", json::encodeBoolean(true));
        return encodeEntry(fields);
    };
    const auto encodeObservable = [&](const LabelledObservable& entry) {
        json::Members fields{{"observable", json::encodeString(entry.observable.getKey(experiment))}};
        json::appendOptionalString(fields, "label", entry.label);
        return encodeEntry(fields);
    };
    const auto encodeChart = [&](const ChartDefinition& chart) {
        json::Members fields{{"id", json::encodeString(chart.id)}};
        json::appendOptionalString(fields, "title", chart.title);
        if (chart.isCustom())
            fields.emplace_back("y", json::encodeEach(chart.curves, encodeObservable));
        if (chart.xObservable)
            fields.emplace_back("x", json::encodeString(chart.xObservable->getKey(experiment)));
        return encodeEntry(fields);
    };
    const Dashboard dashboard = getAvailableDashboard(experiment);
    members.insert(members.end(),
                   {{"controls", json::encodeEach(dashboard.controls, encodeControl, json::Layout::MultiLine)},
                    {"charts", json::encodeEach(dashboard.charts, encodeChart, json::Layout::MultiLine)},
                    {"readouts", json::encodeEach(dashboard.readouts, encodeObservable, json::Layout::MultiLine)},
                    {"layers", encodeLayers(dashboard.layers)}});
    if (dashboard.componentAxes != ComponentAxes())
        members.emplace_back("axes", encodeComponentAxes(dashboard.componentAxes));
    appendTheoryMember(experiment, members);
}

std::set<OverlayLayer> readLayers(const JsonReader& array)
{
    return {std::from_range, array.readElements(getLayerSpecs().size(), [](const JsonReader& name) {
                return name.readName([](const std::string& id) { return findById(getLayerSpecs(), id).layer; });
            })};
}

std::string encodeLayers(const std::set<OverlayLayer>& layers)
{
    std::set<std::string> ids;
    for (const OverlayLayer layer : layers)
        ids.insert(std::ranges::find(getLayerSpecs(), layer, &LayerSpec::layer)->id);
    return json::encodeEach(ids, json::encodeString);
}

} // namespace impetus
