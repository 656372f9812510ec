#pragma once

#include "model/Experiment.h"

namespace impetus::gravity {

/// Returns the element of `values` that `tailFraction` of the elements exceed.
double computeUpperQuantile(double tailFraction, std::vector<double> values);

/// The mass, length and speed scales of a system of any magnitude. Outliers are ignored in a large system.
struct CharacteristicScales {
    CharacteristicScales(const std::vector<BodyState>& bodies, double gravity);

    double mass = 0;
    Vec2 centre; ///< Centre of mass.
    Vec2 centreVelocity;
    double size = 0; ///< Radius about `centre`.
    double speed = 0;

    /// Returns the period of an orbit of radius `size`.
    double getPeriod() const;
};

} // namespace impetus::gravity
