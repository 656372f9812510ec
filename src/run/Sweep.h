#pragma once

#include "model/Observable.h"
#include "model/PropertyEdits.h"
#include "run/SimulationRunner.h"
#include "run/TimeSeriesRecorder.h"

namespace impetus {

// The defaults of a sweep come from the dashboard: its first slider with that slider's range, and its first readout.

struct SweepRange {
    Range values;
    double runCount = 0;
};

PropertyPath suggestSweepProperty(const Experiment& experiment);
/// Empty for a choice.
SweepRange suggestSweepRange(const Experiment& experiment, const PropertyPath& property);
Observable suggestSweepMeasure(const Experiment& experiment);

/// Runs an experiment once for each value of one property, and reads an observable at the end of each run.
class Sweep {
public:
    struct Point {
        double value = 0;
        std::optional<double> measured;
        std::optional<double> theoreticalValue;
        std::optional<Text> errorMessage; ///< The error that stopped this run.
    };

    /// Throws InputError if the range or the count cannot be used.
    Sweep(Experiment experiment, PropertyPath property, double firstValue, double lastValue, double runCount,
          Observable measure, double endTime);

    std::size_t getRunCount() const { return values_.size(); }
    const PropertyPath& getProperty() const { return property_; }
    const Observable& getMeasure() const { return measure_; }
    Text getMeasureLabel() const { return experiment_.dashboard.getReadout(measure_).getLabel(experiment_); }
    Text getPropertyLabel() const { return experiment_.dashboard.getControl(property_).getLabel(experiment_); }
    /// Whether the runs of `experiment` would be the same, because it differs only in the swept property.
    bool appliesTo(const Experiment& experiment) const;

    /// Uses all cores. `progress` receives the number of finished runs, from one thread at a time.
    std::vector<Point> computePoints(const ProgressCallback& reportProgress = {}) const;
    Plot createPlot(const std::vector<Point>& points) const;

private:
    Experiment createExperimentFor(double value) const;

    Experiment experiment_;
    PropertyPath property_;
    Observable measure_;
    double endTime_;
    std::vector<double> values_;
};

} // namespace impetus
