#include "model/PropertyEdits.h"

#include "model/Error.h"

#include <ranges>

namespace impetus {

ExperimentEdits createPropertyEdits(const Lab& lab, const PropertyValue& property, const Parameters& parameters,
                                    const std::vector<BodyState>& bodies)
{
    const ParamSpec* spec = property.path.spec;
    const std::optional<BodyId> bodyId = property.path.bodyId;
    if (const GeometricProperty* geometric = lab.findGeometricProperty(*spec))
        return {SetGeometry{geometric, property.path, property.value}};
    if (property.path.linkId)
        return {SetLinkFields{*property.path.linkId, {{spec->id, property.value}}}};
    if (!bodyId)
        return {SetParameter{spec->id, property.value}};
    const DerivedProperty* derived = lab.findDerivedProperty(*spec);
    if (!derived)
        return {SetBodyFields{*bodyId, {{spec->id, property.value}}}};
    const auto body = std::ranges::find(bodies, *bodyId, &BodyState::id);
    if (body == bodies.end())
        throw InputError(Text::tr("That body no longer exists."));
    return derived->createEdits({*body, bodies, parameters},
                                withErrorContext(spec->label, [&] { return spec->validateValue(property.value); }));
}

Experiment applyProperties(Experiment experiment, std::vector<PropertyValue> values)
{
    const Lab& lab = *experiment.lab;
    const auto getDerived = [&](const PropertyValue& property) { return lab.findDerivedProperty(*property.path.spec); };
    std::ranges::stable_partition(
        values, [&](const PropertyValue& property) { return !lab.findGeometricProperty(*property.path.spec); });
    ExperimentEdits edits;
    for (const PropertyValue& property : values | std::views::filter(std::not_fn(getDerived)))
        edits.append_range(createPropertyEdits(lab, property, {}, {}));
    experiment = copyWithInitialEdits(std::move(experiment), edits);

    // In the lab's order, so that a speed precedes its direction: a zero velocity has none.
    std::erase_if(values, std::not_fn(getDerived));
    std::ranges::stable_sort(values, {}, getDerived);
    for (const PropertyValue& property : values) {
        property.path.requireExistence(experiment);
        edits = createPropertyEdits(lab, property, experiment.scene.parameters, experiment.scene.createBodyStates());
        experiment = copyWithInitialEdits(std::move(experiment), edits);
    }
    return experiment;
}

} // namespace impetus
