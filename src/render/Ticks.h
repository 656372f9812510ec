#pragma once

#include "model/Units.h"
#include "physics/Range.h"

#include <QString>

#include <vector>

namespace impetus {

/// The multiples of `step` within `range`.
std::vector<double> findMultiples(Range range, double step);

/// Formats `value` with enough digits to distinguish ticks that are `step` apart.
QString formatTickLabel(double value, double step);

} // namespace impetus
