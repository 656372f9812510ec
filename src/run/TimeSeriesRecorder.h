#pragma once

#include "model/Lab.h"

namespace impetus {

/// The data of one chart at one instant.
struct Plot {
    Text title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::optional<Range> timeSpan;     ///< For a time chart: the default visible interval.
    std::vector<Text> referenceLabels; ///< The names of the reference runs.
    Text runLabel;                     ///< The name of the current run, if there are reference runs.
    std::optional<Axis> secondaryY;

    const Axis& getYAxis(const Series& curve) const { return curve.usesSecondaryAxis ? *secondaryY : y; }
    /// The label of `curve`, with the name of its run.
    Text getSeriesLabel(const Series& curve) const
    {
        return curve.referenceRunIndex
                   ? Text("%1 [%2]").withArguments(curve.label, referenceLabels[*curve.referenceRunIndex])
                   : curve.label;
    }
};

/// Returns [0, `duration`]; after `duration`, a window up to twice as wide that advances in steps of `duration` / 2.
Range computeTimeWindow(double time, double duration);

/// Records the curves of the lab's charts and of the dashboard. Memory is bounded: a curve against time has all recent
/// points and a min/max envelope of the older ones, and a curve against another observable has only the recent points.
class TimeSeriesRecorder {
public:
    static constexpr std::size_t maxPointsPerCurve = 8192;
    static constexpr std::size_t maxPointsPerPath = 65'536;

    void appendSample(const Snapshot& sample);
    void truncateAfter(double time);
    /// Includes the samples from the start of `timeSpan` up to the time of `snapshot`.
    Plot createPlot(const ChartSpec& chart, const Snapshot& snapshot, Range timeSpan) const;
    /// The range of the recorded values. Empty for an observable that is not recorded.
    Range computeValueRange(const Observable& observable) const;

private:
    struct PathPoint {
        double time;
        Vec2 point;
    };

    void appendCurvePoint(const Observable& observable, const Snapshot& sample);
    void appendPathPoint(const Observable& y, const Observable& x, const Snapshot& sample);
    std::vector<Observable> listRecordedObservables(const Channel& channel, const Snapshot& snapshot,
                                                    double startTime) const;
    std::vector<Vec2> getCurvePoints(const Observable& observable, const Snapshot& snapshot) const;
    /// Adds the closed form of the last series of `plot`, which shows `observable`, if it has one.
    void addTheorySeries(const Observable& observable, double endTime, Plot& plot) const;
    std::vector<Vec2> getPathPoints(const Observable& y, const Observable& x, Range timeSpan) const;

    std::map<Observable, std::vector<Vec2>> curves_;
    std::map<Observable, std::vector<Vec2>> theoryCurves_;
    std::map<std::pair<Observable, Observable>, std::vector<PathPoint>> paths_; ///< By y and x.
};

} // namespace impetus
