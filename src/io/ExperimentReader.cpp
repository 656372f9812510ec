#include "io/BodyJson.h"
#include "io/DashboardJson.h"
#include "io/ExperimentFile.h"
#include "io/JsonReader.h"
#include "io/LessonJson.h"
#include "io/LinkJson.h"
#include "io/MessageFormatter.h"
#include "io/Migration.h"
#include "model/ExperimentEdits.h"
#include "model/IdLookup.h"
#include "model/PropertyPath.h"

#include <QDir>
#include <QFile>

namespace impetus {
namespace {

Parameters readValues(const JsonReader& object, const std::vector<ParamSpec>& specs)
{
    Parameters values;
    const std::vector<JsonReader> members = object.getMembers(collectIds(specs));
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (members[i].isPresent())
            values[specs[i].id] = members[i].readValue(specs[i]);
    }
    return values;
}

/// The bodies of a newly read experiment have their indices as ids.
BodyId readBodyId(const JsonReader& id, std::size_t bodyCount)
{
    const int body = id.readInteger();
    id.withPathContext([&] { requireBodyIndex(body, bodyCount); });
    return BodyId{body};
}

InitialViewport readInitialViewport(const JsonReader& object, std::size_t bodyCount)
{
    static const ParamSpec spanSpec{.quantity = Quantity::Length, .validRange = {0, 1e30}};
    const std::vector<JsonReader> members = object.getMembers({"follow", "span"});
    return {members[0].isPresent() ? std::optional(readBodyId(members[0], bodyCount)) : std::nullopt,
            members[1].isPresent() ? members[1].readValue(spanSpec) : 0};
}

/// Reads the edits of one "interventions" entry. An added body and its appearance are appended to `bodyList`.
std::vector<ExperimentEdit> readEdits(const JsonReader& entry, const Experiment& experiment, BodyList& bodyList)
{
    const Lab& lab = *experiment.lab;
    enum Key { Time, ParameterValues, BodyIndex, Set, Add, Remove };
    std::vector<std::string> keys{"time", "parameters", "body", "set", "add", "remove"};
    if (lab.hasRigidBodies)
        keys.emplace_back("link");
    const std::vector<JsonReader> members = entry.getMembers(keys);
    const auto readExistingBodyId = [&](const JsonReader& id) { return readBodyId(id, bodyList.appearances.size()); };

    std::vector<ExperimentEdit> edits;
    if (members[ParameterValues].isPresent()) {
        for (const auto& [id, value] : readValues(members[ParameterValues], lab.parameters))
            edits.emplace_back(SetParameter{id, value});
    }
    const JsonReader linkIndex = entry.getMember("link");
    if (linkIndex.isPresent()) {
        const LinkId id{linkIndex.readInteger()};
        linkIndex.withPathContext([&] { requireLink(experiment, id); });
        edits.emplace_back(SetLinkFields{id, readValues(members[Set], lab.linkFields)});
    }
    if (members[BodyIndex].isPresent() || (members[Set].isPresent() && !linkIndex.isPresent()))
        edits.emplace_back(
            SetBodyFields{readExistingBodyId(members[BodyIndex]), readValues(members[Set], lab.bodyFields)});
    if (members[Add].isPresent()) {
        BodyReader(lab).readBody(members[Add], bodyList);
        edits.emplace_back(AddBody{bodyList.bodies.back()});
    }
    if (members[Remove].isPresent())
        edits.emplace_back(RemoveBody{readExistingBodyId(members[Remove])});
    return edits;
}

void readTimedEdits(const JsonReader& array, Experiment& experiment)
{
    BodyList bodyList{.appearances = experiment.appearances.getItems()};
    double lastAdditionTime = 0; // ids of added bodies are assigned in this order
    array.forEachElement(maxJsonArrayLength, [&](const JsonReader& entry) {
        const std::vector<ExperimentEdit> edits = readEdits(entry, experiment, bodyList);
        const double time = entry.getMember("time").readValue(getDurationSpec());
        for (const ExperimentEdit& edit : edits) {
            if (!canApplyDuringRun(*experiment.lab, edit))
                entry.reject(Text::tr("The lab “%1” does not support this edit during a run (time: %2).")
                                 .withArguments(experiment.lab->id, formatQuantity(time, Quantity::Time)));
            if (std::holds_alternative<AddBody>(edit) && time < std::exchange(lastAdditionTime, time))
                entry.reject(Text::tr("The body at time %1 is listed after a later one. Add bodies in order of time.")
                                 .withArguments(formatQuantity(time, Quantity::Time)));
            entry.withPathContext([&] { requireEditedFields(experiment, edit); });
            experiment.timedEdits.push_back({time, edit});
        }
    });
    std::ranges::stable_sort(experiment.timedEdits, {}, &TimedEdit::time);
    experiment.appearances = std::move(bodyList.appearances);
}

void validateFormatVersion(const JsonReader& format)
{
    if (format.readInteger() > fileFormatVersion) {
        format.reject(
            Text::tr("The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.")
                .withArguments(format.readInteger(), fileFormatVersion));
    }
    if (format.readInteger() < 1)
        format.reject(Text::tr("The format version is %1; the minimum is 1.").withArguments(format.readInteger()));
}

const Lab& readLab(const JsonReader& name, const Labs& labs)
{
    return *name.readName([&](const std::string& id) { return &findLab(labs, id); });
}

/// An experiment may contain only experiments of a later enumerator.
enum class Nesting { File, Scene, ReferenceRun };

/// The state of reading one file.
struct FileContext {
    const Lab& lab;
    int formatVersion = 0;
    std::size_t totalBodyCount = 0; ///< A small file could otherwise generate enough bodies to exhaust memory.
};

Experiment readScene(const JsonReader& root, FileContext& file)
{
    const Lab& lab = file.lab;
    const JsonReader parameters = root.getMember("parameters");
    const Parameters explicitValues = parameters.isPresent() ? readValues(parameters, lab.parameters) : Parameters();
    std::optional<BodyList> bodyList;
    BodyReader reader(lab);
    if (const JsonReader bodies = root.getMember("bodies"); bodies.isPresent()) {
        bodyList.emplace();
        bodies.forEachElement(lab.maxBodyCount, [&](const JsonReader& body) { reader.readBody(body, *bodyList); });
    }
    if (const JsonReader links = root.getMember("links"); links.isPresent()) {
        bodyList = std::move(bodyList).value_or(BodyList());
        bodyList->links = readLinks(links, lab, bodyList->bodies, reader.getNames());
    }
    Experiment experiment =
        root.withPathContext([&] { return createExperiment(lab, explicitValues, std::move(bodyList)); });
    experiment.hasGeneratedBodies = root.getMember("generated").readBoolean(experiment.hasGeneratedBodies);
    file.totalBodyCount += experiment.scene.bodies.size();
    if (file.totalBodyCount > maxFileBodyCount)
        root.reject(Text::tr("The file contains at least %1 bodies in total; the maximum is %2.")
                        .withArguments(file.totalBodyCount, maxFileBodyCount));
    if (const JsonReader duration = root.getMember("duration"); duration.isPresent())
        experiment.duration = duration.readValue(getDurationSpec());
    if (const JsonReader timedEdits = root.getMember("interventions"); timedEdits.isPresent())
        readTimedEdits(timedEdits, experiment);
    return experiment;
}

void readPresentation(const JsonReader& root, Experiment& experiment)
{
    experiment.title = root.getMember("title").readOptionalString();
    experiment.question = root.getMember("question").readOptionalString();
    experiment.description = root.getMember("description").readOptionalString();
    if (const JsonReader topic = root.getMember("topic"); topic.isPresent())
        experiment.topic = readTopic(topic);
    experiment.pausesAtEnd = root.getMember("pause_at_end").readBoolean(experiment.pausesAtEnd);
    const JsonReader playbackRate = root.getMember("playback_rate");
    experiment.playbackRate = playbackRate.isPresent() ? playbackRate.readValue(getPlaybackRateSpec())
                                                       : computeDefaultPlaybackRate(experiment);
    if (const JsonReader view = root.getMember("view"); view.isPresent())
        experiment.initialViewport = readInitialViewport(view, experiment.appearances.size());
    if (const JsonReader selection = root.getMember("picked"); selection.isPresent()) {
        std::vector<BodyId>& ids = experiment.selectedBodyIds;
        ids = selection.readElements(
            2, [&](const JsonReader& id) { return readBodyId(id, experiment.appearances.size()); });
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
    }
    readDashboard(root, experiment);
}

ExperimentDocument readDocumentObject(const JsonReader& root, Nesting nesting, FileContext& file)
{
    std::vector<std::string> keys{
        "format",       "lab",       "title",  "question",      "description", "duration", "playback_rate",
        "pause_at_end", "view",      "picked", "controls",      "charts",      "readouts", "layers",
        "parameters",   "generated", "bodies", "interventions", "kept",        "lesson",   "topic"};
    if (file.lab.hasRigidBodies)
        keys.insert(keys.end(), {"links", "axes", "theory"});
    if (nesting == Nesting::ReferenceRun)
        keys.emplace_back("name");
    root.getMembers(keys);
    if (const JsonReader format = root.getMember("format"); format.isPresent() || nesting == Nesting::File)
        validateFormatVersion(format);
    if (const JsonReader labId = root.getMember("lab"); labId.isPresent())
        readLab(labId, {&file.lab});

    Experiment experiment = readScene(root, file);
    if (file.formatVersion == 1)
        migrateFromFormat1(experiment);
    readPresentation(root, experiment);
    if (nesting == Nesting::ReferenceRun) {
        experiment.runName = root.getMember("name").readOptionalString();
        experiment.dashboard = {};
    }
    if (const JsonReader runs = root.getMember("kept"); runs.isPresent())
        experiment.referenceRuns =
            runs.readElements(nesting == Nesting::ReferenceRun ? 0 : maxReferenceRunCount, [&](const JsonReader& run) {
                return readDocumentObject(run, Nesting::ReferenceRun, file).experiment;
            });

    ExperimentDocument document{std::move(experiment)};
    if (const JsonReader lesson = root.getMember("lesson"); lesson.isPresent()) {
        if (nesting != Nesting::File)
            lesson.reject(Text::tr("The key “lesson” is allowed only in the root object."));
        document.steps = readLesson(lesson, document.experiment, [&](const JsonReader& scene) {
            return readDocumentObject(scene, Nesting::Scene, file).experiment;
        });
    }
    return document;
}

} // namespace

