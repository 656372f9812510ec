#include "labs/workshop/Assembly.h"
#include "labs/workshop/GeometricProperties.h"
#include "model/Error.h"
#include "model/LinkFields.h"
#include "model/SortedLookup.h"

namespace impetus::workshop {

namespace {

/// The bodies that links of fixed length connect to one end of a link, without that link.
struct Branch {
    BodyIds bodyIds;
    bool isGrounded = false;
};

template <typename Scene>
Branch collectBranch(const Scene& scene, const LinkDefinition& cutLink, const Endpoint& root)
{
    if (isEndpointFixed(scene, root))
        return {.isGrounded = true};
    std::multimap<BodyId, const Endpoint*> neighbours;
    for (const LinkDefinition& link : scene.links) {
        if (link.id == cutLink.id || !isLinkOfType<Rod, Rope, Hinge, Weld, Prismatic>(link))
            continue;
        for (const auto& [near, far] : {std::pair(&link.from, &link.to), std::pair(&link.to, &link.from)}) {
            if (near->body)
                neighbours.emplace(*near->body, far);
        }
    }
    Branch branch{{*root.body}};
    for (std::vector pendingIds{*root.body}; !pendingIds.empty();) {
        const auto [first, last] = neighbours.equal_range(pendingIds.back());
        pendingIds.pop_back();
        for (const Endpoint* endpoint : std::ranges::subrange(first, last) | std::views::values) {
            if (isEndpointFixed(scene, *endpoint))
                branch.isGrounded = true;
            else if (branch.bodyIds.insert(*endpoint->body).second)
                pendingIds.push_back(*endpoint->body);
        }
    }
    return branch;
}

/// A link as a pendulum: the end that is nearer to the ground is the pivot. The bob of a hinge is a centre of mass.
struct Pendulum {
    Vec2 pivot;
    Vec2 bob;
    Endpoint bobEnd;

