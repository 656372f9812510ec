#pragma once

#include "io/Table.h"
#include "run/History.h"
#include "run/Sweep.h"

namespace impetus {

struct DataTableOptions {
    /// The ids of the observables after the time. Empty for the positions, velocities, energies and momentum.
    std::vector<std::string> columnIds;
    /// If set, the runner to use, which must be at its start. The rows can then be produced only once.
    SimulationRunner* runner = nullptr;
    /// If set, it advances `runner`, and so records its history in the same pass.
    HistoryRecorder* recorder = nullptr;
    /// Whether the default columns are followed by those that the dashboard's charts need, for a workbook.
    bool includesChartColumns = false;
};

/// The observables of a run and of its reference runs, at intervals of `rowInterval`. They come from a replay, never
/// from the charts' decimated history. A cell is empty while its observable has no value. Throws InputError if
/// `rowInterval` is not positive or gives too many rows.
Table createDataTable(const ExperimentPtr& experiment, double endTime, double rowInterval,
                      const DataTableOptions& options = {});

/// A power of ten that gives 100 to 1,000 rows.
double computeDefaultRowInterval(double endTime);

Table createSweepTable(const Sweep& sweep, ExperimentPtr experiment, std::vector<Sweep::Point> points);

} // namespace impetus
