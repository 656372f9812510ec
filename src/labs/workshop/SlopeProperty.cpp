#include "labs/workshop/Assembly.h"
#include "labs/workshop/GeometricProperties.h"
#include "model/LinkFields.h"

#include <ranges>

namespace impetus::workshop {

namespace {

/// The sloping edge of a ramp. A change of slope turns it about `foot`, and keeps its length.
struct Incline {
    std::size_t footIndex = 0;
    std::size_t topIndex = 0;
    Vec2 foot;
    Vec2 top;

    double getSlope() const { return std::atan2(top.y - foot.y, std::abs(top.x - foot.x)) / radiansPerDegree; }
    Vec2 getDirection() const { return (top - foot) / length(top - foot); }
    Vec2 getNormal() const { return std::copysign(1.0, top.x - foot.x) * perpendicular(getDirection()); }
};

std::optional<Incline> findIncline(const BodyDefinition& body)
{
    const ImmutableVector<Vec2>* points = findShapePoints(body.shape);
    const auto createIncline = [&](std::size_t foot, std::size_t top) {
        return Incline{foot, top, (*points)[foot], (*points)[top]};
    };
    if (const auto* track = std::get_if<Track>(&body.shape)) {
        if (points->size() != 2 || track->getArcAngle(0) != 0 || !body.collides || (*points)[0].x == (*points)[1].x)
            return std::nullopt;
        return (*points)[0].y <= (*points)[1].y ? createIncline(0, 1) : createIncline(1, 0);
    }
    if (!points || points->size() != 3)
        return std::nullopt;
    const double tolerance = 1e-6 * body.getRadius();
    std::array<std::size_t, 3> indices{0, 1, 2};
    do {
        const Incline incline = createIncline(indices[0], indices[1]);
        if (incline.top.y > incline.foot.y &&
            length((*points)[indices[2]] - Vec2{incline.top.x, incline.foot.y}) <= tolerance)
            return incline;
    } while (std::ranges::next_permutation(indices).found);
    return std::nullopt;
}

/// The bodies on the incline, what they carry, and the photogates that stand on it.
BodyIds collectBodiesOnIncline(const EditedScene& scene, const BodyDefinition& ramp, const Incline& incline)
{
    const Vec2 normal = incline.getNormal();
    BodyIds ids;
    for (const BodyDefinition& body : scene.bodies) {
        const double height = dot(body.position - incline.foot, normal);
        const double gap = height - computeReach(body, -normal);
        const double distance = dot(body.position - incline.foot, incline.getDirection());
        const bool isAlongIncline = distance > 0 && distance < length(incline.top - incline.foot);
        // A body at the foot that also stands on the floor stays there.
        const bool touchesIncline = !touchesFloor(scene.parameters, body) && findTouchNormal(body, ramp);
        if (body.id != ramp.id && height > 0 && gap <= getTouchTolerance(body) &&
            (body.collides ? touchesIncline : isAlongIncline))
            ids.insert(body.id);
    }
    return collectCarriedBodies(scene, std::move(ids), {ramp.id});
}

/// The bodies along a spring, a rod or a rope, from `from` to `to`. The world is empty.
std::vector<std::optional<BodyId>> listNodeBodies(const LinkDefinition& link)
{
    std::vector<std::optional<BodyId>> nodes{link.from.body};
    if (const auto* rope = std::get_if<Rope>(&link.type))
        nodes.append_range(rope->pulleys | std::views::transform(&Rope::Pulley::body));
    nodes.push_back(link.to.body);
    return nodes;
}

/// The node next to a carried end of a link turns with the incline, and the bodies beyond it shift by as much.
void carryLinks(EditedScene& scene, BodyId rampId, const BodyIds& carriedIds, const Pose& from, const Pose& to)
{
    const PoseChange change(from, to);
    BodyIds movedIds = carriedIds;
    movedIds.insert(rampId);
    const auto moveNode = [&](std::optional<BodyId> id, const Pose& oldPose, const Pose& newPose) {
        if (!id || movedIds.contains(*id))
            return;
        const BodyIds ids = collectCarriedBodies(scene, {*id}, movedIds);
        moveBodies(scene, ids, oldPose, newPose);
        movedIds.insert_range(ids);
    };
    for (LinkDefinition& link : scene.links | std::views::filter(isLinkOfType<Spring, Rod, Rope>)) {
        const auto isCarried = [&](const Endpoint& end) { return end.body && carriedIds.contains(*end.body); };
        if (isCarried(link.from) == isCarried(link.to))
            continue;
        Endpoint& farEnd = isCarried(link.from) ? link.to : link.from;
        std::vector<std::optional<BodyId>> nodes = listNodeBodies(link);
        if (isCarried(link.to))
            std::ranges::reverse(nodes);
        if (!nodes[1] || nodes[1] == rampId) {
            farEnd.anchor = change.transformPoint(getEndpointPosition(scene, farEnd));
            continue;
        }

        moveNode(nodes[1], from, to);
        const Vec2 position = getBody(scene, *nodes[1]).position;
        const Vec2 shift = position - PoseChange(to, from).transformPoint(position);
        for (const std::optional<BodyId> id : nodes | std::views::drop(2)) {
            if (id && !touchesFloor(scene.parameters, getBody(scene, *id)))
                moveNode(id, {}, {shift});
        }
    }
}

/// A force along the incline stays along it.
void turnParallelForces(EditedScene& scene, const BodyIds& carriedIds, const Incline& incline, double angleChange)
{
    for (LinkDefinition& link : scene.links) {
        auto* force = std::get_if<ExternalForce>(&link.type);
        if (force && carriedIds.contains(*link.from.body) &&
            std::abs(dot(force->amplitude, incline.getNormal())) < 1e-3 * length(force->amplitude))
            force->amplitude = rotate(force->amplitude, createUnitVector(angleChange * radiansPerDegree));
    }
}

void setSlope(EditedScene& scene, const Owner& owner, double slope)
{
    BodyDefinition& ramp = getBody(scene, *owner.bodyId);
    const Incline incline = *findIncline(ramp);
    const Pose from{incline.foot};
    const Pose to{incline.foot, std::copysign(1.0, incline.top.x - incline.foot.x) * (slope - incline.getSlope())};
    const BodyIds carriedIds = collectBodiesOnIncline(scene, ramp, incline);
    moveBodies(scene, carriedIds, from, to);
    carryLinks(scene, ramp.id, carriedIds, from, to);
    turnParallelForces(scene, carriedIds, incline, to.angle);

    const Vec2 top = PoseChange(from, to).transformPoint(incline.top);
    std::vector<Vec2> points(findShapePoints(ramp.shape)->size(), {top.x, incline.foot.y});
    points[incline.footIndex] = incline.foot;
    points[incline.topIndex] = top;
    if (auto* track = std::get_if<Track>(&ramp.shape))
        track->points = std::move(points);
    else
        ramp.shape = Polygon{std::move(points)};
    updatePositionFromPoints(ramp);
}

} // namespace

GeometricProperty createSlopeProperty()
{
    return {.spec = {.id = "slope",
                     .label = Text::tr("Slope angle"),
                     .quantity = Quantity::Angle,
                     .validRange = {0.1, 89},
                     .sliderRange = {5, 60}},
            .findValue =
                [](const SceneDefinition& scene, const Owner& owner) {
                    return findIncline(getBody(scene, *owner.bodyId)).transform(&Incline::getSlope);
                },
            .setValue = setSlope};
}

} // namespace impetus::workshop
