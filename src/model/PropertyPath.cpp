#include "model/PropertyPath.h"

#include "model/BodyFields.h"
#include "model/Error.h"
#include "model/IdLookup.h"
#include "model/Lab.h"
#include "model/LinkFields.h"
#include "model/SortedLookup.h"

#include <ranges>

namespace impetus {

namespace {

double computeInitialLength(const Experiment& experiment, const LinkDefinition& link)
{
    if (const auto* rope = std::get_if<Rope>(&link.type); rope && !rope->pulleys.empty()) {
        const State state = experiment.lab->createSimulation(experiment)->getStateAt(0);
        return findSortedById(state.links, link.id)->restLength;
    }
    const auto getPosition = [&](const Endpoint& endpoint) {
        return endpoint.anchor ? *endpoint.anchor : findSortedById(experiment.scene.bodies, *endpoint.body)->position;
    };
    return length(getPosition(link.to) - getPosition(link.from));
}

/// An omitted field has the value that the simulation uses in its place.
double getLinkValue(const Experiment& experiment, const LinkDefinition& link, const std::string& id,
                    const Parameters& parameters)
{
    if (const std::optional<double> value = findLinkField(link, id))
        return *value;
    if (id == "length")
        return computeInitialLength(experiment, link);
    return parameters.contains(id) ? parameters.at(id) : NAN;
}

std::optional<double> findGeometricValue(const Experiment& experiment, const GeometricProperty& property,
                                         const Owner& owner)
{
    const bool hasOwner = owner.linkId ? experiment.findLink(*owner.linkId) != nullptr
                                       : findSortedById(experiment.scene.bodies, *owner.bodyId) != nullptr;
    return hasOwner ? property.findValue(experiment.scene, owner) : std::nullopt;
}

/// Of two properties with the id `name`, such as the lengths of a rod and of a spring, prefers the one that `owner`
/// has.
PropertyPath findOwnedProperty(const Experiment& experiment, const Owner& owner, std::string_view name)
{
    const std::vector<const ParamSpec*> specs = listPropertySpecs(*experiment.lab, owner.linkId.has_value());
    std::vector<std::string> ids;
    for (const ParamSpec* spec : specs) {
        if (isSameName(spec->id, name) && PropertyPath(spec, owner).existsIn(experiment))
            return {spec, owner};
        ids.push_back(spec->id);
    }
    return {specs[findNameIndex(name, ids)], owner};
}

} // namespace

bool PropertyPath::existsIn(const Experiment& experiment) const
{
    if (const GeometricProperty* geometric = experiment.lab->findGeometricProperty(*spec))
        return findGeometricValue(experiment, *geometric, *this).has_value();
    if (linkId) {
        const LinkDefinition* link = experiment.findLink(*linkId);
        return link && hasLinkField(*link, spec->id);
    }
    const BodyDefinition* body = bodyId ? findSortedById(experiment.scene.bodies, *bodyId) : nullptr;
    return !bodyId || (body && experiment.lab->hasBodyProperty(*body, *spec));
}

void PropertyPath::requireExistence(const Experiment& experiment) const
{
    if (linkId)
        requireLink(experiment, *linkId);
    if (bodyId)
        requireBody(experiment, *bodyId, experiment.scene.bodies.size());
    if (existsIn(experiment))
        return;
    std::string idList;
    for (const PropertyPath& path : listOwnProperties(experiment, *this))
        idList += (idList.empty() ? "" : ", ") + path.spec->id;
    throw InputError((idList.empty() ? Text::tr("There is no %1, because %2 has no properties.")
                                           .withArguments(getKey(experiment), getOwnerName(experiment))
                                     : Text::tr("There is no %1. The properties of %2 are: %3.")
                                           .withArguments(getKey(experiment), getOwnerName(experiment), idList)));
}

double PropertyPath::getValue(const Experiment& experiment) const
{
    const SceneDefinition& scene = experiment.scene;
    if (const GeometricProperty* geometric = experiment.lab->findGeometricProperty(*spec))
        return findGeometricValue(experiment, *geometric, *this).value_or(NAN);
    if (linkId)
        return getLinkValue(experiment, requireLink(experiment, *linkId), spec->id, scene.parameters);
    if (!bodyId)
        return scene.parameters.at(spec->id);
    const DerivedProperty* derived = experiment.lab->findDerivedProperty(*spec);
    return experiment.lab->getBodyProperty(
        scene.bodies[experiment.findBodyIndex(*bodyId)], *spec,
        derived && derived->isRelative ? scene.createBodyStates() : std::vector<BodyState>(), scene.parameters);
}

double PropertyPath::getValueAt(const Experiment& experiment, double time) const
{
    if (experiment.lab->findGeometricProperty(*spec))
        return getValue(experiment);
    if (!linkId)
        return bodyId ? getValue(experiment) : experiment.getParametersAt(time).at(spec->id);
    LinkDefinition link = requireLink(experiment, *linkId);
    for (const TimedEdit& timedEdit : experiment.timedEdits) {
        if (const auto* edit = std::get_if<SetLinkFields>(&timedEdit.edit);
            edit && edit->link == linkId && timedEdit.time <= time) {
            for (const auto& [field, value] : edit->fields)
                setLinkField(link, field, value);
        }
    }
    return getLinkValue(experiment, link, spec->id, experiment.getParametersAt(time));
}

Text PropertyPath::formatValue(const Experiment& experiment) const
{
    const double value = getValue(experiment);
    if (spec->kind == ParamSpec::Kind::Choice)
        return spec->choices[static_cast<std::size_t>(value)].label;
    if (spec->kind == ParamSpec::Kind::Boolean)
        return value != 0 ? Text::tr("on") : Text::tr("off");
    if (std::isnan(value))
        return {"–"};
    return formatQuantity(value, spec->quantity, spec->kind == ParamSpec::Kind::Integer ? 10 : 4);
}

std::vector<const ParamSpec*> listBodyProperties(const Lab& lab, bool includesRelative)
{
    std::vector<const ParamSpec*> specs(lab.bodyFields.size());
    std::ranges::transform(lab.bodyFields, specs.begin(), [](const ParamSpec& spec) { return &spec; });
    for (const DerivedProperty& property : lab.derivedProperties) {
        if (includesRelative || !property.isRelative)
            specs.push_back(&property.spec);
    }
    return specs;
}

std::vector<const ParamSpec*> listPropertySpecs(const Lab& lab, bool isOfLink, bool includesRelative)
{
    std::vector<const ParamSpec*> specs;
    if (isOfLink)
        specs.assign_range(lab.linkFields | std::views::transform([](const ParamSpec& spec) { return &spec; }));
    else
        specs = listBodyProperties(lab, includesRelative);
    for (const GeometricProperty& property : lab.geometricProperties) {
        if (includesRelative && property.isOfLink == isOfLink)
            specs.push_back(&property.spec);
    }
    return specs;
}

PropertyPath findPropertyPath(const Experiment& experiment, std::string_view key)
{
    const Lab& lab = *experiment.lab;
    if (const std::optional<IndexedKey> linkKey = lab.linkFields.empty() ? std::nullopt : splitLinkKey(key))
        return findOwnedProperty(experiment, {.linkId = experiment.getLinkId(linkKey->index)}, linkKey->field);
    const std::optional<IndexedKey> parts = splitBodyKey(key);
    if (!parts)
        return {&findById(lab.parameters, key)};
    return findOwnedProperty(experiment, {.bodyId = experiment.getBodyId(parts->index)}, parts->field);
}

std::vector<PropertyPath> listOwnProperties(const Experiment& experiment, const Owner& owner, bool includesRelative)
{
    std::vector<PropertyPath> paths;
    for (const ParamSpec* spec : listPropertySpecs(*experiment.lab, owner.linkId.has_value(), includesRelative))
        paths.emplace_back(spec, owner);
    std::erase_if(paths, [&](const PropertyPath& path) { return !path.existsIn(experiment); });
    return paths;
}

std::vector<PropertyPath> listEditableProperties(const Experiment& experiment, std::size_t maxBodyCount,
                                                 bool includesRelative)
{
    std::vector<PropertyPath> paths(experiment.lab->parameters.size());
    std::ranges::transform(experiment.lab->parameters, paths.begin(),
                           [](const ParamSpec& spec) { return PropertyPath{&spec}; });
    for (const BodyDefinition& body : experiment.scene.bodies | std::views::take(maxBodyCount))
        paths.append_range(listOwnProperties(experiment, {.bodyId = body.id}, includesRelative));
    for (const LinkDefinition& link : experiment.scene.links | std::views::take(maxBodyCount))
        paths.append_range(listOwnProperties(experiment, {.linkId = link.id}, includesRelative));
    return paths;
}

std::vector<PropertyPath> listStoredProperties(const Experiment& experiment, std::size_t maxBodyCount)
{
    std::vector<PropertyPath> paths = listEditableProperties(experiment, maxBodyCount, false);
    std::erase_if(paths, [&](const PropertyPath& path) { return experiment.lab->findDerivedProperty(*path.spec); });
    return paths;
}

} // namespace impetus
