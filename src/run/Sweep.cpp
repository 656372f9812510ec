#include "run/Sweep.h"

#include "model/Error.h"
#include "model/Palette.h"
#include "model/SceneComparison.h"
#include "physics/Cancellation.h"

#include <array>
#include <atomic>
#include <mutex>

namespace impetus {

SweepRange suggestSweepRange(const Experiment& experiment, const PropertyPath& property)
{
    if (!property.spec->isNumber())
        return {};
    const Range range = experiment.dashboard.getControl(property).resolveSliderRange(experiment).sliderRange;
    const double span = range.getSpan() / selectDisplayUnit(property.spec->quantity, range.getMaxMagnitude()).siFactor;
    const double stepCount =
        span / std::max(roundUpStep(span / 30), property.spec->kind == ParamSpec::Kind::Integer ? 1.0 : 0.0);
    return {range, std::abs(stepCount - std::round(stepCount)) < 1e-6 ? std::round(stepCount) + 1 : 25};
}

PropertyPath suggestSweepProperty(const Experiment& experiment)
{
    for (const ControlDefinition& control : getAvailableDashboard(experiment).controls) {
        if (control.property.spec->isNumber())
            return control.property;
    }
    return {&*std::ranges::find(experiment.lab->parameters, ParamSpec::Kind::Real, &ParamSpec::kind)};
}

Observable suggestSweepMeasure(const Experiment& experiment)
{
    const std::vector<LabelledObservable> readouts = getAvailableDashboard(experiment).readouts;
    return readouts.empty() ? Observable(&experiment.lab->observables.getSceneSpecs().front())
                            : readouts.front().observable;
}

Sweep::Sweep(Experiment experiment, PropertyPath property, double firstValue, double lastValue, double runCount,
             Observable measure, double endTime)
    : experiment_(std::move(experiment)), property_(property), measure_(measure), endTime_(endTime)
{
    static const ParamSpec runCountSpec{.kind = ParamSpec::Kind::Integer, .validRange = {1, 100'000}};
    const ParamSpec& spec = *property.spec;
    if (!spec.isNumber())
        throw InputError(Text::tr("Only a number can be swept, and “%1” is a choice.").withArguments(spec.id));
    property.requireExistence(experiment_);
    if (spec.updatePolicy != ParamSpec::UpdatePolicy::RegenerateBodies)
        measure_.requireExistence(experiment_);
    withErrorContext(spec.label, [&] { return spec.validateValue(firstValue) + spec.validateValue(lastValue); });
    withErrorContext(Text::tr("Number of runs"), [&] { return runCountSpec.validateValue(runCount); });
    for (int i = 0; i < runCount; ++i) {
        const double value = i == 0 ? firstValue
                             : i + 1 == runCount
                                 ? lastValue
                                 : roundToDigits(std::lerp(firstValue, lastValue, i / (runCount - 1)), 15);
        values_.push_back(spec.kind == ParamSpec::Kind::Integer ? std::round(value)
                          : std::abs(value) < 1e-14 * std::abs(lastValue - firstValue) && firstValue * lastValue < 0
                              ? 0
                              : value);
    }
}

bool Sweep::appliesTo(const Experiment& experiment) const
{
    if (experiment.duration != experiment_.duration || experiment.selectedBodyIds != experiment_.selectedBodyIds ||
        !property_.existsIn(experiment))
        return false;
    if (findDivergenceTime(experiment, experiment_) == infinity)
        return true;
    try {
        // A derived property keeps the others only up to rounding.
        const Experiment expected = createExperimentFor(property_.getValue(experiment));
        // The sweep makes an omitted field of a link explicit, so that field is set on both sides.
        const Experiment actual =
            property_.linkId ? applyProperties(experiment, {{property_, property_.getValue(experiment)}}) : experiment;
        return experiment.timedEdits == expected.timedEdits && isSameSceneWithinRounding(actual.scene, expected.scene);
    } catch (const InputError&) {
        return false;
    }
}

Experiment Sweep::createExperimentFor(double value) const
{
    return applyProperties(experiment_, {{property_, value}});
}

std::vector<Sweep::Point> Sweep::computePoints(const ProgressCallback& reportProgress) const
{
    std::vector<Point> points(values_.size());
    std::atomic<std::size_t> completedCount = 0;
    std::mutex progressMutex;

    // An exception that propagated through TBB would also cancel the parallel loops inside the other runs.
    std::exception_ptr firstException;
    std::atomic<bool> stopped = false;
    const ProgressCallback reportCompletedCount = [&](double) {
        const std::scoped_lock guard(progressMutex);
        if (reportProgress)
            reportProgress(completedCount);
    };
    CancelScope::runInParallel(points.size(), 1, [&](std::size_t i) {
        if (stopped)
            return;
        Point& point = points[i];
        point.value = values_[i];
        try {
            reportCompletedCount(0);
            SimulationRunner runner(std::make_shared<const Experiment>(createExperimentFor(point.value)));
            runToCompletion(runner, endTime_, reportCompletedCount);
            const Snapshot snapshot = runner.createSnapshot();
            // By key, because regenerated bodies have other ids.
            point.measured = findObservable(*snapshot.experiment, measure_.getKey(experiment_)).evaluate(snapshot);
            point.theoreticalValue = measure_.findTheoreticalValue(snapshot);
        } catch (const Error& error) {
            point.errorMessage = error.getMessage();
        } catch (...) {
            if (!stopped.exchange(true))
                firstException = std::current_exception();
        }
        ++completedCount;
    });
    if (firstException)
        std::rethrow_exception(firstException);
    return points;
}

Plot Sweep::createPlot(const std::vector<Point>& points) const
{
    constexpr std::size_t maxDotCount = 100;
    Series measured{"run", Text::tr("Measured"), palette::orange,
                    points.size() <= maxDotCount ? Series::Style::Dots : Series::Style::Line};
    Series theory{"theory", Text::tr("Theory")};
    for (const Point& point : points) {
        if (point.measured)
            measured.points.push_back({point.value, *point.measured});
        if (point.theoreticalValue)
            theory.points.push_back({point.value, *point.theoreticalValue});
    }
    Plot plot{getMeasureLabel(),
              {getPropertyLabel(), property_.spec->quantity},
              {getMeasureLabel(), measure_.spec->quantity},
              {std::move(measured)}};
    if (!theory.points.empty())
        plot.series.push_back(std::move(theory));
    for (Series& series : plot.series)
        std::ranges::sort(series.points, {}, &Vec2::x);
    return plot;
}

} // namespace impetus
