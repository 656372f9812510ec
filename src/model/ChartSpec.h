#pragma once

#include "model/Snapshot.h"

#include <array>

namespace impetus {

struct Axis {
    Text label;
    Quantity quantity = Quantity::Dimensionless;
    bool logarithmic = false;
};

struct Series {
    enum class Style { Line, Dots, Path };

    std::string key; ///< Stable across frames.
    Text label;
    std::optional<Rgb> color; ///< Empty selects the text colour.
    Style style = Style::Line;
    std::vector<Vec2> points;             ///< Sorted by x, unless `style` is Path.
    std::optional<int> referenceRunIndex; ///< Empty for the current run.
    bool omittedWhileZero = false;
    std::optional<int> bodyIndex; ///< If the series stands for a body, it has that body's marker.
    bool usesSecondaryAxis = false;
    bool isTheory = false; ///< Whether it is the closed form of the series with the same `key`.
};

/// The curves of one observable against time.
struct Channel {
    enum class Scope {
        Scene,
        EachBody,
        Subject, ///< The first body of Lab::getSubjectIds.
        EachLink,
        Single, ///< `observable`.
    };

    Scope scope = Scope::Scene;
    std::string observableId;
    Text label{"%1"};         ///< %1 is the owner's name. For Scene and Subject, %1 and %2 are the subjects' names.
    std::optional<Rgb> color; ///< Empty for the text colour, or for one per body or link.
    bool omittedWhileZero = false;
    Observable observable;
    bool usesSecondaryAxis = false;

    const ObservableSpec& findSpec(const ObservableRegistry& registry) const;
};

struct ChartSpec {
    std::string id;
    Text title;
    Axis x{Text::tr("Time"), Quantity::Time};
    Axis y; ///< %1 and %2 in its label are the subjects' names.
    std::vector<Channel> channels;
    std::optional<Axis> secondaryY;
    std::optional<Observable> xObservable;                           ///< Empty for time.
    std::vector<Series> (*computeSeries)(const Snapshot&) = nullptr; ///< Replaces `channels`.
    bool (*isApplicable)(const Experiment&) = nullptr;               ///< Optional. If false, shown only on request.

    bool isApplicableTo(const Experiment& experiment) const { return !isApplicable || isApplicable(experiment); }
};

/// A Lab::getSubjectIds callback that returns the selected body, or else the first body.
std::array<BodyId, 2> getSelectedSubjectIds(const Experiment& experiment, const State& state);

/// Creates a chart with one curve per body.
ChartSpec createBodyChartSpec(std::string id, const Text& title, Quantity quantity, std::string observableId);

/// Creates a chart of `channels` and the x and y components of the total momentum.
ChartSpec createMomentumChartSpec(std::vector<Channel> channels);

/// The chart of kinetic, potential and total energy, which every lab has.
ChartSpec createEnergyChartSpec();

/// The energy chart, plus the dissipated energy.
ChartSpec createEnergyLossChartSpec();
/// The energy chart, plus the dissipated energy and the external work.
ChartSpec createEnergyBalanceChartSpec();

} // namespace impetus
