#include "model/Lab.h"

#include "model/BodyFields.h"
#include "model/IdLookup.h"

namespace impetus {

const DerivedProperty* Lab::findDerivedProperty(const ParamSpec& spec) const
{
    const auto found =
        std::ranges::find(derivedProperties, &spec, [](const DerivedProperty& property) { return &property.spec; });
    return found == derivedProperties.end() ? nullptr : &*found;
}

const GeometricProperty* Lab::findGeometricProperty(const ParamSpec& spec) const
{
    const auto found =
        std::ranges::find(geometricProperties, &spec, [](const GeometricProperty& property) { return &property.spec; });
    return found == geometricProperties.end() ? nullptr : &*found;
}

bool Lab::hasBodyProperty(const BodyDefinition& body, const ParamSpec& spec) const
{
    return findDerivedProperty(spec) ? !body.isFixed : hasBodyField(body, spec.id);
}

double Lab::getBodyProperty(const BodyDefinition& body, const ParamSpec& spec, const std::vector<BodyState>& bodies,
                            const Parameters& parameterValues) const
{
    if (!hasBodyProperty(body, spec))
        return NAN;
    const DerivedProperty* derived = findDerivedProperty(spec);
    return derived ? derived->getValue({createBodyState(body), bodies, parameterValues}) : getBodyField(body, spec.id);
}

ExperimentEdits createFreeDragEdits(const Snapshot&, BodyId body, Vec2 position)
{
    return {SetBodyFields{body, {{"x", position.x}, {"y", position.y}}}};
}

const Lab& findLab(const Labs& labs, std::string_view name)
{
    std::vector<std::string> ids;
    for (const Lab* lab : labs)
        ids.push_back(lab->id);
    return *labs[findNameIndex(name, ids)];
}

} // namespace impetus
