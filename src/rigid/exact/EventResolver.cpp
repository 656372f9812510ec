#include "rigid/exact/EventResolver.h"

#include "physics/Impact.h"

#include <numeric>

namespace impetus::rigid {

void EventResolver::prepare(Island& cluster, double time)
{
    cluster.indexBodies(scene_, configuration_);
    scene_.collectLinks(cluster.bodies, &Body::loads, cluster.loads);
    scene_.collectLinks(cluster.bodies, &Body::constraints, cluster.constraints);
    dynamics_.buildLinkRows(cluster, time);
    cluster.slackConstraints.clear();
    for (const auto [index, row] : std::views::zip(cluster.constraints, dynamics_.getRows().rows)) {
        if (row.isUnilateral && row.error > 2 * computeSlop(scene_.constraints[index], configuration_.motions))
            cluster.slackConstraints.push_back(index);
    }
    if (std::erase_if(cluster.constraints,
                      [&](int index) { return std::ranges::binary_search(cluster.slackConstraints, index); }) > 0)
        dynamics_.buildLinkRows(cluster, time);
    dynamics_.computeFreeAccelerations(cluster, time);
    scales_ = dynamics_.computeScales(cluster);
    scales_.speed = std::max(scales_.speed, cluster.scales.speed);
    speedTolerance_ = 4 * scales_.getSpeedTolerance();
}

void EventResolver::storeVelocities(const Island& cluster, std::span<const Twist> velocities)
{
    for (const auto [body, velocity] : std::views::zip(cluster.bodies, velocities))
        configuration_.motions[body].velocity = velocity;
}

bool EventResolver::projectVelocities(Island& cluster, double time)
{
    prepare(cluster, time);
    const std::span<Twist> velocities = dynamics_.loadVelocities(cluster);
    const bool isSolved = impactSolver_.resolve(dynamics_.getRows(), {}, velocities, speedTolerance_);
    storeVelocities(cluster, velocities);
    return isSolved;
}

bool EventResolver::applyImpacts(const Island& cluster, bool isJam, Effects& effects)
{
    const std::span<Twist> velocities = dynamics_.loadVelocities(cluster);
    const bool isSolved = (impactSolver_.*(isJam ? &ImpactSolver::resolveInelastically : &ImpactSolver::resolve))(
        dynamics_.getRows(), dynamics_.getContacts(), velocities, speedTolerance_);
    effects.totals.energy += impactSolver_.getEnergyFlow();

    const double minImpactSpeed =
        std::max(computeFallSpeed(minBounceHeight_, scales_.acceleration), 1e3 * speedTolerance_);
    const auto impulseCount =
        std::ranges::count_if(impactSolver_.getResults(), [](const auto& result) { return result.impulse > 0; });
    const std::size_t firstImpact = effects.impacts.size();
    for (const auto& [contact, geometry, result] :
         std::views::zip(cluster.contacts, dynamics_.getGeometries(), impactSolver_.getResults())) {
        Impact impact{contact.feature.getBodyA(), contact.feature.getBodyB(), geometry.position, geometry.normal,
                      result.impulse};
        effects.totals.boundaryImpulse += scene_.isBoundary(impact.bodyB) ? result.impulse : 0;
        if (result.maxClosingSpeed <= minImpactSpeed || result.impulse == 0)
            continue;
        if (scene_.bodies[impact.bodyA].isFixed())
            impact = {impact.bodyB, impact.bodyA, impact.position, -impact.normal, impact.impulse};
        for (const auto [end, body] : std::views::enumerate(std::array{impact.bodyA, impact.bodyB})) {
            impact.velocitiesBefore[end] = configuration_.motions[body].velocity.linear;
            impact.velocitiesAfter[end] =
                scene_.bodies[body].isFixed() ? Vec2{} : velocities[configuration_.localIndices[body]].linear;
        }
        impact.isIsolated = impulseCount == 1;
        // The points of two bodies are adjacent, and count as one impact.
        if (Impact* last = effects.impacts.size() > firstImpact ? &effects.impacts.back() : nullptr;
            last && std::minmax(last->bodyA, last->bodyB) == std::minmax(impact.bodyA, impact.bodyB))
            last->impulse += impact.impulse;
        else
            effects.impacts.push_back(impact);
    }
    storeVelocities(cluster, velocities);
    return isSolved;
}

/// Removes the contacts and the unilateral constraints for which isReleased(opening rate, force) is true.
template <typename Predicate>
void EventResolver::releaseRows(Island& cluster, Predicate isReleased, std::span<const Twist> twists, bool includesBias)
{
    const RowSet& links = dynamics_.getRows();
    for (std::size_t i = links.getCount(); i-- > 0;) {
        if (links.rows[i].isUnilateral &&
            isReleased(links.multiply(i, twists) + (includesBias ? links.rows[i].bias : 0),
                       includesBias ? linkForces_[i] : 0)) {
            cluster.slackConstraints.push_back(cluster.constraints[i]);
            cluster.constraints.erase(cluster.constraints.begin() + i);
        }
    }
    std::size_t keptCount = 0;
    for (const auto& [contact, point] : std::views::zip(cluster.contacts, dynamics_.getContacts())) {
        if (!isReleased(point.computeRelativeMotion(twists).x + (includesBias ? dot(point.bias, point.normal) : 0),
                        point.load.x))
            cluster.contacts[keptCount++] = contact;
    }
    cluster.contacts.erase(cluster.contacts.begin() + keptCount, cluster.contacts.end());
}

/// An inelastic body needs infinitely many bounces to come to rest. This closes each contact whose next bounce, under
/// the force that presses it, would be lower than `minBounceHeight_`.
void EventResolver::endSmallBounces(Island& cluster, double time, Effects& effects)
{
    double totalForce = 0;
    double maxInverseMass = 0;
    for (const InverseMass& inverseMass : cluster.inverseMasses) {
        totalForce += scales_.acceleration / inverseMass.linear;
        maxInverseMass = std::max(maxInverseMass, inverseMass.linear);
    }
    const double maxSpeed =
        std::max(speedTolerance_, computeFallSpeed(minBounceHeight_, 4 * totalForce * maxInverseMass));
    const std::span<Twist> velocities = dynamics_.loadVelocities(cluster);
    releaseRows(cluster, [&](double speed, double) { return speed > maxSpeed; }, velocities, false);
    dynamics_.buildLinkRows(cluster, time);
    const RowSet& links = dynamics_.getRows();
    const std::span<PointContact> contacts = dynamics_.getContacts();
    const auto isBouncing = [&](const PointContact& contact) {
        return contact.computeRelativeMotion(velocities).x > speedTolerance_;
    };
    const auto isSlackening = [&](std::size_t i) {
        return links.rows[i].isUnilateral && links.multiply(i, velocities) > speedTolerance_;
    };
    if (std::ranges::none_of(contacts, isBouncing) &&
        std::ranges::none_of(std::views::iota(0UZ, links.getCount()), isSlackening))
        return;

    dynamics_.computeFreeAccelerations(cluster, time);
    linkForces_.assign(links.getCount(), 0);
    for (PointContact& contact : contacts) {
        contact.setSlipSign(velocities, maxSpeed);
    }
    if (frictionSolver_.solve(links, linkForces_, contacts, dynamics_.getAccelerations(),
                              1e-12 * scales_.acceleration) == FrictionSolver::Outcome::Failed &&
        minPressingAcceleration_ == 0)
        return;
    RowSet closedRows{cluster.inverseMasses};
    std::vector<std::size_t> boundaryRows;
    double maxLoss = 0;
    const auto closeIfSlow = [&](double force) {
        const std::size_t last = closedRows.getCount() - 1;

        const double speed = std::abs(closedRows.multiply(last, velocities) - closedRows.rows[last].targetRate);
        const double mobility = closedRows.computeMobility(last);
        const double speedLimit =
            std::max(speedTolerance_, computeFallSpeed(minBounceHeight_,
                                                       std::max(minPressingAcceleration_, std::abs(force) * mobility)));
        const bool isSlow = speed <= speedLimit;
        maxLoss += isSlow ? 50 * square(speedLimit) / mobility : 0;
        closedRows.rows[last].isUnilateral = false;
        if (!isSlow)
            closedRows.removeLastRow();
        return isSlow;
    };
    for (std::size_t i = 0; i < links.getCount(); ++i) {
        closedRows.addCopy(links, i);
        closeIfSlow(linkForces_[i]);
    }
    for (const auto& [contact, point] : std::views::zip(cluster.contacts, contacts)) {
        contact.load = point.load;
        point.addRow(closedRows, point.normal, point.normal);
        if (!closeIfSlow(point.load.x))
            continue;
        if (scene_.isBoundary(contact.feature.getBodyB()))
            boundaryRows.push_back(closedRows.getCount() - 1);
        if (point.coefficients.staticFriction * point.load.x > 0) {
            point.addRow(closedRows, perpendicular(point.normal), perpendicular(point.normal));
            closeIfSlow(point.coefficients.staticFriction * point.load.x);
        }
    }
    closeRows(closedRows, boundaryRows, maxLoss, velocities, effects);
    storeVelocities(cluster, velocities);
}

/// Brings the rates of `closedRows` to their targets, unless that would lose more than `maxLoss`. It would for two
/// surfaces that meet at a tangent, which together can stop a sliding body.
void EventResolver::closeRows(const RowSet& closedRows, std::span<const std::size_t> boundaryRows, double maxLoss,
                              std::span<Twist> velocities, Effects& effects)
{
    std::vector<double> rates(closedRows.getCount());
    for (std::size_t row = 0; row < rates.size(); ++row)
        rates[row] = closedRows.multiply(row, velocities) - closedRows.rows[row].targetRate;
    std::vector<double> impulses(rates.size());
    projectionSolver_.prepare(closedRows);
    if (!projectionSolver_.solve(rates, impulses, 1e-4 * speedTolerance_) ||
        -std::inner_product(rates.begin(), rates.end(), impulses.begin(), 0.0) / 2 > maxLoss)
        return;
    for (std::size_t row = 0; row < rates.size(); ++row) {
        closedRows.applyMultiplier(row, impulses[row], velocities);
        effects.totals.energy += {-impulses[row] * rates[row] / 2, impulses[row] * closedRows.rows[row].targetRate};
    }
    for (const std::size_t row : boundaryRows)
        effects.totals.boundaryImpulse += impulses[row];
}

bool EventResolver::solveForces(Island& cluster, double time, std::span<double> constraintForces,
                                double relativeTolerance)
{
    const std::span<const Twist> velocities = dynamics_.loadVelocities(cluster);
    releaseRows(cluster, [&](double speed, double) { return std::abs(speed) > speedTolerance_; }, velocities, false);
    if (cluster.contacts.empty() && cluster.constraints.empty())
        return true;
    dynamics_.buildLinkRows(cluster, time);
    dynamics_.computeFreeAccelerations(cluster, time);
    const double tolerance =
        relativeTolerance * std::max(scales_.acceleration, dynamics_.computeScales(cluster).acceleration);
    for (PointContact& contact : dynamics_.getContacts())
        contact.setSlipSign(velocities, speedTolerance_);
    linkForces_.assign_range(cluster.constraints |
                             std::views::transform([&](int index) { return constraintForces[index]; }));
    if (frictionSolver_.solve(dynamics_.getRows(), linkForces_, dynamics_.getContacts(), dynamics_.getAccelerations(),
                              tolerance) != FrictionSolver::Outcome::Solved)
        return false;

    for (const auto [index, force] : std::views::zip(cluster.constraints, linkForces_))
        constraintForces[index] = force;
    double maxOwnAcceleration = 0;
    for (const auto& [contact, point] : std::views::zip(cluster.contacts, dynamics_.getContacts())) {
        contact.load = point.load;
        contact.slipSign = point.slipSign;
        maxOwnAcceleration =
            std::max(maxOwnAcceleration, point.load.x * point.computeNormalMobility(cluster.inverseMasses));
    }
    const double minOpening = 100 * tolerance + 1e-13 * maxOwnAcceleration;
    releaseRows(
        cluster, [&](double acceleration, double force) { return force == 0 && acceleration > minOpening; },
        dynamics_.getAccelerations(), true);
    return true;
}

EventResolver::Outcome EventResolver::resolve(Island& cluster, double time, std::span<double> constraintForces,
                                              Effects* effects, bool isBusy)
{
    constexpr double maxCutOffHeight = 5e-7;
    prepare(cluster, time);
    minBounceHeight_ = std::min(isBusy ? maxCutOffHeight : minBounceHeight, 1e-4 * scales_.length);
    minPressingAcceleration_ = isBusy ? 1e-3 * scales_.acceleration : 0;
    if (effects) {
        if (!applyImpacts(cluster, cluster.isSingular, *effects))
            return Outcome::Blocked;
        endSmallBounces(cluster, time, *effects);
    }
    // Sliding friction can jam, as in Painlevé's paradox. No finite force then exists, and an impulse stops the slip.
    // Rows that are all but dependent, as in a row of balls that nearly spans its box, need a wider tolerance.
    for (int jamCount = 0;
         !solveForces(cluster, time, constraintForces, 1e-12) && !solveForces(cluster, time, constraintForces, 1e-8);
         ++jamCount) {
        if (!effects || jamCount == 2)
            return Outcome::Unsolved;
        if (!applyImpacts(cluster, true, *effects))
            return Outcome::Blocked;
    }
    for (const int index : cluster.slackConstraints)
        constraintForces[index] = 0;
    for (const auto& [contact, next] : cluster.contacts | std::views::pairwise) {
        if (contact.pair == next.pair && scene_.parts[contact.pair.second].kind != Part::Kind::Arc)
            contact.isFlat = next.isFlat = true;
    }
    return Outcome::Resolved;
}

} // namespace impetus::rigid
