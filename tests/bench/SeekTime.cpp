#include "bench/Bench.h"
#include "run/History.h"

#include <QCoreApplication>

#include <print>

namespace impetus::test {

void benchmarkSeekTime()
{
    std::println("{:<24} {:>12} {:>10}", "", "slowest, ms", "checkpoints");
    for (const char* name : {"stack/two-ideal", "cradle", "box", "forces", "gravity/solar-system"}) {
        const ExperimentPtr experiment = makeSharedExperiment(loadTestExperiment(name));
        Timeline timeline;
        History history;
        const auto seekTo = [&](double time) {
            for (bool reachedTarget = false; !reachedTarget;) {
                SeekResult seekResult = timeline.seek(experiment, time, Clock::now() + std::chrono::milliseconds(12));
                reachedTarget = seekResult.reachedTarget;
                history.applySeekResult(std::move(seekResult));
            }
        };
        const double endTime = 3600 * experiment->playbackRate;
        seekTo(endTime);
        TestRandom random(1);
        std::chrono::duration<double, std::milli> maxSeekTime{};
        for (int trial = 0; trial < 40; ++trial) {
            const Clock::time_point start = Clock::now();
            seekTo(random.generateUniform(0, endTime));
            maxSeekTime = std::max<decltype(maxSeekTime)>(maxSeekTime, Clock::now() - start);
        }
        std::println("{:<24} {:12.1f} {:10}", name, maxSeekTime.count(), timeline.getCheckpointCount());
    }
}

} // namespace impetus::test
