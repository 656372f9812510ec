#include "labs/gravity/AdaptiveStepper.h"

#include "labs/gravity/Bounce.h"
#include "labs/gravity/ForceSum.h"
#include "labs/gravity/OrbitError.h"
#include "model/Error.h"
#include "physics/Kepler.h"

#include <ranges>
#include <utility>

namespace impetus::gravity {

namespace {

/// The step duration as a fraction of the minimum pair timescale. A circular orbit takes 44 steps.
constexpr double stepFraction = 0.2;

/// The minimum integrated pair distance, as a fraction of `lengthScale_`.
constexpr double minDistanceFraction = 1e-12;

// A pair is reflected about its periapsis only within these fractions of the size of its orbit.
constexpr double maxReflectionDistance = 1e-6;
constexpr double maxReflectionPeriapsis = 1e-9;

/// Bodies in resting contact would bounce infinitely often, so they may overlap by this fraction of their radii.
constexpr double contactTolerance = 1e-6;

KeplerOrbit computePairOrbit(const NBodyState& system, std::size_t i, std::size_t j, double gravity)
{
    const KinematicState pair = system.getRelativeState(i, j);
    return {pair.position, pair.velocity, gravity * (system.masses[i] + system.masses[j])};
}

} // namespace

double AdaptiveStepper::step(NBodyState& start, NBodyState& end, double maxDuration)
{
    if (const std::optional<CollisionEvent> collision = std::exchange(pendingCollision_, std::nullopt))
        resolveCollision(start, *collision);
    if (lengthScale_ == 0)
        lengthScale_ = MinimumTimescale(start, options_, 1e-40).minDistance;
    const MinimumTimescale timescale(start, options_, minDistanceFraction * lengthScale_ / 2);
    pendingCollision_ = findCurrentCollision(start);
    if (timescale.minDistance <= maxReflectionDistance * lengthScale_) {
        start.forEachInteractingPair([&](std::size_t i, std::size_t j) {
            if (!pendingCollision_ && isPeriapsisUnresolvable(start, i, j))
                reflectThroughPeriapsis(start, i, j);
        });
    }
    if (pendingCollision_) {
        end = start;
        return 0;
    }

    double duration = std::min(maxDuration, stepFraction / timescale.maxRate);
    integrateStep(start, end, duration, integrator_);
    pendingCollision_ = findFirstCollision(start, end, duration);
    if (pendingCollision_) {
        duration *= pendingCollision_->fraction;
        integrator_.resetPredictor();
        integrateStep(start, end, duration, integrator_);
    }
    return duration;
}

void AdaptiveStepper::advance(const NBodyState& start, NBodyState& end, double duration) const
{
    GaussRadau integrator;
    integrateStep(start, end, duration, integrator);
}

void AdaptiveStepper::integrateStep(const NBodyState& start, NBodyState& end, double duration,
                                    GaussRadau& integrator) const
{
    end = start;
    const bool hasTestParticles = std::ranges::contains(end.masses, 0.0); // evaluated once for about 20 force sums
    PointMasses points = end.getAttractedSet(options_).points;
    integrator.step(end.phase, duration, [&](std::span<const double> offsets, std::span<double> accelerations) {
        points.offsets = offsets;
        hasTestParticles ? computeGravity(points, options_, accelerations) : computeDirectSum(points, accelerations);
    });
    end.computeAccelerations(options_);
    addCompensated(end.time, end.timeCompensation, duration);
    end.energyRoundingError += 4 * std::numeric_limits<double>::epsilon() * std::abs(end.potential);
    accumulateOrbitErrors(start, end, duration, options_);
}

void AdaptiveStepper::resolveCollision(NBodyState& system, const CollisionEvent& event)
{
    integrator_.resetPredictor();
    if (options_.collisions == Collisions::Bounce) {
        bounceTouchingBodies(system, event.firstIndex, event.secondIndex, [&](std::size_t, const auto& visit) {
            std::ranges::for_each(std::views::iota(0UZ, system.size()), visit);
        });
        return;
    }
    const double potentialBefore = system.potential;
    system.mergeBodies(event.firstIndex, event.secondIndex);
    system.removeMergedBodies();
    system.computeAccelerations(options_);
    system.bindingEnergy += potentialBefore - system.potential;
}

/// Whether bodies `i` and `j` will pass so close that rounding error would change their orbit. If their surfaces touch
/// earlier, the integration continues until contact.
bool AdaptiveStepper::isPeriapsisUnresolvable(const NBodyState& system, std::size_t i, std::size_t j) const
{
    const KinematicState pair = system.getRelativeState(i, j);
    const double distance = std::sqrt(squaredLength(pair.position) + square(options_.softening));
    if (distance > maxReflectionDistance * lengthScale_ || dot(pair.position, pair.velocity) >= 0 ||
        options_.gravity == 0)
        return false;
    const KeplerOrbit orbit = computePairOrbit(system, i, j, options_.gravity);
    if (!(orbit.getEccentricity() > 0))
        return false;
    if (distance <= minDistanceFraction * lengthScale_)
        return true;
    const double size = std::min(lengthScale_, std::abs(orbit.getSemiMajorAxis()));
    const double contactDistance = options_.collisions == Collisions::None ? 0 : system.radii[i] + system.radii[j];
    return distance <= maxReflectionDistance * size && orbit.getPeriapsis() <= maxReflectionPeriapsis * size &&
           orbit.getPeriapsis() >= contactDistance;
}

/// An orbit is symmetric about its major axis, so the outbound state is the reflection of the inbound state.
void AdaptiveStepper::reflectThroughPeriapsis(NBodyState& system, std::size_t i, std::size_t j)
{
    const KeplerOrbit orbit = computePairOrbit(system, i, j, options_.gravity);
    if (options_.collisions != Collisions::None && orbit.getPeriapsis() <= system.radii[i] + system.radii[j]) {
        pendingCollision_ = {0, i, j};
        return;
    }
    const KinematicState pair = system.getRelativeState(i, j);
    const double distance = std::hypot(length(pair.position), options_.softening);
    const double mass = system.masses[i] + system.masses[j];
    for (std::size_t k = 0; k < system.size(); ++k) {
        // Unlike a binary collision, a triple collision has no unique continuation.
        if (k != i && k != j && system.masses[k] > 1e-3 * mass &&
            length(system.getRelativeState(i, k).position) < 30 * distance)
            throw RunError(
                Text::tr("Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is "
                         "singular. Increase softening (%4), or set collisions to merge or bounce.")
                    .withArguments(Text::fromBodyIndex(system.ids[i]), Text::fromBodyIndex(system.ids[j]),
                                   Text::fromBodyIndex(system.ids[k]),
                                   formatQuantity(options_.softening, Quantity::Length)));
    }
    const Vec2 axis = orbit.eccentricityVector / orbit.getEccentricity();
    const Vec2 positionChange = -2 * dot(pair.position, perpendicular(axis)) * perpendicular(axis);
    const Vec2 velocityChange = -2 * dot(pair.velocity, axis) * axis;
    for (const auto& [bodyIndex, fraction] :
         {std::pair(i, -system.masses[j] / mass), std::pair(j, system.masses[i] / mass)}) {
        system.addToPosition(bodyIndex, fraction * positionChange);
        system.addToVelocity(bodyIndex, fraction * velocityChange);
    }
    system.reflections.push_back({system.ids[i], system.ids[j], orbit.getPeriapsis()});
    system.computeAccelerations(options_);
    integrator_.resetPredictor();
}

std::optional<AdaptiveStepper::CollisionEvent> AdaptiveStepper::findCurrentCollision(const NBodyState& system) const
{
    std::optional<CollisionEvent> earliest;
    if (options_.collisions == Collisions::None)
        return earliest;
    system.forEachInteractingPair([&](std::size_t i, std::size_t j) {
        const KinematicState pair = system.getRelativeState(i, j);
        if (earliest || squaredLength(pair.position) > square(system.radii[i] + system.radii[j]))
            return;
        const double roundingError = 1e-13 * computeL1Norm(pair.position) *
                                     (computeL1Norm(system.getVelocity(i)) + computeL1Norm(system.getVelocity(j)));
        if (options_.collisions == Collisions::Merge || dot(pair.position, pair.velocity) < -roundingError)
            earliest = {0, i, j};
    });
    return earliest;
}

std::optional<AdaptiveStepper::CollisionEvent>
AdaptiveStepper::findFirstCollision(const NBodyState& start, const NBodyState& end, double duration) const
{
    std::optional<CollisionEvent> earliest;
    if (options_.collisions == Collisions::None)
        return earliest;
    start.forEachInteractingPair([&](std::size_t i, std::size_t j) {
        const KinematicState from = start.getRelativeState(i, j);
        const double maxDisplacement =
            duration * (2 * computeL1Norm(from.velocity) + duration * computeL1Norm(from.acceleration));
        double contactDistance = start.radii[i] + start.radii[j];
        if (squaredLength(from.position) > square(contactDistance + maxDisplacement))
            return;
        if (const double distance = length(from.position);
            options_.collisions == Collisions::Bounce && distance < (1 + contactTolerance / 100) * contactDistance)
            contactDistance = (1 - contactTolerance) *
                              (distance < (1 - 2 * contactTolerance) * contactDistance ? distance : contactDistance);
        const std::optional<double> fraction =
            HermiteInterpolant(from, end.getRelativeState(i, j), duration).findEntryFraction(contactDistance);
        if (fraction && (!earliest || *fraction < earliest->fraction))
            earliest = {*fraction, i, j};
    });
    return earliest;
}

} // namespace impetus::gravity
