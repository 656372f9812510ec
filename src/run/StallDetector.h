#pragma once

#include "model/Text.h"

#include <chrono>
#include <optional>

namespace impetus {

/// Detects a run whose projected wall time exceeds 30 days.
class StallDetector {
public:
    /// Records that `elapsed` wall time advanced the run from `startTime` to `reachedTime`. Returns an error message if
    /// reaching `targetTime` is projected to exceed the limit.
    std::optional<Text> recordProgress(std::chrono::duration<double> elapsed, double startTime, double reachedTime,
                                       double targetTime);

private:
    double wallTime_ = 0; ///< Seconds since the last projection.
    double simulatedTime_ = 0;
};

} // namespace impetus
