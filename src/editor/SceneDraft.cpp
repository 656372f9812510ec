#include "editor/SceneDraft.h"

#include "model/BodyFields.h"
#include "model/Error.h"
#include "model/LinkFields.h"
#include "model/SortedLookup.h"

#include <format>

namespace impetus::editor {

namespace {

template <typename Parts, typename Id>
auto& requirePart(Parts& parts, Id id)
{
    auto* part = findSortedById(parts, id);
    if (!part)
        throw InputError(Text::tr("That part no longer exists."));
    return *part;
}

void validateBodyFields(const Lab& lab, const BodyDefinition& body)
{
    for (const ParamSpec& field : lab.bodyFields) {
        if (hasBodyField(body, field.id))
            withErrorContext(field.label, [&] { field.validateValue(getBodyField(body, field.id)); });
    }
}

void validateLinkDefinition(const SceneDraft& draft, const LinkDefinition& link)
{
    if (!hasMovableBody(draft, link))
        throw InputError(Text::tr("The link has no effect, because none of its bodies can move."));
    const BodyIds ids = listLinkedBodies(link);
    if (isSelfLink(link))
        throw InputError(Text::tr("Both ends of the link are on the same body."));
    const auto isMovablePoint = [&](BodyId id) {
        return draft.isMovable(id) && std::holds_alternative<Point>(draft.getBody(id).shape);
    };
    if (const auto* hinge = std::get_if<Hinge>(&link.type);
        hinge && *hinge != Hinge() && std::ranges::any_of(ids, isMovablePoint))
        throw InputError(Text::tr("A point does not rotate, so its hinge cannot have a motor."));
    const Lab& lab = *draft.getOriginal().lab;
    for (const ParamSpec& field : lab.linkFields) {
        if (const std::optional<double> value = findLinkField(link, field.id))
            withErrorContext(field.label, [&] { field.validateValue(*value); });
    }
    for (const Endpoint* endpoint : {&link.from, &link.to}) {
        if (endpoint->anchor) // an anchor has the range of a body's position
            validateBodyFields(lab, {.shape = Point{}, .position = *endpoint->anchor, .isFixed = true});
    }
}

} // namespace

SceneDraft::SceneDraft(Experiment experiment, Selection initialSelection)
    : EditedScene(experiment.scene), selection(std::move(initialSelection)), original_(std::move(experiment)),
      nextBodyId_(original_.getBodyId(static_cast<int>(bodies.size()))),
      nextLinkId_(original_.getLinkId(static_cast<int>(links.size())))
{
}

const BodyDefinition& SceneDraft::getBody(BodyId id) const
{
    return requirePart(bodies, id);
}

BodyDefinition& SceneDraft::getBody(BodyId id)
{
    return requirePart(bodies, id);
}

const LinkDefinition& SceneDraft::getLink(LinkId id) const
{
    return requirePart(links, id);
}

LinkDefinition& SceneDraft::getLink(LinkId id)
{
    return requirePart(links, id);
}

const BodyAppearance& SceneDraft::getAppearance(BodyId id) const
{
    const auto added = addedAppearances_.find(id);
    return added == addedAppearances_.end() ? original_.getBodyAppearance(id) : added->second;
}

Vec2 SceneDraft::getPosition(const Endpoint& endpoint) const
{
    return endpoint.anchor ? *endpoint.anchor : endpoint.body ? getBody(*endpoint.body).position : Vec2{};
}

std::string SceneDraft::createUniqueName(const std::string& name) const
{
    std::set<std::string_view> takenNames;
    for (const BodyDefinition& body : bodies)
        takenNames.insert(getAppearance(body.id).name);
    const std::size_t stemEnd = name.find_last_not_of("0123456789");
    const std::string stem = stemEnd != std::string::npos && name[stemEnd] == ' ' ? name.substr(0, stemEnd) : name;
    std::string candidate = name;
    for (int number = 2; takenNames.contains(candidate); ++number)
        candidate = std::format("{} {}", stem, number);
    return candidate;
}

BodyId SceneDraft::addBody(BodyDefinition body, BodyAppearance appearance)
{
    appearance.name = createUniqueName(appearance.name);
    body.id = std::exchange(nextBodyId_, nextBodyId_ + 1);
    updatePositionFromPoints(body);
    addedAppearances_[body.id] = std::move(appearance);
    return bodies.emplace_back(std::move(body)).id;
}

LinkId SceneDraft::addLink(LinkDefinition link)
{
    link.id = std::exchange(nextLinkId_, LinkId{std::to_underlying(nextLinkId_) + 1});
    return links.emplace_back(std::move(link)).id;
}

void SceneDraft::moveBodies(const BodyIds& ids, const Pose& from, const Pose& to)
{
    for (const BodyId id : ids)
        getBody(id) = transformBody(getBody(id), from, to);
    mapAnchors(ids, std::bind_front(&PoseChange::transformPoint, PoseChange(from, to)));
}

void SceneDraft::mapAnchors(const BodyIds& ids, const std::function<Vec2(Vec2)>& mapPoint)
{
    const std::set<BodyId> idSet(std::from_range, ids);
    for (LinkDefinition& link : links) {
        for (Endpoint* endpoint : {&link.from, &link.to}) {
            if (endpoint->body && idSet.contains(*endpoint->body))
                endpoint->anchor = endpoint->anchor.transform(mapPoint);
        }
    }
}

void SceneDraft::mapSelectedWorldAnchors(const std::function<Vec2(Vec2)>& mapPoint)
{
    for (const LinkId id : selection.linkIds) {
        for (Endpoint* endpoint : {&getLink(id).from, &getLink(id).to}) {
            if (!endpoint->body)
                endpoint->anchor = endpoint->anchor.transform(mapPoint);
        }
    }
}

Experiment SceneDraft::createExperiment() const
{
    const Lab& lab = *original_.lab;
    validateBodyCount(lab, bodies.size());
    std::vector<BodyAppearance> appearances;
    for (const BodyDefinition& body : bodies) {
        if (const BodyDefinition* old = findSortedById(original_.scene.bodies, body.id); !old || *old != body)
            validateBodyFields(lab, body);
        appearances.push_back(getAppearance(body.id));
    }
    for (const LinkDefinition& link : links)
        validateLinkDefinition(*this, link);

    Experiment experiment = original_;
    experiment.timedEdits.clear();
    experiment.scene = {parameters, bodies, links};
    experiment.appearances = std::move(appearances);
    if (bodies.empty() ? nextBodyId_ != BodyId{} : bodies.back().id + 1 < nextBodyId_)
        experiment.minNewBodyId = nextBodyId_;
    if (!selection.bodyIds.empty())
        experiment.selectedBodyIds.assign_range(selection.bodyIds | std::views::take(2));
    std::erase_if(experiment.selectedBodyIds, [&](BodyId id) { return !experiment.hasBody(id); });
    if (std::optional<BodyId>& id = experiment.initialViewport.followedBodyId; id && !experiment.hasBody(*id))
        id.reset();
    experiment.dashboard.removeMissingEntries(experiment);
    lab.validateExperiment(experiment);
    return experiment;
}

BodyDefinition transformBody(BodyDefinition body, const Pose& from, const Pose& to)
{
    if (from == to)
        return body;
    const double angle = std::holds_alternative<Point>(body.shape) ? 0 : to.angle + (body.angle - from.angle);
    setPose(body, {PoseChange(from, to).transformPoint(body.position), angle});
    updatePositionFromPoints(body);
    return body;
}

bool isSelfLink(const LinkDefinition& link)
{
    return link.from.body && link.to.body &&
           std::ranges::all_of(listLinkedBodies(link), [&](BodyId id) { return id == link.from.body; });
}

bool hasMovableBody(const SceneDraft& draft, const LinkDefinition& link)
{
    return std::ranges::any_of(listLinkedBodies(link), [&](BodyId id) { return draft.isMovable(id); });
}

} // namespace impetus::editor
