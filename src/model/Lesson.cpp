#include "model/Lesson.h"

#include "model/Error.h"
#include "model/PropertyPath.h"

#include <ranges>
#include <utility>

namespace impetus {

namespace {

/// Returns the Experiment in `document` that stores the scene of `step`.
auto& findSceneOwner(auto& document, std::size_t step)
{
    for (std::size_t count = std::min(step + 1, document.steps.size()); count > 0; --count) {
        if (auto& scene = document.steps[count - 1].scene)
            return *scene;
    }
    return document.experiment;
}

Experiment copyWithTitleOf(Experiment scene, const Experiment& titleSource)
{
    scene.title = titleSource.title;
    scene.description = titleSource.description;
    scene.topic = titleSource.topic;
    return scene;
}

/// Gives step `index` of `edited` the scene and the evaluation time that it had as step `originalIndex` of `original`.
/// Returns whether its start time changed, or it stopped sharing the previous step's scene.
bool preserveStep(ExperimentDocument& edited, std::size_t index, const ExperimentDocument& original,
                  std::size_t originalIndex)
{
    LessonStep& step = edited.steps[index];
    if (Experiment scene = copyWithTitleOf(findSceneOwner(original, originalIndex), {});
        scene != copyWithTitleOf(findSceneOwner(edited, index), {}))
        step.scene = std::move(scene);
    const double originalStart = original.getStepStartTime(originalIndex);
    const bool startChanged = edited.getStepStartTime(index) != originalStart;
    if (startChanged && step.hasQuestion() && !step.endTime) // `endTime` defaults to the start time
        step.endTime = originalStart;
    const bool sharedScene = originalIndex > 0 && !original.steps[originalIndex].scene;
    return startChanged || (sharedScene && (index == 0 || step.scene));
}

StepIndices preserveStepsFrom(ExperimentDocument& edited, std::size_t firstIndex, const ExperimentDocument& original)
{
    StepIndices affectedIndices;
    for (std::size_t index = firstIndex; index < edited.steps.size(); ++index) {
        if (preserveStep(edited, index, original, index))
            affectedIndices.insert(index);
    }
    return affectedIndices;
}

/// Replaces the index in each body key of `step` with `mapIndex` of it.
void mapBodyKeys(LessonStep& step, const std::function<int(int)>& mapIndex)
{
    const auto mapKey = [&](const std::string& key) {
        std::optional<IndexedKey> bodyKey;
        try {
            bodyKey = splitBodyKey(key);
        } catch (const InputError&) { // expected: braces may enclose any text
        }
        const int index = bodyKey ? mapIndex(bodyKey->index) : 0;
        return bodyKey && index != bodyKey->index ? formatBodyKey(index, bodyKey->field) : key;
    };
    const auto mapPlaceholders = [&](std::string& text) {
        for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
            if (const std::size_t close = text.find_first_of("{}", open + 1);
                close != std::string::npos && text[close] == '}')
                text.replace(open + 1, close - open - 1, mapKey(text.substr(open + 1, close - open - 1)));
        }
    };
    mapPlaceholders(step.text);
    mapPlaceholders(step.explanation);
    if (step.visibleControls)
        step.visibleControls->parameters = {std::from_range,
                                            step.visibleControls->parameters | std::views::transform(mapKey)};
    if (auto* question = std::get_if<NumberQuestion>(&step.question))
        question->observableId = mapKey(question->observableId);
    if (auto* question = std::get_if<ChoiceQuestion>(&step.question)) {
        for (ChoiceQuestion::Choice& choice : question->choices) {
            mapPlaceholders(choice.text);
            mapPlaceholders(choice.feedback);
        }
    }
}

/// Converts the body keys of `step` from the indices of `from` to those of `to`. `mapDeletedBody` gives the index for a
/// body that only `from` has.
LessonStep convertBodyKeys(LessonStep step, const Experiment& from, const Experiment& to,
                           const std::function<int(BodyId)>& mapDeletedBody)
{
    // Only regeneration brings back a deleted id, and it keeps the indices.
    const BodyId nextId = from.getBodyId(from.getBodyCount());
    if (std::ranges::any_of(to.scene.bodies,
                            [&](const BodyDefinition& body) { return body.id < nextId && !from.hasBody(body.id); }))
        return step;
    mapBodyKeys(step, [&](int index) {
        const BodyId id = from.getBodyId(index);
        return !from.hasBody(id) ? index : to.hasBody(id) ? to.findBodyIndex(id) : mapDeletedBody(id);
    });
    return step;
}

} // namespace

Dashboard VisibleControls::createDashboard(const Experiment& scene) const
{
    Dashboard dashboard = getAvailableDashboard(scene);
    std::erase_if(dashboard.controls, [&](const ControlDefinition& control) {
        return !parameters.contains(control.property.getKey(scene));
    });
    std::erase_if(dashboard.charts, [&](const ChartDefinition& chart) { return !charts.contains(chart.id); });
    for (const std::string& key : parameters) {
        const PropertyPath property = findPropertyPath(scene, key);
        if (property.existsIn(scene) &&
            !std::ranges::contains(dashboard.controls, property, &ControlDefinition::property))
            dashboard.controls.push_back({property});
    }
    for (const ChartSpec& chart : scene.lab->charts) {
        if (charts.contains(chart.id) && !std::ranges::contains(dashboard.charts, chart.id, &ChartDefinition::id))
            dashboard.charts.push_back({chart.id});
    }
    return dashboard;
}

