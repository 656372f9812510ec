#include "editor/RopeRouting.h"

#include "editor/Placement.h"
#include "model/BodyFields.h"
#include "model/LinkFields.h"

#include <ranges>

namespace impetus::editor {

namespace {

constexpr double maxAlignedAngle = 25; // degrees; a steeper rope is taken to be intended

/// The angle in degrees, anticlockwise, through which `path` goes around `centre`.
double computeWindingAngle(std::span<const Vec2> path, Vec2 centre)
{
    double angle = 0;
    for (const auto& [start, end] : path | std::views::pairwise)
        angle += computeDirection(rotateBack(end - centre, start - centre));
    return angle;
}

struct WheelPassage {
    double pathParameter = 0; ///< The index of the nearest segment of the path, plus the fraction of it.
    double distance = infinity;
    const BodyDefinition* wheel = nullptr;
};

WheelPassage findPassage(std::span<const Vec2> path, const BodyDefinition& wheel)
{
    WheelPassage passage;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Vec2 edge = path[i + 1] - path[i];
        const double fraction =
            edge == Vec2{} ? 0 : std::clamp(dot(wheel.position - path[i], edge) / squaredLength(edge), 0.0, 1.0);
        if (const double distance = length(path[i] + fraction * edge - wheel.position); distance < passage.distance)
            passage = {i + fraction, distance, &wheel};
    }
    return passage;
}

/// The point at which a rope that runs in `direction` touches `pulley`.
Vec2 computeTangentPoint(const SceneDraft& draft, const Rope::Pulley& pulley, Vec2 direction)
{
    const BodyDefinition& wheel = draft.getBody(pulley.body);
    return wheel.position + (pulley.isClockwise ? 1 : -1) * wheel.getRadius() * perpendicular(direction);
}

bool isWithinAngle(Vec2 vector, Vec2 direction, double maxAngle)
{
    return std::abs(computeDirection(rotateBack(vector, direction))) <= maxAngle;
}

/// An end of a rope, with the pulley next to it as seen from that end.
struct RopeEnd {
    Endpoint LinkDefinition::* endpoint;
    Rope::Pulley pulley;
};

std::vector<RopeEnd> listRopeEnds(const LinkDefinition& link)
{
    const auto* rope = std::get_if<Rope>(&link.type);
    if (!rope || rope->pulleys.empty())
        return {};
    return {{&LinkDefinition::from, rope->pulleys.front()},
            {&LinkDefinition::to, {rope->pulleys.back().body, !rope->pulleys.back().isClockwise}}};
}

/// A node of a rope as seen from one end. `signedRadius` is positive for a clockwise wrap, and 0 for the other end.
struct RopeNode {
    std::optional<BodyId> body;
    Vec2 position;
    double signedRadius = 0;
};

/// The pulley at `index`, counted from the end `member`, or else the other end.
RopeNode getRopeNode(const SceneDraft& draft, const LinkDefinition& link, Endpoint LinkDefinition::* member,
                     std::size_t index)
{
    const bool isFrom = member == &LinkDefinition::from;
    const std::vector<Rope::Pulley>& pulleys = std::get<Rope>(link.type).pulleys;
    if (index >= pulleys.size()) {
        const Endpoint& other = isFrom ? link.to : link.from;
        return {other.body, draft.getPosition(other)};
    }
    const Rope::Pulley& pulley = pulleys[isFrom ? index : pulleys.size() - 1 - index];
    const BodyDefinition& wheel = draft.getBody(pulley.body);
    return {wheel.id, wheel.position, (pulley.isClockwise == isFrom ? 1 : -1) * wheel.getRadius()};
}

/// The angle in degrees, anticlockwise, through which `path` goes around `wheel` before it first leaves its vicinity.
/// It is 0 for a path that crosses the middle of the wheel.
double computeInitialWindingAngle(std::span<const Vec2> path, const BodyDefinition& wheel, double tolerance)
{
    const double radius = wheel.getRadius();
    std::vector<Vec2> points;
    for (const Vec2 point : path) {
        const double distance = length(point - wheel.position);
        if (distance > radius / 2)
            points.push_back(point);
        if (distance > 2 * (radius + tolerance))
            break;
    }
    return findPassage(points, wheel).distance > radius / 2 ? computeWindingAngle(points, wheel.position) : 0;
}

/// The body `id` with all that hangs from it. Empty if a link other than `linkId` holds one of them.
BodyIds listHangingBodies(const SceneDraft& draft, BodyId id, LinkId linkId)
{
    BodyIds ids = listCarriedBodies(draft, {id});
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (!draft.isMovable(ids[index]))
            return {};
        for (const LinkDefinition& link : draft.links) {
            if (link.id == linkId || isLinkOfType<ExternalForce, ContactPair>(link) ||
                !std::ranges::contains(listLinkedBodies(link), ids[index]))
                continue;
            const auto [own, other] =
                link.from.body == ids[index] ? std::pair(link.from, link.to) : std::pair(link.to, link.from);
            if (other.body && std::ranges::contains(ids, *other.body))
                continue;
            if (!other.body || !listRopeEnds(link).empty() ||
                !isWithinAngle(draft.getPosition(own) - draft.getPosition(other), upDirection, 1))
                return {};
            ids.push_back(*other.body);
        }
    }
    return ids;
}

