#include "editor/LinkParts.h"

#include "editor/Attachment.h"
#include "editor/Connectivity.h"
#include "editor/RopeRouting.h"
#include "model/BodyFields.h"
#include "model/Error.h"
#include "model/LinkFields.h"

namespace impetus::editor {

namespace {

[[noreturn]] void rejectMissingBody(const Text& name)
{
    throw InputError(Text::tr("%1: start on a body that can move.").withArguments(name));
}

LinkId addSelectedLink(SceneDraft& draft, const LinkDefinition& link)
{
    const LinkId id = draft.addLink(link);
    draft.selection = {{}, {id}};
    return id;
}

Attachment requireMovableAttachment(const SceneDraft& draft, const PartInput& input, const Text& name)
{
    for (const BodyId id : listBodiesAt(draft, input.path.front(), input.settings.tolerance)) {
        if (draft.isMovable(id))
            return findBodyAttachment(draft.getBody(id), input.path.front(), input.settings);
    }
    rejectMissingBody(name);
}

/// The direction of the surface on which `id` rests, towards the right. Empty if it rests on nothing.
std::optional<Vec2> findSurfaceDirection(const SceneDraft& draft, BodyId id)
{
    return findSupport(draft, listJoinedBodies(draft, {id})).transform([](const Support& support) {
        return -perpendicular(support.normal);
    });
}

/// The direction of the drag from `start`, or else that of the surface on which its body rests.
Vec2 computeInputDirection(const SceneDraft& draft, const PartInput& input, const Attachment& start)
{
    if (!input.isDrag())
        return findSurfaceDirection(draft, *start.endpoint.body).value_or(Vec2{1, 0});
    const Vec2 span = input.path.back() - start.position;
    return findAlignedDirection(draft, start.endpoint.body, span, input.settings)
        .value_or(createUnitVector(input.settings.roundAngle(computeDirection(span)) * radiansPerDegree));
}

LinkDefinition createDefaultLink(const SceneDraft& draft, const PartInput& input, const Text& name, LinkType type)
{
    const Attachment start = requireMovableAttachment(draft, input, name);
    const std::optional<Vec2> along = findSurfaceDirection(draft, *start.endpoint.body);
    const Vec2 direction = !along ? upDirection : along->y > 1e-9 ? *along : -*along; // uphill, or else to the left
    LinkDefinition link{.type = std::move(type),
                        .from = start.endpoint,
                        .to = {std::nullopt, start.position + input.settings.unitLength * direction}};
    windRopeEnd(draft, link, &LinkDefinition::from, {}, input.settings);
    return link;
}

/// Adds a spring, a rod or a rope along the path of `input`.
LinkId addPathLink(SceneDraft& draft, const PartInput& input, const Text& name, const LinkType& type)
{
    const SnapSettings& settings = input.settings;
    const Attachment start = findAttachment(draft, input.path.front(), settings);
    const Attachment end = findAttachment(draft, input.path.back(), settings);
    LinkDefinition link{.type = type, .from = start.endpoint, .to = end.endpoint};
    auto* rope = std::get_if<Rope>(&link.type);
    if (rope)
        rope->pulleys = findPulleys(draft, link, input.path, settings.tolerance);
    if ((!rope || rope->pulleys.empty()) && !input.isDrag())
        return addSelectedLink(draft, createDefaultLink(draft, input, name, type));
    for (const auto member : {&LinkDefinition::from, &LinkDefinition::to})
        windRopeEnd(draft, link, member, input.path, settings);
    const bool isStraight = !rope || rope->pulleys.empty();
    if (!hasMovableBody(draft, link))
        rejectMissingBody(name);
    if (isStraight) {
        link.from = alignEndpoint(draft, start, link.to, settings);
        link.to = alignEndpoint(draft, end, link.from, settings);
    }
    const LinkId id = addSelectedLink(draft, link);
    if (settings.isEnabled) {
        alignPulleys(draft, id);
        alignHangingBodies(draft, id, isStraight ? 8 : 75);
    }
    return id;
}

LinkDefinition createHinge(SceneDraft& draft, const PartInput& input, const Text& name)
{
    const Attachment start = requireMovableAttachment(draft, input, name);
    const BodyId id = *start.endpoint.body;
    const BodyIds joinedIds = listJoinedBodies(draft, {id});
    BodyIds otherIds =
        listBodiesAt(draft, input.isDrag() ? input.path.back() : start.position, input.settings.tolerance);
    std::erase_if(otherIds, [&](BodyId other) { return std::ranges::contains(joinedIds, other); });
    LinkDefinition link{.type = Hinge{}, .from = start.endpoint};
    if (!otherIds.empty())
        link.to.body = otherIds[0];
    if (input.isDrag() && link.to.body) {
        const Vec2 pivot = findBodyAttachment(draft.getBody(otherIds[0]), input.path.back(), input.settings).position;
        draft.translateBodies(joinedIds, pivot - start.position);
        link.from.anchor = link.from.anchor.transform([&](Vec2) { return pivot; });
    } else if (input.isDrag()) {
        const Vec2 pivot = input.settings.roundPoint(input.path.back());
        link.from.anchor = alignEndpoint(draft, {{std::nullopt, pivot}, pivot, true}, link.from, input.settings).anchor;
    }
    return link;
}

LinkDefinition* findHingeAt(SceneDraft& draft, const PartInput& input)
{
    const auto hinge = std::ranges::find_if(draft.links, [&](const LinkDefinition& link) {
        return isLinkOfType<Hinge>(link) &&
               length(draft.getPosition(link.from) - input.path.front()) < input.settings.tolerance;
    });
    return hinge == draft.links.end() || input.isDrag() ? nullptr : &*hinge;
}

} // namespace

void addSpring(SceneDraft& draft, const PartInput& input, const Text& name)
{
    LinkDefinition& link = draft.getLink(addPathLink(draft, input, name, Spring{}));
    const double mass = draft.getBody(draft.isMovable(link.from.body) ? *link.from.body : *link.to.body).mass;
    // The weight stretches it by a quarter of the unit length. With an explicit length, moving a body stretches it too.
    link.type = Spring{.stiffness = roundToDigits(40 * mass / input.settings.unitLength, 1),
                       .length = length(draft.getPosition(link.to) - draft.getPosition(link.from))};
}

void addRope(SceneDraft& draft, const PartInput& input, const Text& name)
{
    addPathLink(draft, input, name, Rope{});
}

void addRod(SceneDraft& draft, const PartInput& input, const Text& name)
{
    addPathLink(draft, input, name, Rod{});
}

void addHinge(SceneDraft& draft, const PartInput& input, const Text& name)
{
    addSelectedLink(draft, createHinge(draft, input, name));
}

void addMotor(SceneDraft& draft, const PartInput& input, const Text& name)
{
    const LinkDefinition* hinge = findHingeAt(draft, input);
    const LinkId id = hinge ? hinge->id : draft.addLink(createHinge(draft, input, name));
    draft.getLink(id).type = Hinge{.motorSpeed = 2};
    draft.selection = {{}, {id}};
}

void addWeld(SceneDraft& draft, const PartInput& input, const Text& name)
{
    BodyIds ids = listBodiesAt(draft, input.path.front(), input.settings.tolerance);
    if (input.isDrag()) {
        ids.resize(std::min(ids.size(), 1UZ));
        ids.append_range(listBodiesAt(draft, input.path.back(), input.settings.tolerance));
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
    }
    ids.resize(std::min(ids.size(), 2UZ));
    std::ranges::stable_partition(ids, [&](BodyId id) { return draft.isMovable(id); });
    if (ids.empty() || !draft.isMovable(ids[0]))
        rejectMissingBody(name);
    addSelectedLink(draft, {.type = Weld{}, .from = {ids[0]}, .to = ids.size() > 1 ? Endpoint{ids[1]} : Endpoint()});
}

void addSlider(SceneDraft& draft, const PartInput& input, const Text& name)
{
    const Attachment start = requireMovableAttachment(draft, input, name);
    const double angle = std::remainder(computeDirection(computeInputDirection(draft, input, start)), 180);
    addSelectedLink(draft, {.type = Prismatic{roundToDigits(angle, 14) + 0.0}, .from = {start.endpoint.body}});
}

void addForce(SceneDraft& draft, const PartInput& input, const Text& name)
{
    const Attachment start = requireMovableAttachment(draft, input, name);
    // A drag of one unit length gives about the weight of the body.
    const double dragLength =
        input.isDrag() ? length(input.path.back() - start.position) / input.settings.unitLength : 0.5;
    const double magnitude = roundToDigits(10 * dragLength * draft.getBody(*start.endpoint.body).mass, 1);
    addSelectedLink(draft, {.type = ExternalForce{Vec2{} + magnitude * computeInputDirection(draft, input, start)},
                            .from = start.endpoint});
}

void addContactPair(SceneDraft& draft)
{
    const BodyIds ids = draft.selection.bodyIds;
    const std::optional<Support> support = ids.size() == 1 ? findSupport(draft, ids) : std::nullopt;
    if (ids.size() != 2 && !support)
        throw InputError(Text::tr("Select two bodies, or one that rests on a surface."));
    const LinkDefinition pair{
        .type = ContactPair{}, .from = {ids[0]}, .to = {support ? support->surface.bodyId : ids[1]}};
    const auto existing = std::ranges::find_if(draft.links, [&](const LinkDefinition& link) {
        return isLinkOfType<ContactPair>(link) &&
               std::minmax(link.from.body, link.to.body) == std::minmax(pair.from.body, pair.to.body);
    });
    draft.selection = {{}, {existing == draft.links.end() ? draft.addLink(pair) : existing->id}};
}

void moveLinkEnd(SceneDraft& draft, LinkId id, Endpoint LinkDefinition::* member, Vec2 point,
                 const SnapSettings& settings)
{
    LinkDefinition& link = draft.getLink(id);
    if (isLinkOfType<Hinge, ExternalForce>(link)) {
        const BodyId bodyId = *link.from.body;
        const bool isOnBody = std::ranges::contains(listBodiesAt(draft, point, settings.tolerance), bodyId);
        link.from = isOnBody || isLinkOfType<ExternalForce>(link)
                        ? findBodyAttachment(draft.getBody(bodyId), point, settings).endpoint
                        : Endpoint{bodyId, settings.roundPoint(point)};
        return;
    }
    const Attachment end = findAttachment(draft, point, settings);
    unwindRopeEnd(link, member);
    link.*member = end.endpoint;
    windRopeEnd(draft, link, member, {}, settings);
    if (const auto* rope = std::get_if<Rope>(&link.type); !rope || rope->pulleys.empty())
        link.*member = alignEndpoint(draft, end, member == &LinkDefinition::from ? link.to : link.from, settings);
    else if (settings.isEnabled)
        alignHangingBodies(draft, id, isWoundEnd(link, member) ? 75 : 8);
}

} // namespace impetus::editor
