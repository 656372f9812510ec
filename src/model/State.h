#pragma once

#include "model/Body.h"
#include "model/ContactLog.h"
#include "model/Link.h"
#include "model/TransitionLog.h"

#include <span>
#include <vector>

namespace impetus {

struct Energy {
    double kinetic = 0;
    double potential = 0;
    double dissipated = 0; ///< Accumulated per event, not derived from the balance, so the balance check can fail.
    double work = 0;       ///< Accumulated like `dissipated`.
    double rotational = 0; ///< The part of `kinetic` that is due to rotation.
    double elastic = 0;    ///< The part of `potential` that is in springs.

    bool operator==(const Energy&) const = default;
    double getTotal() const { return kinetic + potential; }
};

/// One of the forces on a body.
struct AppliedForce {
    BodyId body{};
    int kind = 0; ///< Index into Lab::forces.
    Vec2 value;

    bool operator==(const AppliedForce&) const = default;
};

/// The points of a contact that lie in one plane, whose forces have a resultant at their centre of pressure.
struct ContactPatch {
    Vec2 position;
    Vec2 normalForce;
    Vec2 frictionForce;

    bool operator==(const ContactPatch&) const = default;
};

/// The lasting contact of two bodies, summed over its points.
struct ContactState {
    BodyId body{};
    std::optional<BodyId> otherBody; ///< Empty for the floor or a wall.
    Vec2 position;                   ///< The mean of the points, weighted by their normal forces.
    Vec2 normalForce;                ///< On `body`.
    Vec2 frictionForce;              ///< On `body`.
    bool isSliding = false;
    std::vector<ContactPatch> patches; ///< Empty if there is only one, as there is unless a body is concave.

    bool operator==(const ContactState&) const = default;
};

/// The dynamical state at one instant.
struct State {
    double time = 0;
    std::vector<BodyState> bodies;           ///< Sorted by id.
    std::vector<AppliedForce> forces;        ///< Sorted by body. Empty unless the lab itemises forces.
    std::vector<LinkState> links;            ///< Sorted by id.
    std::vector<ContactState> contactStates; ///< Those with a normal force, in labs that report them.
    Energy energy;
    double mass = 0;
    Vec2 centreOfMass;
    Vec2 momentum;
    double angularMomentum = 0; ///< About the origin.
    ContactLog contacts;
    TransitionLog transitions;         ///< Since the last timed edit, in labs that report them.
    bool hasActiveSoftContact = false; ///< Whether soft balls are in mid-collision.

    bool operator==(const State&) const = default;

    /// Returns null if the body `id` was removed or is not yet added.
    const BodyState* findBody(BodyId id) const;

    /// Returns zero if the total mass is zero, as `centreOfMass` does.
    Vec2 getCentreOfMassVelocity() const { return mass > 0 ? momentum / mass : Vec2{}; }

    std::span<const AppliedForce> getForcesOn(BodyId body) const;
    /// Returns zero if no force of this `kind` acts on `body`.
    Vec2 getForceOn(BodyId body, int kind) const;

    /// Computes the kinetic energies, `mass`, `centreOfMass`, `momentum` and `angularMomentum` from `bodies`.
    void updateTotals();
};

} // namespace impetus
