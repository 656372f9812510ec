#include "model/ExperimentEdits.h"

#include "model/BodyFields.h"
#include "model/BodyNames.h"
#include "model/Error.h"
#include "model/IdLookup.h"
#include "model/PropertyPath.h"
#include "model/SceneEdits.h"
#include "model/SortedLookup.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace impetus {

namespace {

void validateEditValues(const Lab& lab, const ExperimentEdit& edit)
{
    const auto validateValue = [](const ParamSpec& spec, double value) {
        withErrorContext(spec.label, [&] { spec.validateValue(value); });
    };
    if (const auto* parameterEdit = std::get_if<SetParameter>(&edit))
        validateValue(findById(lab.parameters, parameterEdit->id), parameterEdit->value);
    if (const auto* fieldEdit = std::get_if<SetBodyFields>(&edit)) {
        for (const auto& [field, value] : fieldEdit->fields)
            validateValue(findById(lab.bodyFields, field), value);
    }
    if (const auto* linkEdit = std::get_if<SetLinkFields>(&edit)) {
        for (const auto& [field, value] : linkEdit->fields)
            validateValue(findById(lab.linkFields, field), value);
    }
    if (const auto* geometryEdit = std::get_if<SetGeometry>(&edit))
        validateValue(geometryEdit->property->spec, geometryEdit->value);
    if (const auto* addition = std::get_if<AddBody>(&edit)) {
        for (const ParamSpec& field : lab.bodyFields) {
            if (hasBodyField(addition->body, field.id))
                validateValue(field, getBodyField(addition->body, field.id));
        }
    }
}

/// Removes the appearances, selections and followed id of bodies that exist at no time in the run.
void removeStaleBodyReferences(Experiment& experiment)
{
    if (const auto bodyCount = static_cast<std::size_t>(experiment.getBodyCount());
        experiment.appearances.size() != bodyCount) {
        std::vector<BodyAppearance> appearances = experiment.appearances.getItems();
        appearances.resize(bodyCount);
        experiment.appearances = std::move(appearances);
    }
    std::erase_if(experiment.selectedBodyIds, [&](BodyId id) { return !experiment.hasBody(id); });
    if (std::optional<BodyId>& id = experiment.initialViewport.followedBodyId; id && !experiment.hasBody(*id))
        id.reset();
    // A dashboard keeps the entries of bodies that a higher count would generate.
    experiment.dashboard.mapBodyIds([&](BodyId id) {
        return experiment.getBodyId(experiment.findBodyIndex(id)) == id ? std::optional(id) : std::nullopt;
    });
}

void setBodies(Experiment& experiment, std::vector<BodyDefinition> bodies, std::vector<BodyAppearance> appearances)
{
    validateBodyCount(*experiment.lab, bodies.size());
    if (experiment.lab->updateDerivedFields)
        experiment.lab->updateDerivedFields(experiment.scene.parameters, bodies);
    if (experiment.lab->validateBodies)
        experiment.lab->validateBodies(bodies);
    experiment.scene.bodies = std::move(bodies);
    experiment.appearances = std::move(appearances);
    removeStaleBodyReferences(experiment);
}

/// Numbers the new bodies from 0. The selection, the followed body and the dashboard keep their indices.
void replaceBodies(Experiment& experiment, BodyList bodyList)
{
    for (auto [index, body] : std::views::enumerate(bodyList.bodies))
        body.id = static_cast<BodyId>(index);
    const auto getNewId = [&](BodyId id) { return BodyId{experiment.findBodyIndex(id)}; };
    std::ranges::transform(experiment.selectedBodyIds, experiment.selectedBodyIds.begin(), getNewId);
    experiment.initialViewport.followedBodyId = experiment.initialViewport.followedBodyId.transform(getNewId);
    experiment.dashboard.mapBodyIds(getNewId);
    experiment.minNewBodyId = {};
    experiment.scene.links = std::move(bodyList.links);
    setBodies(experiment, std::move(bodyList.bodies), std::move(bodyList.appearances));
}

void regenerateBodies(Experiment& experiment)
{
    const Lab& lab = *experiment.lab;
    BodyList bodyList = lab.generateScene(experiment.scene.parameters);
    for (auto [index, body] : std::views::enumerate(bodyList.bodies)) {
        for (const ParamSpec& field : lab.bodyFields) {
            try {
                setBodyField(body, field.id, field.validateValue(getBodyField(body, field.id)));
            } catch (const InputError& error) {
                throw InputError(
                    Text::tr("The parameters generate an invalid value for %1. %2: %3")
                        .withArguments(lab.bodyName.withArguments(index + 1), field.label, error.getMessage()));
            }
        }
    }
    replaceBodies(experiment, std::move(bodyList));
    experiment.hasGeneratedBodies = true;
}

/// Updates the generator parameters to match bodies that were listed or edited individually.
void updateGeneratorParameters(Experiment& experiment, const Parameters& excludedParameters)
{
    if (!experiment.lab->inferParameters)
        return;
    for (const auto& [id, value] : experiment.lab->inferParameters(experiment.scene.bodies.getItems())) {
        if (id == "count" || !excludedParameters.contains(id))
            experiment.scene.parameters[id] = findById(experiment.lab->parameters, id).validRange.clamp(value);
    }
}

/// Returns `explicitValues` plus the values that they imply. An explicit value overrides an implied one.
Parameters addImpliedValues(const Lab& lab, Parameters explicitValues, Parameters allValues)
{
    for (const ParamSpec& spec : lab.parameters) {
        if (explicitValues.contains(spec.id))
            allValues[spec.id] =
                withErrorContext(spec.id, [&] { return spec.validateValue(explicitValues.at(spec.id)); });
        allValues.emplace(spec.id, spec.defaultValue);
    }
    for (const ParamSpec& spec : lab.parameters) {
        if (spec.getImpliedValues && explicitValues.contains(spec.id))
            explicitValues.merge(spec.getImpliedValues(allValues));
    }
    return explicitValues;
}

bool haveSameTarget(const ExperimentEdit& a, const ExperimentEdit& b)
{
    if (a.index() != b.index())
        return false;
    if (const auto* parameterEdit = std::get_if<SetParameter>(&a))
        return parameterEdit->id == std::get<SetParameter>(b).id;
    const auto haveSameFields = [](const auto& first, const auto& second) {
        return std::ranges::equal(std::views::keys(first.fields), std::views::keys(second.fields));
    };
    if (const auto* fieldEdit = std::get_if<SetBodyFields>(&a))
        return fieldEdit->body == std::get<SetBodyFields>(b).body &&
               haveSameFields(*fieldEdit, std::get<SetBodyFields>(b));
    const auto* linkEdit = std::get_if<SetLinkFields>(&a);
    return linkEdit && linkEdit->link == std::get<SetLinkFields>(b).link &&
           haveSameFields(*linkEdit, std::get<SetLinkFields>(b));
}

/// Replaces the initial bodies with an edited copy of them, in which each keeps its appearance.
void setEditedBodies(Experiment& experiment, std::vector<BodyDefinition> bodies)
{
    if (bodies == experiment.scene.bodies.getItems())
        return;
    std::vector<BodyAppearance> appearances = experiment.appearances.getItems();
    if (!std::ranges::equal(bodies, experiment.scene.bodies, {}, &BodyDefinition::id, &BodyDefinition::id))
        appearances.assign_range(bodies | std::views::transform([&](const BodyDefinition& body) {
                                     return experiment.getBodyAppearance(body.id);
                                 }));
    if (const BodyId nextId = experiment.getBodyId(static_cast<int>(experiment.scene.bodies.size()));
        bodies.empty() || bodies.back().id + 1 < nextId)
        experiment.minNewBodyId = nextId;
    setBodies(experiment, std::move(bodies), std::move(appearances));
    updateGeneratorParameters(experiment, {});
}

/// Whether `edit` only moves a part of the apparatus, in a lab without free bodies.
bool isPoseEdit(const Lab& lab, const ExperimentEdit& edit)
{
    const auto* fieldEdit = std::get_if<SetBodyFields>(&edit);
    return !lab.hasFreeBodies && fieldEdit && !fieldEdit->fields.contains("mass") &&
           !fieldEdit->fields.contains("radius");
}

bool isSizeEdit(const SetBodyFields& edit)
{
    return std::ranges::all_of(std::views::keys(edit.fields), [](const std::string& field) {
        return field == "radius" || field == "width" || field == "height";
    });
}

/// `scene` is that of `experiment` after the earlier edits, which may have changed which geometric properties exist.
void applyInitialEdit(const Experiment& experiment, const ExperimentEdit& edit, EditedScene& scene)
{
    if (const auto* geometryEdit = std::get_if<SetGeometry>(&edit)) {
        Experiment current = experiment;
        current.scene = {scene.parameters, scene.bodies, scene.links};
        PropertyPath(&geometryEdit->property->spec, geometryEdit->owner).requireExistence(current);
    }
    const auto* fieldEdit = std::get_if<SetBodyFields>(&edit);
    const BodyDefinition* resizedBody = fieldEdit && experiment.lab->restoreSupport && isSizeEdit(*fieldEdit)
                                            ? findSortedById(scene.bodies, fieldEdit->body)
                                            : nullptr;
    const std::optional<BodyDefinition> oldBody = resizedBody ? std::optional(*resizedBody) : std::nullopt;
    scene.applyEdit(edit);
    if (oldBody)
        experiment.lab->restoreSupport(scene, *oldBody);
}

/// Timed edits of bodies are meaningless once bodies are regenerated, added or removed.
void discardTimedBodyEdits(Experiment& experiment)
{
    std::erase_if(experiment.timedEdits,
                  [](const TimedEdit& timedEdit) { return !std::holds_alternative<SetParameter>(timedEdit.edit); });
    removeStaleBodyReferences(experiment);
}

} // namespace

