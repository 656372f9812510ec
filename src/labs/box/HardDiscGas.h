#pragma once

#include "model/State.h"

namespace impetus::box {

/// The equilibrium state of equal elastic discs in a box without gravity.
struct HardDiscGas {
    double pressure = 0;
    double compressibilityFactor = 1; ///< Z: the pressure divided by that of an ideal gas.
    double relativeError = 0;         ///< A bound on the error of the equation of state.
};

/// Empty if the radii differ, or if the gas is too dense or the box too narrow for the equation of state.
std::optional<HardDiscGas> solveHardDiscGas(const State& state, Vec2 boxSize);

} // namespace impetus::box
