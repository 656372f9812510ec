#include "session/PlaybackController.h"

#include "model/Error.h"

namespace impetus {
namespace {

using namespace std::chrono_literals;

constexpr auto framePeriod = 16ms;
constexpr auto physicsBudget = 12ms;
constexpr auto searchBudget = 2s;
constexpr double impactWallSeconds = 4;

Text describeFailedSearch(const CollisionSearchResult& searchResult, int direction)
{
    const Text endTime = formatQuantity(searchResult.endTime, Quantity::Time);
    if (searchResult.isTimedOut)
        return Text::tr("The search for a collision timed out at %1. Search again to continue from there.")
            .withArguments(endTime);
    return direction > 0 ? Text::tr("No collision was found up to %1.").withArguments(endTime)
                         : Text::tr("No collision was found before this moment.");
}

} // namespace

PlaybackController::PlaybackController(ExperimentPtr experiment) : experiment_(std::move(experiment))
{
    // The first frame of a very large system can take seconds. Until it is ready, the initial body list is displayed.
    const bool deferFirstFrame = experiment_->scene.bodies.size() > 5000;
    if (deferFirstFrame) {
        history_.currentSnapshot = {
            experiment_, experiment_->scene.parameters, {.bodies = experiment_->scene.createBodyStates()}};
        history_.currentSnapshot.state.updateTotals();
    } else {
        history_.applySeekResult(workerState_->timeline.seek(experiment_, 0));
    }
    overlay_ = experiment_->lab->createOverlay(getSnapshot());
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(framePeriod);
    connect(&timer_, &QTimer::timeout, this, &PlaybackController::handleTick);
    job_.connectFinished(this, &PlaybackController::handleJobFinished);
    if (deferFirstFrame || !experiment_->referenceRuns.empty())
        seek(experiment_, 0);
}

void PlaybackController::seek(ExperimentPtr experiment, double time)
{
    const double divergenceTime = findDivergenceTime(*experiment_, *experiment);
    if (job_.isActive() && divergenceTime < 0) {
        job_.cancel();
        workerState_ = std::make_shared<WorkerState>();
    }
    maxReachedTime_ = std::clamp(divergenceTime, 0.0, maxReachedTime_);
    experiment_ = std::move(experiment);
    searchDirection_ = 0;
    pendingSeekTime_ = time;
    resultStale_ = job_.isActive();
    if (!job_.isActive())
        requestFrame(time);
}

void PlaybackController::setPlaying(bool playing)
{
    if (!playing)
        stopTime_.reset();
    if (std::exchange(playing_, playing) == playing)
        return;
    updateTimer();
    Q_EMIT playingChanged(playing);
}

void PlaybackController::playUntil(double time)
{
    stopTime_ = time;
    setPlaying(true);
}

void PlaybackController::setVisible(bool visible)
{
    visible_ = visible;
    updateTimer();
}

void PlaybackController::updateTimer()
{
    lastTickTime_ = Clock::now();
    requestedSimulationTime_ = achievedSimulationTime_ = 0;
    if (playing_ && visible_)
        timer_.start();
    else
        timer_.stop();
}

void PlaybackController::step(int direction)
{
    constexpr double frameSeconds = 0.02;
    setPlaying(false);
    seek(experiment_, direction > 0 ? computeTargetTime(frameSeconds)
                                    : std::max(0.0, getTime() - frameSeconds * getSimulationRate()));
}

void PlaybackController::findCollision(int direction)
{
    setPlaying(false);
    pendingSeekTime_ = getTime();
    searchDirection_ = direction;
    resultStale_ = job_.isActive();
    if (!job_.isActive())
        requestFrame(*pendingSeekTime_);
}

bool PlaybackController::isFinished() const
{
    return experiment_->pausesAtEnd && !playing_ && getTime() == experiment_->duration;
}

bool PlaybackController::isInSlowMotion() const
{
    const std::optional<Range>& impact = getSnapshot().analysis.impactInterval;
    return slowAtImpacts_ && impact && impact->low <= getTime() && getTime() < impact->high;
}

double PlaybackController::getSimulationRate() const
{
    const double selectedRate = speed_ * experiment_->playbackRate;
    return isInSlowMotion()
               ? std::min(selectedRate, getSnapshot().analysis.impactInterval->getSpan() / impactWallSeconds)
               : selectedRate;
}

std::optional<double> PlaybackController::getActualSpeed() const
{
    const double achievedFraction = achievedSimulationTime_ < 0.85 * requestedSimulationTime_
                                        ? achievedSimulationTime_ / requestedSimulationTime_
                                        : 1;
    if (!playing_ || (achievedFraction == 1 && !isInSlowMotion()))
        return std::nullopt;
    return achievedFraction * getSimulationRate() / experiment_->playbackRate;
}

double PlaybackController::getNextStopTime(double startTime) const
{
    if (stopTime_ && startTime < *stopTime_)
        return *stopTime_;
    return experiment_->pausesAtEnd && startTime < experiment_->duration ? experiment_->duration : infinity;
}

/// Returns the simulation time after `wallSeconds`, clamped to the start of slow motion and to the next stop time.
double PlaybackController::computeTargetTime(double wallSeconds) const
{
    const double startTime = getTime();
    double targetTime = startTime + wallSeconds * getSimulationRate();
    if (const auto& impact = getSnapshot().analysis.impactInterval; slowAtImpacts_ && impact && startTime < impact->low)
        targetTime = std::min(targetTime, impact->low);
    return std::min(targetTime, getNextStopTime(startTime));
}

void PlaybackController::handleTick()
{
    tickMissed_ = job_.isActive();
    if (job_.isActive())
        return;
    const Clock::time_point previousTickTime = std::exchange(lastTickTime_, Clock::now());
    const double elapsedSeconds = std::chrono::duration<double>(lastTickTime_ - previousTickTime).count();
    const double decayFactor = std::exp(-elapsedSeconds);
    requestedSimulationTime_ = decayFactor * requestedSimulationTime_ + (computeTargetTime(elapsedSeconds) - getTime());
    achievedSimulationTime_ *= decayFactor;
    // Each frame starts from the displayed time, so a backlog is dropped and never grows.
    requestFrame(computeTargetTime(std::min(elapsedSeconds, 0.1)), Timeline::SeekMode::Play);
}

void PlaybackController::requestFrame(double time, Timeline::SeekMode seekMode)
{
    job_.start([workerState = workerState_, experiment = experiment_, searchDirection = searchDirection_, time,
                seekMode](const ProgressCallback&) {
        return computeFrame(*workerState, experiment, time, seekMode, searchDirection);
    });
}

PlaybackController::WorkerResult PlaybackController::computeFrame(WorkerState& workerState,
                                                                  const ExperimentPtr& experiment, double time,
                                                                  Timeline::SeekMode seekMode, int searchDirection)
{
    const Deadline deadline = Clock::now() + physicsBudget;
    WorkerResult result{workerState.timeline.seek(experiment, time, deadline, seekMode)};
    result.overlay = experiment->lab->createOverlay(result.seekResult.snapshot);
    result.referenceResults =
        workerState.referenceRuns.seek(*experiment, result.seekResult.snapshot.state.time, deadline);
    try {
        if (searchDirection != 0 && result.seekResult.reachedTarget)
            result.searchResult = (searchDirection > 0 ? findNextCollision : findPreviousCollision)(
                workerState.timeline, time, Clock::now() + searchBudget);
    } catch (const RunError& error) {
        result.seekResult.failure = error.getMessage();
    }
    return result;
}

void PlaybackController::handleJobFinished()
{
    Job<WorkerResult>::Result result = job_.takeResult();
    const bool isCurrent = !std::exchange(resultStale_, false);
    if (result)
        return handleWorkerResult(*std::move(result), isCurrent);
    workerState_ = std::make_shared<WorkerState>(); // the interrupted task left it invalid
    if (!isCurrent || !result.error().message)
        return requestFrame(getTime());
    pendingSeekTime_.reset();
    searchDirection_ = 0;
    setPlaying(false);
    Q_EMIT playbackFailed(*result.error().message);
}

void PlaybackController::handleWorkerResult(WorkerResult result, bool isCurrent)
{
    const SeekResult& seekResult = result.seekResult;
    const std::optional<CollisionRecord>& collision = result.searchResult.collision;
    std::optional<Text> failure = isCurrent ? seekResult.failure : std::nullopt;
    const double previousTime = getSnapshot().state.time;
    const double newTime = seekResult.snapshot.state.time;
    const bool isPlaybackFrame = !pendingSeekTime_;
    const bool referenceRunsPending =
        !playing_ && !std::ranges::all_of(result.referenceResults, &ReferenceSeekResult::isComplete);
    if (isCurrent && (seekResult.reachedTarget || failure)) {
        // After a search timeout, seeks to the search's end time, so that the next search continues from it.
        pendingSeekTime_ = collision                        ? std::optional(collision->endTime)
                           : result.searchResult.isTimedOut ? std::optional(result.searchResult.endTime)
                           : referenceRunsPending           ? std::optional(newTime)
                                                            : std::nullopt;
        if (const int direction = std::exchange(searchDirection_, 0); direction != 0 && !collision && !failure)
            failure = describeFailedSearch(result.searchResult, direction);
    }
    maxReachedTime_ = isCurrent ? std::max(maxReachedTime_, newTime) : maxReachedTime_;
    overlay_ = std::move(result.overlay);
    history_.applySeekResult(std::move(result.seekResult));
    history_.applySeekResult(std::move(result.referenceResults));
    if (isPlaybackFrame)
        achievedSimulationTime_ += newTime - previousTime;
    if (failure || (isPlaybackFrame && newTime == getNextStopTime(previousTime)))
        setPlaying(false);
    if (pendingSeekTime_)
        requestFrame(*pendingSeekTime_);
    else if (tickMissed_ && timer_.isActive())
        handleTick(); // otherwise a slightly late frame would take two timer periods
    Q_EMIT frameReady();
    if (isCurrent && collision)
        Q_EMIT collisionFound(*collision);
    if (failure)
        Q_EMIT playbackFailed(*failure);
}

} // namespace impetus
