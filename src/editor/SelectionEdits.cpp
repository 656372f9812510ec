#include "editor/SelectionEdits.h"

#include "editor/Placement.h"
#include "editor/RopeRouting.h"
#include "editor/Transforms.h"
#include "model/Error.h"
#include "model/LinkFields.h"

#include <ranges>

namespace impetus::editor {

namespace {

bool isLinkWithin(const LinkDefinition& link, const std::set<BodyId>& ids)
{
    return std::ranges::all_of(listLinkedBodies(link), [&](BodyId id) { return ids.contains(id); });
}

bool isPlainJoint(const LinkDefinition& link)
{
    return link.type == LinkType(Hinge()) || isLinkOfType<Weld, Prismatic>(link);
}

/// Whether a pasted body overlaps, or hides a body without contacts exactly.
bool isPasteBlocked(const SceneDraft& draft)
{
    const BodyIds& ids = draft.selection.bodyIds;
    const BodyDefinition& first = draft.getBody(ids[0]);
    return hasGroupOverlap(draft, ids) || std::ranges::any_of(draft.bodies, [&](const BodyDefinition& body) {
               return body.id < ids[0] && length(body.position - first.position) <= first.getRadius() / 2;
           });
}

} // namespace

Selection findPartsIn(const SceneDraft& draft, const Aabb& region)
{
    Selection selection;
    for (const BodyDefinition& body : draft.bodies) {
        if (region.contains(body.position))
            selection.bodyIds.push_back(body.id);
    }
    const std::set<BodyId> ids(std::from_range, selection.bodyIds);
    const auto isInside = [&](const Endpoint& end) { return end.body || !end.anchor || region.contains(*end.anchor); };
    for (const LinkDefinition& link : draft.links) {
        if (isLinkWithin(link, ids) && isInside(link.from) && isInside(link.to))
            selection.linkIds.push_back(link.id);
    }
    return selection;
}

void deleteSelection(SceneDraft& draft)
{
    const Selection selection = std::exchange(draft.selection, {});
    const std::set<BodyId> ids(std::from_range, selection.bodyIds);
    const std::set<LinkId> linkIds(std::from_range, selection.linkIds);
    const auto isDeleted = [&](BodyId id) { return ids.contains(id); };
    for (LinkDefinition& link : draft.links) {
        if (auto* rope = std::get_if<Rope>(&link.type))
            std::erase_if(rope->pulleys, [&](const Rope::Pulley& pulley) { return isDeleted(pulley.body); });
    }
    std::erase_if(draft.links, [&](const LinkDefinition& link) {
        const BodyIds linkedIds = listLinkedBodies(link);
        return linkIds.contains(link.id) || std::ranges::any_of(linkedIds, isDeleted) || !hasMovableBody(draft, link) ||
               isSelfLink(link);
    });
    std::erase_if(draft.bodies, [&](const BodyDefinition& body) { return isDeleted(body.id); });
}

CopiedParts copySelection(const SceneDraft& draft)
{
    const BodyIds ids = listJoinedBodies(draft, draft.selection.bodyIds);
    CopiedParts parts{copyBodies(draft, ids)};
    for (const BodyId id : ids)
        parts.appearances.push_back(draft.getAppearance(id));
    const std::set<BodyId> idSet(std::from_range, ids);
    std::ranges::copy_if(draft.links, std::back_inserter(parts.links),
                         [&](const LinkDefinition& link) { return isLinkWithin(link, idSet); });
    return parts;
}

void pasteParts(SceneDraft& draft, const CopiedParts& parts, const SnapSettings& settings)
{
    constexpr int maxStepCount = 100;
    draft.selection = {};
    std::map<BodyId, BodyId> newIds;
    for (const auto& [body, appearance] : std::views::zip(parts.bodies, parts.appearances))
        draft.selection.bodyIds.push_back(newIds[body.id] = draft.addBody(body, appearance));
    const auto getNewId = [&](BodyId id) { return newIds.at(id); };
    for (LinkDefinition link : parts.links) {
        for (Endpoint* endpoint : {&link.from, &link.to})
            endpoint->body = endpoint->body.transform(getNewId);
        if (auto* rope = std::get_if<Rope>(&link.type)) {
            for (Rope::Pulley& pulley : rope->pulleys)
                pulley.body = getNewId(pulley.body);
        }
        draft.selection.linkIds.push_back(draft.addLink(link));
    }
    const BodyIds ids = draft.selection.bodyIds;
    const std::optional<Support> support = findSupport(draft, ids);
    const Vec2 direction = support ? -perpendicular(support->normal) : Vec2{1, 0};
    const Vec2 step = (computeSelectionBounds(draft).x.getSpan() + 4 * settings.getGridStep()) * direction;
    for (int stepCount = 0; stepCount < maxStepCount && isPasteBlocked(draft); ++stepCount) {
        const Pose from = getPose(draft.getBody(ids[0]));
        Pose to{from.position + step, from.angle};
        if (support && support->normal.y < 1) // the slope ends
            to = findPlacement(draft, ids, to.position,
                               {.snapDistance = settings.getSnapDistance(), .canRotate = ids.size() == 1});
        draft.moveBodies(ids, from, to);
        draft.mapSelectedWorldAnchors(std::bind_front(&PoseChange::transformPoint, PoseChange(from, to)));
    }
}

void setSelectionFixed(SceneDraft& draft, bool isFixed)
{
    for (const BodyId id : draft.selection.bodyIds) {
        BodyDefinition& body = draft.getBody(id);
        if (!isFixed && std::holds_alternative<Track>(body.shape))
            throw InputError(Text::tr("A track is always fixed."));
        if (std::exchange(body.isFixed, isFixed) == isFixed)
            continue;
        body.mass = body.mass > 0 ? body.mass : 1;
        body.velocity = {};
        body.angularVelocity = 0;
        if (!isFixed && !body.collides && std::holds_alternative<Circle>(body.shape) && !findFixedPivot(draft, id))
            draft.addLink({.type = Hinge{}, .from = {id}});
        for (LinkDefinition& link : draft.links) {
            for (const auto member : {&LinkDefinition::from, &LinkDefinition::to}) {
                if ((link.*member).body == id)
                    windRopeEnd(draft, link, member, {}, {});
            }
        }
    }
    std::erase_if(draft.links,
                  [&](const LinkDefinition& link) { return isPlainJoint(link) && !hasMovableBody(draft, link); });
    for (const LinkDefinition& link : draft.links) {
        if (!hasMovableBody(draft, link))
            throw InputError(Text::tr("%1 would have no body that can move. Delete it first.")
                                 .withArguments(draft.getOriginal().getLinkName(link.id)));
    }
}

void setSelectionCollides(SceneDraft& draft, bool collides)
{
    for (const BodyId id : draft.selection.bodyIds)
        draft.getBody(id).collides = collides;
}

} // namespace impetus::editor
