#include "io/MessageFormatter.h"
#include "io/SaveFile.h"
#include "io/Table.h"
#include "io/WorkbookVerifier.h"
#include "model/Error.h"
#include "model/PropertyPath.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <clocale>

namespace impetus {

namespace {

/// Qt adopts the system's locale for the C library, and libxlsxwriter would then print decimal commas into cells.
void resetNumericLocale()
{
    std::setlocale(LC_NUMERIC, "C");
}
Q_COREAPP_STARTUP_FUNCTION(resetNumericLocale)

std::string toUtf8String(const Text& text)
{
    return toQString(text).toStdString();
}

void writeSettings(lxw_worksheet* sheet, const Table& table, lxw_format* boldFormat)
{
    const Experiment& experiment = *table.experiment;
    lxw_row_t row = 0;
    const auto writeCell = [&](lxw_col_t column, const Text& text) {
        worksheet_write_string(sheet, row, column, toUtf8String(text).c_str(), column == 0 ? boldFormat : nullptr);
    };
    worksheet_set_column(sheet, 0, 0, 36, nullptr);
    worksheet_set_column(sheet, 1, 2, 16, nullptr);
    for (const Text& line : {experiment.lab->title, Text::fromContentString(experiment.title),
                             Text::fromContentString(experiment.question), table.note}) {
        writeCell(0, line);
        ++row;
    }
    for (const ControlDefinition& control : listSettings(experiment, maxDetailedBodyCount)) {
        const PropertyPath& property = control.property;
        writeCell(0, control.getLabel(experiment));
        if (!property.spec->isNumber() || std::isnan(property.getValue(experiment)))
            writeCell(1, property.formatValue(experiment));
        else
            worksheet_write_number(sheet, row, 1, property.getValue(experiment), nullptr);
        writeCell(2, getSiSymbol(property.spec->quantity));
        ++row;
    }
    if (!experiment.timedEdits.empty()) {
        writeCell(0, Text::tr("Changes during the run"));
        worksheet_write_number(sheet, row, 1, experiment.timedEdits.size(), nullptr);
    }
    if (!table.lastSnapshot)
        return;
    row += 2;
    writeCell(0,
              Text::tr("%1, after %2")
                  .withArguments(Text::tr("Readouts"), formatQuantity(table.lastSnapshot->state.time, Quantity::Time)));
    writeCell(3, Text::tr("Theory"));
    for (const LabelledObservable& readout : getAvailableDashboard(experiment).readouts) {
        ++row;
        writeCell(0, readout.getLabel(experiment));
        if (const std::optional<double> value = readout.observable.evaluate(*table.lastSnapshot))
            worksheet_write_number(sheet, row, 1, *value, nullptr);
        writeCell(2, getSiSymbol(readout.observable.spec->quantity));
        if (const std::optional<double> value = readout.observable.findTheoreticalValue(*table.lastSnapshot))
            worksheet_write_number(sheet, row, 3, *value, nullptr);
    }
}

void addCharts(lxw_workbook* workbook, lxw_worksheet* sheet, const char* data, const Table& table)
{
    constexpr lxw_row_t rowsPerChart = 22;
    lxw_row_t topRow = 0;
    for (const Table::Chart& tableChart : table.charts) {
        lxw_chart* chart = workbook_add_chart(workbook, LXW_CHART_SCATTER_STRAIGHT);
        for (const auto& [xColumn, yColumn, isScatter, isDashed] : tableChart.series) {
            lxw_chart_series* series = chart_add_series(chart, nullptr, nullptr);
            chart_series_set_name_range(series, data, 0, yColumn);
            chart_series_set_categories(series, data, 1, xColumn, table.rowCount, xColumn);
            chart_series_set_values(series, data, 1, yColumn, table.rowCount, yColumn);
            if (lxw_chart_line dashes{.color = LXW_COLOR_BLACK, .width = 1, .dash_type = LXW_CHART_LINE_DASH_DASH};
                isDashed)
                chart_series_set_line(series, &dashes);
            if (lxw_chart_line noLine{.none = LXW_TRUE}; isScatter) {
                chart_series_set_line(series, &noLine);
                chart_series_set_marker_type(series, LXW_CHART_MARKER_CIRCLE);
            }
        }
        chart_axis_set_name_range(chart->x_axis, data, 0, tableChart.series.front().xColumn);
        chart_axis_set_label_position(chart->x_axis, LXW_CHART_AXIS_LABEL_POSITION_LOW);
        // The library takes a name that starts with "=" for a formula, and the leading space prevents that.
        tableChart.title.empty() ? chart_title_off(chart)
                                 : chart_title_set_name(chart, (' ' + toUtf8String(tableChart.title)).c_str());
        lxw_chart_options options{.x_scale = 1.3, .y_scale = 1.4};
        worksheet_insert_chart_opt(sheet, topRow, 0, chart, &options);
        topRow += rowsPerChart;
    }
}

/// Returns the number of cells in the data sheet, or nothing if a sheet's temporary file could not be created.
std::optional<std::size_t> fillWorkbook(lxw_workbook* workbook, const Table& table,
                                        const ProgressCallback& reportProgress)
{
    const std::string name = toUtf8String(Text::tr("Data"));
    lxw_worksheet* data = workbook_add_worksheet(workbook, name.c_str());
    lxw_worksheet* charts = workbook_add_worksheet(workbook, toUtf8String(Text::tr("Charts")).c_str());
    lxw_worksheet* settings = workbook_add_worksheet(workbook, toUtf8String(Text::tr("Settings")).c_str());
    if (!data || !charts || !settings)
        return std::nullopt;
    lxw_format* boldFormat = workbook_add_format(workbook);
    format_set_bold(boldFormat);
    worksheet_freeze_panes(data, 1, 1);
    for (qsizetype column = 0; column < table.headings.size(); ++column) {
        worksheet_set_column(data, column, column, std::clamp<double>(table.headings[column].size() + 3, 12, 50),
                             nullptr);
        worksheet_write_string(data, 0, column, table.headings[column].toStdString().c_str(), boldFormat);
    }
    lxw_row_t row = 0;
    auto cellCount = static_cast<std::size_t>(table.headings.size());
    const auto writeRow = [&](Table::Row cells) {
        ++row;
        cellCount += std::ranges::count_if(cells, [](const auto& cell) { return cell.has_value(); });
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column])
                worksheet_write_number(data, row, column, *cells[column] + 0.0, nullptr);
        }
    };
    table.generateRows(writeRow, reportProgress);
    addCharts(workbook, charts, name.c_str(), table);
    writeSettings(settings, table, boldFormat);
    return cellCount;
}

} // namespace

