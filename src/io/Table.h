#pragma once

#include "run/SimulationRunner.h"

#include <QStringList>

#include <span>

namespace impetus {

/// Numeric columns with headings, for a spreadsheet. The rows are generated while they are written.
struct Table {
    using Row = std::span<const std::optional<double>>;
    using RowSink = std::function<void(Row)>;

    struct ChartSeries {
        int xColumn = 0;
        int yColumn = 0;
        bool isScatter = false;
        bool isDashed = false;
    };
    struct Chart {
        Text title;
        std::vector<ChartSeries> series;
    };

    ExperimentPtr experiment; ///< The source of the data.
    /// None starts like a formula, which a spreadsheet would evaluate.
    QStringList headings;
    std::size_t rowCount = 0;
    std::function<void(const RowSink&, const ProgressCallback&)> generateRows;
    std::vector<Chart> charts;                    ///< Of a workbook.
    std::shared_ptr<const Snapshot> lastSnapshot; ///< For the readouts. `generateRows` fills it in; null for a sweep.
    Text note;                                    ///< An optional notice for the user.
};

struct CsvDialect {
    char separator = ',';
    char decimalMark = '.';
};

void saveCsv(const QString& path, const Table& table, CsvDialect dialect = {},
             const ProgressCallback& reportProgress = {});

/// Throws InputError if `table` exceeds the row limit of a worksheet.
void validateWorkbookSize(const Table& table);

/// An .xlsx file with the table, the experiment's settings, and charts.
void saveWorkbook(const QString& path, const Table& table, const ProgressCallback& reportProgress = {});

} // namespace impetus
