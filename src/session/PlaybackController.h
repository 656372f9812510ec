#pragma once

#include "model/SceneOverlay.h"
#include "run/CollisionRecord.h"
#include "run/History.h"
#include "run/Timeline.h"
#include "session/Job.h"

#include <QTimer>

namespace impetus {

/// Plays an experiment in sync with the wall clock. A timer requests each frame and a worker thread computes it, so the
/// GUI stays responsive however long the physics takes.
class PlaybackController : public QObject {
    Q_OBJECT

public:
    explicit PlaybackController(ExperimentPtr experiment);

    const History& getHistory() const { return history_; }
    const Snapshot& getSnapshot() const { return history_.currentSnapshot; }

    /// The lab's overlay for `getSnapshot()`. The worker computes it, because that is slow for a large system.
    const SceneOverlay& getOverlay() const { return overlay_; }
    /// The target time of a pending seek, or else the displayed time.
    double getTime() const { return pendingSeekTime_.value_or(getSnapshot().state.time); }
    void seek(ExperimentPtr experiment, double time);

    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);
    /// Starts playback, and pauses exactly at `time`.
    void playUntil(double time);
    /// Steps one frame forwards (`direction` = +1) or backwards (−1).
    void step(int direction = 1);
    /// Pauses at the next (`direction` = +1) or previous (−1) collision, and emits `collisionFound`.
    void findCollision(int direction);
    double getMaxReachedTime() const { return maxReachedTime_; }

    /// Whether playback has paused automatically at the experiment's `duration`.
    bool isFinished() const;

    /// Whether no worker task is pending, so that the snapshot is up to date.
    bool isIdle() const { return !job_.isActive(); }

    double getSpeed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }

    /// The achieved playback speed. Empty while paused, or if it matches `getSpeed()`.
    std::optional<double> getActualSpeed() const;

    void setSlowAtImpacts(bool enabled) { slowAtImpacts_ = enabled; }
    bool isInSlowMotion() const;

    /// Playback is suspended while `visible` is false, and resumes from the same time.
    void setVisible(bool visible);

Q_SIGNALS:
    void frameReady();
    void playingChanged(bool playing);
    void playbackFailed(const impetus::Text& reason);
    void collisionFound(const impetus::CollisionRecord& collision);

private:
    /// Owned by the worker thread while `job_` is active.
    struct WorkerState {
        Timeline timeline;
        ReferenceRuns referenceRuns;
    };

    struct WorkerResult {
        SeekResult seekResult;
        SceneOverlay overlay;
        std::vector<ReferenceSeekResult> referenceResults;
        CollisionSearchResult searchResult;
    };

    void handleTick();
    double getNextStopTime(double startTime) const;
    double computeTargetTime(double wallSeconds) const;
    double getSimulationRate() const;
    void requestFrame(double time, Timeline::SeekMode seekMode = Timeline::SeekMode::Jump);
    static WorkerResult computeFrame(WorkerState& workerState, const ExperimentPtr& experiment, double time,
                                     Timeline::SeekMode seekMode, int searchDirection);
    void handleJobFinished();
    void handleWorkerResult(WorkerResult result, bool isCurrent);

    void updateTimer();

    ExperimentPtr experiment_;
    std::shared_ptr<WorkerState> workerState_ = std::make_shared<WorkerState>();
    History history_;
    SceneOverlay overlay_;
    QTimer timer_;
    Job<WorkerResult> job_;
    std::optional<double> pendingSeekTime_;
    int searchDirection_ = 0; ///< Of the pending collision search: +1, −1, or 0 for none.
    double maxReachedTime_ = 0;
    std::optional<double> stopTime_; ///< Set by `playUntil`.
    bool tickMissed_ = false;
    bool resultStale_ = false; ///< A later seek has superseded the worker's task.
    bool playing_ = false;
    bool visible_ = true;
    bool slowAtImpacts_ = false;
    double speed_ = 1;

    Clock::time_point lastTickTime_;
    /// Exponentially decaying sums of simulation time. Their ratio is the recent fraction of the requested speed.
    double requestedSimulationTime_ = 0;
    double achievedSimulationTime_ = 0;
};

} // namespace impetus
