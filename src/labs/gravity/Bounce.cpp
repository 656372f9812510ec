#include "labs/gravity/Bounce.h"

#include "rigid/algebra/ImpactSolver.h"

#include <map>
#include <ranges>

namespace impetus::gravity {

namespace {

struct TouchingBodies {
    std::vector<std::size_t> bodies;
    std::vector<rigid::PointContact> contacts; ///< With indices into `bodies`.
};

TouchingBodies findTouchingBodies(const NBodyState& system, std::size_t i, std::size_t j,
                                  const NeighbourSearch& forEachNeighbour, double elapsed)
{
    constexpr double touchTolerance = 1e-9;
    // The integrator stops a little short of the contact, and as short of any that is simultaneous with it.
    const KinematicState pair = system.getRelativeState(i, j);
    const double maxGap =
        std::max(0.0, length(pair.position + elapsed * pair.velocity) - system.radii[i] - system.radii[j]);
    TouchingBodies touching{{i}};
    std::map<std::size_t, int> indices{{i, 0}};
    for (int index = 0; index < std::ssize(touching.bodies); ++index) {
        const std::size_t body = touching.bodies[index];
        const std::size_t firstContact = touching.contacts.size();
        const auto addContact = [&](std::size_t other) {
            const KinematicState relativeState = system.getRelativeState(body, other);
            const Vec2 separation = relativeState.position + elapsed * relativeState.velocity;
            const bool isTouching =
                length(separation) - maxGap <= (1 + touchTolerance) * (system.radii[body] + system.radii[other]);
            if (!isTouching || system.masses[body] + system.masses[other] == 0)
                return;
            const auto [entry, isNew] = indices.emplace(other, static_cast<int>(touching.bodies.size()));
            if (isNew)
                touching.bodies.push_back(other);
            const Vec2 direction = separation != Vec2{}               ? separation
                                   : relativeState.velocity != Vec2{} ? -relativeState.velocity
                                                                      : Vec2{1, 0};
            if (entry->second > index && !std::ranges::contains(std::span(touching.contacts).subspan(firstContact),
                                                                entry->second, &rigid::PointContact::bodyA))
                touching.contacts.push_back({.bodyA = entry->second,
                                             .bodyB = index,
                                             .normal = direction / length(direction),
                                             .coefficients = {.restitution = 1}});
        };
        if (index == 0)
            addContact(j);
        forEachNeighbour(body, addContact);
    }
    return touching;
}

} // namespace

std::vector<std::size_t> bounceTouchingBodies(NBodyState& system, std::size_t i, std::size_t j,
                                              const NeighbourSearch& forEachNeighbour, double elapsed, double delay)
{
    auto [bodies, contacts] = findTouchingBodies(system, i, j, forEachNeighbour, elapsed);
    double minMass = infinity;
    for (const std::size_t body : bodies)
        minMass = system.masses[body] > 0 ? std::min(minMass, system.masses[body]) : minMass;

    // A test particle gets a mass whose effect on the others is far below their rounding error.
    std::vector<rigid::InverseMass> inverseMasses;
    std::vector<rigid::Twist> velocities;
    double maxSpeed = 0;
    for (const std::size_t body : bodies) {
        inverseMasses.push_back({minMass / std::max(system.masses[body], 1e-30 * minMass)});
        velocities.push_back({system.getVelocity(body) - system.getVelocity(i)});
        maxSpeed = std::max(maxSpeed, length(velocities.back().linear));
    }
    const std::vector<rigid::Twist> previousVelocities = velocities;
    rigid::ImpactSolver solver;
    solver.resolve({inverseMasses}, contacts, velocities, 1e-14 * maxSpeed);
    system.dissipatedEnergy += minMass * solver.getEnergyFlow().dissipated;

    for (const auto& [contact, result] : std::views::zip(contacts, solver.getResults())) {
        const std::size_t body = bodies[contact.bodyA];
        const std::size_t other = bodies[contact.bodyB];
        const Vec2 position =
            system.getPosition(other) + elapsed * system.getVelocity(other) + system.radii[other] * contact.normal;
        if (result.impulse > 0)
            system.contacts.addEvent({system.time + delay, system.ids[body], system.ids[other], position,
                                      contact.normal,
                                      system.masses[body] * system.masses[other] > 0 ? minMass * result.impulse : 0});
    }
    for (const auto& [body, before, after] : std::views::zip(bodies, previousVelocities, velocities)) {
        system.addToPosition(body, elapsed * system.getVelocity(body));
        if (length(after.linear - before.linear) > 1e-25 * maxSpeed) // more than a test particle causes
            system.addToVelocity(body, after.linear - before.linear);
        system.recordDeflection(body);
        system.addToPosition(body, -elapsed * system.getVelocity(body));
    }
    return std::move(bodies);
}

} // namespace impetus::gravity
