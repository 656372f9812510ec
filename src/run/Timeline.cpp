#include "run/Timeline.h"

#include "model/Error.h"
#include "run/Sampling.h"

#include <utility>

namespace impetus {

namespace {

/// The earliest time that is visible in a chart at `time`.
double getChartStartTime(const Experiment& experiment, double time)
{
    return time - 2 * experiment.duration;
}

} // namespace

SeekResult Timeline::seek(const ExperimentPtr& experiment, double time, Deadline deadline, SeekMode mode)
{
    switchExperiment(experiment, time);
    if (mode == SeekMode::Play)
        recordedUntil_ = std::min(recordedUntil_, current_->runner.getTime());
    // A later checkpoint shortens the replay, but must not skip samples that the charts need.
    const Checkpoint& start =
        findCheckpointBefore(std::min(time, std::max(recordedUntil_, getChartStartTime(*experiment, time))));
    if (current_->runner.getTime() > time || current_->runner.getTime() < start.runner.getTime())
        current_ = start;

    // The interval balances replay time against the time spent copying checkpoints.
    const auto checkpointInterval = std::max<Clock::duration>(std::chrono::milliseconds(20), 20 * copyTime_);
    if (current_->computeTime - checkpoints_.back().computeTime > checkpointInterval)
        addCheckpoint();

    SimulationRunner& runner = current_->runner;
    SeekResult result{.historyValidUntil = std::exchange(historyIsStale_, false) ? -infinity : recordedUntil_};
    const Clock::time_point wallStartTime = Clock::now();
    const double startTime = runner.getTime();
    try {
        result.reachedTarget = runner.advance(std::clamp(recordedUntil_, 0.0, time), deadline);
        if (result.reachedTarget && time > recordedUntil_) {
            const auto recordSample = [&](Snapshot sample) { result.samples.push_back(std::move(sample)); };
            if (recordedUntil_ < 0)
                recordSample(runner.createSnapshot());
            const double interval =
                computeSampleInterval(*experiment, std::max(experiment->duration, time - runner.getTime()));
            result.reachedTarget = advanceWithSampling(runner, time, interval, deadline, recordSample);
            recordedUntil_ = runner.getTime();
        }
        result.snapshot =
            result.samples.empty() ? runner.createSnapshot() : runner.completeSample(result.samples.back());
        current_->computeTime += Clock::now() - wallStartTime;
        if (result.reachedTarget)
            stallDetector_ = {};
        else
            result.failure =
                stallDetector_.recordProgress(Clock::now() - wallStartTime, startTime, runner.getTime(), time);
    } catch (const RunError& error) {
        result.reachedTarget = false;
        result.snapshot = restoreLastValidState();
        result.failure = error.getMessage();
        recordedUntil_ = current_->runner.getTime();
    }
    return result;
}

/// A failed step leaves the runner invalid, so this replays from a checkpoint to just before the failure.
Snapshot Timeline::restoreLastValidState()
{
    const double lastValidTime = std::max(0.0, std::nextafter(current_->runner.getTime(), -infinity));
    try {
        current_ = findCheckpointBefore(lastValidTime);
        if (lastValidTime > 0)
            current_->runner.advance(lastValidTime);
        return current_->runner.createSnapshot();
    } catch (const RunError&) { // the replay evaluated the failed step
        current_ = checkpoints_.front();
        return current_->runner.createSnapshot();
    }
}

/// Discards the checkpoints and recorded samples that are invalid for `experiment`.
void Timeline::switchExperiment(const ExperimentPtr& experiment, double time)
{
    if (current_ && current_->runner.getExperiment() == experiment)
        return;
    stallDetector_ = {};
    const ExperimentPtr previousExperiment = current_ ? current_->runner.getExperiment() : experiment;
    recordedUntil_ = std::min(recordedUntil_, findDivergenceTime(*previousExperiment, *experiment));
    std::erase_if(checkpoints_,
                  [&](Checkpoint& checkpoint) { return !checkpoint.runner.trySetExperiment(experiment); });
    if (checkpoints_.empty())
        checkpoints_.push_back({SimulationRunner(experiment), {}});
    if (current_ && current_->runner.trySetExperiment(experiment))
        addCheckpoint(); // further edits of a slider drag will seek to this time again
    else
        current_ = findCheckpointBefore(std::min(time, recordedUntil_));

    // A new chart or selection needs other curves. A selection's start at `time` if a replay would be slow.
    const bool hasNewChart = std::ranges::any_of(experiment->dashboard.charts, [&](const ChartDefinition& chart) {
        return chart.isCustom() && !std::ranges::contains(previousExperiment->dashboard.charts, chart);
    });
    if (hasNewChart || previousExperiment->selectedBodyIds != experiment->selectedBodyIds) {
        historyIsStale_ = true;
        const Checkpoint& start = findCheckpointBefore(getChartStartTime(*experiment, time));
        const bool replays = hasNewChart || current_->computeTime - start.computeTime < std::chrono::milliseconds(150);
        recordedUntil_ = replays ? -infinity : std::min(recordedUntil_, time);
        if (replays)
            current_ = start;
    }
}

const Timeline::Checkpoint& Timeline::findCheckpointBefore(double time) const
{
    return *(std::ranges::upper_bound(checkpoints_.begin() + 1, checkpoints_.end(), time, {},
                                      [](const Checkpoint& checkpoint) { return checkpoint.runner.getTime(); }) -
             1);
}

SimulationRunner Timeline::getRunnerBefore(double time) const
{
    const SimulationRunner& checkpointRunner = findCheckpointBefore(time).runner;
    return current_->runner.getTime() <= time && current_->runner.getTime() > checkpointRunner.getTime()
               ? current_->runner
               : checkpointRunner;
}

void Timeline::addCheckpoint()
{
    if (current_->runner.getTime() <= checkpoints_.back().runner.getTime())
        return;
    const Clock::time_point start = Clock::now();
    checkpoints_.push_back(*current_);
    copyTime_ = Clock::now() - start;

    const Experiment& experiment = *current_->runner.getExperiment();
    const std::size_t bodyCount = experiment.scene.bodies.size();
    const std::size_t bytesPerCheckpoint =
        16'000 + 500 * bodyCount + (bodyCount <= maxDetailedBodyCount ? 70 * bodyCount * bodyCount : 0);
    if (checkpoints_.size() <= std::max<std::size_t>(3, byteBudget_ / bytesPerCheckpoint))
        return;
    // Evicts the checkpoint whose removal leaves the shortest replay.
    const auto getReplayTimeWithout = [&](std::size_t i) {
        return checkpoints_[i + 1].computeTime - checkpoints_[i - 1].computeTime;
    };
    std::size_t evictedIndex = 1;
    for (std::size_t i = 2; i + 1 < checkpoints_.size(); ++i) {
        if (getReplayTimeWithout(i) < getReplayTimeWithout(evictedIndex))
            evictedIndex = i;
    }
    checkpoints_.erase(checkpoints_.begin() + evictedIndex);
}

} // namespace impetus
