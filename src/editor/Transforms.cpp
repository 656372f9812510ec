#include "editor/Transforms.h"

#include "editor/Placement.h"
#include "editor/RopeRouting.h"
#include "model/BodyFields.h"
#include "model/LinkFields.h"
#include "model/ShapeOutline.h"
#include "physics/Overloaded.h"
#include "rigid/world/Validation.h"

#include <ranges>

namespace impetus::editor {

namespace {

using PointMap = std::function<Vec2(Vec2)>;

bool hasPulleys(const LinkDefinition& link)
{
    const auto* rope = std::get_if<Rope>(&link.type);
    return rope && !rope->pulleys.empty();
}

/// Keeps weights plumb after the bodies `ids` have changed. A weight that was moved far aside stays there.
void realignRopes(SceneDraft& draft, const BodyIds& ids)
{
    const auto isChanged = [&](BodyId id) { return std::ranges::contains(ids, id); };
    for (const LinkDefinition& link : std::vector(std::from_range, draft.links | std::views::filter(hasPulleys))) {
        if (std::ranges::any_of(std::get<Rope>(link.type).pulleys, isChanged, &Rope::Pulley::body))
            alignHangingBodies(draft, link.id, 75);
        else if (std::ranges::any_of(listLinkedBodies(link), isChanged))
            alignHangingBodies(draft, link.id, 10);
    }
}

/// Snaps `target` so that a rod or a rope of the body keeps its length, or so that a link is vertical or horizontal.
Vec2 snapToLinks(const SceneDraft& draft, const BodyIds& ids, Vec2 target, const SnapSettings& settings)
{
    const BodyDefinition& body = draft.getBody(ids[0]);
    Vec2 snapped = findShapePoints(body.shape) ? body.position + settings.roundPoint(target - body.position)
                                               : settings.roundPoint(target);
    for (const LinkDefinition& link : draft.links | std::views::filter(isLinkOfType<Spring, Rod, Rope>)) {
        const auto [own, other] =
            link.from.body == body.id ? std::pair(link.from, link.to) : std::pair(link.to, link.from);
        if (own.body != body.id || hasPulleys(link) || std::ranges::contains(ids, other.body) ||
            std::ranges::contains(draft.selection.linkIds, link.id))
            continue;
        const Vec2 pivot = draft.getPosition(other) - (draft.getPosition(own) - body.position);
        const Vec2 span = target - pivot;
        const double oldLength = length(body.position - pivot);
        if (!isLinkOfType<Spring>(link) && std::abs(length(span) - oldLength) < 2 * settings.getSnapDistance())
            return pivot + oldLength * createUnitVector(settings.roundAngle(computeDirection(span)) * radiansPerDegree);
        for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            if (std::abs(span.*axis) < settings.getSnapDistance())
                snapped.*axis = pivot.*axis;
        }
    }
    return snapped;
}

/// The bodies that hang from the body `id` by their only link, if it has a link to something else too. Moving the upper
/// bob of a double pendulum then keeps the lower rod.
BodyIds listDependentBodies(const SceneDraft& draft, BodyId id)
{
    const auto countLinks = [&](BodyId bodyId) {
        return std::ranges::count_if(draft.links, [&](const LinkDefinition& link) {
            return !isLinkOfType<ExternalForce, ContactPair>(link) &&
                   std::ranges::contains(listLinkedBodies(link), bodyId);
        });
    };
    BodyIds ids;
    for (const LinkDefinition& link : draft.links | std::views::filter(isLinkOfType<Rod, Rope>)) {
        if (hasPulleys(link) || (link.from.body != id && link.to.body != id))
            continue;
        if (const std::optional<BodyId> other = link.from.body == id ? link.to.body : link.from.body;
            draft.isMovable(other) && countLinks(*other) == 1 && !findSupport(draft, {*other}))
            ids.push_back(*other);
    }
    return countLinks(id) > std::ssize(ids) ? ids : BodyIds();
}

void resolveOverlap(SceneDraft& draft, const BodyIds& ids)
{
    if (draft.isMovable(ids[0]) && hasGroupOverlap(draft, ids))
        placeBodies(draft, ids, draft.getBody(ids[0]).position, {.canRotate = false});
}

/// Applies `mapPoint` to the positions, the points and the anchors of the bodies `ids`, and `editBody` to the rest.
void mapBodies(SceneDraft& draft, const BodyIds& ids, const PointMap& mapPoint,
               const std::function<void(BodyDefinition&)>& editBody)
{
    for (const BodyId id : ids) {
        BodyDefinition& body = draft.getBody(id);
        body.position = mapPoint(body.position);
        std::visit(
            [&](auto& shape) {
                if constexpr (requires { shape.points; })
                    shape.points = std::vector<Vec2>(std::from_range, shape.points | std::views::transform(mapPoint));
            },
            body.shape);
        editBody(body);
        updatePositionFromPoints(body);
    }
    draft.mapAnchors(ids, mapPoint);
}

/// Like mapBodies, but the bodies stay on their support, and those that rest on them stay there.
void reshapeBodies(SceneDraft& draft, const BodyIds& ids, const PointMap& mapPoint,
                   const std::function<void(BodyDefinition&)>& editBody)
{
    const BodyIds joinedIds = listJoinedBodies(draft, ids);
    const BodyIds carriedIds = listCarriedBodies(draft, ids);
    const std::optional<Support> support = findSupport(draft, carriedIds);
    std::vector<std::pair<BodyIds, Support>> loads;
    std::set<BodyId> loadIds;
    for (const SupportedBody& load : listSupportedBodies(draft, ids)) {
        if (!loadIds.contains(load.id) && !std::ranges::contains(joinedIds, load.id))
            loadIds.insert_range(loads.emplace_back(listCarriedBodies(draft, {load.id}), load.support).first);
    }
    const auto translateAlong = [&](const BodyIds& movedIds) {
        const Vec2 position = draft.getBody(movedIds[0]).position;
        draft.translateBodies(movedIds, mapPoint(position) - position);
    };
    mapBodies(draft, ids, mapPoint, editBody);
    for (const BodyId id : joinedIds | std::views::drop(ids.size())) { // such as the wheels of a longer cart
        if (!findFixedPivot(draft, id))
            translateAlong({id});
    }
    for (const auto& [movedIds, loadSupport] : loads)
        translateAlong(movedIds);
    for (const auto& [movedIds, loadSupport] : loads)
        restoreSupport(draft, movedIds, loadSupport);
    if (support)
        restoreSupport(draft, carriedIds, *support);
    resolveOverlap(draft, carriedIds);
    for (const LinkDefinition& link : std::vector(draft.links)) {
        if (std::ranges::any_of(listLinkedBodies(link),
                                [&](BodyId id) { return std::ranges::contains(carriedIds, id); }))
            alignPulleys(draft, link.id);
    }
    realignRopes(draft, carriedIds);
}

void mirrorLink(LinkDefinition& link)
{
    const auto mirrorHinge = [](Hinge& hinge) {
        hinge = {hinge.motorSpeed.transform(std::negate()), hinge.motorTorque.transform(std::negate())};
    };
    const auto mirrorRope = [](Rope& rope) {
        for (Rope::Pulley& pulley : rope.pulleys)
            pulley.isClockwise = !pulley.isClockwise;
    };
    std::visit(Overloaded{mirrorHinge, mirrorRope, [](Prismatic& rail) { rail.axisAngle = 0 - rail.axisAngle; },
                          [](ExternalForce& force) { force.amplitude.x = 0 - force.amplitude.x; }, [](auto&) {}},
               link.type);
}

} // namespace

