#include "gui/common/Exports.h"

#include "gui/common/DialogValidation.h"
#include "gui/common/Dialogs.h"
#include "gui/common/ObservableList.h"
#include "gui/common/ProgressDialog.h"
#include "io/DataTable.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/DashboardCharts.h"
#include "model/Error.h"
#include "render/Animation.h"
#include "ui_DataDialog.h"
#include "ui_SizeDialog.h"

#include <QClipboard>
#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>

namespace impetus {
namespace {

QString createExportFileName(const Session& session, const QString& name)
{
    return QString::fromStdString(session.getLab().id) + u'-' + name;
}

QString createFileFilter(const QString& suffix)
{
    return QString("%1 (*.%2)").arg(suffix.toUpper(), suffix);
}

std::optional<QSize> askImageSize(QWidget* parent)
{
    QDialog dialog(parent);
    Ui::SizeDialog ui{};
    ui.setupUi(&dialog);
    const QSize lastSize = QSettings().value("pictureSize", defaultImageSize).toSize();
    for (QSpinBox* spinBox : {ui.imageWidth, ui.imageHeight}) {
        spinBox->setRange(static_cast<int>(imageSideRange.low), static_cast<int>(imageSideRange.high));
        spinBox->setValue(spinBox == ui.imageWidth ? lastSize.width() : lastSize.height());
    }
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QSize size(ui.imageWidth->value(), ui.imageHeight->value());
    QSettings().setValue("pictureSize", size);
    return size;
}

} // namespace

void addImageExportActions(QMenu& menu, Session& session, const QString& name,
                           const std::function<PaintFunction()>& createPaintFunction,
                           const std::function<void()>& exportTable)
{
    QWidget* parent = menu.parentWidget();
    const auto addExportAction = [&](const char* id, const Text& text, const std::function<void()>& handler) {
        menu.addAction(toQString(text), &session, [&session, handler] { session.runAndReportErrors(handler); })
            ->setObjectName(id);
    };
    // `paintFunction` captures the state at the click, because playback may continue while the dialog is open.
    const auto exportImageFile = [=, &session](const PaintFunction& paintFunction, const QString& suffix,
                                               QSize pixelSize) {
        const QString path = askSavePath(parent, toQString(Text::tr("Export picture")),
                                         {{createFileFilter(suffix), suffix}}, createExportFileName(session, name));
        if (!path.isEmpty())
            saveImage(path, paintFunction, pixelSize);
    };

    addExportAction("copy", Text::tr("Copy picture"), [=] {
        QGuiApplication::clipboard()->setImage(renderImage(createPaintFunction(), defaultImageSize));
    });
    menu.addSeparator();
    addExportAction("png", Text::tr("PNG…"), [=] { exportImageFile(createPaintFunction(), "png", defaultImageSize); });
    addExportAction("sizedPng", Text::tr("PNG of another size…"), [=] {
        const PaintFunction paintFunction = createPaintFunction();
        if (const std::optional<QSize> size = askImageSize(parent))
            exportImageFile(paintFunction, "png", *size);
    });
    addExportAction("svg", Text::tr("SVG…"), [=] { exportImageFile(createPaintFunction(), "svg", defaultImageSize); });
    addExportAction("pdf", Text::tr("PDF…"), [=] { exportImageFile(createPaintFunction(), "pdf", defaultImageSize); });
    menu.addSeparator();
    addExportAction("csv", Text::tr("Data as CSV or workbook…"),
                    [=, &session] { exportTable ? exportTable() : exportData(parent, session); });
}

void exportData(QWidget* parent, Session& session, std::optional<Table> table)
{
    constexpr int workbookFormatIndex = 2; // index in ui.dialect
    const bool hasTable = table.has_value();
    QDialog dialog(parent);
    Ui::DataDialog ui{};
    ui.setupUi(&dialog);
    const ExperimentPtr experiment = session.getDocument().getExperiment();
    double endTime = std::max(experiment->duration, session.getPlaybackController().getTime());
    ui.endTime->setText(formatNumber(endTime, 6));
    ui.rowInterval->setText(formatNumber(computeDefaultRowInterval(endTime), 6));
    ui.dialect->setCurrentIndex(getLocalGroupSeparator() == GroupSeparator::Point ? 1 : 0);
    populateObservableList(*ui.columns, *experiment);

    for (int row = 0; row < 3; ++row)
        ui.form->setRowVisible(row, !hasTable);
    const auto parseDurationField = [](const QLineEdit* field) {
        return getDurationSpec().validateValue(parseQuantity(field->text(), Quantity::Time, {{"s"}}));
    };
    const auto updateTablePreview = [&] {
        validateDialog(*ui.buttons, *ui.note, [&] {
            const bool isWorkbook = ui.dialect->currentIndex() == workbookFormatIndex;
            endTime = parseDurationField(ui.endTime);
            if (!hasTable)
                table = createDataTable(
                    experiment, endTime, parseDurationField(ui.rowInterval),
                    {.columnIds = getCheckedObservableIds(*ui.columns), .includesChartColumns = isWorkbook});
            if (isWorkbook)
                validateWorkbookSize(*table);
            return Text("%1\n%2").withArguments(Text::tr("Rows: %1").withArguments(table->rowCount), table->note);
        });
    };
    updateTablePreview();
    for (QLineEdit* field : {ui.endTime, ui.rowInterval})
        QObject::connect(field, &QLineEdit::textChanged, &dialog, updateTablePreview);
    QObject::connect(ui.dialect, &QComboBox::currentIndexChanged, &dialog, updateTablePreview);
    QObject::connect(ui.columns, &QListWidget::itemChanged, &dialog, updateTablePreview);
    if (dialog.exec() != QDialog::Accepted || !table)
        return;

    const bool asWorkbook = ui.dialect->currentIndex() == workbookFormatIndex;
    const QString suffix = asWorkbook ? "xlsx" : "csv";
    const QString path = askSavePath(parent, dialog.windowTitle(), {{createFileFilter(suffix), suffix}},
                                     createExportFileName(session, "data"));
    const CsvDialect dialect = ui.dialect->currentIndex() == 0 ? CsvDialect() : CsvDialect{';', ','};
    if (path.isEmpty())
        return;
    session.runAndReportErrors([&] {
        runWithProgress(
            parent, toQString(Text::tr("Writing the data…")), endTime, [&](const ProgressCallback& progress) {
                asWorkbook ? saveWorkbook(path, *table, progress) : saveCsv(path, *table, dialect, progress);
            });
    });
}

void exportAnimation(QWidget* parent, Session& session, const SceneViewState& view)
{
    const ExperimentPtr experiment = session.getDocument().getExperiment();
    const QString path = askSavePath(
        parent, toQString(Text::tr("Export an animation")),
        {{createFileFilter("gif"), "gif"}, {toQString(Text::tr("Animated PNG (%1)").withArguments("*.png")), "png"}},
        createExportFileName(session, "animation"));
    if (path.isEmpty())
        return;
    session.runAndReportErrors([&] {
        runWithProgress(parent, toQString(Text::tr("Drawing the animation…")), experiment->duration,
                        [&](const ProgressCallback& progress) {
                            saveAnimation(path, experiment, experiment->duration, view, progress);
                        });
    });
}

bool exportDocumentAsPdf(QWidget* parent, Session& session, const QString& name, const PrintableDocument& document)
{
    const QString path = askSavePath(parent, toQString(Text::tr("Save as PDF")), {{createFileFilter("pdf"), "pdf"}},
                                     createExportFileName(session, name));
    return !path.isEmpty() && session.runAndReportErrors([&] { savePdf(path, document); });
}

void printDocument(QWidget* parent, Session& session, const PrintableDocument& document)
{
    QPrinter printer;
    printer.setDocName(document.title);
    configurePageLayout(printer);
    QPrintDialog dialog(&printer, parent);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.paint(printer);
    if (printer.printerState() == QPrinter::Error)
        Q_EMIT session.errorOccurred(Text::tr("Could not print “%1”.").withArguments(toText(document.title)));
}

void exportAllCharts(QWidget* parent, Session& session)
{
    const History history = session.getPlaybackController().getHistory();
    const QString parentDirectory =
        askDirectory(parent, toQString(Text::tr("Export all charts into a new folder in…")));
    if (parentDirectory.isEmpty())
        return;
    const QString basePath = QDir(parentDirectory).filePath(QString::fromStdString(session.getLab().id + "-charts"));
    QString outputDirectory = basePath;
    for (int suffixNumber = 2; QFileInfo::exists(outputDirectory); ++suffixNumber)
        outputDirectory = QString("%1-%2").arg(basePath, QString::number(suffixNumber));
    QDir().mkdir(outputDirectory); // on failure, saving the first image reports the error
    session.runAndReportErrors([&] {
        const Experiment& experiment = *history.currentSnapshot.experiment;
        std::vector<ChartSpec> charts = listDashboardCharts(experiment);
        std::ranges::copy_if(session.getLab().charts, std::back_inserter(charts), [&](const ChartSpec& chart) {
            return chart.isApplicableTo(experiment) && !std::ranges::contains(charts, chart.id, &ChartSpec::id);
        });
        for (const ChartSpec& chart : charts)
            saveImage(outputDirectory + u'/' + QString::fromStdString(chart.id) + ".png",
                      createChartPainter(history.createPlot(chart), {}));
    });
}

} // namespace impetus
