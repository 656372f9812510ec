#include "run/Sampling.h"

namespace impetus {

double computeSampleInterval(const Experiment& experiment, double span)
{
    return span / (experiment.scene.bodies.size() > 1000 ? 100 : 2000);
}

bool advanceWithSampling(SimulationRunner& runner, double endTime, double interval, Deadline deadline,
                         const SampleSink& sink)
{
    // Inelastic collapse and large systems both produce more discontinuities than a chart can resolve.
    const int maxDiscontinuityCount = runner.getExperiment()->scene.bodies.size() > maxDetailedBodyCount ? 0 : 128;

    const bool includesMeasures = runner.getExperiment()->dashboard.hasChartOfMeasure();
    const auto sampleAt = [&](double time) {
        const bool hasReachedTime = runner.advance(time, deadline);
        sink(runner.createSample(includesMeasures));
        return hasReachedTime;
    };
    do {
        const double intervalEndTime =
            std::min(endTime, std::max(runner.getTime() + interval, std::nextafter(runner.getTime(), infinity)));
        for (int discontinuityCount = 0; discontinuityCount < maxDiscontinuityCount;) {
            const double nextTime =
                std::min(runner.getNextDiscontinuityTime(), std::max(runner.getTime(), runner.getStepEndTime()));
            if (nextTime >= intervalEndTime)
                break;
            if (nextTime == runner.getNextDiscontinuityTime()) {
                ++discontinuityCount;
                if (!sampleAt(nextTime) || !sampleAt(std::nextafter(nextTime, infinity)) || Clock::now() >= deadline)
                    return false;
            } else if (!runner.advance(std::nextafter(nextTime, infinity), deadline) || Clock::now() >= deadline) {
                sink(runner.createSample(includesMeasures)); // the deadline expired before the next step was searched
                return false;
            }
        }
        if (!sampleAt(intervalEndTime))
            return false;
    } while (runner.getTime() < endTime && Clock::now() < deadline);
    return runner.getTime() >= endTime;
}

} // namespace impetus
