#include "editor/Connectivity.h"

#include "model/LinkFields.h"

#include <ranges>

namespace impetus::editor {

namespace {

/// In proportion to the radius of the resting body. A typed position leaves a gap or an overlap.
constexpr double maxRestGap = 2e-3;

std::optional<Support> findSupportAmong(const BodyDefinition& body, std::span<const Surface> surfaces)
{
    const std::vector<Vertex> vertices = listVertices({&body, 1});
    const double maxGap = maxRestGap * body.getRadius();
    std::optional<Support> best;
    for (const Surface& surface : surfaces) {
        if (!surface.containsProjection(body.position))
            continue;
        for (const Support& support : listSupports(surface, body.position)) {
            if (std::abs(computeRestOffset(vertices, support).value_or(infinity)) <= maxGap &&
                (!best || support.normal.y > best->normal.y))
                best = support;
        }
    }
    return best;
}

bool canTouch(const BodyDefinition& a, const BodyDefinition& b)
{
    return canCollide(a) && canCollide(b) &&
           length(a.position - b.position) <= (1 + maxRestGap) * (a.getRadius() + b.getRadius());
}

} // namespace

BodyIds listConnectedBodies(const SceneDraft& draft, BodyIds ids, LinkPredicate isFollowed)
{
    std::multimap<BodyId, const LinkDefinition*> linksByBody;
    for (const LinkDefinition& link : draft.links | std::views::filter(isFollowed)) {
        for (const BodyId id : listLinkedBodies(link))
            linksByBody.emplace(id, &link);
    }
    std::set<BodyId> visitedIds(std::from_range, ids);
    for (std::size_t index = 0; index < ids.size(); ++index) {
        for (auto [entry, end] = linksByBody.equal_range(ids[index]); entry != end; ++entry) {
            for (const BodyId id : listLinkedBodies(*entry->second)) {
                if (draft.isMovable(id) && visitedIds.insert(id).second)
                    ids.push_back(id);
            }
        }
    }
    return ids;
}

BodyIds listJoinedBodies(const SceneDraft& draft, BodyIds ids)
{
    return listConnectedBodies(draft, std::move(ids), isLinkOfType<Hinge, Weld>);
}

BodyIds listCarriedBodies(const SceneDraft& draft, BodyIds ids)
{
    constexpr std::size_t maxBodyCount = 200; // the search is quadratic, and a pile is not carried as a whole
    for (std::size_t oldCount = 0; oldCount != ids.size();) {
        ids = listJoinedBodies(draft, std::move(ids));
        oldCount = ids.size();
        if (oldCount <= maxBodyCount)
            ids.append_range(listSupportedBodies(draft, ids) | std::views::transform(&SupportedBody::id));
    }
    return ids;
}

std::vector<BodyDefinition> copyBodies(const SceneDraft& draft, const BodyIds& ids)
{
    return {std::from_range, ids | std::views::transform([&](BodyId id) { return draft.getBody(id); })};
}

std::optional<Support> findSupport(const SceneDraft& draft, const BodyIds& ids)
{
    for (const BodyDefinition& body : copyBodies(draft, ids)) {
        std::vector<Surface> surfaces;
        if (draft.hasFloor())
            surfaces.push_back(createFloorSurface());
        for (const BodyDefinition& other : draft.bodies) {
            if (canTouch(body, other) && !std::ranges::contains(ids, other.id))
                surfaces.append_range(listSurfaces(other));
        }
        if (const std::optional<Support> support = findSupportAmong(body, surfaces))
            return support;
    }
    return std::nullopt;
}

std::vector<SupportedBody> listSupportedBodies(const SceneDraft& draft, const BodyIds& ids)
{
    const std::vector<BodyDefinition> carriers = copyBodies(draft, ids);
    std::vector<SupportedBody> supportedBodies;
    for (const BodyDefinition& body : draft.bodies) {
        if (body.isFixed || std::ranges::contains(ids, body.id) ||
            std::ranges::none_of(carriers, [&](const BodyDefinition& carrier) { return canTouch(body, carrier); }))
            continue;
        if (const std::optional<Support> support = findSupport(draft, {body.id});
            support && support->surface.bodyId && std::ranges::contains(ids, *support->surface.bodyId))
            supportedBodies.push_back({body.id, *support});
    }
    return supportedBodies;
}

std::optional<Vec2> findFixedPivot(const SceneDraft& draft, BodyId id)
{
    for (const LinkDefinition& link : draft.links | std::views::filter(isLinkOfType<Hinge>)) {
        if ((link.from.body == id && !draft.isMovable(link.to.body)) ||
            (link.to.body == id && !draft.isMovable(link.from.body)))
            return draft.getPosition(link.from);
    }
    return std::nullopt;
}

} // namespace impetus::editor
