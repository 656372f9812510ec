#pragma once

#include "run/ReferenceRuns.h"
#include "run/TimeSeriesRecorder.h"
#include "run/Trails.h"

namespace impetus {

/// A snapshot with its recorded past: the input of the scene and the charts.
/// After a rewind it also holds later samples, which are not shown.
struct History {
    /// The recording of a reference run.
    struct ReferenceHistory {
        Text label;
        std::optional<State> currentState; ///< Empty while it is catching up.
        Snapshot finalSnapshot;
        TimeSeriesRecorder timeSeries;
        Trails paths;
    };

    static constexpr std::size_t maxTransitionCount = 2000;

    Snapshot currentSnapshot;
    TimeSeriesRecorder timeSeries;
    Trails trails;
    std::vector<double> collisionTimes;       ///< Decimated in a long run, and empty in a large system.
    std::vector<TransitionEvent> transitions; ///< Sorted by time, and decimated in a long run.
    std::vector<ReferenceHistory> referenceHistories;
    Text runLabel;                    ///< Empty without reference runs.
    ExperimentPtr labelledExperiment; ///< The one that the labels were created for.

    void applySeekResult(SeekResult result);
    void applySeekResult(std::vector<ReferenceSeekResult> results);
    void appendSample(const Snapshot& sample);

    /// `timeSpan` defaults to a window that follows the run.
    Plot createPlot(const ChartSpec& chart, std::optional<Range> timeSpan = {}) const;
    /// The time axis spans only the simulated interval.
    Plot createFullRangePlot(const ChartSpec& chart) const;
};

/// Records the history of a run up to `endTime`, while its caller stops the run wherever it needs to.
class HistoryRecorder {
public:
    HistoryRecorder(const Experiment& experiment, double endTime);

    /// Like SimulationRunner::advance.
    bool advance(SimulationRunner& runner, double endTime, Deadline deadline);
    /// Runs to the end time, and then the reference runs. Throws RunError.
    History finishRecording(SimulationRunner& runner, const ProgressCallback& reportProgress);

private:
    History history_;
    double endTime_;
    double interval_;
    double lastSampleTime_ = -infinity;
};

/// The history of a whole run, with its reference runs. Throws RunError.
History computeHistory(const ExperimentPtr& experiment, double endTime, const ProgressCallback& reportProgress);

} // namespace impetus