Experiment createExperiment(const Lab& lab, const Parameters& explicitValues, std::optional<BodyList> bodyList)
{
    Experiment experiment{.lab = &lab, .pausesAtEnd = lab.pausesAtEnd, .dashboard = Dashboard::createDefault(lab)};
    const Parameters values = addImpliedValues(lab, explicitValues, {});
    for (const ParamSpec& spec : lab.parameters) {
        experiment.scene.parameters[spec.id] =
            spec.validateValue(values.contains(spec.id) ? values.at(spec.id) : spec.defaultValue);
    }
    if (bodyList || !lab.generateScene) {
        replaceBodies(experiment, std::move(bodyList).value_or(BodyList()));
        updateGeneratorParameters(experiment, explicitValues);
    } else {
        regenerateBodies(experiment);
    }
    lab.validateExperiment(experiment);
    experiment.duration = lab.computeDefaultDuration
                              ? getDurationSpec().validRange.clamp(lab.computeDefaultDuration(experiment))
                              : lab.duration;
    experiment.playbackRate = computeDefaultPlaybackRate(experiment);
    return experiment;
}

Experiment createBlankExperiment(const Lab& lab)
{
    return createExperiment(lab, lab.hasFreeBodies ? Parameters{{"count", lab.minBodyCount}} : Parameters());
}

