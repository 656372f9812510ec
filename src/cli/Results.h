#pragma once

#include "model/Snapshot.h"

namespace impetus {

/// Machine-readable results, with every number at full precision.
std::string formatResultsAsJson(const Snapshot& snapshot);

/// A short human-readable summary of the results.
std::string formatResultsAsSummary(const Snapshot& snapshot);

} // namespace impetus
