// Captures the manual's screenshots from MainWindow. Usage: screenshots OUTPUT_DIRECTORY [--presets]
// With --presets it captures every preset instead, for a review of their look.
#include "gui/charts/ChartView.h"
#include "support/MainWindowFixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace impetus;
using namespace impetus::test;

namespace {

struct ScreenshotSpec {
    const char* file;
    const char* source;
    double time;
    void (*prepareWindow)(MainWindowFixture&) = nullptr;
};

void rewindRun(MainWindowFixture& fixture)
{
    fixture.seekTo(1.9);
}

void inspectCollision(MainWindowFixture& fixture)
{
    fixture.clickButton("next-collision");
}

void compareRuns(MainWindowFixture& fixture)
{
    for (const char* angle : {"30", "60"}) {
        fixture.triggerAction("storeReferenceRun");
        fixture.enterValue("bodies.0.direction", angle);
    }
    fixture.seekTo(1.3);
}

void startSweep(MainWindowFixture& fixture)
{
    fixture.triggerAction("sweep");

    fixture.clickButton("start");
}

void showMeasurementTools(MainWindowFixture& fixture)
{
    fixture.triggerAction("ruler");
    fixture.triggerAction("protractor");
    auto* chart = fixture.showChart("velocity");
    chart->findChild<QAbstractButton*>("enlarge")->click();
    chart->findChild<QAbstractButton*>("slope")->click();
    QTest::qWait(100);
    dragMouse(chart->viewport(), {chart->getFigure().mapFromAxes({0.75, 4}).toPoint(),
                                  chart->getFigure().mapFromAxes({1.55, 0}).toPoint()});
}

void showMoreControls(MainWindowFixture& fixture)
{
    fixture.clickButton("moreButton");
}

void enterPresentationMode(MainWindowFixture& fixture)
{
    fixture.triggerAction("presentationMode");
    fixture.window.resize(1366, 768);
}

void answerLessonStep(MainWindowFixture& fixture)
{
    fixture.clickButton("nextStep");
    fixture.clickButton("choice1");
    fixture.clickButton("primaryButton");
    fixture.clickButton("primaryButton");
}

void openLessonEditor(MainWindowFixture& fixture)
{
    fixture.triggerAction("editLesson");
    fixture.clickButton("nextStep");
}

/// Saves a grid to `imagePath`, with one row per lab and one column each for German and Chinese.
bool saveLanguageMontage(const QString& imagePath)
{
    const QSize size(1366, 768);
    QImage montage(2 * size.width(), static_cast<int>(getAllLabs().size()) * size.height(), QImage::Format_RGB32);
    QPainter painter(&montage);
    for (int column = 0; column < 2; ++column) {
        for (int row = 0; row < std::ssize(getAllLabs()); ++row) {
            MainWindowFixture fixture(QString::fromStdString(getAllLabs()[row]->id), size);
            fixture.selectLanguage(column == 0 ? "de" : "zh_CN");
            fixture.clickButton("moreButton");
            fixture.seekTo(0.4 * fixture.getSession().getExperiment().duration);
            QTest::qWait(300);
            painter.drawPixmap(column * size.width(), row * size.height(), fixture.window.grab());
        }
    }
    return montage.save(imagePath);
}

/// Saves the two pages of a report side by side to `imagePath`.
bool saveReportImage(const QString& imagePath)
{
    const QTemporaryDir temporaryDirectory;
    const QString report = temporaryDirectory.filePath("report.pdf");
    if (runProgram({"run", "forces/air", "--until", "1.1", "--report", report}).exitCode != 0 ||
        QProcess::execute("pdftoppm", {"-png", "-r", "80", report, temporaryDirectory.filePath("page")}) != 0)
        return false;
    const QImage firstPage(temporaryDirectory.filePath("page-1.png"));
    QImage montage(2 * firstPage.width() + 8, firstPage.height(), QImage::Format_RGB32);
    montage.fill(Qt::lightGray);
    QPainter painter(&montage);
    painter.drawImage(0, 0, firstPage);
    painter.drawImage(firstPage.width() + 8, 0, QImage(temporaryDirectory.filePath("page-2.png")));
    return montage.save(imagePath);
}

bool savePresetImages(const QDir& outputDirectory)
{
    for (const Lab* lab : getAllLabs()) {
        for (const Preset& preset : listLabPresets(*lab)) {
            MainWindowFixture fixture(QString::fromStdString(lab->id + '/' + preset.id), {1366, 768});
            fixture.seekTo(0.6 * fixture.getSession().getExperiment().duration);
            QTest::qWait(150);
            if (!fixture.window.grab().save(
                    outputDirectory.filePath(QString::fromStdString(lab->id + '-' + preset.id + ".png"))))
                return false;
        }
    }
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QDir outputDirectory(QApplication::arguments().value(1));
    if (QApplication::arguments().contains("--presets"))
        return savePresetImages(outputDirectory) ? 0 : 1;
    for (const ScreenshotSpec& screenshot : std::vector<ScreenshotSpec>{
             {"stack", "stack", 1.86},
             {"cradle", "cradle/two-balls", 2.76},
             {"box", "box/gas", 10},
             {"forces", "forces", 0.68},
             {"gravity", "gravity/geostationary", 5e4},
             {"workshop", "workshop/atwood", 0.8},
             {"rewind", "box/lossy-ball", 6, rewindRun},
             {"inspect", "box/glancing", 0, inspectCollision},
             {"compare", "box/projectile", 0, compareRuns},
             {"sweep", "box/projectile", 0, startSweep},
             {"measure", "box/lossy-ball", 3, showMeasurementTools},
             {"dashboard", "box/head-on", 2, showMoreControls},
             {"present", "forces/terminal-speed", 1.2, enterPresentationMode},
             {"lesson", "gravity/kepler", 0, answerLessonStep},
             {"editor", "stack/lost-energy", 0, openLessonEditor},
         }) {
        MainWindowFixture fixture(screenshot.source);
        fixture.seekTo(screenshot.time);
        if (screenshot.prepareWindow)
            screenshot.prepareWindow(fixture);
        fixture.waitUntilIdle();
        QTest::qWait(400);
        if (!fixture.window.grab().save(outputDirectory.filePath(screenshot.file) + ".png"))
            return 1;
    }
    return saveReportImage(outputDirectory.filePath("report.png")) &&
                   saveLanguageMontage(outputDirectory.filePath("languages.png"))
               ? 0
               : 1;
}
