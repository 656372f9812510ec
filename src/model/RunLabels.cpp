#include "model/RunLabels.h"

#include "model/Lab.h"

#include <ranges>

namespace impetus {

namespace {

/// Converts `path` from the bodies of `from` to those of `to` by index, as the files do.
PropertyPath convertPath(const PropertyPath& path, const Experiment& from, const Experiment& to)
{
    if (path.linkId)
        return {path.spec, to.getLinkId(from.findLinkIndex(*path.linkId))};
    return {path.spec, path.bodyId.transform([&](BodyId id) { return to.getBodyId(from.findBodyIndex(id)); })};
}

/// `path` addresses `experiment`. A derived or geometric property may differ by its rounding error.
bool hasSameValue(const PropertyPath& path, const Experiment& experiment, const Experiment& other)
{
    const double otherValue = convertPath(path, experiment, other).getValue(other);
    const double tolerance =
        experiment.lab->findDerivedProperty(*path.spec) || experiment.lab->findGeometricProperty(*path.spec)
            ? 1e-10 * (1e-2 + std::abs(otherValue))
            : 0;
    const double value = path.getValue(experiment);
    return std::abs(value - otherValue) <= tolerance || (std::isnan(value) && std::isnan(otherValue));
}

/// Lists the values that the first two of `controls`, which address `experiment`, have in `run`.
Text describeValues(const std::vector<ControlDefinition>& controls, const Experiment& experiment, const Experiment& run)
{
    Text description(controls.size() == 1 ? "%1 %2" : controls.size() == 2 ? "%1 %2, %3 %4" : "%1 %2, %3 %4…");
    for (const ControlDefinition& control : controls | std::views::take(2))
        description = description.withArguments(control.getLabel(experiment),
                                                convertPath(control.property, experiment, run).formatValue(run));
    return description;
}

Text describeExperimentDifference(const Experiment& experiment, const Experiment& baseline)
{
    std::vector<PropertyPath> differingProperties = listEditableProperties(
        experiment, experiment.scene.bodies.size() == baseline.scene.bodies.size() ? maxDetailedBodyCount : 0, false);
    std::erase_if(differingProperties, [&](const PropertyPath& path) {
        return !convertPath(path, experiment, baseline).existsIn(baseline) || hasSameValue(path, experiment, baseline);
    });
    // A velocity is described in whichever form needs fewer values.
    const auto isPolar = [&](const PropertyPath& path) {
        return experiment.lab->findDerivedProperty(*path.spec) != nullptr;
    };
    const auto isCartesian = [](const PropertyPath& path) { return path.spec->id == "vx" || path.spec->id == "vy"; };
    const bool usePolar =
        std::ranges::count_if(differingProperties, isPolar) < std::ranges::count_if(differingProperties, isCartesian);
    std::erase_if(differingProperties,
                  [&](const PropertyPath& path) { return usePolar ? isCartesian(path) : isPolar(path); });

    // A generator parameter changes many body fields, and an edited field changes the generator parameters that
    // describe it. The smaller group is the cause.
    const auto isField = [](const PropertyPath& property) { return property.bodyId.has_value(); };
    const auto isGeneratorParameter = [](const PropertyPath& property) {
        return property.spec->updatePolicy == ParamSpec::UpdatePolicy::RegenerateBodies;
    };
    const auto generatorParameterCount = std::ranges::count_if(differingProperties, isGeneratorParameter);
    const auto fieldCount = std::ranges::count_if(differingProperties, isField);
    if (generatorParameterCount > 0 && fieldCount > 0)
        std::erase_if(differingProperties, [&](const PropertyPath& property) {
            return fieldCount <= generatorParameterCount ? isGeneratorParameter(property) : isField(property);
        });

    if (differingProperties.empty())
        return findDivergenceTime(experiment, baseline) == infinity ? Text::tr("Kept run")
                                                                    : Text::tr("changed during the run");
    return describeValues(differingProperties | std::views::transform([](const PropertyPath& path) {
                              return ControlDefinition{path};
                          }) | std::ranges::to<std::vector>(),
                          experiment, experiment);
}

/// Names every run by the controls of the dashboard. Empty unless they distinguish all runs.
std::vector<Text> describeRunsByControls(const Experiment& experiment)
{
    std::vector<ControlDefinition> controls = experiment.dashboard.controls;
    std::erase_if(controls, [&](const ControlDefinition& control) {
        const auto lacksProperty = [&](const Experiment& run) {
            return !convertPath(control.property, experiment, run).existsIn(run);
        };
        const auto hasCurrentValue = [&](const Experiment& run) {
            return hasSameValue(control.property, experiment, run);
        };
        return !control.property.existsIn(experiment) || std::ranges::any_of(experiment.referenceRuns, lacksProperty) ||
               std::ranges::all_of(experiment.referenceRuns, hasCurrentValue);
    });
    if (controls.empty() || controls.size() > 2)
        return {};
    std::vector<Text> labels;
    const Text currentLabel = describeValues(controls, experiment, experiment);
    for (const Experiment& run : experiment.referenceRuns) {
        labels.push_back(describeValues(controls, experiment, run));
        if (std::ranges::count(labels, labels.back()) > 1 ||
            (labels.back() == currentLabel && findDivergenceTime(run, experiment) < infinity))
            return {};
    }
    labels.push_back(currentLabel);
    return labels;
}

} // namespace

std::vector<Text> createRunLabels(const Experiment& experiment)
{
    std::vector<Text> labels = describeRunsByControls(experiment);
    if (labels.empty()) {
        for (const Experiment& run : experiment.referenceRuns)
            labels.push_back(describeExperimentDifference(run, experiment));
        labels.push_back(Text::tr("This run"));
    }
    for (const auto& [label, run] : std::views::zip(labels, experiment.referenceRuns)) {
        if (!run.runName.empty())
            label = run.runName;
    }
    return labels;
}

} // namespace impetus