void shiftHangingBody(SceneDraft& draft, BodyId id, LinkId linkId, double shift)
{
    const BodyIds ids = listHangingBodies(draft, id, linkId);
    if (ids.empty() || shift == 0)
        return;
    const std::optional<Support> support = findSupport(draft, ids);
    if (support && support->normal.y < 1 - 1e-9)
        return;
    SceneDraft shifted = draft;
    shifted.translateBodies(ids, {shift, 0});
    if (!hasGroupOverlap(shifted, ids) && (!support || findSupport(shifted, ids)))
        draft.translateBodies(ids, {shift, 0});
}

void alignMovablePulleys(SceneDraft& draft, LinkId linkId, const std::vector<Rope::Pulley>& pulleys)
{
    for (const auto& [first, second] : pulleys | std::views::pairwise) {
        const bool isRising = draft.getBody(second.body).position.y > draft.getBody(first.body).position.y;
        const Vec2 direction = isRising ? upDirection : -upDirection;
        const Vec2 span = computeTangentPoint(draft, second, direction) - computeTangentPoint(draft, first, direction);
        if (isWithinAngle(span, direction, maxAlignedAngle))
            shiftHangingBody(draft, isRising ? first.body : second.body, linkId, isRising ? span.x : -span.x);
    }
}

void alignStraightLink(SceneDraft& draft, const LinkDefinition& link, double maxAngle)
{
    for (const auto& [lower, upper] : {std::pair(link.from, link.to), std::pair(link.to, link.from)}) {
        if (const Vec2 span = draft.getPosition(upper) - draft.getPosition(lower);
            lower.body && isWithinAngle(span, upDirection, maxAngle))
            return shiftHangingBody(draft, *lower.body, link.id, span.x);
    }
}

} // namespace

bool isWheel(const SceneDraft& draft, const BodyDefinition& body)
{
    const auto* circle = std::get_if<Circle>(&body.shape);
    return circle && (circle->massDistribution != Circle::MassDistribution::Ball || body.isFixed ||
                      findFixedPivot(draft, body.id));
}

