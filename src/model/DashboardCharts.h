#pragma once

#include "model/Lab.h"

namespace impetus {

/// The lab's chart that `chart` names, or else one with its curves, whose labels, colours and axes are filled in.
ChartSpec createChartSpec(const Experiment& experiment, const ChartDefinition& chart);

/// The charts of the dashboard that apply to `experiment`.
std::vector<ChartSpec> listDashboardCharts(const Experiment& experiment);

/// Returns an id for a new chart.
std::string createChartId(const Dashboard& dashboard);

/// The observables of `channel`, for the bodies that are displayed at `state`.
std::vector<Observable> listChannelObservables(const Channel& channel, const Experiment& experiment,
                                               const State& state);

/// Above this count, a channel of each body has the curves of only the selected bodies. A channel of each
/// link stops at this index.
inline constexpr std::size_t maxBodyCurveCount = 30;

} // namespace impetus
