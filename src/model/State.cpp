#include "model/State.h"

#include "model/SortedLookup.h"

#include <algorithm>

namespace impetus {

const BodyState* State::findBody(BodyId id) const
{
    return findSortedById(bodies, id);
}

std::span<const AppliedForce> State::getForcesOn(BodyId body) const
{
    return {std::ranges::lower_bound(forces, body, {}, &AppliedForce::body),
            std::ranges::upper_bound(forces, body, {}, &AppliedForce::body)};
}

Vec2 State::getForceOn(BodyId body, int kind) const
{
    const std::span<const AppliedForce> bodyForces = getForcesOn(body);
    const auto force = std::ranges::find(bodyForces, kind, &AppliedForce::kind);
    return force == bodyForces.end() ? Vec2{} : force->value;
}

void State::updateTotals()
{
    energy.kinetic = energy.rotational = mass = angularMomentum = 0;
    momentum = {};
    Vec2 moment;
    for (const BodyState& body : bodies) {
        energy.kinetic += body.getKineticEnergy();
        energy.rotational += body.inertia * square(body.angularVelocity) / 2;
        mass += body.mass;
        moment += body.mass * body.position;
        momentum += body.mass * body.velocity;
        angularMomentum += body.getAngularMomentum();
    }
    centreOfMass = mass > 0 ? moment / mass : Vec2{};
}

} // namespace impetus
