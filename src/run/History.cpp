#include "run/History.h"

#include "model/RunLabels.h"
#include "run/Sampling.h"

#include <ranges>

namespace impetus {

namespace {

void appendTransitions(const State& state, std::vector<TransitionEvent>& transitions)
{
    for (const TransitionEvent& event : state.transitions.getRecentEvents()) {
        if (transitions.empty() ||
            (event.time >= transitions.back().time &&
             !std::ranges::contains(std::ranges::equal_range(transitions, event.time, {}, &TransitionEvent::time),
                                    event)))
            transitions.push_back(event);
    }
    if (transitions.size() <= History::maxTransitionCount)
        return;
    const double binWidth = 2 * state.time / History::maxTransitionCount;
    const auto getBin = [&](const TransitionEvent& event) { return std::floor(event.time / binWidth); };
    // The last event of each bin stays, so that the removed ones are not appended again.
    transitions.erase(transitions.begin(),
                      std::ranges::unique(transitions | std::views::reverse, {}, getBin).begin().base());
}

} // namespace

void History::appendSample(const Snapshot& sample)
{
    constexpr std::size_t maxCollisionTimeCount = 4000;
    const State& state = sample.state;
    timeSeries.appendSample(sample);
    trails.appendSample(*sample.experiment, state);
    appendTransitions(state, transitions);
    for (const ContactEvent& event : state.contacts.getRecentEvents()) {
        if (state.bodies.size() <= maxDetailedBodyCount &&
            (collisionTimes.empty() || event.time > collisionTimes.back()))
            collisionTimes.push_back(event.time);
    }
    if (collisionTimes.size() > maxCollisionTimeCount) {
        const double binWidth = 2 * state.time / maxCollisionTimeCount;
        const auto isSameBin = [&](double a, double b) { return std::floor(a / binWidth) == std::floor(b / binWidth); };
        collisionTimes.erase(std::ranges::unique(collisionTimes, isSameBin).begin(), collisionTimes.end());
    }
}

void History::applySeekResult(SeekResult result)
{
    timeSeries.truncateAfter(result.historyValidUntil);
    trails.truncateAfter(result.historyValidUntil);
    collisionTimes.erase(std::ranges::lower_bound(collisionTimes, result.historyValidUntil), collisionTimes.end());
    transitions.erase(std::ranges::lower_bound(transitions, result.historyValidUntil, {}, &TransitionEvent::time),
                      transitions.end());
    for (const Snapshot& sample : result.samples)
        appendSample(sample);
    currentSnapshot = std::move(result.snapshot);
}

void History::applySeekResult(std::vector<ReferenceSeekResult> results)
{
    referenceHistories.resize(results.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
        ReferenceHistory& reference = referenceHistories[i];
        SeekResult& endResult = results[i].atEndTime;
        reference.timeSeries.truncateAfter(endResult.historyValidUntil);
        reference.paths.truncateAfter(endResult.historyValidUntil);
        for (const Snapshot& sample : endResult.samples) {
            reference.timeSeries.appendSample(sample);
            reference.paths.appendPathSample(*sample.experiment, sample.state);
        }
        reference.finalSnapshot = std::move(endResult.snapshot);
        reference.currentState = results[i].atCurrentTime.reachedTarget
                                     ? std::optional(std::move(results[i].atCurrentTime.snapshot.state))
                                     : std::nullopt;
    }
    if (std::exchange(labelledExperiment, currentSnapshot.experiment) == currentSnapshot.experiment)
        return;
    const std::vector<Text> labels = createRunLabels(*labelledExperiment);
    for (const auto& [reference, label] : std::views::zip(referenceHistories, labels))
        reference.label = label;
    runLabel = results.empty() ? Text() : labels.back();
}

Plot History::createPlot(const ChartSpec& chart, std::optional<Range> timeSpan) const
{
    const Range span =
        timeSpan.value_or(computeTimeWindow(currentSnapshot.state.time, currentSnapshot.experiment->duration));
    Plot plot = timeSeries.createPlot(chart, currentSnapshot, span);
    plot.runLabel = runLabel;
    for (std::size_t i = 0; i < referenceHistories.size(); ++i) {
        plot.referenceLabels.push_back(referenceHistories[i].label);
        for (Series& series :
             referenceHistories[i].timeSeries.createPlot(chart, referenceHistories[i].finalSnapshot, span).series) {
            series.referenceRunIndex = static_cast<int>(i);
            plot.series.push_back(std::move(series));
        }
    }
    std::set<std::string> visibleKeys;
    for (const Series& series : plot.series) {
        if (!series.omittedWhileZero || std::ranges::any_of(series.points, [](Vec2 point) { return point.y != 0; }))
            visibleKeys.insert(series.key);
    }
    std::erase_if(plot.series, [&](const Series& series) { return !visibleKeys.contains(series.key); });
    return plot;
}

Plot History::createFullRangePlot(const ChartSpec& chart) const
{
    const double time = currentSnapshot.state.time;
    return createPlot(chart, time > 0 ? std::optional(Range{0, time}) : std::nullopt);
}

HistoryRecorder::HistoryRecorder(const Experiment& experiment, double endTime)
    : endTime_(endTime), interval_(computeSampleInterval(experiment, endTime))
{
}

bool HistoryRecorder::advance(SimulationRunner& runner, double endTime, Deadline deadline)
{
    const auto recordSample = [&](const Snapshot& sample) {
        const State& state = sample.state;
        // The caller may stop far more often than a chart needs a point.
        if (state.time == endTime && endTime < endTime_ && state.time - lastSampleTime_ < interval_)
            return;
        lastSampleTime_ = state.time;
        history_.appendSample(sample);
    };
    if (lastSampleTime_ < 0)
        recordSample(runner.createSnapshot());
    return advanceWithSampling(runner, endTime, interval_, deadline, recordSample);
}

History HistoryRecorder::finishRecording(SimulationRunner& runner, const ProgressCallback& reportProgress)
{
    runToCompletion(runner, endTime_, reportProgress,
                    [&](Deadline deadline) { return advance(runner, endTime_, deadline); });
    history_.currentSnapshot = runner.createSnapshot();

    ReferenceRuns referenceRuns;
    runToCompletion(runner, endTime_, reportProgress, [&](Deadline deadline) {
        std::vector<ReferenceSeekResult> results = referenceRuns.seek(*runner.getExperiment(), endTime_, deadline);
        const bool allComplete = std::ranges::all_of(results, &ReferenceSeekResult::isComplete);
        history_.applySeekResult(std::move(results));
        return allComplete;
    });
    return std::move(history_);
}

History computeHistory(const ExperimentPtr& experiment, double endTime, const ProgressCallback& reportProgress)
{
    SimulationRunner runner(experiment);
    return HistoryRecorder(*experiment, endTime).finishRecording(runner, reportProgress);
}

} // namespace impetus
