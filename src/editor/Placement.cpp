#include "editor/Placement.h"

#include "model/BodyFields.h"
#include "model/ShapeOutline.h"

#include <ranges>

namespace impetus::editor {

namespace {

/// The angle in degrees that turns the direction of `from` into that of `to`.
double computeTurnAngle(Vec2 from, Vec2 to)
{
    return computeDirection(rotateBack(to, from));
}

/// The normal of the surface on which the first body lies flat, or would lie if it were level. Empty if it is tilted.
std::optional<Vec2> findBaseNormal(const SceneDraft& draft, const BodyIds& ids)
{
    const BodyDefinition& body = draft.getBody(ids[0]);
    const std::optional<Support> support = findSupport(draft, ids);
    for (const Vec2 normal : {support ? support->normal : upDirection, upDirection}) {
        for (const Surface& edge : listSurfaces(body)) {
            if (edge.arcAngle == 0 && std::abs(computeTurnAngle(perpendicular(edge.end - edge.start), normal)) < 0.1)
                return perpendicular(edge.end - edge.start) / length(edge.end - edge.start);
        }
    }
    return std::nullopt;
}

class PlacementSearch {
public:
    PlacementSearch(const SceneDraft& draft, const BodyIds& ids, Vec2 target)
        : group_(copyBodies(draft, ids)), origin_(getPose(group_[0])), hasFloor_(draft.hasFloor())
    {
        for (const BodyDefinition& body : group_)
            radius_ = std::max(radius_, length(body.position - origin_.position) + body.getRadius());
        const std::set<BodyId> idSet(std::from_range, ids);
        for (const BodyDefinition& body : draft.bodies) {
            if (canCollide(body) && !idSet.contains(body.id))
                obstacles_.push_back(body);
        }
        // All obstacles reject a pose, but only the nearest propose one.
        constexpr std::size_t maxNeighbourCount = 16;
        std::ranges::stable_sort(obstacles_, {}, [&](const BodyDefinition& body) {
            return length(body.position - target) - body.getRadius();
        });
        const auto neighbours = std::span(obstacles_).first(std::min(maxNeighbourCount, obstacles_.size()));
        vertices_ = listVertices(neighbours);
        for (const BodyDefinition& body : neighbours)
            surfaces_.append_range(listSurfaces(body));
        if (hasFloor_)
            surfaces_.push_back(createFloorSurface());
    }

    bool isFree(const Pose& pose) const
    {
        return std::ranges::none_of(
            transformGroup(pose), [&](const BodyDefinition& body) { return hasOverlap(body, obstacles_, hasFloor_); });
    }

    /// `baseNormal` is empty if the group keeps its angle.
    Pose findPose(Vec2 target, std::optional<Vec2> baseNormal, const PlacementOptions& options) const
    {
        const double snapDistance = options.snapDistance;
        const auto getAngle = [&](Vec2 normal) {
            const double angle = origin_.angle + (baseNormal ? computeTurnAngle(*baseNormal, normal) : 0);
            return std::abs(angle - std::round(angle)) < 1e-12 ? std::round(angle) + 0.0 : angle;
        };
        const Pose levelPose{target, getAngle(upDirection)};
        const bool isBlocked = !isFree(levelPose);
        std::optional<Pose> best;
        double minCost = isBlocked ? infinity : std::max(snapDistance, options.dropHeight);
        const auto considerPose = [&](const std::optional<Pose>& pose, double weight, double penalty) {
            if (const double cost = pose ? weight * length(pose->position - target) + penalty : infinity;
                cost < minCost) {
                minCost = cost;
                best = pose;
            }
        };
        for (const Support& support : listCandidates(target)) {
            const double weight = isInside(support.surface.bodyId, target) ? 0.2 : 1;
            const std::optional<Pose> pose = moveOntoSupport({target, getAngle(support.normal)}, support);
            if (pose && weight * length(pose->position - target) < minCost)
                considerPose(resolveNeighbours(*pose, support, snapDistance), weight, 0);
        }
        // Lying flat is preferred to touching with a corner or a side.
        const double penalty = isBlocked || best ? radius_ : 0;
        considerPose(slideToContact(levelPose, upDirection, minCost - penalty), 1, penalty);
        considerPose(
            slideToContact(levelPose, {1, 0}, std::min(minCost - penalty, isBlocked ? infinity : snapDistance)), 1,
            penalty);
        return best.value_or(levelPose);
    }

    std::optional<Pose> moveOntoSupport(Pose pose, const Support& support) const
    {
        return computeRestOffset(listVertices(transformGroup(pose)), support).transform([&](double offset) {
            return Pose{pose.position + offset * support.normal, pose.angle};
        });
    }

    /// Slides along `support` to touch a neighbour that is near, or that `pose` overlaps.
    std::optional<Pose> resolveNeighbours(const Pose& pose, const Support& support, double snapDistance) const
    {
        const bool isValid = isFree(pose);
        if (support.surface.arcAngle == 0) {
            const std::optional<Pose> slid =
                slideToContact(pose, perpendicular(support.normal), isValid ? snapDistance / 2 : 3 * radius_);
            if (slid && support.surface.containsProjection(slid->position))
                return slid;
        }
        return isValid ? pose : slideToContact(pose, support.normal, radius_ / 4); // across a joint of a track
    }

private:
    std::vector<BodyDefinition> transformGroup(const Pose& pose) const
    {
        return {std::from_range, group_ | std::views::transform([&](const BodyDefinition& body) {
                                     return transformBody(body, origin_, pose);
                                 })};
    }

