#pragma once

#include "model/ChartSpec.h"

namespace impetus::workshop {

std::vector<ObservableSpec> createObservableSpecs();
std::vector<ChartSpec> createChartSpecs();

} // namespace impetus::workshop
