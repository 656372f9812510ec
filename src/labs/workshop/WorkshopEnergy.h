#pragma once

#include "model/Lab.h"

namespace impetus::workshop {

inline constexpr const char* energyKindsChartId = "energy_kinds";

/// Returns `specs` with the translational, rotational, gravitational and elastic energy of the scene.
std::vector<ObservableSpec> appendEnergyObservables(std::vector<ObservableSpec> specs);
/// Returns `charts` with the chart of those energies, which the energy bars show too.
std::vector<ChartSpec> appendEnergyKindsChart(std::vector<ChartSpec> charts);

} // namespace impetus::workshop
