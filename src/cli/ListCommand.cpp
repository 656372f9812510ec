#include "cli/Arguments.h"
#include "cli/Commands.h"
#include "io/ExperimentFile.h"
#include "io/JsonWriter.h"
#include "io/Presets.h"
#include "model/Observable.h"
#include "model/PropertyPath.h"

#include <ostream>
#include <ranges>

namespace impetus {
namespace {

template <typename Items>
std::string encodeIds(const Items& items)
{
    return json::encodeEach(items, [](const auto& item) { return json::encodeString(item.id); });
}

/// JSON is the same in every language.
std::string encodeTitle(const Text& title)
{
    const auto* translationKey = std::get_if<Text::TranslationKey>(&title.getContent());
    return json::encodeString(translationKey ? translationKey->sourceText
                                             : std::get<Text::ContentString>(title.getContent()).text);
}

std::string encodeParameterSpec(const ParamSpec& spec)
{
    json::Members members{{"id", json::encodeString(spec.id)},
                          {"unit", json::encodeString(getSiSymbol(spec.quantity))},
                          {"default", encodeParameterValue(spec, spec.defaultValue)}};
    if (spec.kind == ParamSpec::Kind::Choice) {
        members.emplace_back("choices", encodeIds(spec.choices));
    } else if (spec.kind != ParamSpec::Kind::Boolean) {
        members.emplace_back("min", encodeParameterValue(spec, spec.validRange.low));
        members.emplace_back("max", encodeParameterValue(spec, spec.validRange.high));
    }
    return json::encodeObject(members);
}

std::string encodePresets(const std::vector<Preset>& presets)
{
    const auto encodePreset = [](const Preset& preset) {
        return json::encodeObject({{"id", json::encodeString(preset.id)}, {"title", encodeTitle(preset.title)}});
    };
    return json::encodeEach(presets, encodePreset, json::Layout::MultiLine);
}

std::vector<ObservableSpec> listObservablePatterns(const Lab& lab)
{
    std::vector<ObservableSpec> observables = lab.observables.getSceneSpecs();
    for (const ObservableSpec& spec : lab.observables.getBodySpecs())
        observables.push_back({"bodies.N." + spec.id, spec.label, spec.quantity});
    for (const ObservableSpec& spec : lab.observables.getLinkSpecs())
        observables.push_back({"links.N." + spec.id + (spec.isPerSegment ? ".K" : ""), spec.label, spec.quantity});
    for (const ObservableSpec& spec : lab.observables.getContactSpecs())
        observables.push_back({"contacts.I.J." + spec.id, spec.label, spec.quantity});
    return observables;
}

std::string encodeLab(const Lab& lab)
{

    return json::encodeObject(
        {{"id", json::encodeString(lab.id)},
         {"title", encodeTitle(lab.title)},
         {"presets", encodePresets(listLabPresets(lab))},
         {"lessons", encodePresets(listLabLessons(lab))},
         {"charts", encodeIds(lab.charts)},
         {"measures", encodeIds(lab.observables.getMeasures())},
         {"observables", encodeIds(listObservablePatterns(lab))},
         {"parameters", json::encodeEach(lab.parameters, encodeParameterSpec, json::Layout::MultiLine)}},
        json::Layout::MultiLine);
}

Text describeValidValues(const ParamSpec& spec)
{
    if (spec.kind == ParamSpec::Kind::Boolean)
        return Text::tr("%1: %2, default %3")
            .withArguments(spec.label, "true | false", encodeParameterValue(spec, spec.defaultValue));
    if (spec.kind != ParamSpec::Kind::Choice) {
        return Text::tr("%1: from %2 to %3, default %4")
            .withArguments(formatLabelWithUnit(spec.label, getSiSymbol(spec.quantity)), spec.validRange.low,
                           spec.validRange.high, spec.defaultValue);
    }
    QStringList ids;
    for (const ParamSpec::Choice& choice : spec.choices)
        ids << QString::fromStdString(choice.id);
    return Text::tr("%1: %2, default %3")
        .withArguments(spec.label, toText(ids.join(" | ")),
                       spec.choices[static_cast<std::size_t>(spec.defaultValue)].id);
}

void printLabDescription(const Lab& lab, std::ostream& out)
{
    const auto printHeading = [&](const Text& text) {
        out << "  " << toQString(text, Notation::Plain).toStdString() << '\n';
    };
    const auto printRow = [&](const std::string& id, const Text& text) {
        out << "    "
            << (QString::fromStdString(id).leftJustified(30) + u' ' + toQString(text, Notation::Plain)).toStdString()
            << '\n';
    };
    out << lab.id << ": " << toQString(lab.title, Notation::Plain).toStdString() << '\n';
    printHeading(Text::tr("Presets"));
    for (const Preset& preset : listLabPresets(lab))
        printRow(lab.id + '/' + preset.id, preset.title);
    printHeading(Text::tr("Lessons"));
    for (const Preset& lesson : listLabLessons(lab))
        printRow(lab.id + '/' + lesson.id, lesson.title);
    printHeading(Text::tr("Parameters"));
    for (const ParamSpec& spec : lab.parameters)
        printRow(spec.id, describeValidValues(spec));
    for (const ParamSpec* field : listPropertySpecs(lab, false))
        printRow("bodies.N." + field->id, formatLabelWithUnit(field->label, getSiSymbol(field->quantity)));
    for (const ParamSpec* field : listPropertySpecs(lab, true))
        printRow("links.N." + field->id, formatLabelWithUnit(field->label, getSiSymbol(field->quantity)));
    printHeading(Text::tr("Charts"));
    for (const ChartSpec& chart : lab.charts)
        printRow(chart.id, chart.title);
    if (!lab.observables.getMeasures().empty())
        printHeading(Text::tr("Measures"));
    for (const auto& [index, observable] : std::views::enumerate(listObservablePatterns(lab))) {
        if (index == std::ssize(lab.observables.getMeasures()))
            printHeading(Text::tr("Other observables"));
        printRow(observable.id, formatLabelWithUnit(observable.label, getSiSymbol(observable.quantity)));
    }
}

} // namespace

void runListCommand(const QStringList& rawArguments, const Labs& labs, Console console)
{
    const Arguments arguments(rawArguments, {"language"}, {"json"});
    arguments.applyLanguage();
    const std::optional<QString> labName = arguments.getOperand();
    const Labs selectedLabs = labName ? Labs{&findLab(labs, labName->toStdString())} : labs;
    if (arguments.hasOption("json")) {
        console.out << json::encodeEach(
                           selectedLabs, [](const Lab* lab) { return encodeLab(*lab); }, json::Layout::MultiLine)
                    << '\n';
        return;
    }
    for (const Lab* lab : selectedLabs) {
        console.out << (lab == selectedLabs.front() ? "" : "\n");
        printLabDescription(*lab, console.out);
    }
}

} // namespace impetus
