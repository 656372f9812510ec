#include "io/DataTable.h"

#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/DashboardCharts.h"
#include "model/Error.h"
#include "model/Observable.h"
#include "model/PropertyPath.h"
#include "model/RunLabels.h"
#include "run/TheoryEvaluator.h"

#include <QRegularExpression>

#include <array>
#include <ranges>

namespace impetus {
namespace {

constexpr double maxTableRowCount = 10'000'000;
constexpr double rowTimeTolerance = 1e-8; // of a step: 0.3 / 0.1 is slightly less than 3

bool exceedsDetailedBodyCount(const Experiment& experiment, double endTime)
{
    return experiment.getBodyCount(endTime) > static_cast<int>(maxDetailedBodyCount);
}

std::vector<int> listTabulatedBodyIndices(const Experiment& experiment, double endTime)
{
    if (!exceedsDetailedBodyCount(experiment, endTime))
        return std::views::iota(0, experiment.getBodyCount(endTime)) | std::ranges::to<std::vector>();
    return getDisplayedBodyIds(experiment) |
           std::views::transform([&](BodyId id) { return experiment.findBodyIndex(id); }) |
           std::ranges::to<std::vector>();
}

/// The columns of one run, after the time.
struct RunColumns {
    ExperimentPtr experiment;
    std::vector<Observable> observables;
    std::vector<Observable> theoryObservables; ///< The columns of their closed forms follow the others.
};

std::vector<std::string> listDefaultColumnIds(const Experiment& experiment, double endTime)
{
    std::vector<std::string> ids;
    for (const int bodyIndex : listTabulatedBodyIndices(experiment, endTime)) {
        if (experiment.isBodyFixed(experiment.getBodyId(bodyIndex)))
            continue;
        for (const std::string& field : experiment.lab->columnObservableIds)
            ids.push_back(formatBodyKey(bodyIndex, field));
    }
    for (const LinkDefinition& link : experiment.scene.links | std::views::take(maxDetailedBodyCount)) {
        for (const Observable& observable : listLinkObservables(*experiment.lab, link))
            ids.push_back(observable.getKey(experiment));
    }
    ids.insert(ids.end(), {"energy.kinetic", "energy.potential", "energy.total", "energy.dissipated", "energy.work",
                           "momentum.x", "momentum.y"});
    return ids;
}

/// A chart of a workbook, by the keys of its observables.
struct ChartColumns {
    Text title;
    std::string xId; ///< Empty for time.
    std::vector<std::string> yIds;
};

/// A chart with two vertical axes becomes two.
std::vector<ChartColumns> listChartColumns(const Experiment& experiment)
{
    const State initialState{.bodies = experiment.scene.createBodyStates()};
    std::vector<ChartColumns> charts;
    for (const ChartSpec& chart : listDashboardCharts(experiment)) {
        for (const bool isSecondary : {false, true}) {
            ChartColumns columns{chart.title, chart.xObservable ? chart.xObservable->getKey(experiment) : ""};
            for (const Channel& channel : chart.channels) {
                for (const Observable& observable : listChannelObservables(channel, experiment, initialState)) {
                    if (channel.usesSecondaryAxis == isSecondary)
                        columns.yIds.push_back(observable.getKey(experiment));
                }
            }
            if (!columns.yIds.empty())
                charts.push_back(std::move(columns));
        }
    }
    return charts;
}

/// Adds the headings of `experiment` to `table`, each followed by `suffix`, and its series to the charts. `charts` may
/// need columns beyond `ids`.
RunColumns addRunColumns(Table& table, const ExperimentPtr& experiment, std::vector<std::string> ids,
                         const std::vector<ChartColumns>& charts, const Text& suffix)
{
    const auto findOrAddColumn = [&](const std::string& id) {
        if (!std::ranges::contains(ids, id))
            ids.push_back(id);
        return static_cast<int>(table.headings.size() + (std::ranges::find(ids, id) - ids.begin()));
    };
    table.charts.resize(charts.size());
    for (const auto& [chart, columns] : std::views::zip(table.charts, charts)) {
        chart.title = columns.title;
        for (const std::string& id : columns.yIds)
            chart.series.push_back({columns.xId.empty() ? 0 : findOrAddColumn(columns.xId), findOrAddColumn(id)});
    }
    RunColumns run{experiment};
    for (const std::string& id : ids) {
        const Observable& observable = run.observables.emplace_back(findObservable(*experiment, id));
        const ObservableSpec& spec = *observable.spec;
        const Text label = spec.columnHeading.empty() ? observable.getLabel(*experiment) : spec.columnHeading;
        table.headings << toQString(
            formatLabelWithUnit(Text("%1%2").withArguments(label, suffix), getSiSymbol(spec.quantity)),
            Notation::Plain);
    }
    return run;
}

/// Adds a column and a dashed curve for each curve of `charts` that the theory has a formula for.
void addTheoryColumns(Table& table, RunColumns& run, const std::vector<ChartColumns>& charts)
{
    const Experiment& experiment = *run.experiment;
    if (!isTheoryApplicable(experiment))
        return;
    for (const Theory::Formula& formula : experiment.dashboard.theory.formulas) {
        const Observable observable = findObservable(experiment, formula.observableKey);
        bool isCharted = false;
        for (const auto& [chart, columns] : std::views::zip(table.charts, charts)) {
            if (columns.xId.empty() && std::ranges::contains(columns.yIds, observable.getKey(experiment))) {
                chart.series.push_back({.yColumn = static_cast<int>(table.headings.size()), .isDashed = true});
                isCharted = true;
            }
        }
        if (!isCharted)
            continue;
        run.theoryObservables.push_back(observable);
        const Text label = Text::tr("%1 (theory)").withArguments(observable.getLabel(experiment));
        table.headings << toQString(formatLabelWithUnit(label, getSiSymbol(observable.spec->quantity)),
                                    Notation::Plain);
    }
}

void addCells(const RunColumns& run, const SimulationRunner& runner, std::vector<std::optional<double>>& cells)
{
    const Snapshot sample =
        runner.createSample(std::ranges::any_of(run.observables, &ObservableSpec::isMeasure, &Observable::spec));
    for (const Observable& observable : run.observables)
        cells.push_back(observable.evaluate(sample));
    for (const Observable& observable : run.theoryObservables)
        cells.push_back(observable.findTheoreticalValue(sample));
}

double computeRowTime(std::size_t row, double rowInterval, double endTime)
{
    // Rounded, so that seven steps of 0.01 read 0.07 and not 0.07000000000000001.
    const double time = roundToDigits(row * rowInterval, 15);
    return row > 0 && endTime - time <= rowTimeTolerance * rowInterval ? endTime : time;
}

} // namespace

double computeDefaultRowInterval(double endTime)
{
    return endTime > 0 ? roundToDigits(std::pow(10, std::floor(std::log10(endTime) + rowTimeTolerance) - 2), 1) : 1;
}

Table createDataTable(const ExperimentPtr& experiment, double endTime, double rowInterval,
                      const DataTableOptions& options)
{
    if (rowInterval <= 0)
        throw InputError(Text::tr("The row interval (%1) must be greater than 0.")
                             .withArguments(formatQuantity(rowInterval, Quantity::Time)));
    const double requiredRowCount = std::floor(endTime / rowInterval + rowTimeTolerance) + 1;
    if (requiredRowCount > maxTableRowCount)
        throw InputError(
            Text::tr("At a row interval of %1, the table would have %2 rows; the maximum is %3.")
                .withArguments(formatQuantity(rowInterval, Quantity::Time), requiredRowCount, maxTableRowCount));

    Table table{.experiment = experiment,
                .headings = {toQString(formatLabelWithUnit(Text::tr("time"), {"s"}))},
                .rowCount = static_cast<std::size_t>(requiredRowCount)};
    const bool isDefault = options.columnIds.empty();
    std::vector<ChartColumns> charts =
        isDefault && options.includesChartColumns ? listChartColumns(*experiment) : std::vector<ChartColumns>();
    for (const std::string& id : options.columnIds)
        charts.push_back({.yIds = {id}});
    std::vector<RunColumns> runColumns;
    const auto addRun = [&](const ExperimentPtr& run, const Text& suffix) {
        runColumns.push_back(addRunColumns(
            table, run, isDefault ? listDefaultColumnIds(*run, endTime) : options.columnIds, charts, suffix));
    };
    addRun(experiment, {});
    if (isDefault)
        addTheoryColumns(table, runColumns.front(), charts);
    for (const auto& [run, label] : std::views::zip(experiment->referenceRuns, createRunLabels(*experiment)))
        addRun(std::make_shared<const Experiment>(run), Text(" [%1]").withArguments(label));
    if (const std::vector<BodyId> ids = getDisplayedBodyIds(*experiment);
        isDefault && exceedsDetailedBodyCount(*experiment, endTime)) {
        const Text firstName = experiment->getBodyName(ids.front());
        table.note =
            Text::tr("In a crowd of more than %1, the table has only the bodies being followed: %2.")
                .withArguments(maxDetailedBodyCount,
                               ids.size() == 1
                                   ? firstName
                                   : Text("%1, %2").withArguments(firstName, experiment->getBodyName(ids.back())));
    }

    const auto lastSnapshot = std::make_shared<Snapshot>();
    table.lastSnapshot = lastSnapshot;
    table.generateRows = [=, count = table.rowCount](const Table::RowSink& sink,
                                                     const ProgressCallback& reportProgress) {
        std::optional<SimulationRunner> ownRunner;
        SimulationRunner& runner = options.runner ? *options.runner : ownRunner.emplace(runColumns[0].experiment);
        auto referenceRuns = runColumns | std::views::drop(1) |
                             std::views::transform([](const RunColumns& columnGroup) {
                                 return SimulationRunner(columnGroup.experiment);
                             }) |
                             std::ranges::to<std::vector>();
        std::vector<std::optional<double>> cells;
        std::size_t row = 0;
        runToCompletion(runner, endTime, reportProgress, [&](Deadline deadline) {
            for (; row < count && Clock::now() < deadline; ++row) {
                const double time = computeRowTime(row, rowInterval, endTime);
                if (!(options.recorder ? options.recorder->advance(runner, time, deadline)
                                       : runner.advance(time, deadline)) ||
                    !std::ranges::all_of(referenceRuns,
                                         [&](SimulationRunner& other) { return other.advance(time, deadline); }))
                    return false;
                cells.assign(1, roundToDigits(time, 15)); // `until` may be a product such as 3 × 0.6
                for (std::size_t i = 0; i < runColumns.size(); ++i)
                    addCells(runColumns[i], i == 0 ? runner : referenceRuns[i - 1], cells);
                sink(cells);
            }
            return row == count;
        });
        *lastSnapshot = runner.createSnapshot();
    };
    return table;
}

Table createSweepTable(const Sweep& sweep, ExperimentPtr experiment, std::vector<Sweep::Point> points)
{
    const Observable& measure = sweep.getMeasure();
    const auto formatHeading = [](const Text& label, Quantity quantity) {
        // A user's label must not start like a formula.
        static const QRegularExpression formulaStart(R"(^(?=[=+\-@]))");
        return toQString(formatLabelWithUnit(label, getSiSymbol(quantity))).simplified().replace(formulaStart, "'");
    };
    Table table{.experiment = std::move(experiment),
                .headings = {formatHeading(sweep.getPropertyLabel(), sweep.getProperty().spec->quantity),
                             formatHeading(sweep.getMeasureLabel(), measure.spec->quantity),
                             formatHeading(Text::tr("Theory"), measure.spec->quantity)},
                .rowCount = points.size(),
                .charts = {{sweep.getMeasureLabel(), {{0, 1, true}, {0, 2}}}}};
    table.generateRows = [points = std::move(points)](const Table::RowSink& sink, const ProgressCallback&) {
        for (const Sweep::Point& point : points)
            sink(std::array{std::optional(point.value), point.measured, point.theoreticalValue});
    };
    return table;
}

} // namespace impetus
