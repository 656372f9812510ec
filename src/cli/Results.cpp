#include "cli/Results.h"

#include "io/JsonWriter.h"
#include "io/LinkJson.h"
#include "io/MessageFormatter.h"
#include "model/IdLookup.h"
#include "model/Lab.h"
#include "model/LinkFields.h"
#include "model/Observable.h"

#include <QStringList>

#include <ranges>
#include <span>

namespace impetus {

namespace {

std::string encodeBodyResults(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    const Lab& lab = *experiment.lab;
    std::vector<const ObservableSpec*> specs(lab.resultObservableIds.size());
    std::ranges::transform(lab.resultObservableIds, specs.begin(),
                           [&](const std::string& id) { return &findById(lab.observables.getBodySpecs(), id); });
    const auto encodeBodyState = [&](const BodyState& body) {
        json::Members members;
        if (lab.hasRigidBodies)
            members.emplace_back("name", encodeBodyName(experiment, body.id));
        for (const ObservableSpec* spec : specs)
            members.emplace_back(spec->id, json::encodeNumber(spec->evaluateBody(body, snapshot.state, experiment)));
        return json::encodeObject(members);
    };
    return json::encodeEach(snapshot.state.bodies, encodeBodyState, json::Layout::MultiLine);
}

std::string encodeLinkResult(const Snapshot& snapshot, const LinkState& link)
{
    const LinkDefinition& definition = *snapshot.experiment->findLink(link.id);
    json::Members members{{"type", json::encodeString(getLinkTypeSpec(definition).id)}};
    for (const ObservableSpec& spec : snapshot.experiment->lab->observables.getLinkSpecs()) {
        const auto encodeValue = [&](std::size_t segmentIndex) {
            return json::encodeNumber(spec.evaluateLink({definition, link, snapshot.state, segmentIndex}));
        };
        if (spec.appliesToLink(definition))
            members.emplace_back(
                spec.id, spec.isPerSegment ? json::encodeEach(std::views::iota(0UZ, link.tensions.size()), encodeValue)
                                           : encodeValue(0));
    }
    return json::encodeObject(members);
}

std::string encodeContactResult(const Experiment& experiment, const ContactState& contact)
{
    json::Members members{{"bodies", json::encodeArray({encodeBodyName(experiment, contact.body),
                                                        encodeBodyName(experiment, contact.otherBody)})}};
    for (const ObservableSpec& spec : experiment.lab->observables.getContactSpecs())
        members.emplace_back(spec.id, json::encodeNumber(spec.evaluateContact(contact)));
    members.emplace_back("sliding", json::encodeBoolean(contact.isSliding));
    return json::encodeObject(members);
}

} // namespace

std::string formatResultsAsJson(const Snapshot& snapshot)
{
    using json::encodeNumber;
    using json::Layout;
    const State& state = snapshot.state;

    const ObservableRegistry& registry = snapshot.experiment->lab->observables;
    json::Members measures;
    for (const ObservableSpec& measure : registry.getMeasures())
        measures.emplace_back(measure.id, encodeNumber(snapshot.analysis.findMeasure(measure.id)));
    std::vector<std::string> checks;
    for (const ModelCheck& check : snapshot.analysis.checks) {
        if (check.measured) {
            checks.push_back(json::encodeObject({{"id", json::encodeString(check.id)},
                                                 {"expected", encodeNumber(check.expected)},
                                                 {"measured", encodeNumber(check.measured)},
                                                 {"passed", json::encodeBoolean(check.hasPassed())}}));
        }
    }
    json::Members energy;
    for (const ObservableSpec& spec : registry.getSceneSpecs()) {
        if (constexpr std::string_view prefix = "energy."; spec.id.starts_with(prefix))
            energy.emplace_back(spec.id.substr(prefix.size()), encodeNumber(Observable{&spec}.evaluate(snapshot)));
    }
    json::Members members{{"time", encodeNumber(state.time)}, {"bodies", encodeBodyResults(snapshot)}};
    if (snapshot.experiment->lab->hasRigidBodies) {
        members.emplace_back(
            "links",
            json::encodeEach(state.links, std::bind_front(encodeLinkResult, std::cref(snapshot)), Layout::MultiLine));
        members.emplace_back("contacts",
                             json::encodeEach(state.contactStates,
                                              std::bind_front(encodeContactResult, std::cref(*snapshot.experiment)),
                                              Layout::MultiLine));
    }
    members.insert(members.end(), {{"collisions", json::encodeInteger(state.contacts.getCount())},
                                   {"energy", json::encodeObject(energy)},
                                   {"measures", json::encodeObject(measures)},
                                   {"checks", json::encodeArray(checks, Layout::MultiLine)}});
    return json::encodeObject(members, Layout::MultiLine) + '\n';
}

std::string formatResultsAsSummary(const Snapshot& snapshot)
{
    constexpr std::size_t maxListedBodyCount = 10;
    constexpr int digitCount = 6;
    const Experiment& experiment = *snapshot.experiment;
    const State& state = snapshot.state;
    QStringList lines;
    const auto appendLine = [&](const Text& line) { lines << toQString(line, Notation::Plain); };
    const auto formatEnergy = [](double energy) { return formatQuantity(energy, Quantity::Energy, digitCount); };

    appendLine(
        Text::tr("%1, after %2")
            .withArguments(experiment.getDisplayTitle(), formatQuantity(state.time, Quantity::Time, digitCount)));
    for (const BodyState& body : std::span(state.bodies).first(std::min(maxListedBodyCount, state.bodies.size()))) {
        appendLine(Text::tr("  %1: at (%2, %3) m, moving at (%4, %5) m/s")
                       .withArguments(experiment.getBodyName(body.id), Text(body.position.x, digitCount),
                                      Text(body.position.y, digitCount), Text(body.velocity.x, digitCount),
                                      Text(body.velocity.y, digitCount)));
    }
    if (state.bodies.size() > maxListedBodyCount)
        appendLine(Text::tr("  Bodies in all: %1").withArguments(state.bodies.size()));
    appendLine(Text::tr("Collisions: %1").withArguments(state.contacts.getCount()));
    appendLine(Text::tr("Energy: kinetic %1, potential %2, dissipated %3, work %4")
                   .withArguments(formatEnergy(state.energy.kinetic), formatEnergy(state.energy.potential),
                                  formatEnergy(state.energy.dissipated), formatEnergy(state.energy.work)));
    std::vector<LabelledObservable> readouts = getAvailableDashboard(experiment).readouts;
    std::erase_if(readouts, [](const LabelledObservable& readout) {
        return readout.observable.spec->isMeasure() && readout.observable.isScene();
    });
    for (const ObservableSpec& measure : experiment.lab->observables.getMeasures())
        readouts.push_back({&measure});
    for (const LabelledObservable& readout : readouts) {
        if (const std::optional<double> value = readout.observable.evaluate(snapshot))
            appendLine(Text::tr("%1: %2").withArguments(
                readout.getLabel(experiment), formatQuantity(*value, readout.observable.spec->quantity, digitCount)));
    }
    for (const ModelCheck& check : snapshot.analysis.checks) {
        if (check.measured) {
            appendLine(Text::tr("%1: %2 (theory %3, measured %4)")
                           .withArguments(check.hasPassed() ? Text::tr("Passed") : Text::tr("Failed"), check.title,
                                          formatQuantity(check.expected, check.quantity, digitCount),
                                          formatQuantity(*check.measured, check.quantity, digitCount)));
        }
    }
    return lines.join(u'\n').toStdString() + '\n';
}

} // namespace impetus