Aabb computeSelectionBounds(const SceneDraft& draft)
{
    Aabb bounds;
    for (const BodyDefinition& body : copyBodies(draft, draft.selection.bodyIds))
        bounds.expandToInclude(computeShapeBounds(body, getPose(body)));
    return bounds;
}

void moveSelection(SceneDraft& draft, BodyId leaderId, Vec2 target, const SnapSettings& settings)
{
    BodyIds ids = draft.selection.bodyIds;
    std::erase(ids, leaderId);
    const bool isSingle = ids.empty();
    if (isSingle)
        ids = listDependentBodies(draft, leaderId);
    ids.insert(ids.begin(), leaderId);
    ids = listCarriedBodies(draft, ids);
    const Pose oldPose = getPose(draft.getBody(leaderId));
    const Pose pose =
        findPlacement(draft, ids, snapToLinks(draft, ids, target, settings),
                      {.snapDistance = settings.getSnapDistance(), .canRotate = isSingle && settings.isEnabled});
    draft.moveBodies(ids, oldPose, pose);
    draft.mapSelectedWorldAnchors(std::bind_front(&PoseChange::transformPoint, PoseChange(oldPose, pose)));
    if (settings.isEnabled)
        realignRopes(draft, ids);
}

void dragSelection(SceneDraft& draft, BodyId id, Vec2 heldPoint, Vec2 target, const SnapSettings& settings)
{
    const Pose pose = getPose(draft.getBody(id));
    const std::optional<Vec2> pivot =
        draft.selection.size() == 1 && draft.isMovable(id) ? findFixedPivot(draft, id) : std::nullopt;
    if (!pivot || std::min(length(*pivot - pose.position), length(*pivot - heldPoint) / 2) < settings.tolerance)
        return moveSelection(draft, id, pose.position + (target - heldPoint), settings);
    const double turn = computeDirection(rotateBack(target - *pivot, heldPoint - *pivot));
    rotateSelection(draft, settings.roundAngle(pose.angle + turn) - pose.angle);
}