double computeDefaultPlaybackRate(const Experiment& experiment)
{
    constexpr double wallSeconds = 20;
    const bool hasDynamicDuration = experiment.lab->computeDefaultDuration && experiment.duration > 0;
    return hasDynamicDuration ? getPlaybackRateSpec().validRange.clamp(experiment.duration / wallSeconds) : 1;
}

Experiment copyWithInitialEdits(Experiment experiment, const ExperimentEdits& edits, OverlapPolicy overlapPolicy)
{
    const Lab& lab = *experiment.lab;
    Parameters parameterValues;
    ExperimentEdits bodyEdits;
    for (const ExperimentEdit& edit : edits) {
        validateEditValues(lab, edit);
        if (const auto* parameterEdit = std::get_if<SetParameter>(&edit))
            parameterValues[parameterEdit->id] = parameterEdit->value;
        else
            bodyEdits.push_back(edit);
    }
    bool regeneratesBodies = false;
    for (const auto& [id, value] : addImpliedValues(lab, parameterValues, experiment.scene.parameters)) {
        experiment.scene.parameters[id] = value;
        regeneratesBodies |= findById(lab.parameters, id).updatePolicy == ParamSpec::UpdatePolicy::RegenerateBodies;
    }
    if (regeneratesBodies) {
        discardTimedBodyEdits(experiment);
        regenerateBodies(experiment);
    }

    const bool resolvesOverlaps = overlapPolicy == OverlapPolicy::Resolve && lab.resolveOverlaps;
    if (!bodyEdits.empty() || resolvesOverlaps || lab.updateDerivedFields) {
        EditedScene scene(experiment.scene);
        int nextIndex = static_cast<int>(scene.bodies.size());
        for (ExperimentEdit& edit : bodyEdits) {
            if (const auto* fieldEdit = std::get_if<SetBodyFields>(&edit))
                requireBody(experiment, fieldEdit->body, nextIndex);
            else if (!std::holds_alternative<SetLinkFields>(edit) && !std::holds_alternative<SetGeometry>(edit))
                discardTimedBodyEdits(experiment);
            requireEditedFields(experiment, edit);
            if (auto* addition = std::get_if<AddBody>(&edit))
                addition->body.id = experiment.getBodyId(nextIndex++);
            experiment.hasGeneratedBodies &= isPoseEdit(lab, edit);
            applyInitialEdit(experiment, edit, scene);
            validateBodyCount(lab, scene.bodies.size()); // before any Lab callback receives the bodies
        }
        if (lab.updateDerivedFields)
            lab.updateDerivedFields(scene.parameters, scene.bodies);
        if (resolvesOverlaps)
            lab.resolveOverlaps(scene.parameters, scene.bodies, scene.editedBodyIds);
        experiment.scene.links = std::move(scene.links);
        setEditedBodies(experiment, std::move(scene.bodies));
    }
    lab.validateExperiment(experiment);
    return experiment;
}

