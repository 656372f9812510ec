#include "cli/Commands.h"
#include "cli/Outputs.h"
#include "cli/Results.h"
#include "cli/SetOption.h"
#include "cli/TerminalProgress.h"
#include "io/DataTable.h"
#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "model/DashboardCharts.h"
#include "model/IdLookup.h"
#include "render/Animation.h"
#include "render/ImageExport.h"
#include "render/Report.h"

#include <ostream>
#include <ranges>

namespace impetus {
namespace {

/// The requested files. All paths are checked before the run starts.
struct RunOutputs {
    std::optional<QString> experimentPath;
    std::optional<QString> tablePath;
    std::optional<QString> scenePath;
    std::optional<QString> reportPath;
    std::optional<QString> animationPath;
    std::vector<std::pair<ChartDefinition, QString>> charts;

    bool needsHistory() const { return scenePath || reportPath || !charts.empty(); }
};

/// `id` is a chart's, an observable's, or "Y:X" for one observable against another. The last two give a chart without
/// id.
ChartDefinition findChart(const Experiment& experiment, const QString& id)
{
    ChartDefinition chart;
    if (id.contains(u':')) {
        chart.setXObservable(findExistingObservable(experiment, id.section(u':', 1).toStdString()));
    } else if (const std::string key = id.toStdString();
               !splitBodyKey(key) && !isContactKey(key) && !(key.contains('.') && splitLinkKey(key))) {
        std::vector<ChartDefinition> charts = getAvailableDashboard(experiment).charts;
        std::erase_if(charts, std::not_fn(&ChartDefinition::isCustom));
        for (const ChartSpec& spec : experiment.lab->charts)
            charts.push_back({spec.id});
        std::vector<std::string> knownIds = collectIds(charts);
        knownIds.append_range(collectIds(experiment.lab->observables.getSceneSpecs()));
        if (const std::size_t index = findNameIndex(id.toStdString(), knownIds); index < charts.size())
            return charts[index];
    }
    chart.curves = {{findExistingObservable(experiment, id.section(u':', 0, 0).toStdString())}};
    return chart;
}

/// Returns the chart and the path of "ID=OUT", or of "OUT" for the dashboard's first chart.
std::pair<ChartDefinition, QString> parseChartRequest(const Experiment& experiment, const QString& request)
{
    const std::vector<ChartDefinition> charts = getAvailableDashboard(experiment).charts;
    if (!request.contains(u'=') && !charts.empty())
        return {charts.front(), request};
    const auto [id, path] = splitAtEquals(request, "ID=FILE");
    return {findChart(experiment, id), path};
}

RunOutputs parseRunOutputs(const Arguments& arguments, const LoadedDocument& document)
{
    OutputPaths paths(arguments, document.path);
    RunOutputs outputs{
        paths.reserveOptionPath("save", {".json"}), paths.reserveOptionPath("data", getTableExtensions()),
        paths.reserveOptionPath("scene", getImageExtensions()), paths.reserveOptionPath("report", {".pdf"}),
        paths.reserveOptionPath("animation", {".gif", ".png"})};
    for (const QString& request : arguments.getValues("chart")) {
        const auto& [chart, path] = outputs.charts.emplace_back(withErrorContext(
            Arguments::formatOptionName("chart"), [&] { return parseChartRequest(document.experiment, request); }));
        paths.reservePath("chart", path, getImageExtensions());
    }
    return outputs;
}

std::vector<std::string> parseColumnIds(const Arguments& arguments, const Experiment& experiment)
{
    if (arguments.hasOption("column") && !arguments.hasOption("data"))
        throw InputError(
            Text::tr("%1 needs %2.")
                .withArguments(Arguments::formatOptionName("column"), Arguments::formatOptionName("data")));
    std::vector<std::string> ids;
    for (const QString& id : arguments.getValues("column"))
        ids.push_back(withErrorContext(Arguments::formatOptionName("column"), [&] {
            return findExistingObservable(experiment, id.toStdString()).getKey(experiment);
        }));
    return ids;
}

void saveRenderedOutputs(const History& history, const RunOutputs& outputs)
{
    for (const auto& [chart, path] : outputs.charts)
        saveImage(path,
                  createChartPainter(
                      history.createFullRangePlot(createChartSpec(*history.currentSnapshot.experiment, chart)), {}));
    if (outputs.scenePath)
        saveImage(*outputs.scenePath,
                  createScenePainter(history, createInitialViewState(*history.currentSnapshot.experiment)));
    if (outputs.reportPath)
        savePdf(*outputs.reportPath,
                createReport(history, createInitialViewState(*history.currentSnapshot.experiment)));
}

} // namespace

void runExperimentCommand(const QStringList& rawArguments, const Labs& labs, Console console)
{
    const Arguments arguments(
        rawArguments,
        {"set", "until", "every", "data", "column", "chart", "scene", "report", "animation", "save", "language"},
        {"json"});
    arguments.applyLanguage();
    const LoadedDocument document = loadDocumentWithOverrides(arguments, labs);
    const auto experiment = std::make_shared<const Experiment>(document.experiment);
    const double endTime = arguments.parseTimeOption("until").value_or(experiment->duration);
    const double rowInterval = arguments.parseTimeOption("every").value_or(computeDefaultRowInterval(endTime));
    const RunOutputs outputs = parseRunOutputs(arguments, document);
    const std::vector<std::string> columnIds = parseColumnIds(arguments, *experiment);

    // Charts are recorded only if the dashboard has them.
    Experiment recordedExperiment = *experiment;
    for (const ChartDefinition& chart : std::views::keys(outputs.charts)) {
        if (chart.id.empty())
            recordedExperiment.dashboard.charts.push_back(chart);
    }
    SimulationRunner runner(std::make_shared<const Experiment>(std::move(recordedExperiment)));
    HistoryRecorder recorder(*experiment, endTime);
    if (outputs.tablePath) {
        const DataTableOptions options{columnIds, &runner, outputs.needsHistory() ? &recorder : nullptr,
                                       isWorkbookPath(*outputs.tablePath)};
        const Table table = withErrorContext(Arguments::formatOptionName("every"), [&] {
            return createDataTable(experiment, endTime, rowInterval, options);
        });
        if (!table.note.empty())
            console.err << toQString(table.note, Notation::Plain).toStdString() << '\n';
        saveTable(*outputs.tablePath, table, TerminalProgress(console.err, endTime).createCallback());
    }
    if (outputs.experimentPath)
        saveExperiment(*outputs.experimentPath, document);

    History history;
    if (outputs.needsHistory()) {
        history = recorder.finishRecording(runner, TerminalProgress(console.err, endTime).createCallback());
        history.currentSnapshot.experiment = experiment;
        saveRenderedOutputs(history, outputs);
    } else {
        runToCompletion(runner, endTime, TerminalProgress(console.err, endTime).createCallback());
        history.currentSnapshot = runner.createSnapshot();
    }

    if (outputs.animationPath)
        saveAnimation(*outputs.animationPath, experiment, endTime, createInitialViewState(*experiment),
                      TerminalProgress(console.err, endTime).createCallback());
    console.out << (arguments.hasOption("json") ? formatResultsAsJson(history.currentSnapshot)
                                                : formatResultsAsSummary(history.currentSnapshot));
}

} // namespace impetus
