#include "model/Observable.h"

#include "model/BodyNames.h"
#include "model/Error.h"
#include "model/IdLookup.h"
#include "model/Lab.h"
#include "model/SortedLookup.h"

#include <ranges>

namespace impetus {

namespace {

int countSegments(const LinkDefinition& link)
{
    const auto* rope = std::get_if<Rope>(&link.type);
    return rope ? static_cast<int>(rope->pulleys.size()) + 1 : 1;
}

/// Returns a contact without forces if the two do not press on each other.
ContactState findContactState(const State& state, BodyId body, std::optional<BodyId> otherBody)
{
    const auto found = std::ranges::find_if(state.contactStates, [&](const ContactState& contact) {
        return (contact.body == body && contact.otherBody == otherBody) ||
               (contact.body == otherBody && contact.otherBody == body);
    });
    return found == state.contactStates.end() ? ContactState() : *found;
}

/// Each pair has one address: the floor is second, and otherwise the later body.
Owner createContactOwner(std::optional<BodyId> first, std::optional<BodyId> second)
{
    if (!first || (second && second < first))
        std::swap(first, second);
    return {.bodyId = first, .isContact = true, .otherBodyId = second};
}

std::vector<Owner> listPossibleContacts(const Experiment& experiment, int maxBodyCount)
{
    constexpr int maxPairedBodyCount = 12; // the number of pairs is quadratic
    std::vector<Owner> contacts;
    std::vector<const BodyDefinition*> earlierBodies;
    for (const BodyDefinition& body :
         experiment.scene.bodies | std::views::take(std::min(maxBodyCount, maxPairedBodyCount))) {
        if (!body.collides || std::holds_alternative<Point>(body.shape))
            continue;
        if (!body.isFixed)
            contacts.push_back(createContactOwner(body.id, std::nullopt));
        for (const BodyDefinition* other : earlierBodies) {
            if (!body.isFixed || !other->isFixed)
                contacts.push_back(createContactOwner(other->id, body.id));
        }
        earlierBodies.push_back(&body);
    }
    return contacts;
}

Observable findContactObservable(const Experiment& experiment, std::string_view key)
{
    const std::string exampleKey = "contacts.0.1.normal";
    const auto parts = key | std::views::split('.') | std::ranges::to<std::vector<std::string>>();
    if (parts.size() != 4 || !isSameName(parts[0], "contacts"))
        rejectKey(key, exampleKey);
    const auto findBody = [&](const std::string& part) {
        const std::optional<int> index = parseIndex(part);
        if (!index && !isSameName(part, floorName))
            rejectKey(key, exampleKey);
        return index.transform([&](int bodyIndex) { return experiment.getBodyId(bodyIndex); });
    };
    const Owner owner = createContactOwner(findBody(parts[1]), findBody(parts[2]));
    if (owner.bodyId == owner.otherBodyId)
        rejectKey(key, exampleKey);
    return {&findById(experiment.lab->observables.getContactSpecs(), parts[3]), owner};
}

Observable findLinkObservable(const Experiment& experiment, std::string_view key, const IndexedKey& linkKey)
{
    const std::size_t idEnd = linkKey.field.find('.');
    const ObservableSpec& spec = findById(experiment.lab->observables.getLinkSpecs(), linkKey.field.substr(0, idEnd));
    const bool hasSuffix = idEnd != std::string::npos;
    const std::optional<int> segmentIndex = hasSuffix ? parseIndex(linkKey.field.substr(idEnd + 1)) : std::nullopt;
    if (spec.isPerSegment ? !segmentIndex : hasSuffix)
        rejectKey(key, "links.0." + spec.id + (spec.isPerSegment ? ".0" : ""));
    return {&spec, Owner{.linkId = experiment.getLinkId(linkKey.index), .segmentIndex = segmentIndex}};
}

} // namespace

bool Observable::existsIn(const Experiment& experiment) const
{
    if (linkId) {
        const LinkDefinition* link = experiment.findLink(*linkId);
        return link && spec->appliesToLink(*link) && segmentIndex.value_or(0) < countSegments(*link);
    }
    return (!bodyId || experiment.hasBody(*bodyId)) && (!otherBodyId || experiment.hasBody(*otherBodyId));
}

void Observable::requireExistence(const Experiment& experiment) const
{
    for (const std::optional<BodyId>& id : {bodyId, otherBodyId}) {
        if (id)
            requireBody(experiment, *id, experiment.getBodyCount());
    }
    if (!linkId || existsIn(experiment))
        return;
    std::string keyList;
    for (const Observable& observable : listLinkObservables(*experiment.lab, requireLink(experiment, *linkId)))
        keyList += (keyList.empty() ? "" : ", ") + observable.getKey(experiment);
    throw InputError(keyList.empty() ? Text::tr("There is no %1, because %2 has no observables.")
                                           .withArguments(getKey(experiment), getOwnerName(experiment))
                                     : Text::tr("There is no %1. The observables of %2 are: %3.")
                                           .withArguments(getKey(experiment), getOwnerName(experiment), keyList));
}

std::optional<double> Observable::evaluate(const Snapshot& snapshot) const
{
    const State& state = snapshot.state;
    if (spec->isMeasure())
        return snapshot.analysis.findMeasure(bodyId ? formatBodyMeasureId(spec->id, *bodyId) : spec->id);
    if (isScene())
        return spec->evaluateScene(*snapshot.experiment, state);
    if (isContact)
        return spec->evaluateContact(findContactState(state, *bodyId, otherBodyId));
    double value = NAN;
    if (const BodyState* body = bodyId ? state.findBody(*bodyId) : nullptr)
        value = spec->evaluateBody(*body, state, *snapshot.experiment);
    else if (const LinkState* link = linkId ? findSortedById(state.links, *linkId) : nullptr;
             link && existsIn(*snapshot.experiment))
        value = spec->evaluateLink({*snapshot.experiment->findLink(*linkId), *link, state,
                                    static_cast<std::size_t>(segmentIndex.value_or(0))});
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::optional<double> Observable::findTheoreticalValue(const Snapshot& snapshot) const
{
    if (spec->isMeasure() && isScene())
        return snapshot.analysis.findTheoreticalValue(spec->id);
    const std::map<std::string, double>& values = snapshot.analysis.theoreticalValues;
    const auto found = values.empty() ? values.end() : values.find(getKey(*snapshot.experiment));
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Observable> listLinkObservables(const Lab& lab, const LinkDefinition& link)
{
    std::vector<Observable> observables;
    for (const ObservableSpec& spec : lab.observables.getLinkSpecs()) {
        if (!spec.appliesToLink(link))
            continue;
        if (!spec.isPerSegment)
            observables.emplace_back(&spec, link.id);
        for (int segment = 0; spec.isPerSegment && countSegments(link) > 1 && segment < countSegments(link); ++segment)
            observables.emplace_back(&spec, Owner{.linkId = link.id, .segmentIndex = segment});
    }
    return observables;
}

std::vector<Observable> listObservables(const Experiment& experiment, int maxBodyCount)
{
    const ObservableRegistry& registry = experiment.lab->observables;
    std::vector<Observable> observables;
    for (const ObservableSpec& spec : registry.getSceneSpecs())
        observables.emplace_back(&spec);
    std::set<BodyId> bodyIds(experiment.selectedBodyIds.begin(), experiment.selectedBodyIds.end());
    for (int index = 0; index < std::min(maxBodyCount, experiment.getBodyCount()); ++index)
        bodyIds.insert(experiment.getBodyId(index));
    std::erase_if(bodyIds, [&](BodyId id) { return experiment.isBodyFixed(id); });
    for (const BodyId id : bodyIds) {
        for (const ObservableSpec& spec : registry.getBodySpecs())
            observables.emplace_back(&spec, id);
    }
    for (const LinkDefinition& link : experiment.scene.links | std::views::take(maxBodyCount))
        observables.append_range(listLinkObservables(*experiment.lab, link));
    for (const Owner& contact : listPossibleContacts(experiment, maxBodyCount)) {
        for (const ObservableSpec& spec : registry.getContactSpecs())
            observables.emplace_back(&spec, contact);
    }
    return observables;
}

Observable findObservable(const Experiment& experiment, std::string_view key)
{
    const ObservableRegistry& registry = experiment.lab->observables;
    if (const std::optional<IndexedKey> bodyKey = splitBodyKey(key))
        return {&findById(registry.getBodySpecs(), bodyKey->field), experiment.getBodyId(bodyKey->index)};
    if (const std::optional<IndexedKey> linkKey = registry.getLinkSpecs().empty() ? std::nullopt : splitLinkKey(key))
        return findLinkObservable(experiment, key, *linkKey);
    if (!registry.getContactSpecs().empty() && isContactKey(key))
        return findContactObservable(experiment, key);
    return {&findById(registry.getSceneSpecs(), key)};
}

bool isContactKey(std::string_view key)
{
    return isSameName(key.substr(0, 7), "contact") && key.contains('.');
}

Observable findExistingObservable(const Experiment& experiment, std::string_view key)
{
    const Observable observable = findObservable(experiment, key);
    observable.requireExistence(experiment);
    return observable;
}

} // namespace impetus
