#pragma once

#include "rigid/algebra/FrictionSolver.h"

#include <memory>

namespace impetus::rigid {

/// A fixed half-plane, such as the floor. It is solid where dot(normal, point) + offset is negative.
struct Boundary {
    Vec2 normal;
    double offset = 0;
    ContactCoefficients coefficients;
};

/// Forces that a lab adds at the centres of mass.
class ForceField {
public:
    struct Force {
        Vec2 conservative; ///< The lab counts its work as potential energy.
        Vec2 applied;      ///< Its work is added to EnergyFlow::work.
        double quadraticDrag = 0;
    };

    virtual ~ForceField() = default;

    /// Writes the force on each of `bodies`, which are indices into `motions`.
    virtual void computeForces(std::span<const int> bodies, std::span<const Motion> motions,
                               std::span<Force> forces) const = 0;
    /// If true, `computeForces` always gets all bodies.
    virtual bool couplesBodies() const = 0;
    /// Of an oscillation that the field can cause in `body`, in rad/s.
    virtual double getMaxFrequency(int body) const = 0;
};

/// Everything that acts on a scene, apart from its bodies and links.
struct Environment {
    double gravity = 0;
    ContactCoefficients coefficients;
    std::vector<Boundary> boundaries;
    bool allowsRotation = true;
    std::shared_ptr<const ForceField> field; ///< Optional.
};

} // namespace impetus::rigid
