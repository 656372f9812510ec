#include "cli/Commands.h"
#include "cli/Outputs.h"
#include "cli/SetOption.h"
#include "cli/TerminalProgress.h"
#include "io/DataTable.h"
#include "io/JsonWriter.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/Error.h"
#include "render/ImageExport.h"

namespace impetus {

namespace {

Sweep parseSweep(const Arguments& arguments, const Experiment& experiment)
{
    const std::optional<QString> varyOption = arguments.getSingleValue("vary");
    const std::optional<QString> measureId = arguments.getSingleValue("measure");
    const Observable measure = withErrorContext(Arguments::formatOptionName("measure"), [&] {
        return measureId ? findObservable(experiment, measureId->toStdString()) : suggestSweepMeasure(experiment);
    });
    const double endTime = arguments.parseTimeOption("until").value_or(experiment.duration);

    return withErrorContext(Arguments::formatOptionName("vary"), [&] {
        const PropertyPath property =
            varyOption ? findPropertyPath(experiment, varyOption->section(u'=', 0, 0).trimmed().toStdString())
                       : suggestSweepProperty(experiment);
        if (!varyOption || !varyOption->contains(u'=')) {
            const auto [values, runCount] = suggestSweepRange(experiment, property);
            return Sweep(experiment, property, values.low, values.high, runCount, measure, endTime);
        }
        const QStringList parts = varyOption->section(u'=', 1).split(u':');
        if (parts.size() != 3)
            throw InputError(
                Text::tr("“%1” must have the form %2.").withArguments(toText(*varyOption), "KEY=FROM:TO:COUNT"));
        const double firstValue = parseValue(*property.spec, parts[0]);
        const double lastValue = parseValue(*property.spec, parts[1]);
        return Sweep(experiment, property, firstValue, lastValue, parseNumber(parts[2], GroupSeparator::Comma), measure,
                     endTime);
    });
}

std::string encodeSweepPoints(const std::vector<Sweep::Point>& points)
{
    const auto encodePoint = [](const Sweep::Point& point) {
        return json::encodeObject({{"value", json::encodeNumber(point.value)},
                                   {"measured", json::encodeNumber(point.measured)},
                                   {"theory", json::encodeNumber(point.theoreticalValue)}});
    };
    return json::encodeEach(points, encodePoint, json::Layout::MultiLine) + '\n';
}

std::string formatTableAsText(const Table& table)
{
    QString text = table.headings.join("  ") + u'\n';
    const auto addRow = [&](Table::Row cells) {
        for (std::size_t i = 0; i < cells.size(); ++i)
            text += (cells[i] ? formatNumber(*cells[i], 7, Notation::Plain) : "–")
                        .leftJustified(i + 1 < cells.size() ? table.headings[i].size() : 0) +
                    (i + 1 < cells.size() ? "  " : "\n");
    };
    table.generateRows(addRow, {});
    return text.toStdString();
}

} // namespace

void runSweepCommand(const QStringList& rawArguments, const Labs& labs, Console console)
{
    const Arguments arguments(rawArguments, {"set", "until", "vary", "measure", "data", "chart", "language"}, {"json"});
    arguments.applyLanguage();
    const LoadedDocument document = loadDocumentWithOverrides(arguments, labs);
    const auto experiment = std::make_shared<const Experiment>(document.experiment);
    const Sweep sweep = parseSweep(arguments, *experiment);
    OutputPaths paths(arguments, document.path);
    const std::optional<QString> tablePath = paths.reserveOptionPath("data", getTableExtensions());
    const std::optional<QString> chartPath = paths.reserveOptionPath("chart", getImageExtensions());

    const std::vector<Sweep::Point> points =
        sweep.computePoints(TerminalProgress(console.err, sweep.getRunCount()).createCallback());
    const auto hasError = [](const Sweep::Point& point) { return point.errorMessage.has_value(); };
    if (const auto firstFailure = std::ranges::find_if(points, hasError); firstFailure != points.end()) {
        const Text message = Text::tr("%1 of the runs could not be made. At %2: %3")
                                 .withArguments(std::ranges::count_if(points, hasError), firstFailure->value,
                                                *firstFailure->errorMessage);
        if (std::ranges::all_of(points, hasError))
            throw InputError(message);
        console.err << toQString(message, Notation::Plain).toStdString() << '\n';
    }
    const Table table = createSweepTable(sweep, experiment, points);
    if (tablePath)
        saveTable(*tablePath, table, {});
    if (chartPath)
        saveImage(*chartPath, createChartPainter(sweep.createPlot(points), {}));
    console.out << (arguments.hasOption("json") ? encodeSweepPoints(points) : formatTableAsText(table));
}

} // namespace impetus