bool matchesGenerator(const Experiment& experiment)
{
    if (!experiment.lab->generateScene)
        return false;
    try {
        Experiment generated = experiment;
        regenerateBodies(generated);
        return generated.scene == experiment.scene && generated.appearances == experiment.appearances;
    } catch (const InputError&) {
        return false;
    }
}

bool replacesPlacedBodies(const Experiment& experiment, const ExperimentEdits& edits)
{
    const auto isRegenerating = [&](const ExperimentEdit& edit) {
        const auto* parameterEdit = std::get_if<SetParameter>(&edit);
        return parameterEdit && findById(experiment.lab->parameters, parameterEdit->id).updatePolicy ==
                                    ParamSpec::UpdatePolicy::RegenerateBodies;
    };
    const bool hasAddedBodies = std::cmp_greater(experiment.getBodyCount(), experiment.scene.bodies.size());
    return std::ranges::any_of(edits, isRegenerating) &&
           (hasAddedBodies || (!experiment.hasGeneratedBodies && !experiment.scene.bodies.empty()));
}

bool canApplyDuringRun(const Lab& lab, const ExperimentEdit& edit)
{
    const auto appliesDuringRun = [](const ParamSpec& spec) {
        return spec.updatePolicy == ParamSpec::UpdatePolicy::ApplyDuringRun;
    };
    if (const auto* parameterEdit = std::get_if<SetParameter>(&edit))
        return appliesDuringRun(findById(lab.parameters, parameterEdit->id));
    if (std::holds_alternative<SetGeometry>(edit))
        return false;
    return lab.createBody || std::holds_alternative<SetLinkFields>(edit) ||
           (lab.hasFreeBodies && std::holds_alternative<SetBodyFields>(edit));
}

void requireEditedFields(const Experiment& experiment, const ExperimentEdit& edit)
{
    const Lab& lab = *experiment.lab;
    if (const auto* fieldEdit = std::get_if<SetBodyFields>(&edit); fieldEdit && lab.hasRigidBodies) {
        for (const std::string& field : std::views::keys(fieldEdit->fields))
            PropertyPath(&findById(lab.bodyFields, field), fieldEdit->body).requireExistence(experiment);
    } else if (const auto* linkEdit = std::get_if<SetLinkFields>(&edit)) {
        for (const std::string& field : std::views::keys(linkEdit->fields))
            PropertyPath(&findById(lab.linkFields, field), linkEdit->link).requireExistence(experiment);
    }
}

