#include "session/SweepController.h"

namespace impetus {
namespace {

/// A separate pool, so that a sweep cannot block the playback worker on a PC with few cores.
QThreadPool* getSweepThreadPool()
{
    static QThreadPool pool;
    return &pool;
}

std::optional<Text> describeMissingPoints(const Sweep& sweep, const std::vector<Sweep::Point>& points)
{
    const auto failedPoint =
        std::ranges::find_if(points, [](const Sweep::Point& point) { return point.errorMessage.has_value(); });
    if (failedPoint != points.end())
        return Text::tr("%1: %2").withArguments(formatQuantity(failedPoint->value, sweep.getProperty().spec->quantity),
                                                *failedPoint->errorMessage);
    if (std::ranges::none_of(points, [](const Sweep::Point& point) { return point.measured.has_value(); }))
        return Text::tr("No run got far enough to measure this. Try a longer duration, or another measure.");
    return std::nullopt;
}

} // namespace

SweepController::SweepController() : job_(getSweepThreadPool())
{
    job_.connectFinished(this, &SweepController::handleJobFinished);
}

void SweepController::startSweep(const Sweep& sweep, const ExperimentPtr& experiment)
{
    runCount_ = sweep.getRunCount();
    job_.start([sweep, experiment](const ProgressCallback& reportProgress) {
        return SweepResult{sweep, experiment, sweep.computePoints(reportProgress)};
    });
    Q_EMIT runningChanged();
}

void SweepController::handleJobFinished()
{
    Job<SweepResult>::Result result = job_.takeResult();
    Q_EMIT runningChanged();
    const std::optional<Text> message =
        result ? describeMissingPoints(result->sweep, result->points) : result.error().message;
    if (result) {
        result_ = *std::move(result);
        Q_EMIT resultChanged();
    }
    if (message)
        Q_EMIT errorOccurred(*message);
}

} // namespace impetus
