#pragma once

#include "run/Sweep.h"
#include "session/Job.h"

namespace impetus {

/// Runs a session's sweep in the background, and stores the last complete result.
class SweepController : public QObject {
    Q_OBJECT

public:
    struct SweepResult {
        Sweep sweep;
        ExperimentPtr experiment;
        std::vector<Sweep::Point> points;
    };

    SweepController();

    /// Requires that no sweep is running.
    void startSweep(const Sweep& sweep, const ExperimentPtr& experiment);
    void cancelSweep() { job_.cancel(); }

    bool isRunning() const { return job_.isActive(); }
    std::size_t getRunCount() const { return runCount_; }
    std::size_t getCompletedRunCount() const { return static_cast<std::size_t>(job_.getProgress()); }
    const std::optional<SweepResult>& getResult() const { return result_; }

Q_SIGNALS:
    void runningChanged();
    void resultChanged();
    void errorOccurred(const impetus::Text& message);

private:
    void handleJobFinished();

    Job<SweepResult> job_;
    std::size_t runCount_ = 0;
    std::optional<SweepResult> result_;
};

} // namespace impetus
