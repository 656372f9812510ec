#include "rigid/world/Coordinator.h"

#include "model/Error.h"
#include "model/Units.h"
#include "rigid/world/Transitions.h"

#include <utility>

namespace impetus::rigid {

namespace {

// Beyond these, rounding hides the load on a light body between heavier ones. See docs/engine.md.
constexpr double maxSteppedMassRatio = 1.5e8;
constexpr double maxExactMassRatio = 1.5e11;

} // namespace

Coordinator::Coordinator(RunState& state)
    : state_(state), set_(state.islands), group_(state.group), scene_(*set_.scene), exactSolver_(set_),
      stepper_(scene_, set_.configuration, group_)
{
}

void Coordinator::reportLock(std::span<const int> bodies, double time) const
{
    for (const int body : bodies) {
        for (const int index : scene_.bodies[body].constraints) {
            if (const Constraint& constraint = scene_.constraints[index]; constraint.speed != 0)
                throw RunError(Text::tr("The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.")
                                   .withArguments(formatQuantity(time, Quantity::Time), constraint.link));
        }
    }
}

void Coordinator::checkMassRatio(std::span<const int> bodies, double maxRatio, double time) const
{
    const auto getInverseMass = [&](int body) { return scene_.bodies[body].inverseMass.linear; };
    const auto [heaviest, lightest] = std::ranges::minmax(bodies, {}, getInverseMass);
    if (getInverseMass(lightest) > maxRatio * getInverseMass(heaviest))
        throw RunError(Text::tr("At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between "
                                "them to be computed. Keep their ratio below 10⁸.")
                           .withArguments(formatQuantity(time, Quantity::Time),
                                          Text::fromBodyIndex(scene_.bodies[heaviest].initialState.id),
                                          Text::fromBodyIndex(scene_.bodies[lightest].initialState.id)));
}

void Coordinator::logImpacts(std::span<const Impact> impacts, double time)
{
    for (const Impact& impact : impacts) {
        const std::optional<BodyId> other = impact.bodyB < scene_.definedBodyCount
                                                ? std::optional(scene_.bodies[impact.bodyB].initialState.id)
                                                : std::nullopt;
        state_.contactLog.addEvent(
            {time, scene_.bodies[impact.bodyA].initialState.id, other, impact.position, impact.normal, impact.impulse});
    }
    state_.impacts.append_range(impacts);
}

bool Coordinator::isTooLarge(const Island& cluster, double time)
{
    if (CostLimiter::isLossless(scene_, cluster))
        return cluster.contacts.size() > CostLimiter::maxLosslessContactCount;
    const bool hasPile = cluster.bodies.size() > 2 && cluster.contacts.size() > 2;
    return cluster.contacts.size() > CostLimiter::maxContactCount ||
           (hasPile && std::cmp_greater(scene_.definedBodyCount, CostLimiter::maxNeighbourhoodSize) &&
            exactSolver_.getClusterFinder()
                    .findNeighbourhood(cluster.bodies, time, CostLimiter::maxNeighbourhoodSize + 1)
                    .size() > CostLimiter::maxNeighbourhoodSize);
}

void Coordinator::resolveEvent(std::span<const int> seeds, double time, bool isStart)
{
    std::vector<Island> removedIslands;
    Island cluster = exactSolver_.getClusterFinder().findCluster(seeds, time, removedIslands);
    const std::vector<int> bodies = cluster.bodies;
    if (isTooLarge(cluster, time)) {
        startStepping(bodies, time, time);
        return;
    }
    for (const Island& island : removedIslands) {
        cluster.scales.speed = std::max(cluster.scales.speed, island.scales.speed);
        cluster.isSingular |= island.isSingular;
    }
    ExactSolver::copyLoads(removedIslands, cluster);
    const std::size_t contactCount = cluster.contacts.size();

    EventResolver& resolver = exactSolver_.getEventResolver();
    const std::uint64_t previousCost = resolver.getCost();
    EventResolver::Effects effects;
    const EventResolver::Outcome outcome = resolver.resolve(
        cluster, time, set_.constraintForces, isStart ? nullptr : &effects, state_.costLimiter.isBusy(bodies, time));
    set_.totals += effects.totals;
    logImpacts(effects.impacts, time);
    if (outcome == EventResolver::Outcome::Resolved)
        logTransitions(scene_, removedIslands, cluster, time, state_.transitionLog);
    if (outcome == EventResolver::Outcome::Blocked)
        reportLock(bodies, time);
    // The state at the start is that before any impulse, so an empty step follows if one may be due.
    if (isStart && (outcome != EventResolver::Outcome::Resolved || cluster.contacts.size() < contactCount)) {
        if (outcome != EventResolver::Outcome::Resolved)
            cluster.contacts.clear();
        exactSolver_.addIslands(std::move(cluster), time, {});
        set_.endStepNow(bodies, time);
        return;
    }

    const bool isTooCostly = state_.costLimiter.chargeEvent(scene_, cluster, time, resolver.getCost() - previousCost,
                                                            set_.configuration.motions);
    cluster.isSingular = false;
    if (outcome != EventResolver::Outcome::Resolved || isTooCostly)
        checkMassRatio(bodies, maxSteppedMassRatio, time);
    else if (cluster.contacts.size() + cluster.constraints.size() > 1)
        checkMassRatio(bodies, maxExactMassRatio, time);
    if (outcome != EventResolver::Outcome::Resolved || isTooCostly)
        startStepping(bodies, time,
                      time + (isTooCostly
                                  ? CostLimiter::computeSteppingDuration(scene_, bodies, set_.configuration.motions)
                                  : 0));
    else if (!exactSolver_.addIslands(std::move(cluster), time, removedIslands))
        reportLock(bodies, time);
}

void Coordinator::resolvePlaceholders(std::span<const int> bodies, double time, bool isStart)
{
    for (const int body : bodies) {
        if (!state_.isStepped[body] && set_.islands[set_.slots[body]].isPlaceholder)
            resolveEvent(scene_.couplesBodies() ? bodies : std::span(&body, 1), time, isStart);
    }
}

void Coordinator::start()
{
    const std::vector<int> bodies = scene_.listMovableBodies();
    if (!scene_.constraints.empty()) {
        Island all{.bodies = scene_.sortByLinks(bodies)};
        if (!exactSolver_.getEventResolver().projectVelocities(all, scene_.startTime))
            reportLock(bodies, scene_.startTime);
    }
    for (const int body : bodies)
        exactSolver_.addPlaceholder(body, scene_.startTime);
    resolvePlaceholders(bodies, scene_.startTime, true);
}

void Coordinator::addToGroup(int body, double time, double releaseTime)
{
    if (state_.isStepped[body])
        return;
    const std::vector<int> members =
        set_.slots[body] == IslandSet::noSlot ? std::vector{body} : set_.removeIsland(set_.slots[body], time).bodies;
    for (const int member : members) {
        const Motion& motion = set_.configuration.motions[member];
        group_.bodies.push_back({.index = member,
                                 .position = motion.position,
                                 .angle = motion.angle,
                                 .startVelocity = motion.velocity,
                                 .releaseTime = releaseTime});
        state_.isStepped[member] = true;
        set_.broadphase.setBox(member, {});
    }
    group_.needsListing = true;
}

void Coordinator::commitGroup(double time)
{
    set_.totals.energy += group_.getEnergyFlowAt(scene_, time);
    if (time >= group_.startTime + group_.duration / 2)
        logImpacts(group_.impacts, time);
    group_.impacts.clear();
    group_.moveBodies(scene_, time);
}

void Coordinator::startStepping(std::span<const int> seeds, double time, double releaseTime)
{
    commitGroup(time);
    group_.maxDuration /= 2;
    state_.hasUsedTimeStepping = true;
    const std::vector<int> neighbourhood =
        exactSolver_.getClusterFinder().findNeighbourhood(seeds, time, scene_.bodies.size());
    for (const int body :
         neighbourhood.size() > CostLimiter::maxNeighbourhoodSize ? std::span<const int>(neighbourhood) : seeds)
        addToGroup(body, time, releaseTime);
    stepper_.prepareStep(time);
    absorbNeighbours(time);
    stepper_.solveStep(set_.constraintForces);
}

/// Islands do not search for stepped bodies, so the group takes each that could touch one of its own in this step.
void Coordinator::absorbNeighbours(double time)
{
    for (std::size_t previousCount = 0;
         previousCount != group_.bodies.size() && std::cmp_less(group_.bodies.size(), scene_.definedBodyCount);) {
        previousCount = group_.bodies.size();
        const double lookAhead = 2 * (group_.duration + group_.nextDuration);
        for (const int body : std::vector(std::from_range, set_.broadphase.findOverlaps(group_.grid.getBounds()))) {
            if (state_.isStepped[body])
                continue;
            const Motion motion = set_.getMotionAt(body, time);
            const double reach = lookAhead * scene_.bodies[body].computeMaxSpeed(motion.velocity);
            if (group_.grid.hasOverlap(scene_.computeBounds(body, motion).getInflated(reach)))
                addToGroup(body, time, time);
        }
        if (previousCount != group_.bodies.size())
            stepper_.prepareStep(time);
    }
}

/// Returns the contact forces within each of `components`.
std::vector<std::vector<PointForce>> Coordinator::removeFromGroup(std::span<const Component> components)
{
    std::vector<Motion>& motions = set_.configuration.motions;
    for (const SteppedBody& body : group_.bodies) {
        scene_.bodies[body.index].setPose(motions[body.index], body.position, body.angle);
        motions[body.index].velocity = body.startVelocity;
    }
    std::vector<int> componentIndices(scene_.bodies.size(), -1);
    for (const auto& [index, component] : std::views::enumerate(components)) {
        for (const int body : component.bodies) {
            componentIndices[body] = static_cast<int>(index);
            state_.isStepped[body] = false;
        }
    }
    std::vector<std::vector<PointForce>> forces(components.size());
    for (const PointForce& force : group_.computePointForces(scene_, motions)) {
        if (const int index = std::max(componentIndices[force.bodyA], componentIndices[force.bodyB]); index >= 0)
            forces[index].push_back({force.bodyA, force.bodyB, force.position, force.normal, force.load});
    }
    group_.removeBodies(scene_, state_.isStepped);
    return forces;
}

/// Takes the components that are small or at rest out of the group. Returns the bodies that need an island.
std::vector<int> Coordinator::releaseComponents(double time)
{
    const bool isLossless = scene_.environment.coefficients.isLossless();
    const bool isSmall = isLossless ? 4 * group_.bodies.size() <= CostLimiter::maxLosslessContactCount
                                    : 4 * group_.bodies.size() <= 3 * CostLimiter::maxNeighbourhoodSize;
    if (!isSmall && !group_.isRestCheckDue(time))
        return {};
    std::vector<Component> components = findComponents(scene_, set_.configuration, group_, time);
    const auto isReleased = [&](const Component& component) {
        return isSmall && component.releaseTime <= time &&
               (isLossless || component.loadedPairCount <= CostLimiter::maxReleasedPairCount);
    };
    std::erase_if(components,
                  [&](const Component& component) { return !component.isAtRest && !isReleased(component); });
    if (components.empty())
        return {};

    std::vector<int> released;
    std::vector<std::vector<PointForce>> forces = removeFromGroup(components);
    for (auto [component, componentForces] : std::views::zip(components, forces)) {
        if (!component.isAtRest) {
            released.append_range(component.bodies);
            for (const int body : component.bodies)
                exactSolver_.addPlaceholder(body, time);
            continue;
        }
        for (const int body : component.bodies) {
            const BodyState& properties = scene_.bodies[body].initialState;
            const Twist velocity = std::exchange(set_.configuration.motions[body].velocity, {});
            set_.totals.energy.dissipated +=
                (properties.mass * squaredLength(velocity.linear) + properties.inertia * square(velocity.angular)) / 2;
        }
        exactSolver_.addDormantIsland(std::move(component.bodies), std::move(componentForces), time);
    }
    return released;
}

void Coordinator::stepGroup()
{
    constexpr int releaseInterval = 16;
    constexpr double maxMotorOverlap = 0.5;
    const double time = group_.getEndTime();
    commitGroup(time);
    if (group_.maxOverlap > maxMotorOverlap && !scene_.constraints.empty())
        reportLock(std::vector(std::from_range, group_.bodies | std::views::transform(&SteppedBody::index)), time);
    const std::vector<int> released =
        ++group_.stepCount % releaseInterval == 0 ? releaseComponents(time) : std::vector<int>();
    if (!group_.bodies.empty()) {
        stepper_.prepareStep(time);
        absorbNeighbours(time);
        stepper_.solveStep(set_.constraintForces);
    }
    resolvePlaceholders(released, time, false);
}

void Coordinator::step()
{
    state_.impacts.clear();
    const double time = set_.queue.getEarliestTime();
    if (group_.getEndTime() < time) {
        stepGroup();
        return;
    }
    const auto slot = static_cast<int>(set_.queue.getEarliestIndex());
    if (set_.islands[slot].endsWithEvent)
        resolveEvent(std::array{slot}, time);
    else if (!exactSolver_.continueIsland(slot))
        reportLock(set_.islands[slot].bodies, time);
}

} // namespace impetus::rigid
