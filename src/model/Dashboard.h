#pragma once

#include "model/ComponentAxes.h"
#include "model/Observable.h"
#include "model/OverlayLayer.h"
#include "model/PropertyPath.h"
#include "model/Theory.h"

#include <set>

namespace impetus {

// Labels and titles are content strings. An empty one selects the default.

struct ControlDefinition {
    PropertyPath property;
    std::string label;
    Range sliderRange; ///< Empty selects the property's own range and scale.
    bool logarithmic = false;

    bool operator==(const ControlDefinition&) const = default;
    Text getLabel(const Experiment& experiment) const;
    /// Returns a copy that has a `sliderRange`, if the property is a number.
    ControlDefinition resolveSliderRange(const Experiment& experiment) const;
    /// Throws InputError unless `sliderRange` is a range of valid values, which is positive if `logarithmic`.
    void validateSliderRange() const;
};

/// A curve or a readout.
struct LabelledObservable {
    Observable observable;
    std::string label;

    bool operator==(const LabelledObservable&) const = default;
    Text getLabel(const Experiment& experiment) const;
};

struct ChartDefinition {
    std::string id;
    std::string title;
    std::vector<LabelledObservable> curves; ///< Empty for the lab's chart `id`.
    std::optional<Observable> xObservable;  ///< Empty for time.

    bool operator==(const ChartDefinition&) const = default;
    bool isCustom() const { return !curves.empty(); }
    void setXObservable(const Observable& x) { xObservable = x.spec->id == "time" ? std::nullopt : std::optional(x); }
    /// Throws InputError unless there are 1 to `maxCurveCount` distinct curves, of at most two quantities.
    void validateCurves() const;
};

/// What a demonstration shows of its experiment. An entry is not shown while its body does not exist.
struct Dashboard {
    static constexpr std::size_t maxControlCount = 40;
    static constexpr std::size_t maxChartCount = 12;
    static constexpr std::size_t maxCurveCount = 12;
    static constexpr std::size_t maxReadoutCount = 8;

    std::vector<ControlDefinition> controls;
    std::vector<ChartDefinition> charts;
    std::vector<LabelledObservable> readouts;
    std::set<OverlayLayer> layers;
    ComponentAxes componentAxes;
    Theory theory;

    bool operator==(const Dashboard&) const = default;

    /// The lab's default controls and layers, and its first two charts.
    static Dashboard createDefault(const Lab& lab);
    /// Replaces each body id with `mapBodyId` of it, or removes the entry if that is empty.
    void mapBodyIds(const std::function<std::optional<BodyId>(BodyId)>& mapBodyId);
    /// Removes the entries that do not exist in `experiment`.
    void removeMissingEntries(const Experiment& experiment);
    /// The pinned control of `property`, or else one with the default label and range.
    ControlDefinition getControl(const PropertyPath& property) const;
    LabelledObservable getReadout(const Observable& observable) const;
    bool hasChartOfMeasure() const;
    /// Throws InputError if a list exceeds its limit.
    void validateCounts() const;

private:
    /// Calls `mapAddress` on each address, and removes the entries whose `spec` it sets to null.
    template <typename AddressMapper>
    void mapAddresses(AddressMapper mapAddress);
};

/// The controls of the dashboard, followed by the other parameters and the fields of the first `maxBodyCount` bodies.
std::vector<ControlDefinition> listSettings(const Experiment& experiment, std::size_t maxBodyCount);

/// The dashboard of `experiment`, without the entries of bodies and links that it lacks.
Dashboard getAvailableDashboard(const Experiment& experiment);

} // namespace impetus
