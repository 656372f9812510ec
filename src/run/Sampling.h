#pragma once

#include "run/SimulationRunner.h"

namespace impetus {

using SampleSink = std::function<void(Snapshot)>;

/// A sample interval that resolves a chart of width `span`. It is longer above 1000 bodies, where states are costly.
double computeSampleInterval(const Experiment& experiment, double span);

/// Advances `runner` like SimulationRunner::advance, and passes chart samples to `sink`: at least one per `interval`,
/// and one on each side of every collision, so that the discontinuity is plotted at its exact time.
bool advanceWithSampling(SimulationRunner& runner, double endTime, double interval, Deadline deadline,
                         const SampleSink& sink);

} // namespace impetus
