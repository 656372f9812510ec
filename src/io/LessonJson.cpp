#include "io/LessonJson.h"

#include "io/DashboardJson.h"
#include "io/JsonWriter.h"
#include "model/IdLookup.h"

namespace impetus {

namespace {

/// The ids of the charts that a step can show in `scene`.
std::vector<std::string> listChartIds(const Experiment& scene)
{
    std::vector<std::string> ids = collectIds(scene.lab->charts);
    for (const ChartDefinition& chart : getAvailableDashboard(scene).charts) {
        if (chart.isCustom())
            ids.push_back(chart.id);
    }
    return ids;
}

VisibleControls readVisibleControls(const JsonReader& object, const Experiment& scene)
{
    const auto readNames = [](const JsonReader& array, const auto& find) {
        const auto readName = [&](const JsonReader& name) { return name.readName(find); };
        return array.isPresent() ? std::set(std::from_range, array.readElements(1000, readName))
                                 : std::set<std::string>();
    };
    const std::vector<JsonReader> members = object.getMembers({"parameters", "charts"});
    const std::vector<std::string> chartIds = listChartIds(scene);
    return {readNames(members[0], [&](const std::string& key) { return findPropertyPath(scene, key).getKey(scene); }),
            readNames(members[1], [&](const std::string& id) { return chartIds[findNameIndex(id, chartIds)]; })};
}

ChoiceQuestion readChoiceQuestion(const JsonReader& array)
{

    ChoiceQuestion question;
    int correctCount = 0;
    array.forEachElement(maxChoiceCount, [&](const JsonReader& choice) {
        const std::vector<JsonReader> members = choice.getMembers({"text", "right", "reply"});
        if (members[1].readBoolean(false)) {
            question.correctIndex = static_cast<int>(question.choices.size());
            ++correctCount;
        }
        question.choices.push_back({members[0].readString(), members[2].readOptionalString()});
    });
    if (question.choices.size() < 2 || correctCount != 1)
        array.reject(Text::tr("A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to "
                              "true (found: %2).")
                         .withArguments(question.choices.size(), correctCount));
    return question;
}

NumberQuestion readNumberQuestion(const JsonReader& object, const Experiment& initialExperiment)
{
    const std::vector<JsonReader> members = object.getMembers({"reading", "tolerance"});
    NumberQuestion question{members[0].readName(
        [&](const std::string& id) { return findObservable(initialExperiment, id).getKey(initialExperiment); })};
    if (members[1].isPresent())
        question.tolerance = members[1].readValue(getToleranceSpec());
    return question;
}

/// Omits a chart that the scene no longer has.
std::string encodeVisibleControls(VisibleControls visibleControls, const Experiment& scene)
{
    std::erase_if(visibleControls.charts,
                  [ids = listChartIds(scene)](const std::string& id) { return !std::ranges::contains(ids, id); });
    return json::encodeObject({{"parameters", json::encodeEach(visibleControls.parameters, json::encodeString)},
                               {"charts", json::encodeEach(visibleControls.charts, json::encodeString)}});
}

std::string encodeChoices(const ChoiceQuestion& question)
{
    std::vector<std::string> items;
    for (const ChoiceQuestion::Choice& choice : question.choices) {
        json::Members members{{"text", json::encodeString(choice.text)}};
        if (std::ssize(items) == question.correctIndex)
            members.emplace_back("right", json::encodeBoolean(true));
        json::appendOptionalString(members, "reply", choice.feedback);
        items.push_back(json::encodeObject(members));
    }
    return json::encodeArray(items, json::Layout::MultiLine);
}

} // namespace

std::vector<LessonStep> readLesson(const JsonReader& array, const Experiment& initialExperiment,
                                   const std::function<Experiment(const JsonReader&)>& readScene)
{
    std::vector<LessonStep> steps;
    Experiment scene = initialExperiment;
    array.forEachElement(maxLessonStepCount, [&](const JsonReader& object) {
        enum Key { StepText, Scene, Show, Layers, Choices, Number, Written, EndTime, Explanation };
        const std::vector<JsonReader> members =
            object.getMembers({"text", "scene", "show", "layers", "choices", "number", "written", "until", "reason"});
        LessonStep step{.text = members[StepText].readString(),
                        .explanation = members[Explanation].readOptionalString()};
        if (members[Scene].isPresent())
            step.scene = scene = readScene(members[Scene]);
        if (members[Show].isPresent())
            step.visibleControls = readVisibleControls(members[Show], scene);
        if (members[Layers].isPresent())
            step.layers = readLayers(members[Layers]);
        const bool isWritten = members[Written].readBoolean(false);
        if (members[Choices].isPresent() + members[Number].isPresent() + isWritten > 1)
            object.reject(Text::tr("The keys “choices”, “number” and “written” are mutually exclusive."));
        if (isWritten)
            step.question = WrittenQuestion();
        if (members[Choices].isPresent())
            step.question = readChoiceQuestion(members[Choices]);
        if (members[Number].isPresent())
            step.question = readNumberQuestion(members[Number], initialExperiment);
        if (members[EndTime].isPresent())
            step.endTime = members[EndTime].readValue(getDurationSpec());
        steps.push_back(std::move(step));
    });
    return steps;
}

std::string encodeLesson(const ExperimentDocument& lesson, std::string (*encodeScene)(const Experiment&))
{
    std::vector<std::string> items;
    for (const LessonStep& step : lesson.steps) {
        json::Members members{{"text", json::encodeString(step.text)}};
        if (const auto* question = std::get_if<ChoiceQuestion>(&step.question))
            members.emplace_back("choices", encodeChoices(*question));
        if (const auto* question = std::get_if<NumberQuestion>(&step.question))
            members.emplace_back("number",
                                 json::encodeObject({{"reading", json::encodeString(question->observableId)},
                                                     {"tolerance", json::encodeNumber(question->tolerance)}}));
        if (std::holds_alternative<WrittenQuestion>(step.question))
            members.emplace_back("written", json::encodeBoolean(true));
        if (step.endTime)
            members.emplace_back("until", json::encodeNumber(step.endTime));
        json::appendOptionalString(members, "reason", step.explanation);
        if (step.visibleControls)
            members.emplace_back("show",
                                 encodeVisibleControls(*step.visibleControls, lesson.getStepScene(items.size())));
        if (step.layers)
            members.emplace_back("layers", encodeLayers(*step.layers));
        if (step.scene)
            members.emplace_back("scene", encodeScene(*step.scene));
        items.push_back(json::encodeObject(members, json::Layout::MultiLine));
    }
    return json::encodeArray(items, json::Layout::MultiLine);
}

} // namespace impetus
