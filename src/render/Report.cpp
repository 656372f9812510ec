#include "render/Report.h"

#include "io/MessageFormatter.h"
#include "model/DashboardCharts.h"
#include "model/PropertyPath.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QTextDocument>

namespace impetus {

namespace {

constexpr double pageWidth = 700; // in logical layout units

QString formatHtmlText(const Text& text, qsizetype maxLength = 60)
{
    const QString plainText = toQString(text).simplified();
    return (plainText.size() > maxLength ? plainText.left(maxLength) + u'…' : plainText).toHtmlEscaped();
}

QString formatHtmlTable(const Text& heading, const QStringList& cells, int columnCount)
{
    QString table = "<h3>" + formatHtmlText(heading) + "</h3><table width='100%' cellspacing='0' cellpadding='2'>";
    for (qsizetype rowStart = 0; rowStart < cells.size(); rowStart += columnCount)
        table += QString(rowStart / columnCount % 2 == 0 ? "<tr bgcolor='#f1f3f6'><td>" : "<tr><td>") +
                 cells.mid(rowStart, columnCount).join("</td><td>") + "</td></tr>";
    return cells.isEmpty() ? QString() : table + "</table>";
}

QString formatReportHeader(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    return "<h1>" + formatHtmlText(experiment.getDisplayTitle(), 150) + "</h1><p>" +
           formatHtmlText(
               Text::tr("%1, after %2")
                   .withArguments(experiment.lab->title, formatQuantity(snapshot.state.time, Quantity::Time))) +
           (experiment.question.empty()
                ? ""
                : "<br><b>" + formatHtmlText(Text::fromContentString(experiment.question), 300) + "</b>") +
           "<br>" + formatHtmlText(Text::fromContentString(experiment.description), 1200) + "</p>";
}

/// A row for each of the first bodies and links of a rigid-body scene, with its stored values other than 0.
QString formatPartsTable(const Experiment& experiment)
{
    constexpr std::size_t maxPartCount = 12; // of each kind
    std::map<Owner, QStringList> partValues;
    for (const PropertyPath& path : listStoredProperties(experiment, maxPartCount)) {
        if (!path.isScene() && std::abs(path.getValue(experiment)) > 0)
            partValues[path] << formatHtmlText(
                Text::tr("%1: %2").withArguments(path.spec->label, path.formatValue(experiment)));
    }
    QStringList bodyCells;
    QStringList linkCells;
    for (const auto& [owner, values] : partValues)
        (owner.linkId ? linkCells : bodyCells)
            << "<b>" + formatHtmlText(owner.getOwnerName(experiment)) + "</b>" << values.join("; ");
    if (std::max(experiment.scene.bodies.size(), experiment.scene.links.size()) > maxPartCount)
        linkCells << "…" << "";
    return formatHtmlTable(Text::tr("Bodies and links"), bodyCells + linkCells, 2);
}

QString formatReportTables(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    const std::size_t maxBodyCount = experiment.lab->hasRigidBodies ? 0 : 3;
    QStringList settingCells;
    for (const ControlDefinition& control :
         listSettings(experiment, experiment.scene.bodies.size() <= maxBodyCount ? maxBodyCount : 0)) {
        const PropertyPath& propertyPath = control.property;
        if (propertyPath.spec->updatePolicy == ParamSpec::UpdatePolicy::RegenerateBodies &&
            !experiment.hasGeneratedBodies)
            continue;
        if (!propertyPath.spec->isApplicable || propertyPath.spec->isApplicable(experiment.scene.parameters))
            settingCells << formatHtmlText(control.getLabel(experiment))
                         << "<b>" + formatHtmlText(propertyPath.formatValue(experiment)) + "</b>";
    }
    if (!experiment.timedEdits.empty())
        settingCells << formatHtmlText(Text::tr("Changes during the run"))
                     << "<b>" + QString::number(experiment.timedEdits.size()) + "</b>";
    QStringList measureCells;
    for (const ObservableSpec& measure : experiment.lab->observables.getMeasures()) {
        if (const std::optional<double> value = snapshot.analysis.findMeasure(measure.id))
            measureCells << formatHtmlText(measure.label)
                         << "<b>" + formatHtmlText(formatQuantity(*value, measure.quantity, 6)) + "</b>";
    }
    QStringList checkCells{"", formatHtmlText(Text::tr("Theory")), formatHtmlText(Text::tr("Measured")), ""};
    for (const ModelCheck& check : snapshot.analysis.checks) {
        const Unit unit = selectDisplayUnit(check.quantity, check.expected);
        checkCells << formatHtmlText(check.title, 100) << formatHtmlText(formatQuantity(check.expected, unit, 6))
                   << (check.measured ? formatHtmlText(formatQuantity(*check.measured, unit, 6)) : "–")
                   << "<b>" +
                          formatHtmlText(!check.measured     ? Text::tr("Waiting")
                                         : check.hasPassed() ? Text::tr("Passed")
                                                             : Text::tr("Failed")) +
                          "</b>";
    }
    return formatHtmlTable(Text::tr("Settings"), settingCells, 4) +
           (experiment.lab->hasRigidBodies ? formatPartsTable(experiment) : QString()) +
           formatHtmlTable(Text::tr("Measures"), measureCells, 4) +
           formatHtmlTable(Text::tr("Model checks"), checkCells, 4);
}

/// Scales `text` down if its height exceeds `maxHeight`. Returns the painted height.
double paintText(QPainter& painter, const QString& text, double top, double maxHeight)
{
    QTextDocument document;
    QFont font = QGuiApplication::font();
    font.setPixelSize(11);
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setDefaultStyleSheet(
        "h1 { font-size: 22px } h3 { font-size: 14px; margin-top: 10px; margin-bottom: 3px }");
    document.setHtml(text);
    document.setTextWidth(pageWidth);
    const double scale = std::min(1.0, maxHeight / document.size().height());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.translate(0, top);
    painter.scale(scale, scale);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
    return scale * document.size().height();
}

void paintFigure(QPainter& painter, const PaintFunction& paintFunction, const QRectF& box)
{
    constexpr double scale = 0.68; // paint functions use font sizes for a full slide
    painter.save();
    painter.setClipRect(box);
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    paintFunction(painter, box.size() / scale);
    painter.restore();
}

void paintReport(QPagedPaintDevice& device, const History& history, const PaintFunction& scenePainter)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(device.width() / pageWidth, device.width() / pageWidth);
    const double pageHeight = pageWidth * device.height() / device.width();