    double getLength() const { return length(bob - pivot); }
    /// In degrees, anticlockwise from straight down.
    double getAngle() const { return std::atan2(bob.x - pivot.x + 0.0, pivot.y - bob.y) / radiansPerDegree; }
};

template <typename Scene>
std::optional<Pendulum> findPendulum(const Scene& scene, const Owner& owner)
{
    constexpr std::size_t maxLinkCount = 200; // each query searches all links, and a menu makes a hundred queries
    if (scene.links.size() > maxLinkCount)
        return std::nullopt;
    const LinkDefinition& link = *findSortedById(scene.links, *owner.linkId);
    const auto* rope = std::get_if<Rope>(&link.type);
    if (!isLinkOfType<Rod, Hinge>(link) && !(rope && rope->pulleys.empty()))
        return std::nullopt;
    const bool isBobFirst = isEndpointFixed(scene, link.to) || (!collectBranch(scene, link, link.from).isGrounded &&
                                                                collectBranch(scene, link, link.to).isGrounded);
    const Endpoint& bobEnd = isBobFirst ? link.from : link.to;
    const Pendulum pendulum =
        isLinkOfType<Hinge>(link)
            ? Pendulum{getEndpointPosition(scene, link.from), getBody(scene, *bobEnd.body).position, bobEnd}
            : Pendulum{getEndpointPosition(scene, isBobFirst ? link.to : link.from), getEndpointPosition(scene, bobEnd),
                       bobEnd};
    return pendulum.getLength() > 1e-9 ? std::optional(pendulum) : std::nullopt;
}

/// The bob turns about the pivot. What hangs from it only shifts, so that each link of a chain keeps its own angle.
void movePendulum(EditedScene& scene, const Owner& owner, double newLength, double angleChange)
{
    const Pendulum pendulum = *findPendulum(scene, owner);
    const Vec2 arm = rotate(pendulum.bob - pendulum.pivot, createUnitVector(angleChange * radiansPerDegree));
    const Vec2 newBob = pendulum.pivot + newLength / pendulum.getLength() * arm;
    if (length(newBob - pendulum.bob) <= 1e-12 * newLength)
        return;
    LinkDefinition& link = *findSortedById(scene.links, *owner.linkId);
    const BodyId bobId = *pendulum.bobEnd.body;
    Branch branch = collectBranch(scene, link, pendulum.bobEnd);
    const std::optional<BodyId> pivotId = link.from.body == bobId ? link.to.body : link.from.body;
    if (branch.isGrounded || (pivotId && branch.bodyIds.contains(*pivotId)))
        throw InputError(Text::tr("Other links hold both ends of this link, so its length and angle cannot change."));

    // If more than the bob's centre holds the rest, only a rigid turn keeps those links intact.
    const auto isOffCentre = [&](const LinkDefinition& other) {
        const auto isAnchoredOnBob = [&](const Endpoint& end) { return end.body == bobId && end.anchor; };
        return other.id != link.id && std::ranges::contains(listLinkedBodies(other), bobId) &&
               (isLinkOfType<Weld, Hinge>(other) || isAnchoredOnBob(other.from) || isAnchoredOnBob(other.to));
    };
    const bool turnsRigidly =
        isLinkOfType<Hinge>(link) || pendulum.bobEnd.anchor || std::ranges::any_of(scene.links, isOffCentre);
    const BodyIds turnedIds = collectCarriedBodies(scene, turnsRigidly ? branch.bodyIds : BodyIds{bobId},
                                                   pivotId ? BodyIds{*pivotId} : BodyIds());
    std::erase_if(branch.bodyIds, [&](BodyId id) { return turnedIds.contains(id); });
    const LinkDefinition oldLink = link;
    moveBodies(scene, turnedIds, {pendulum.bob}, {newBob, angleChange});
    moveBodies(scene, branch.bodyIds, {pendulum.bob}, {newBob});
    if (isLinkOfType<Hinge>(link)) { // the pivot stays where it is
        link = oldLink;
        link.from.anchor = pendulum.pivot;
    }
}

/// The end of a spring, a rod or a rope that is a point of the world. Null unless there is one.
template <typename Scene>
auto* findWorldEnd(Scene& scene, const Owner& owner)
{
    auto& link = *findSortedById(scene.links, *owner.linkId);
    auto* end = link.from.body ? &link.to : &link.from;
    return isLinkOfType<Spring, Rod, Rope>(link) && !end->body ? end : nullptr;
}

template <double Vec2::* Coordinate>
GeometricProperty createAnchorProperty(const std::string& id, const Text& label)
{
    return {.spec = {.id = id, .label = label, .quantity = Quantity::Length, .validRange = {-1e6, 1e6}},
            .isOfLink = true,
            .findValue =
                [](const SceneDefinition& scene, const Owner& owner) {
                    const Endpoint* end = findWorldEnd(scene, owner);
                    return end ? std::optional((*end->anchor).*Coordinate) : std::nullopt;
                },
            .setValue = [](EditedScene& scene, const Owner& owner,
                           double value) { (*findWorldEnd(scene, owner)->anchor).*Coordinate = value; }};
}

} // namespace

std::vector<GeometricProperty> createLinkGeometryProperties()
{
    const auto findLength = [](const SceneDefinition& scene, const Owner& owner) {
        // The length of a rope is a stored field.
        return isLinkOfType<Rope>(*findSortedById(scene.links, *owner.linkId))
                   ? std::nullopt
                   : findPendulum(scene, owner).transform(&Pendulum::getLength);
    };
    const auto findAngle = [](const SceneDefinition& scene, const Owner& owner) {
        return findPendulum(scene, owner).transform(&Pendulum::getAngle);
    };
    const auto setLength = [](EditedScene& scene, const Owner& owner, double value) {
        movePendulum(scene, owner, value, 0);
    };
    const auto setAngle = [](EditedScene& scene, const Owner& owner, double value) {
        const Pendulum pendulum = *findPendulum(scene, owner);
        movePendulum(scene, owner, pendulum.getLength(), value - pendulum.getAngle());
    };
    return {
        {.spec = {.id = "length", .label = Text::tr("Length"), .quantity = Quantity::Length, .validRange = {1e-5, 1e5}},
         .isOfLink = true,
         .findValue = findLength,
         .setValue = setLength},
        {.spec = {.id = "angle",
                  .label = Text::tr("Angle"),
                  .quantity = Quantity::Angle,
                  .validRange = {-180, 180},
                  .sliderRange = {-90, 90}},
         .isOfLink = true,
         .findValue = findAngle,
         .setValue = setAngle},
        createAnchorProperty<&Vec2::x>("anchor_x", Text::tr("Fixed end, x")),
        createAnchorProperty<&Vec2::y>("anchor_y", Text::tr("Fixed end, y"))};
}

} // namespace impetus::workshop
