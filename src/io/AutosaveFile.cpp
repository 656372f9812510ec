#include "io/AutosaveFile.h"

#include "io/ExperimentFile.h"
#include "io/JsonWriter.h"
#include "io/MessageFormatter.h"
#include "io/SaveFile.h"
#include "model/Error.h"

#include <QDir>
#include <QFile>

namespace impetus {

namespace {

std::string encodeStepResponse(std::size_t stepIndex, const StepResponse& response, const ExperimentDocument& lesson)
{
    json::Members members{{"step", json::encodeInteger(stepIndex)}};
    if (response.answer)
        members.emplace_back("answer", json::encodeNumber(response.answer));
    json::appendOptionalString(members, "text", response.writtenAnswer);
    if (response.expectedValue && std::isfinite(*response.expectedValue))
        members.emplace_back("truth", json::encodeNumber(response.expectedValue));
    if (*response.scene != lesson.getStepScene(stepIndex))
        members.emplace_back("scene", serialiseDocument({*response.scene}));
    return json::encodeObject(members);
}

std::size_t readIndex(const JsonReader& index, std::size_t count)
{
    return static_cast<std::size_t>(
        index.readValue({.kind = ParamSpec::Kind::Integer, .validRange = {0, count - 1.0}}));
}

void readStepResponse(const JsonReader& object, AutosaveRecord& record)
{
    static const ParamSpec unboundedSpec{.validRange = {-infinity, infinity}};
    enum Key { Step, Answer, ExpectedValue, Scene, WrittenAnswer };
    const std::vector<JsonReader> members = object.getMembers({"step", "answer", "truth", "scene", "text"});
    const ExperimentDocument& lesson = record.document;
    const std::size_t stepIndex = readIndex(members[Step], lesson.steps.size());
    const auto* question = std::get_if<ChoiceQuestion>(&lesson.steps[stepIndex].question);

    StepResponse& response = record.responses[stepIndex];
    response.scene = std::make_shared<const Experiment>(
        members[Scene].isPresent() ? parseExperiment(members[Scene], {lesson.experiment.lab}).experiment
                                   : lesson.getStepScene(stepIndex));
    response.writtenAnswer = members[WrittenAnswer].readOptionalString();
    if (members[Answer].isPresent())
        response.answer =
            question ? readIndex(members[Answer], question->choices.size()) : members[Answer].readValue(unboundedSpec);
    if (members[ExpectedValue].isPresent())
        response.expectedValue = members[ExpectedValue].readValue(unboundedSpec);
}

/// Returns the hash of `document.path` if that file holds exactly `document`, and else an empty hash.
QByteArray findMatchingFileHash(const LoadedDocument& document)
{
    try {
        const LoadedDocument onDisk = loadFile(document.path, {document.experiment.lab});
        return static_cast<const ExperimentDocument&>(onDisk) == document ? onDisk.fileHash : QByteArray();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

void writeAutosaveRecord(const QString& path, const AutosaveRecord& record)
{
    std::vector<std::string> responses;
    responses.reserve(record.responses.size());
    for (const auto& [stepIndex, response] : record.responses)
        responses.push_back(encodeStepResponse(stepIndex, response, record.document));
    saveFile(path, json::encodeObject({{"path", json::encodeString(record.document.path.toStdString())},
                                       {"preset", json::encodeString(record.document.presetId)},
                                       {"unsaved", json::encodeBoolean(record.document.isModified)},
                                       {"file_hash", json::encodeString(record.document.fileHash.toStdString())},
                                       {"writing", json::encodeBoolean(record.isEditingLesson)},
                                       {"step", json::encodeInteger(record.stepIndex)},
                                       {"attempts", json::encodeArray(responses)},
                                       {"experiment", serialiseDocument(record.document)}}));
}

AutosaveRecord readAutosaveRecord(const QString& path, const Labs& labs)
{
    return withErrorContext(toText(QDir::toNativeSeparators(path)), [&] {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(Text::tr("It cannot be read: %1.").withArguments(toText(file.errorString())));
        const JsonReader root = JsonReader::parseDocument(file.readAll());
        AutosaveRecord record{{parseExperiment(root.getMember("experiment"), labs),
                               QString::fromStdString(root.getMember("path").readString()),
                               root.getMember("preset").readString(),
                               root.getMember("unsaved").readValue({.kind = ParamSpec::Kind::Boolean}) != 0}};
        record.stepIndex = readIndex(root.getMember("step"), std::max<std::size_t>(1, record.document.steps.size()));
        root.getMember("attempts").forEachElement(maxLessonStepCount, [&](const JsonReader& response) {
            readStepResponse(response, record);
        });

        // Autosave files of earlier versions have neither "writing" nor "file_hash".
        record.isEditingLesson =
            root.getMember("writing").readBoolean(record.document.isModified && record.responses.empty());
        if (const JsonReader fileHash = root.getMember("file_hash"); fileHash.isPresent()) {
            record.document.fileHash = QByteArray::fromStdString(fileHash.readString());
        } else if (QFileInfo(record.document.path).isFile()) {
            record.document.fileHash = findMatchingFileHash(record.document);
        }
        return record;
    });
}

} // namespace impetus
