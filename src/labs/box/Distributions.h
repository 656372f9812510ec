#pragma once

#include "model/ChartSpec.h"

namespace impetus::box {

// Each is a histogram of the balls, and the density of an ideal gas at their temperature kT, the mean kinetic energy.

/// The 2D Maxwell–Boltzmann density is (v/σ²)·exp(−v²/2σ²), with σ² = kT/m.
std::vector<Series> plotSpeedDistribution(const Snapshot& snapshot);

/// The barometric density is proportional to exp(−mgy/kT).
std::vector<Series> plotHeightDistribution(const Snapshot& snapshot);

} // namespace impetus::box
