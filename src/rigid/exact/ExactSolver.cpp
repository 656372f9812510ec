#include "rigid/exact/ExactSolver.h"

namespace impetus::rigid {

ExactSolver::ExactSolver(IslandSet& set)
    : set_(set), scene_(*set.scene), dynamics_(scene_, set.configuration),
      integrator_(scene_, set.configuration, dynamics_), clusterFinder_(set),
      eventResolver_(scene_, set.configuration, dynamics_), awaitsSearch_(scene_.bodies.size())
{
}

void ExactSolver::findTouchesOfPart(Island& island, int body, int otherPart, Range interval)
{
    const int other = scene_.parts[otherPart].body;
    if (!scene_.findCoefficients(body, other))
        return;
    for (const int part : scene_.bodies[body].getParts()) {
        const PartPair pair = scene_.createPair(part, otherPart);
        // Convex parts with a lasting contact can gain another only when it leaves its range, which is an event.
        const bool isConvex =
            scene_.parts[pair.second].kind != Part::Kind::Arc || scene_.parts[pair.first].kind == Part::Kind::Circle;
        const bool isClosed = std::ranges::binary_search(closedPairs_, pair);
        if (isConvex && isClosed)
            continue;
        interval.high = std::min(interval.high, island.endTime);
        if (const std::optional<double> time =
                findTouch(pair, set_.getTrajectory(scene_.parts[pair.first].body),
                          set_.getTrajectory(scene_.parts[pair.second].body), interval, isClosed ? 1e-4 : 1e-7)) {
            island.endTime = *time;

            island.endsWithEvent = true;
        }
    }
}

/// Each pair of islands is searched until the earlier end of their steps, and from there when that island continues.
void ExactSolver::findTouches(Island& island, double time)
{
    closedPairs_.assign_range(island.contacts | std::views::transform(&Contact::pair));
    std::ranges::sort(closedPairs_);
    const bool isMoving = island.duration != infinity;
    for (const int body : island.bodies) {
        if (!scene_.bodies[body].collides())
            continue;
        const Aabb box = set_.broadphase.getBox(body);
        if (isMoving)
            scene_.fixedTree.forEachOverlapping(box, [&](std::size_t item) {
                findTouchesOfPart(island, body, scene_.fixedParts[item], {time, island.endTime});
            });
        for (const int other : set_.broadphase.findOverlaps(box)) {
            const Island& otherIsland = set_.islands[set_.slots[other]];
            if ((&otherIsland == &island ? other <= body
                                         : awaitsSearch_[set_.slots[other]] || otherIsland.isPlaceholder) ||
                (!isMoving && otherIsland.duration == infinity))
                continue;
            for (const int part : scene_.bodies[other].getParts())
                findTouchesOfPart(island, body, part, {time, otherIsland.endTime});
        }
    }
}

bool ExactSolver::planSteps(std::span<const int> slots, double time)
{
    bool isRegular = true;
    for (const int slot : slots) {
        if (!set_.islands[slot].dormantForces)
            isRegular &= integrator_.integrateStep(set_.islands[slot], time, set_.constraintForces);
        set_.scheduleStep(slot);
        awaitsSearch_[slot] = true;
    }
    for (const int slot : slots) {
        Island& island = set_.islands[slot];
        awaitsSearch_[slot] = false;
        integrator_.findEvent(island);

        findTouches(island, time);
        set_.scheduleStep(slot);
    }
    return isRegular;
}

bool ExactSolver::continueIsland(int slot)
{
    const double time = set_.islands[slot].endTime;
    set_.commitStep(slot, time);
    return planSteps(std::array{slot}, time);
}

bool ExactSolver::addIslands(Island cluster, double time, std::span<const Island> removedIslands)
{
    double proposedDuration = infinity;
    double maxDuration = 0;
    for (const Island& island : removedIslands) {
        proposedDuration = island.multipliers.empty() && island.loads.empty() && !scene_.environment.field
                               ? proposedDuration
                               : std::min(proposedDuration, island.proposedDuration);
        maxDuration = std::max(maxDuration, island.maxDuration);
    }
    std::vector<int> slots;
    for (Island& part : splitCluster(std::move(cluster), scene_, set_.configuration)) {
        part.proposedDuration = proposedDuration;
        part.maxDuration = maxDuration / 2;
        slots.push_back(set_.addIsland(std::move(part)));
        dynamics_.selectEnforcedRows(set_.islands[slots.back()], time, set_.constraintForces);
    }
    return planSteps(slots, time);
}

int ExactSolver::addStillIsland(std::vector<int> bodies, std::vector<PointForce> forces, double time)
{
    Island island{.bodies = std::move(bodies), .startTime = time, .dormantForces = std::move(forces)};
    std::vector<double> state;
    island.writeState(set_.configuration.motions, state);
    island.trajectory.assignConstant(state);
    return set_.addIsland(std::move(island));
}

void ExactSolver::addPlaceholder(int body, double time)
{
    const int slot = addStillIsland({body}, {}, time);
    set_.scheduleStep(slot);
    set_.islands[slot].isPlaceholder = true;
}

void ExactSolver::addDormantIsland(std::vector<int> bodies, std::vector<PointForce> forces, double time)
{
    planSteps(std::array{addStillIsland(std::move(bodies), std::move(forces), time)}, time);
}

void ExactSolver::copyLoads(std::span<const Island> removedIslands, Island& cluster)
{
    std::vector<const Contact*> previous;
    for (const Island& island : removedIslands) {
        for (const Contact& contact : island.contacts)
            previous.push_back(&contact);
    }
    std::ranges::stable_sort(previous, {}, &Contact::pair);
    std::size_t ordinal = 0;
    for (std::size_t i = 0; i < cluster.contacts.size(); ++i) {
        Contact& contact = cluster.contacts[i];
        ordinal = i > 0 && cluster.contacts[i - 1].pair == contact.pair ? ordinal + 1 : 0;
        if (const auto matches = std::ranges::equal_range(previous, contact.pair, {}, &Contact::pair);
            ordinal < matches.size())
            contact.load = matches[ordinal]->load;
    }
}

void sampleIsland(const Scene& scene, const Island& island, double time, IslandDynamics& dynamics, Sample& sample)
{
    island.moveBodies(scene, time, sample.configuration);
    sample.totals += island.getTotalsAt(time);
    if (island.dormantForces && sample.includesForces)
        sample.pointForces.append_range(*island.dormantForces);
    if (island.dormantForces || (island.endTime == infinity && !sample.includesForces))
        return;
    dynamics.evaluate(island, time);
    const bool isAtRest = island.duration == infinity;
    for (const auto [body, acceleration] : std::views::zip(island.bodies, dynamics.getAccelerations()))
        sample.accelerations[body] = isAtRest ? Vec2{} : acceleration.linear;
    if (!sample.includesForces)
        return;
    dynamics.minimiseForces(island);
    for (const auto [constraint, force] : std::views::zip(island.constraints, dynamics.getMultipliers()))
        sample.constraintForces[constraint] = force;
    const std::span<const Twist> velocities = dynamics.loadVelocities(island);
    for (const auto& [contact, point, geometry] :
         std::views::zip(island.contacts, dynamics.getContacts(), dynamics.getGeometries())) {
        const bool isSliding =
            (contact.slipSign != 0 && !isAtRest) ||
            std::abs(point.computeRelativeMotion(velocities).y) > 100 * island.scales.getSpeedTolerance();
        sample.pointForces.push_back({contact.feature.getBodyA(), contact.feature.getBodyB(), geometry.position,
                                      geometry.normal, point.load, isSliding});
    }
}

} // namespace impetus::rigid
