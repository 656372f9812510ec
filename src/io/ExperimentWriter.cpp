#include "io/BodyJson.h"
#include "io/DashboardJson.h"
#include "io/ExperimentFile.h"
#include "io/JsonWriter.h"
#include "io/LessonJson.h"
#include "io/LinkJson.h"
#include "io/SaveFile.h"
#include "model/Error.h"
#include "model/IdLookup.h"

#include <algorithm>

namespace impetus {
namespace {

std::string encodeParameterValues(const Parameters& values, const std::vector<ParamSpec>& specs, json::Layout layout)
{
    json::Members members;
    for (const ParamSpec& spec : specs) {
        if (values.contains(spec.id))
            members.emplace_back(spec.id, encodeParameterValue(spec, values.at(spec.id)));
    }
    return json::encodeObject(members, layout);
}

std::string encodeTimedEdit(const Experiment& experiment, const TimedEdit& timedEdit)
{
    const Lab& lab = *experiment.lab;
    const ExperimentEdit& edit = timedEdit.edit;
    json::Members members{{"time", json::encodeNumber(timedEdit.time)}};
    if (const auto* parameterEdit = std::get_if<SetParameter>(&edit)) {
        members.emplace_back("parameters", encodeParameterValues({{parameterEdit->id, parameterEdit->value}},
                                                                 lab.parameters, json::Layout::SingleLine));
    } else if (const auto* fieldEdit = std::get_if<SetBodyFields>(&edit)) {
        members.emplace_back("body", json::encodeInteger(experiment.findBodyIndex(fieldEdit->body)));
        members.emplace_back("set", encodeParameterValues(fieldEdit->fields, lab.bodyFields, json::Layout::SingleLine));
    } else if (const auto* linkEdit = std::get_if<SetLinkFields>(&edit)) {
        members.emplace_back("link", json::encodeInteger(experiment.findLinkIndex(linkEdit->link)));
        members.emplace_back("set", encodeParameterValues(linkEdit->fields, lab.linkFields, json::Layout::SingleLine));
    } else if (const auto* addition = std::get_if<AddBody>(&edit)) {
        members.emplace_back("add", encodeBody(experiment, addition->body));
    } else {
        members.emplace_back("remove", json::encodeInteger(experiment.findBodyIndex(std::get<RemoveBody>(edit).body)));
    }
    return json::encodeObject(members);
}

void appendPresentationMembers(const Experiment& experiment, json::Members& members)
{
    members.emplace_back("playback_rate", json::encodeNumber(experiment.playbackRate));
    members.emplace_back("pause_at_end", json::encodeBoolean(experiment.pausesAtEnd));
    if (experiment.initialViewport != InitialViewport()) {
        json::Members view{{"span", json::encodeNumber(experiment.initialViewport.span)}};
        if (experiment.initialViewport.followedBodyId)
            view.emplace_back(
                "follow", json::encodeInteger(experiment.findBodyIndex(*experiment.initialViewport.followedBodyId)));
        members.emplace_back("view", json::encodeObject(view));
    }
    if (!experiment.selectedBodyIds.empty())
        members.emplace_back("picked", json::encodeEach(experiment.selectedBodyIds, [&](BodyId id) {
                                 return json::encodeInteger(experiment.findBodyIndex(id));
                             }));
}

json::Members encodeExperimentMembers(const Experiment& experiment, bool isReferenceRun = false)
{
    using json::Layout;
    json::Members members{{"format", json::encodeInteger(fileFormatVersion)},
                          {"lab", json::encodeString(experiment.lab->id)},
                          {"title", json::encodeString(experiment.title)}};
    json::appendOptionalString(members, "name", experiment.runName);
    json::appendOptionalString(members, "question", experiment.question);
    json::appendOptionalString(members, "description", experiment.description);
    if (experiment.topic)
        members.emplace_back("topic", json::encodeString(getTopicSpec(*experiment.topic).id));
    members.emplace_back("duration", json::encodeNumber(experiment.duration));
    appendPresentationMembers(experiment, members);
    if (!isReferenceRun)
        appendDashboardMembers(experiment, members);
    members.emplace_back("parameters", encodeParameterValues(experiment.scene.parameters, experiment.lab->parameters,
                                                             Layout::MultiLine));

    if (experiment.hasGeneratedBodies)
        members.emplace_back("generated", json::encodeBoolean(true));
    members.emplace_back("bodies",
                         json::encodeEach(experiment.scene.bodies, std::bind_front(encodeBody, std::cref(experiment)),
                                          Layout::MultiLine));
    if (experiment.lab->hasRigidBodies)
        members.emplace_back("links",
                             json::encodeEach(experiment.scene.links,
                                              std::bind_front(encodeLink, std::cref(experiment)), Layout::MultiLine));
    if (!experiment.timedEdits.empty())
        members.emplace_back("interventions", json::encodeEach(experiment.timedEdits,
                                                               std::bind_front(encodeTimedEdit, std::cref(experiment)),
                                                               Layout::MultiLine));
    const auto encodeRun = [](const Experiment& run) {
        return json::encodeObject(encodeExperimentMembers(run, true), Layout::MultiLine);
    };
    if (!experiment.referenceRuns.empty())
        members.emplace_back("kept", json::encodeEach(experiment.referenceRuns, encodeRun, Layout::MultiLine));
    return members;
}

} // namespace

std::string encodeParameterValue(const ParamSpec& spec, double value)
{
    if (spec.kind == ParamSpec::Kind::Choice)
        return json::encodeString(spec.choices[static_cast<std::size_t>(value)].id);
    if (spec.kind == ParamSpec::Kind::Boolean)
        return json::encodeBoolean(value != 0);
    if (spec.kind == ParamSpec::Kind::Integer)
        return json::encodeInteger(static_cast<unsigned long long>(value));
    return json::encodeNumber(value);
}

std::string serialiseDocument(const ExperimentDocument& document)
{
    json::Members members = encodeExperimentMembers(document.experiment);
    if (!document.steps.empty())
        members.emplace_back("lesson", encodeLesson(document, [](const Experiment& scene) {
                                 return json::encodeObject(encodeExperimentMembers(scene), json::Layout::MultiLine);
                             }));
    return json::encodeObject(members, json::Layout::MultiLine) + '\n';
}

void saveExperiment(const QString& path, const ExperimentDocument& document)
{
    const std::string text = serialiseDocument(document);
    if (text.size() > std::size_t{maxFileMebibytes} << 20)
        throw RunError(
            Text::tr("The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.")
                .withArguments(maxFileMebibytes));
    saveFile(path, text);
}

} // namespace impetus
