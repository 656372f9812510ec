#include "run/TimeSeriesRecorder.h"

#include "model/DashboardCharts.h"
#include "model/Palette.h"
#include "run/Polyline.h"

#include <format>
#include <ranges>

namespace impetus {

namespace {

std::optional<Rgb> selectSeriesColor(const Channel& channel, const Owner& owner, const Experiment& experiment)
{
    if (!channel.color && channel.scope == Channel::Scope::EachBody)
        return experiment.getBodyColor(*owner.bodyId);
    if (!channel.color && channel.scope == Channel::Scope::EachLink)
        return palette::bodies[experiment.findLinkIndex(*owner.linkId) % palette::bodies.size()];
    return channel.color;
}

void appendBoundedPoint(std::vector<Vec2>& curve, Vec2 point)
{
    constexpr std::size_t maxPointsPerCurve = TimeSeriesRecorder::maxPointsPerCurve;
    if (!curve.empty() && curve.back() == point)
        return;
    if (curve.size() == maxPointsPerCurve) {
        const std::size_t oldPointCount = maxPointsPerCurve * 5 / 8;
        std::vector<Vec2> decimated = computeEnvelope(std::span(curve).first(oldPointCount), maxPointsPerCurve / 12);
        decimated.insert(decimated.end(), curve.begin() + oldPointCount, curve.end());
        curve = std::move(decimated);
    }
    curve.push_back(point);
}

} // namespace

Range computeTimeWindow(double time, double duration)
{
    if (duration <= 0)
        duration = std::max(time, 1e-3);
    if (time <= duration)
        return {0, duration};
    const double end = std::ceil(2 * time / duration) * duration / 2;
    return {std::max(0.0, end - 2 * duration), end};
}

void TimeSeriesRecorder::appendSample(const Snapshot& sample)
{
    const Experiment& experiment = *sample.experiment;
    for (const Channel& channel :
         experiment.lab->charts | std::views::transform(&ChartSpec::channels) | std::views::join) {
        for (const Observable& observable : listChannelObservables(channel, experiment, sample.state))
            appendCurvePoint(observable, sample);
    }
    for (const ChartDefinition& chart : experiment.dashboard.charts) {
        for (const LabelledObservable& curve : chart.curves)
            chart.xObservable ? appendPathPoint(curve.observable, *chart.xObservable, sample)
                              : appendCurvePoint(curve.observable, sample);
    }
    for (const LabelledObservable& readout : experiment.dashboard.readouts) { // their ranges select their units
        if (!readout.observable.spec->isMeasure())
            appendCurvePoint(readout.observable, sample);
    }
}

void TimeSeriesRecorder::appendCurvePoint(const Observable& observable, const Snapshot& sample)
{
    const std::optional<double> value = observable.evaluate(sample);
    if (!value)
        return;
    appendBoundedPoint(curves_[observable], {sample.state.time, *value});
    if (sample.experiment->dashboard.theory.formulas.empty())
        return;
    if (const std::optional<double> theoreticalValue = observable.findTheoreticalValue(sample))
        appendBoundedPoint(theoryCurves_[observable], {sample.state.time, *theoreticalValue});
}

void TimeSeriesRecorder::appendPathPoint(const Observable& y, const Observable& x, const Snapshot& sample)
{
    const std::optional<double> xValue = x.evaluate(sample);
    const std::optional<double> yValue = y.evaluate(sample);
    if (!xValue || !yValue)
        return;
    std::vector<PathPoint>& path = paths_[{y, x}];
    if (path.size() == maxPointsPerPath)
        path.erase(path.begin(), path.begin() + maxPointsPerPath / 4);
    path.push_back({sample.state.time, {*xValue, *yValue}});
}

void TimeSeriesRecorder::truncateAfter(double time)
{
    const auto truncateEntries = [&](auto& entries, auto timeMember) {
        for (auto& points : std::views::values(entries))
            points.erase(std::ranges::upper_bound(points, time, {}, timeMember), points.end());
        std::erase_if(entries, [](const auto& entry) { return entry.second.empty(); });
    };
    truncateEntries(curves_, &Vec2::x);
    truncateEntries(theoryCurves_, &Vec2::x);
    truncateEntries(paths_, &PathPoint::time);
}

Range TimeSeriesRecorder::computeValueRange(const Observable& observable) const
{
    Range range;
    if (const auto curve = curves_.find(observable); curve != curves_.end()) {
        for (const Vec2 point : curve->second)
            range.expandToInclude(point.y);
    }
    return range;
}

/// A channel of each body includes the bodies that were removed after `startTime`, the latest first up to the limit.
std::vector<Observable> TimeSeriesRecorder::listRecordedObservables(const Channel& channel, const Snapshot& snapshot,
                                                                    double startTime) const
{
    if (channel.scope != Channel::Scope::EachBody)
        return listChannelObservables(channel, *snapshot.experiment, snapshot.state);
    const ObservableSpec* spec = &channel.findSpec(snapshot.experiment->lab->observables);
    std::vector<Observable> observables;
    for (auto curve = curves_.lower_bound({spec}); curve != curves_.end() && curve->first.spec == spec; ++curve) {
        if (curve->second.back().x >= startTime)
            observables.push_back(curve->first);
    }
    if (observables.size() > maxBodyCurveCount) {
        std::ranges::stable_sort(observables, std::greater(),
                                 [&](const Observable& observable) { return curves_.at(observable).back().x; });
        observables.resize(maxBodyCurveCount);
        std::ranges::sort(observables);
    }
    return observables;
}

std::vector<Vec2> TimeSeriesRecorder::getCurvePoints(const Observable& observable, const Snapshot& snapshot) const
{
    const auto found = curves_.find(observable);
    if (found == curves_.end())
        return {};
    const std::vector<Vec2>& curve = found->second;
    const double time = snapshot.state.time;
    std::vector<Vec2> points(curve.begin(), std::ranges::upper_bound(curve, time, {}, &Vec2::x));
    // A time that was reached by a jump has no sample.
    if (const std::optional<double> value = curve.back().x > time ? observable.evaluate(snapshot) : std::nullopt)
        points.push_back({time, *value});
    return points;
}

std::vector<Vec2> TimeSeriesRecorder::getPathPoints(const Observable& y, const Observable& x, Range timeSpan) const
{
    const auto found = paths_.find({y, x});
    if (found == paths_.end())
        return {};
    return std::ranges::subrange(std::ranges::lower_bound(found->second, timeSpan.low, {}, &PathPoint::time),
                                 std::ranges::upper_bound(found->second, timeSpan.high, {}, &PathPoint::time)) |
           std::views::transform(&PathPoint::point) | std::ranges::to<std::vector>();
}

void TimeSeriesRecorder::addTheorySeries(const Observable& observable, double endTime, Plot& plot) const
{
    const auto found = theoryCurves_.find(observable);
    if (found == theoryCurves_.end())
        return;
    const std::vector<Vec2>& curve = found->second;
    const Series& measured = plot.series.back();
    plot.series.push_back({.key = measured.key,
                           .label = Text::tr("%1 (theory)").withArguments(measured.label),
                           .points = {curve.begin(), std::ranges::upper_bound(curve, endTime, {}, &Vec2::x)},
                           .omittedWhileZero = measured.omittedWhileZero,
                           .usesSecondaryAxis = measured.usesSecondaryAxis,
                           .isTheory = true});
}

Plot TimeSeriesRecorder::createPlot(const ChartSpec& chart, const Snapshot& snapshot, Range timeSpan) const
{
    if (chart.computeSeries)
        return {chart.title, chart.x, chart.y, chart.computeSeries(snapshot)};

    const Experiment& experiment = *snapshot.experiment;
    const std::optional<Observable>& x = chart.xObservable;
    const auto [firstId, secondId] = experiment.lab->getSubjectIds(experiment, snapshot.state);
    const Text firstName = experiment.getBodyName(firstId);
    const Text secondName = experiment.getBodyName(secondId);
    Plot plot{.title = chart.title,
              .x = chart.x,
              .y = {chart.y.label.withArguments(firstName, secondName), chart.y.quantity},
              .timeSpan = x ? std::nullopt : std::optional(timeSpan),
              .secondaryY = chart.secondaryY};
    for (const Channel& channel : chart.channels) {
        for (const Observable& observable : listRecordedObservables(channel, snapshot, timeSpan.low)) {
            const Owner owner =
                channel.scope == Channel::Scope::Subject ? Owner() : static_cast<const Owner&>(observable);
            const std::optional<int> bodyIndex =
                owner.bodyId.transform([&](BodyId id) { return experiment.findBodyIndex(id); });
            plot.series.push_back(
                {.key = owner.linkId || owner.isContact
                            ? observable.getKey(experiment)
                            : std::format("{}/{}", bodyIndex.value_or(-1), observable.spec->id),
                 .label = channel.label.withArguments(owner.isScene() ? firstName : owner.getOwnerName(experiment),
                                                      secondName),
                 .color = selectSeriesColor(channel, owner, experiment),
                 .style = x ? Series::Style::Path : Series::Style::Line,
                 .points =
                     x ? getPathPoints(observable, *x, {timeSpan.low, std::max(timeSpan.low, snapshot.state.time)})
                       : getCurvePoints(observable, snapshot),
                 .omittedWhileZero = channel.omittedWhileZero,
                 .bodyIndex = bodyIndex,
                 .usesSecondaryAxis = channel.usesSecondaryAxis});
            if (!x)
                addTheorySeries(observable, snapshot.state.time, plot);
        }
    }
    return plot;
}

} // namespace impetus
