#include "run/StallDetector.h"

#include "model/Units.h"
#include "physics/Astronomy.h"

#include <utility>

namespace impetus {

std::optional<Text> StallDetector::recordProgress(std::chrono::duration<double> elapsed, double startTime,
                                                  double reachedTime, double targetTime)
{
    // Both limits are large because a run can be temporarily slow, e.g. until a pile comes to rest.
    constexpr double measurementPeriod = 30;
    constexpr double maxWallTime = 30 * astronomy::day;

    wallTime_ += elapsed.count();
    simulatedTime_ += reachedTime - startTime;
    if (wallTime_ < measurementPeriod)
        return std::nullopt;
    const double projectedAdvance = maxWallTime * std::exchange(simulatedTime_, 0) / std::exchange(wallTime_, 0);
    if (targetTime - reachedTime <= projectedAdvance)
        return std::nullopt;
    return Text::tr("The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a "
                    "shorter time, fewer bodies or milder settings.")
        .withArguments(formatQuantity(reachedTime, Quantity::Time), formatQuantity(targetTime, Quantity::Time));
}

} // namespace impetus