    bool isInside(std::optional<BodyId> id, Vec2 point) const
    {
        const auto body = std::ranges::find(obstacles_, id, &BodyDefinition::id);
        return body != obstacles_.end() && computeSignedDistance(*body, getPose(*body), point) < 0;
    }

    std::vector<Support> listCandidates(Vec2 target) const
    {
        const BodyDefinition& leader = group_[0];
        std::vector<Support> candidates;
        for (const Surface& surface : surfaces_) {
            // A plank stays level on a small pivot, and a ramp or a table always does.
            const bool isShort = !surface.isTwoSided && !std::holds_alternative<Circle>(leader.shape) &&
                                 length(surface.end - surface.start) < leader.getRadius();
            for (const Support& support : listSupports(surface, target)) {
                if (surface.containsProjection(target) &&
                    (!(isShort || leader.isFixed) || support.normal.y > 1 - 1e-12))
                    candidates.push_back(support);
            }
        }
        return candidates;
    }

    /// The nearest pose along `direction`, forwards or backwards, at which the group touches without overlap.
    std::optional<Pose> slideToContact(const Pose& pose, Vec2 direction, double maxDistance) const
    {
        constexpr std::size_t maxTrialCount = 40;
        const std::vector<BodyDefinition> bodies = transformGroup(pose);
        std::vector<double> offsets = listContactOffsets(listVertices(bodies), surfaces_, direction);
        for (const BodyDefinition& body : bodies | std::views::filter(canCollide))
            offsets.append_range(listContactOffsets(vertices_, listSurfaces(body), -direction));
        std::erase_if(offsets, [&](double offset) { return !(std::abs(offset) <= maxDistance); });
        std::ranges::sort(offsets, {}, [](double offset) { return std::abs(offset); });
        offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
        for (const double offset : offsets | std::views::take(maxTrialCount)) {
            if (const Pose candidate{pose.position + offset * direction, pose.angle}; isFree(candidate))
                return candidate;
        }
        return std::nullopt;
    }

    std::vector<BodyDefinition> group_;
    Pose origin_;
    bool hasFloor_;
    double radius_ = 0; ///< Of the group, about `origin_`.
    std::vector<BodyDefinition> obstacles_;
    std::vector<Surface> surfaces_;
    std::vector<Vertex> vertices_;
};

/// A track has no inside, so it snaps only to the floor, with its lowest point.
Pose findTrackPlacement(const BodyDefinition& track, Vec2 target, bool hasFloor, double snapDistance)
{
    Pose pose{target, track.angle};
    const BodyDefinition moved = transformBody(track, getPose(track), pose);
    double lowestY = infinity;
    for (const Surface& surface : listSurfaces(moved)) {
        const Vec2 bottom = surface.circle.centre - surface.circle.radius * upDirection;
        const bool hasBottom = surface.arcAngle != 0 && surface.containsProjection(bottom);
        lowestY = std::min({lowestY, surface.start.y, surface.end.y, hasBottom ? bottom.y : infinity});
    }
    if (hasFloor && lowestY < snapDistance)
        pose.position.y -= lowestY;
    return pose;
}

} // namespace

Pose findPlacement(const SceneDraft& draft, const BodyIds& ids, Vec2 target, const PlacementOptions& options)
{
    const BodyDefinition& leader = draft.getBody(ids[0]);
    if (std::holds_alternative<Track>(leader.shape))
        return findTrackPlacement(leader, target, draft.hasFloor(), options.snapDistance);
    const bool canRotate = options.canRotate && !leader.isFixed;
    return PlacementSearch(draft, ids, target)
        .findPose(target, canRotate ? findBaseNormal(draft, ids) : std::nullopt, options);
}

void placeBodies(SceneDraft& draft, const BodyIds& ids, Vec2 target, const PlacementOptions& options)
{
    draft.moveBodies(ids, getPose(draft.getBody(ids[0])), findPlacement(draft, ids, target, options));
}

void restoreSupport(SceneDraft& draft, const BodyIds& ids, const Support& support)
{
    const std::optional<BodyId> carrierId = support.surface.bodyId;
    const std::vector<Surface> surfaces =
        carrierId ? listSurfaces(draft.getBody(*carrierId)) : std::vector{support.surface};
    const Pose oldPose = getPose(draft.getBody(ids[0]));
    const PlacementSearch search(draft, ids, oldPose.position);
    if (support.surface.index >= surfaces.size())
        return;
    for (const Support& current : listSupports(surfaces[support.surface.index], oldPose.position)) {
        if (dot(current.normal, support.normal) <= 0)
            continue;
        const Pose turnedPose{oldPose.position, oldPose.angle + computeTurnAngle(support.normal, current.normal)};
        if (const std::optional<Pose> pose = search.moveOntoSupport(turnedPose, current))
            draft.moveBodies(ids, oldPose, search.resolveNeighbours(*pose, current, 0).value_or(*pose));
        return;
    }
}

bool hasGroupOverlap(const SceneDraft& draft, const BodyIds& ids)
{
    const Pose pose = getPose(draft.getBody(ids[0]));
    return !PlacementSearch(draft, ids, pose.position).isFree(pose);
}

} // namespace impetus::editor