Topic readTopic(const JsonReader& name)
{
    return name.readName([](const std::string& id) { return findById(getTopicSpecs(), id).topic; });
}

ExperimentDocument parseExperiment(const QByteArray& bytes, const Labs& labs)
{
    return parseExperiment(JsonReader::parseDocument(bytes), labs);
}

ExperimentDocument parseExperiment(const JsonReader& root, const Labs& labs)
{
    // "format" is validated first, because a newer format is the root cause of any unknown lab or key.
    const JsonReader format = root.getMember("format");
    if (format.isPresent())
        validateFormatVersion(format);
    FileContext file{readLab(root.getMember("lab"), labs), format.isPresent() ? format.readInteger() : 0};
    return readDocumentObject(root, Nesting::File, file);
}

ExperimentDocument readExperiment(const QString& path, const Labs& labs)
{
    return withErrorContext(toText(QDir::toNativeSeparators(path)), [&] {
        constexpr qint64 maxByteCount = qint64{maxFileMebibytes} << 20;
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(Text::tr("It cannot be read: %1.").withArguments(toText(file.errorString())));
        QByteArray bytes;
        // A pipe has no size, so `maxByteCount` is also enforced while reading.
        for (QByteArray chunk;
             file.size() <= maxByteCount && bytes.size() <= maxByteCount && !(chunk = file.read(1 << 20)).isEmpty();)
            bytes += chunk;
        if (std::max<qint64>(file.size(), bytes.size()) > maxByteCount)
            throw InputError(Text::tr("It is larger than the limit of %1 MiB.").withArguments(maxFileMebibytes));
        return parseExperiment(bytes, labs);
    });
}

} // namespace impetus
