#pragma once

#include "model/Body.h"
#include "model/Text.h"

namespace impetus {

/// All that acts on one rigid body at one instant, in world coordinates.
struct FreeBodyDiagram {
    enum class Kind { Weight, Normal, StaticFriction, KineticFriction, Tension, Spring, Rod, Reaction, Drag, Applied };

    struct Force {
        Kind kind = Kind::Weight;
        Vec2 position; ///< The point of action. For a distributed contact, its centre of pressure.
        Vec2 value;
        int number = 0; ///< Counts the forces of one kind from 1. It is 0 for the only one.
    };

    /// The torque of a motor, a weld or a slider, apart from that of its force.
    struct Couple {
        Vec2 position;
        double torque = 0; ///< Anticlockwise.
    };

    BodyId body{};
    Vec2 centreOfMass;
    Vec2 xAxis{1, 0}; ///< The unit vector along which the first component is taken.
    std::vector<Force> forces;
    std::vector<Couple> couples;

    Vec2 computeNetForce() const;
    /// About the centre of mass, anticlockwise.
    double computeNetTorque() const;
};

} // namespace impetus