    const QRectF sceneBox(0, paintText(painter, formatReportHeader(history.currentSnapshot), 0, 0.2 * pageHeight) + 10,
                          pageWidth, 0.33 * pageHeight);
    paintFigure(painter, scenePainter, sceneBox);
    paintText(painter, formatReportTables(history.currentSnapshot), sceneBox.bottom() + 14,
              pageHeight - sceneBox.bottom() - 14);

    device.newPage();
    const std::vector<ChartSpec> charts = listDashboardCharts(*history.currentSnapshot.experiment);
    const int columnCount = charts.size() > 5 ? 2 : 1;
    const QSizeF size(pageWidth / columnCount,
                      pageHeight / std::max(2.0, std::ceil(1.0 * charts.size() / columnCount)));
    for (int i = 0; i < std::ssize(charts); ++i) {
        const auto [row, column] = std::div(i, columnCount);
        paintFigure(painter, createChartPainter(history.createFullRangePlot(charts[i]), {}),
                    {{column * size.width(), row * size.height()}, size});
    }
}

} // namespace

PrintableDocument createReport(History history, SceneViewState view)
{
    view.style.isOnPaper = true;
    PaintFunction scenePainter = createScenePainter(history, std::move(view));
    QString title = toQString(history.currentSnapshot.experiment->getDisplayTitle());
    return {std::move(title), [history = std::move(history), scenePainter = std::move(scenePainter)](
                                  QPagedPaintDevice& device) { paintReport(device, history, scenePainter); }};
}

} // namespace impetus