void validateWorkbookSize(const Table& table)
{
    constexpr std::size_t maxSheetRowCount = 1'048'575;
    if (table.rowCount > maxSheetRowCount)
        throw InputError(
            Text::tr("The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.")
                .withArguments(table.rowCount, maxSheetRowCount));
}

// libxlsxwriter writes only to files that it opens, so the workbook is built in a temporary directory and then copied.
void saveWorkbook(const QString& path, const Table& table, const ProgressCallback& reportProgress)
{
    validateWorkbookSize(table);
    saveFile(path, [&](const ByteSink& write) {
        const Text temporaryDirectory = toText(QDir::toNativeSeparators(QDir::tempPath()));
        const auto requireSuccess = [&](bool succeeded) {
            if (!succeeded)
                throw createWriteError(
                    path, Text::tr("the temporary directory %1 is full").withArguments(temporaryDirectory));
        };
        const QTemporaryDir workingDirectory;
        if (!workingDirectory.isValid())
            throw createWriteError(path,
                                   Text::tr("the temporary directory %1 cannot be used (%2)")
                                       .withArguments(temporaryDirectory, toText(workingDirectory.errorString())));
        QFile file(workingDirectory.filePath("book.xlsx"));
        QByteArray directoryPath = QFile::encodeName(workingDirectory.path());
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = directoryPath.data()};
        std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> workbook(
            workbook_new_opt(QFile::encodeName(file.fileName()).constData(), &options), lxw_workbook_free);
        requireSuccess(workbook != nullptr);
        const std::optional<std::size_t> cellCount = fillWorkbook(workbook.get(), table, reportProgress);
        requireSuccess(cellCount && workbook_close(workbook.release()) == LXW_NO_ERROR);
        requireSuccess(isWorkbookComplete(file.fileName(), *cellCount) && file.open(QIODevice::ReadOnly));
        for (QByteArray chunk; !(chunk = file.read(1 << 20)).isEmpty();)
            write({chunk.constData(), static_cast<std::size_t>(chunk.size())});
    });
}

} // namespace impetus