Experiment copyWithTimedEdit(Experiment experiment, double time, ExperimentEdit edit)
{
    validateEditValues(*experiment.lab, edit);
    requireEditedFields(experiment, edit);
    std::erase_if(experiment.timedEdits, [&](const TimedEdit& other) {
        return other.time > time || (other.time == time && haveSameTarget(other.edit, edit));
    });
    removeStaleBodyReferences(experiment); // otherwise a new body would inherit the appearance of a discarded one
    if (const auto* fieldEdit = std::get_if<SetBodyFields>(&edit))
        requireBody(experiment, fieldEdit->body, experiment.getBodyCount(time));
    if (const auto* removal = std::get_if<RemoveBody>(&edit))
        requireBody(experiment, removal->body, experiment.getBodyCount(time));
    if (auto* addition = std::get_if<AddBody>(&edit))
        addition->body.id = experiment.getBodyId(experiment.getBodyCount(time));
    experiment.timedEdits.push_back({time, std::move(edit)});
    removeStaleBodyReferences(experiment);
    return experiment;
}

Experiment createRestartedExperiment(Experiment experiment, double time)
{
    if (experiment.timedEdits.empty())
        return experiment;
    experiment.scene.parameters = experiment.getParametersAt(time);

    // In a lab without free bodies, the bodies are part of the apparatus, so their count, mass and radius persist.
    EditedScene scene(experiment.scene);
    ExperimentEdits linkEdits;
    for (TimedEdit& timedEdit : std::exchange(experiment.timedEdits, {})) {
        if (timedEdit.time <= time && std::holds_alternative<SetLinkFields>(timedEdit.edit))
            linkEdits.push_back(timedEdit.edit);
        if (auto* fieldEdit = std::get_if<SetBodyFields>(&timedEdit.edit))
            std::erase_if(fieldEdit->fields,
                          [](const auto& field) { return field.first != "mass" && field.first != "radius"; });
        if (timedEdit.time > time || experiment.lab->hasFreeBodies ||
            std::holds_alternative<SetParameter>(timedEdit.edit))
            continue;
        experiment.hasGeneratedBodies &= isPoseEdit(*experiment.lab, timedEdit.edit);
        scene.applyEdit(timedEdit.edit);
    }
    setEditedBodies(experiment, std::move(scene.bodies));
    removeStaleBodyReferences(experiment);
    try {
        return copyWithInitialEdits(experiment, linkEdits, OverlapPolicy::Resolve);
    } catch (const InputError&) { // e.g. a rope that was shortened during the run cannot reach at the start
        return copyWithInitialEdits(std::move(experiment), {}, OverlapPolicy::Resolve);
    }
}

Experiment copyWithReferenceRun(Experiment experiment)
{
    std::vector<Experiment> referenceRuns = std::exchange(experiment.referenceRuns, {}).getItems();
    if (referenceRuns.size() == maxReferenceRunCount)
        referenceRuns.erase(referenceRuns.begin());
    referenceRuns.push_back(experiment);
    referenceRuns.back().dashboard = {};
    experiment.referenceRuns = std::move(referenceRuns);
    return experiment;
}

Experiment copyWithAppearance(Experiment experiment, BodyId body, const BodyAppearance& appearance)
{
    requireBody(experiment, body, experiment.getBodyCount());
    std::vector<BodyAppearance> appearances = experiment.appearances.getItems();
    appearances.resize(experiment.getBodyCount());
    appearances[experiment.findBodyIndex(body)] = appearance;
    if (experiment.lab->hasRigidBodies) {
        BodyNames names;
        for (const BodyAppearance& other : appearances)
            names.addName(other.name);
    }
    experiment.hasGeneratedBodies = false;
    experiment.appearances = std::move(appearances);
    return experiment;
}

} // namespace impetus