Vec2 getRotationPivot(const SceneDraft& draft)
{
    const BodyIds& ids = draft.selection.bodyIds;
    return ids.size() == 1 ? findFixedPivot(draft, ids[0]).value_or(draft.getBody(ids[0]).position)
                           : computeSelectionBounds(draft).getCentre();
}

void rotateSelection(SceneDraft& draft, double degrees)
{
    const BodyIds ids = listCarriedBodies(draft, draft.selection.bodyIds);
    const bool isPivoted = findFixedPivot(draft, ids[0]).has_value();
    const std::optional<Support> support = isPivoted ? std::nullopt : findSupport(draft, ids);
    const Pose from{getRotationPivot(draft)};
    const Pose to{from.position, degrees};
    draft.moveBodies(ids, from, to);
    draft.mapSelectedWorldAnchors(std::bind_front(&PoseChange::transformPoint, PoseChange(from, to)));
    if (support)
        restoreSupport(draft, ids, *support);
    if (!isPivoted)
        resolveOverlap(draft, ids);
}

void scaleSelection(SceneDraft& draft, Vec2 pivot, double factor)
{
    const auto scalePoint = [=](Vec2 point) { return point + (factor - 1) * (point - pivot); };
    const auto scaleLength = [=](double value) { return roundToDigits(factor * value, 14); };
    draft.mapSelectedWorldAnchors(scalePoint);
    for (const LinkId id : draft.selection.linkIds) {
        if (const std::optional<double> restLength = findLinkField(draft.getLink(id), "length"))
            setLinkField(draft.getLink(id), "length", scaleLength(*restLength));
    }
    reshapeBodies(draft, draft.selection.bodyIds, scalePoint, [&](BodyDefinition& body) {
        if (auto* circle = std::get_if<Circle>(&body.shape))
            circle->radius = scaleLength(circle->radius);
        if (auto* block = std::get_if<Block>(&body.shape))
            *block = {scaleLength(block->width), scaleLength(block->height)};
    });
}

void mirrorSelection(SceneDraft& draft)
{
    const BodyIds ids = listCarriedBodies(draft, draft.selection.bodyIds);
    const double axisX = computeSelectionBounds(draft).x.getMidpoint();
    const auto mirrorPoint = [=](Vec2 point) { return Vec2{2 * axisX - point.x, point.y}; };
    draft.mapSelectedWorldAnchors(mirrorPoint);
    mapBodies(draft, ids, mirrorPoint, [](BodyDefinition& body) {
        for (double* value : {&body.angle, &body.velocity.x, &body.angularVelocity})
            *value = 0 - *value;
        if (auto* track = std::get_if<Track>(&body.shape))
            track->arcAngles =
                std::vector<double>(std::from_range, track->arcAngles | std::views::transform(std::negate()));
    });
    for (LinkDefinition& link : draft.links) {
        if (!std::ranges::all_of(listLinkedBodies(link), [&](BodyId id) { return std::ranges::contains(ids, id); }))
            continue;
        mirrorLink(link);
        // The fixed end of an unselected rope is not mirrored, but the side on which it leaves its wheel is.
        if ((isWoundEnd(link, &LinkDefinition::from) || isWoundEnd(link, &LinkDefinition::to)) &&
            !std::ranges::contains(draft.selection.linkIds, link.id))
            alignHangingBodies(draft, link.id, 75);
    }
}

void resizeBlock(SceneDraft& draft, BodyId id, Block size)
{
    const BodyDefinition body = draft.getBody(id);
    const auto& oldSize = std::get<Block>(body.shape);
    const Vec2 rotation = createUnitVector(body.angle * radiansPerDegree);
    const auto stretchPoint = [&](Vec2 point) {
        const Vec2 local = rotateBack(point - body.position, rotation);
        return point + rotate({(local.x / oldSize.width + 0.5) * (size.width - oldSize.width),
                               (local.y / oldSize.height + 0.5) * (size.height - oldSize.height)},
                              rotation);
    };
    reshapeBodies(draft, {id}, stretchPoint, [&](BodyDefinition& resized) { resized.shape = size; });
}

void movePolygonPoint(SceneDraft& draft, BodyId id, std::size_t index, Vec2 position)
{
    const Vec2 oldPosition = std::get<Polygon>(draft.getBody(id).shape).points[index];
    const auto mapPoint = [=](Vec2 point) { return point == oldPosition ? position : point; };
    const auto getName = [&](int) { return Text("“%1”").withArguments(draft.getOriginal().getBodyName(id)); };
    reshapeBodies(draft, {id}, mapPoint,
                  [&](const BodyDefinition& body) { rigid::validateShapes({&body, 1}, getName); });
}

} // namespace impetus::editor
