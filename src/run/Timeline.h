#pragma once

#include "run/SimulationRunner.h"
#include "run/StallDetector.h"

namespace impetus {

/// The result of one Timeline::seek call.
struct SeekResult {
    Snapshot snapshot;
    bool reachedTarget = false;    ///< Whether the requested time was reached.
    double historyValidUntil = 0;  ///< Samples recorded after this time are invalid.
    std::vector<Snapshot> samples; ///< New samples to append after `historyValidUntil`.
    std::optional<Text> failure;   ///< The error message if the run cannot continue.
};

/// Seeks to any time of any experiment. Checkpoints, limited to `byteBudget` bytes, minimise the replay.
class Timeline {
public:
    enum class SeekMode {
        Jump, ///< Keeps the recorded samples, so that seeking back and forth is fast.
        Play, ///< Re-records from the current time, with at least one sample per seek.
    };

    explicit Timeline(std::size_t byteBudget = std::size_t{64} << 20) : byteBudget_(byteBudget) {}

    SeekResult seek(const ExperimentPtr& experiment, double time, Deadline deadline = Deadline::max(),
                    SeekMode mode = SeekMode::Jump);

    /// Returns a runner at or before `time`, for the experiment of the last `seek`.
    SimulationRunner getRunnerBefore(double time) const;
    std::size_t getCheckpointCount() const { return checkpoints_.size(); }

private:
    struct Checkpoint {
        SimulationRunner runner;
        Clock::duration computeTime; ///< Wall time from the start of the run to this checkpoint.
    };

    void switchExperiment(const ExperimentPtr& experiment, double time);
    const Checkpoint& findCheckpointBefore(double time) const;
    void addCheckpoint();
    Snapshot restoreLastValidState();

    std::size_t byteBudget_;
    std::optional<Checkpoint> current_;
    std::vector<Checkpoint> checkpoints_; ///< Sorted by time; the first is at time 0.
    StallDetector stallDetector_;
    Clock::duration copyTime_{};
    double recordedUntil_ = -infinity;
    bool historyIsStale_ = false;
};

} // namespace impetus
