#pragma once

#include "run/Timeline.h"

namespace impetus {

struct ReferenceSeekResult {
    SeekResult atCurrentTime; ///< At the displayed time; provides the bodies.
    SeekResult atEndTime;     ///< At the end of the run; provides the curves.

    bool isComplete() const
    {
        return (atCurrentTime.reachedTarget || atCurrentTime.failure) && (atEndTime.reachedTarget || atEndTime.failure);
    }
};

/// Simulates an experiment's reference runs in step with the current run.
class ReferenceRuns {
public:
    std::vector<ReferenceSeekResult> seek(const Experiment& experiment, double time, Deadline deadline);

private:
    static constexpr std::size_t byteBudgetPerRun = std::size_t{8} << 20;

    struct ReferenceRun {
        ExperimentPtr experiment;
        Timeline currentTimeline{byteBudgetPerRun};
        Timeline endTimeline{0};
    };

    std::vector<ReferenceRun> runs_;
};

} // namespace impetus