std::vector<Rope::Pulley> findPulleys(const SceneDraft& draft, const LinkDefinition& rope, std::span<const Vec2> path,
                                      double tolerance)
{
    constexpr std::size_t maxWheelCount = 20;
    BodyIds endIds = listLinkedBodies(rope);
    std::erase_if(endIds, [&](BodyId id) { return !draft.isMovable(id) && !isWheel(draft, draft.getBody(id)); });
    endIds = listJoinedBodies(draft, endIds); // such as the wheels of a cart
    std::vector<WheelPassage> passages;
    for (const BodyDefinition& body : draft.bodies) {
        if (passages.size() == maxWheelCount || std::ranges::contains(endIds, body.id) || !isWheel(draft, body))
            continue;
        if (const WheelPassage passage = findPassage(path, body);
            passage.distance < body.getRadius() + 2 * tolerance ||
            std::abs(computeWindingAngle(path, body.position)) > 180)
            passages.push_back(passage);
    }
    std::ranges::sort(passages, {}, &WheelPassage::pathParameter);

    std::vector<Rope::Pulley> pulleys;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        const bool isFirst = i == 0;
        const bool isLast = i + 1 == passages.size();
        const Vec2 centre = passages[i].wheel->position;
        const Vec2 previous = isFirst ? draft.getPosition(rope.from) : passages[i - 1].wheel->position;
        const Vec2 next = isLast ? draft.getPosition(rope.to) : passages[i + 1].wheel->position;
        const auto first = path.begin() + (isFirst ? 0 : std::lround(passages[i - 1].pathParameter));
        const auto last = isLast ? path.end() : path.begin() + std::lround(passages[i + 1].pathParameter) + 1;
        // A path that goes around the wheel shows the side. For one that crosses it, the side is the outer one.
        const double winding = computeWindingAngle({first, last}, centre);
        const bool goesAround = std::abs(winding) > 180 && passages[i].distance > passages[i].wheel->getRadius() / 2;
        pulleys.push_back(
            {passages[i].wheel->id, (goesAround ? winding : cross(centre - previous, next - centre)) < 0});
    }
    return pulleys;
}

bool isWoundEnd(const LinkDefinition& link, Endpoint LinkDefinition::* member)
{
    return std::ranges::any_of(listRopeEnds(link), [&](const RopeEnd& end) {
        return end.endpoint == member && (link.*member).body == end.pulley.body;
    });
}

void windRopeEnd(const SceneDraft& draft, LinkDefinition& link, Endpoint LinkDefinition::* member,
                 std::span<const Vec2> path, const SnapSettings& settings)
{
    constexpr double minWindingAngle = 135; // degrees; a tangent subtends at most 90
    constexpr double maxTangentAngle = 35;  // degrees
    auto* rope = std::get_if<Rope>(&link.type);
    Endpoint& end = link.*member;
    if (!rope || !draft.isMovable(end.body) || !isWheel(draft, draft.getBody(*end.body)))
        return;
    const BodyDefinition& wheel = draft.getBody(*end.body);
    const RopeNode next = getRopeNode(draft, link, member, 0);
    if (next.body == wheel.id || length(next.position - wheel.position) <= wheel.getRadius())
        return;

    const bool isFrom = member == &LinkDefinition::from;
    std::vector<Vec2> outwardPath(std::from_range, path);
    if (!isFrom)
        std::ranges::reverse(outwardPath);
    const double winding = computeInitialWindingAngle(outwardPath, wheel, settings.tolerance);
    const bool goesAround = std::abs(winding) > minWindingAngle;
    const Vec2 radial = draft.getPosition(end) - wheel.position;
    const Vec2 span = next.position - draft.getPosition(end);
    const bool isOnRim = length(radial) > std::max(wheel.getRadius() / 2, wheel.getRadius() - settings.tolerance);
    const bool isTangential = isWithinAngle(span, perpendicular(radial), maxTangentAngle) ||
                              isWithinAngle(span, -perpendicular(radial), maxTangentAngle);
    if (!goesAround && !(settings.isEnabled && isOnRim && isTangential))
        return;
    const bool leavesClockwise = (goesAround ? winding : cross(radial, span)) < 0;
    rope->pulleys.insert(isFrom ? rope->pulleys.begin() : rope->pulleys.end(), {wheel.id, leavesClockwise == isFrom});
    end.anchor.reset();
}

