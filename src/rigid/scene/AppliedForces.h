#pragma once

#include "rigid/scene/Scene.h"

namespace impetus::rigid {

/// The forces on a group of bodies that do not depend on its constraints. Its vectors are by local index.
struct AppliedForces {
    std::vector<Wrench> forces;           ///< Without drag.
    std::vector<double> dragCoefficients; ///< The drag divided by the speed.
    std::vector<ForceField::Force> fieldForces;

    /// Returns the power of all but drag.
    EnergyFlow compute(const Scene& scene, const Configuration& configuration, std::span<const int> bodies,
                       std::span<const int> loads, double time);
};

} // namespace impetus::rigid