bool NumberQuestion::isWithinTolerance(double answer, double expectedValue) const
{
    constexpr double roundingTolerance = 1e-9; // otherwise an expected value of 0 could never match
    return std::abs(answer - expectedValue) <=
           (tolerance + roundingTolerance) * std::abs(expectedValue) + roundingTolerance;
}

std::optional<double> LessonStep::computeExpectedValue(const Snapshot& finalSnapshot) const
{
    const auto* number = std::get_if<NumberQuestion>(&question);
    return number ? findObservable(*finalSnapshot.experiment, number->observableId).evaluate(finalSnapshot)
                  : std::nullopt;
}

Experiment ExperimentDocument::getStepScene(std::size_t step) const
{
    return copyWithTitleOf(findSceneOwner(*this, step), experiment);
}

LessonStep ExperimentDocument::convertStepToScene(LessonStep step, std::size_t index, const Experiment& scene) const
{
    return convertBodyKeys(std::move(step), findSceneOwner(*this, index), scene,
                           [&](BodyId) { return scene.getBodyCount(); });
}

StepIndices ExperimentDocument::setScene(std::size_t step, Experiment scene)
{
    experiment.title = std::exchange(scene.title, {});
    experiment.description = std::exchange(scene.description, {});
    experiment.topic = std::exchange(scene.topic, {});
    if (scene == copyWithTitleOf(findSceneOwner(*this, step), {}))
        return {};
    const ExperimentDocument original = *this;
    if (!steps.empty()) {
        const Experiment& oldScene = findSceneOwner(original, step);
        steps[step] = convertBodyKeys(steps[step], oldScene, scene, [&](BodyId id) -> int {
            throw InputError(
                Text::tr("This step refers to %1. Change its question or text before you remove that body.")
                    .withArguments(oldScene.getBodyName(id)));
        });
    }
    if (step == 0 && (steps.empty() || !steps.front().scene)) {
        experiment = copyWithTitleOf(std::move(scene), experiment);
        return preserveStepsFrom(*this, 1, original);
    }
    const bool sharedScene = !steps[step].scene;
    steps[step].scene = std::move(scene);
    if (steps[step].hasQuestion() && !steps[step].endTime && original.getStepStartTime(step) > 0)
        steps[step].endTime = original.getStepStartTime(step);
    StepIndices affectedIndices = preserveStepsFrom(*this, step + 1, original);
    if (sharedScene)
        affectedIndices.insert(step);
    return affectedIndices;
}

StepIndices ExperimentDocument::setStep(std::size_t index, LessonStep step)
{
    const ExperimentDocument original = *this;
    steps[index] = std::move(step);
    return preserveStepsFrom(*this, index + 1, original);
}

double ExperimentDocument::getStepStartTime(std::size_t step) const
{
    for (std::size_t index = step; index > 0 && !steps[index].scene; --index) {
        if (const std::optional<double> previousEndTime = steps[index - 1].endTime)
            return *previousEndTime < steps[step].endTime.value_or(infinity) ? *previousEndTime : 0;
    }
    return 0;
}

StepIndices ExperimentDocument::reorderSteps(const std::vector<std::size_t>& order)
{
    ExperimentDocument reordered{getStepScene(order.empty() ? 0 : order.front())};
    StepIndices affectedIndices;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Experiment& scene = findSceneOwner(*this, order[i]);
        const bool sharesPreviousScene = i == 0 || &scene == &findSceneOwner(*this, order[i - 1]);
        reordered.steps.push_back(steps[order[i]]);
        reordered.steps.back().scene = sharesPreviousScene ? std::nullopt : std::optional(copyWithTitleOf(scene, {}));
        if (preserveStep(reordered, i, *this, order[i]))
            affectedIndices.insert(i);
    }
    *this = std::move(reordered);
    return affectedIndices;
}

const ParamSpec& getToleranceSpec()
{
    static const ParamSpec spec{.label = Text::tr("Tolerance"), .validRange = {0, 1}};
    return spec;
}

Unit selectAnswerUnit(Quantity quantity, const Experiment& scene)
{
    double magnitude = quantity == Quantity::Time ? scene.duration : 0;
    for (const BodyDefinition& body : scene.scene.bodies) {
        if (quantity == Quantity::Length || quantity == Quantity::Speed)
            magnitude = std::max(magnitude, length(quantity == Quantity::Length ? body.position : body.velocity));
    }
    const Unit unit = selectDisplayUnit(quantity, magnitude);
    return unit.siFactor > 1 ? unit : Unit{getSiSymbol(quantity)};
}

} // namespace impetus