void unwindRopeEnd(LinkDefinition& link, Endpoint LinkDefinition::* member)
{
    if (!isWoundEnd(link, member))
        return;
    std::vector<Rope::Pulley>& pulleys = std::get<Rope>(link.type).pulleys;
    pulleys.erase(member == &LinkDefinition::from ? pulleys.begin() : pulleys.end() - 1);
}

Vec2 computeEndPosition(const SceneDraft& draft, const LinkDefinition& link, Endpoint LinkDefinition::* member)
{
    if (!isWoundEnd(link, member))
        return draft.getPosition(link.*member);
    const RopeNode wheel = getRopeNode(draft, link, member, 0);
    const RopeNode next = getRopeNode(draft, link, member, 1);
    const Vec2 span = next.position - wheel.position;
    const double offset = wheel.signedRadius - next.signedRadius;
    const double tilt = std::atan2(offset, std::sqrt(std::max(0.0, squaredLength(span) - square(offset))));
    return wheel.position + wheel.signedRadius * perpendicular(createUnitVector(std::atan2(span.y, span.x) - tilt));
}

void alignPulleys(SceneDraft& draft, LinkId ropeId)
{
    for (const auto& [member, pulley] : listRopeEnds(draft.getLink(ropeId))) {
        const Endpoint end = draft.getLink(ropeId).*member;
        const auto support =
            draft.isMovable(end.body) ? findSupport(draft, listJoinedBodies(draft, {*end.body})) : std::nullopt;
        if (!support || support->surface.arcAngle != 0 ||
            (draft.isMovable(pulley.body) && !findFixedPivot(draft, pulley.body)))
            continue;
        for (const Vec2 direction : {perpendicular(support->normal), -perpendicular(support->normal)}) {
            const Vec2 span = computeTangentPoint(draft, pulley, direction) - draft.getPosition(end);
            if (!isWithinAngle(span, direction, maxAlignedAngle))
                continue;
            const Vec2 shift{0, -cross(direction, span) / direction.x};
            draft.translateBodies({pulley.body}, shift);
            if (draft.isMovable(pulley.body) && hasGroupOverlap(draft, {pulley.body}))
                draft.translateBodies({pulley.body}, -shift);
        }
    }
}

void alignHangingBodies(SceneDraft& draft, LinkId linkId, double maxAngle)
{
    const LinkDefinition link = draft.getLink(linkId);
    const std::vector<RopeEnd> ends = listRopeEnds(link);
    if (ends.empty())
        return alignStraightLink(draft, link, maxAngle);
    const std::vector<Rope::Pulley>& pulleys = std::get<Rope>(link.type).pulleys;
    alignMovablePulleys(draft, linkId, pulleys);
    const bool isYoYo =
        pulleys.size() == 1 && (isWoundEnd(link, &LinkDefinition::from) || isWoundEnd(link, &LinkDefinition::to));
    for (const auto& [member, pulley] : ends) {
        Endpoint& end = draft.getLink(linkId).*member;
        for (const Vec2 direction : {upDirection, -upDirection}) {
            const Vec2 span = computeTangentPoint(draft, pulley, direction) - draft.getPosition(end);
            if (std::abs(span.x) < 1e-12)
                continue;
            const bool isPlumbed = isWithinAngle(span, direction, std::min(maxAngle, maxAlignedAngle));
            if (!end.body && isPlumbed)
                end.anchor->x += span.x;
            else if (end.body && direction == upDirection &&
                     (isPlumbed || (isWithinAngle(span, direction, maxAngle) && !findSupport(draft, {*end.body}))))
                shiftHangingBody(draft, *end.body, linkId, span.x);
            else if (isPlumbed && isYoYo)
                shiftHangingBody(draft, pulley.body, linkId, -span.x);
        }
    }
}

} // namespace impetus::editor
