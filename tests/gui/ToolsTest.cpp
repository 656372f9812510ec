#include "gui/charts/ChartView.h"
#include "gui/scene/SceneView.h"
#include "io/MessageFormatter.h"
#include "support/MainWindowFixture.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

QStringList measureChartInterval(MainWindowFixture& fixture, const char* id, Vec2 from, double to)
{
    auto* chart = fixture.showChart(id);
    chart->findChild<QAbstractButton*>("slope")->click();
    dragMouse(chart->viewport(),
              {chart->getFigure().mapFromAxes(from).toPoint(), chart->getFigure().mapFromAxes({to, from.y}).toPoint()});
    return chart->getReadoutLines();
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testReferenceRunIsDisplayedAndSaved()
    {
        MainWindowFixture fixture("box");
        fixture.enterValue("gravity", "1.62");
        fixture.triggerAction("storeReferenceRun");
        fixture.enterValue("gravity", "9.81");
        fixture.seekTo(0.5);
        const History::ReferenceHistory& referenceRun =
            fixture.getPlaybackController().getHistory().referenceHistories.at(0);
        QCOMPARE(toQString(referenceRun.label), "Gravity 1.62 m/s²");
        QCOMPARE(referenceRun.currentState->bodies[0].velocity.y, -0.81);
        QCOMPARE(fixture.showChart("components")->getFigure().getDrawnPoints("kept 0 0/vy").back().x(), 6.0);

        for (int runIndex = 0; runIndex < 5; ++runIndex)
            fixture.triggerAction("storeReferenceRun");
        fixture.selectPreset("A lossy ball");
        QCOMPARE(fixture.getPlaybackController().getHistory().referenceHistories.size(), 4U);
        fixture.getSession().getDocument().save(fixture.getFilePath("kept.json"));
        QVERIFY(loadTestExperiment(fixture.getFilePath("kept.json")) == fixture.getSession().getExperiment());
        fixture.triggerAction("clearReferenceRuns");
        fixture.waitUntilIdle();
        QVERIFY(fixture.getPlaybackController().getHistory().referenceHistories.empty());
    }

    void testSweepMatchesTheoryAndClickLoadsRun()
    {
        MainWindowFixture fixture("cradle/wide-swing");
        fixture.triggerAction("sweep");
        fixture.selectItem("sweptProperty", "String length");
        fixture.findObject<QLineEdit>("startValue")->setText("0,1");
        fixture.findObject<QLineEdit>("runCount")->setText("5");
        fixture.clickButton("start");
        auto* chart = fixture.findObject<ChartView>("sweep");
        QTRY_COMPARE(chart->getFigure().getPlot().series.size(), 2U);
        for (const Series& series : chart->getFigure().getPlot().series) // 1.1375 times the small-angle period, at 80°
            COMPARE_NEAR(series.points.at(1).y, 1.1375 * 2 * std::numbers::pi * std::sqrt(0.2 / 9.81), 1e-4);
        QCoreApplication::processEvents();
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->getFigure().mapFromAxes({0.41, 1}).toPoint());
        QCOMPARE(fixture.waitUntilIdle().parameters.at("length"), 0.4);
    }

    void testLongSweepIsNonBlockingAndCancellable()
    {
        MainWindowFixture fixture("box/gas");
        fixture.triggerAction("sweep");
        fixture.selectItem("sweptProperty", "Speed of the balls");
        fixture.findObject<QLineEdit>("runCount")->setText("100000");
        fixture.clickButton("start");
        fixture.seekTo(0.2);
        QCOMPARE(fixture.findObject<QPushButton>("start")->text(), "Cancel");
        fixture.clickButton("start");
        QTRY_COMPARE(fixture.findObject<QPushButton>("start")->text(), "Sweep");
        QVERIFY(fixture.findObject<ChartView>("sweep")->getFigure().getPlot().series.empty());
    }

    void testIntervalFitMeasuresGravity()
    {
        MainWindowFixture fixture("box");
        fixture.seekTo(3);
        QVERIFY(measureChartInterval(fixture, "components", {0.8, 4.6}, 1.7).contains("Slope of the line: −9.81 m/s²"));
        QVERIFY(measureChartInterval(fixture, "position", {0.95, 1.7}, 1.2).filter("Bend").size() == 1);
        const QStringList energy = measureChartInterval(fixture, "energy", {1, 25}, 2);
        QVERIFY2(energy.contains("Mean: 20.14 J") && energy.contains("Slope of the line: 0 W"),
                 qPrintable(energy.join(u'\n')));

        std::vector<Vec2> curve(2001);
        for (std::size_t i = 0; i < curve.size(); ++i)
            curve[i] = {i / 1000.0, 3 * square(i / 1000.0)};
        const IntervalFit intervalFit = *IntervalFit::fitPolyline(curve, {1, 5});
        COMPARE_NEAR(intervalFit.getArea(), 7, 1e-5);
        COMPARE_NEAR(intervalFit.slope, 9, 1e-5);
        COMPARE_NEAR(intervalFit.curvature, 6, 1e-5);
    }

    void testRulerAndProtractorSnapToBalls()
    {
        MainWindowFixture fixture("gravity/burrau");
        fixture.triggerAction("ruler");
        auto* scene = fixture.findObject<SceneView>();
        const std::vector<Vec2> corners{{1, 3}, {1, -1}, {-2, -1}};
        const auto dragHandlesToCorners = [&](const std::vector<Vec2>& points, std::size_t firstCornerIndex) {
            for (std::size_t i = 0; i < points.size(); ++i)
                dragMouse(scene->viewport(), {fixture.mapToPixel(points[i]),
                                              fixture.mapToPixel(corners[firstCornerIndex + i]) + QPoint(3, 2)});
        };
        dragHandlesToCorners(scene->getMeasurementTools().ruler, 1);
        QCOMPARE(scene->getMeasurementTools().getRulerLength(), 3.0);
        fixture.triggerAction("ruler");
        fixture.triggerAction("protractor");
        dragHandlesToCorners(scene->getMeasurementTools().protractor, 0);
        QCOMPARE(scene->getMeasurementTools().getAngleDegrees(), 90.0);
        QVERIFY(!fixture.getSession().getDocument().isModified());
    }

    void testCrossPlotOfTwoQuantities()
    {
        MainWindowFixture fixture("cradle/wide-swing");
        fixture.seekTo(2);
        runWithDialogHandlers({chooseChartObservables({"Kinetic energy"}, "Potential energy")},
                              [&] { fixture.triggerAction("crossPlot"); });
        fixture.waitUntilIdle();
        const std::vector<Vec2> points =
            fixture.findObject<ChartView>("chart_1")->getFigure().getPlot().series.at(0).points;
        QVERIFY(points.size() > 500);
        for (const Vec2 point : points)
            COMPARE_NEAR(point.x + point.y, points[0].x, 1e-9);
    }

    void testCrossPlotOfObservableAgainstTime()
    {
        MainWindowFixture fixture("box/projectile");
        fixture.seekTo(1);
        runWithDialogHandlers({chooseChartObservables({"Direction of Ball 1"}, "Time")},
                              [&] { fixture.triggerAction("crossPlot"); });
        fixture.waitUntilIdle();
        const std::vector<Vec2> points =
            fixture.findObject<ChartView>("chart_1")->getFigure().getPlot().series.at(0).points;
        QVERIFY(points.size() > 100);
        for (const Vec2 point : points)
            COMPARE_NEAR(point.y, std::atan2(5.6 - 9.81 * point.x, 5.6) * 180 / std::numbers::pi, 1e-9);
    }

    void testDataExportHasOnlyTheCheckedColumns()
    {
        MainWindowFixture fixture("box/projectile");
        const DialogHandler checkSpeed = [](QDialog* dialog) {
            dialog->findChild<QListWidget*>("columns")
                ->findItems("Speed of Ball 1", Qt::MatchExactly)
                .at(0)
                ->setCheckState(Qt::Checked);
            dialog->findChild<QLineEdit*>("rowInterval")->setText("1");
            dialog->accept();
        };
        runWithDialogHandlers({checkSpeed, chooseFile(fixture.getFilePath("speed.csv"))},
                              [&] { fixture.triggerAction("exportData"); });
        const QList<QByteArray> lines = readFileBytes(fixture.getFilePath("speed.csv")).split('\n');
        QVERIFY(lines.at(0).trimmed().endsWith("time (s),Speed of Ball 1 (m/s)"));
        COMPARE_NEAR(lines.at(2).split(',').at(1).trimmed().toDouble(), std::hypot(5.6, 5.6 - 9.81), 1e-12);
    }

    void testStoringReferenceRunRewinds()
    {
        MainWindowFixture fixture;
        fixture.seekTo(1);
        fixture.triggerAction("storeReferenceRun");
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.0);
    }

    void testTitleDialogEditsTheExperiment()
    {
        MainWindowFixture fixture;
        const std::string description = fixture.getSession().getExperiment().description;
        const DialogHandler enterTitle = [](QDialog* dialog) {
            dialog->findChild<QLineEdit*>("title")->setText("Period 3");
            dialog->accept();
        };
        runWithDialogHandlers({enterTitle}, [&] { fixture.triggerAction("notes"); });
        QCOMPARE(fixture.getSession().getExperiment().title, "Period 3");
        QCOMPARE(fixture.getSession().getExperiment().description, description);
    }

    void testEscapeClearsTheSelection()
    {
        MainWindowFixture fixture("box/head-on");
        QTest::keyClick(fixture.findObject<SceneView>(), Qt::Key_N);
        QCOMPARE(fixture.getSession().getExperiment().selectedBodyIds.size(), 1U);
        QTest::keyClick(fixture.findObject<SceneView>(), Qt::Key_Escape);
        QVERIFY(fixture.getSession().getExperiment().selectedBodyIds.empty());
    }

    void testReportWorkbookAndChartExport()
    {
        MainWindowFixture fixture("forces");
        fixture.seekTo(2);
        runWithDialogHandlers({chooseFile(fixture.getFilePath("report.pdf"))},
                              [&] { fixture.triggerAction("exportReport"); });
        QVERIFY(readFileBytes(fixture.getFilePath("report.pdf")).startsWith("%PDF") &&
                readFileBytes(fixture.getFilePath("report.pdf")).contains("/Count 2"));

        const DialogHandler selectWorkbookFormat = [](QDialog* dialog) {
            dialog->findChild<QComboBox*>("dialect")->setCurrentIndex(2);
            dialog->findChild<QLineEdit*>("rowInterval")->setText("1e-6");
            QVERIFY(dialog->findChild<QLabel*>("note")->text().contains("a workbook holds at most"));
            dialog->findChild<QLineEdit*>("rowInterval")->setText("0.1");
            dialog->accept();
        };
        runWithDialogHandlers({selectWorkbookFormat, chooseFile(fixture.getFilePath("data.xlsx"))},
                              [&] { fixture.triggerAction("exportData"); });
        QVERIFY(readFileBytes(fixture.getFilePath("data.xlsx")).startsWith("PK") &&
                readFileBytes(fixture.getFilePath("data.xlsx")).contains("xl/charts/chart2.xml"));

        for (const char* directoryName : {"forces-charts", "forces-charts-2"}) {
            runWithDialogHandlers({chooseFile(fixture.getFilePath(""))},
                                  [&] { fixture.triggerAction("exportCharts"); });
            QCOMPARE(QDir(fixture.getFilePath(directoryName)).entryList({"*.png"}).size(), 5);
        }
        runWithDialogHandlers({[](QDialog* dialog) {
                                  QVERIFY(dialog->inherits("QPrintDialog"));
                                  dialog->reject();
                              }},
                              [&] { fixture.triggerAction("print"); });
    }

    void testPresentationModeFiltersControlsAndHandlesKeys()
    {
        MainWindowFixture fixture("box");
        fixture.clickButton("moreButton");
        fixture.getControl("friction")->findChild<QAbstractButton*>("pin")->click();
        fixture.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&fixture.window));
        QTest::keyClick(&fixture.window, Qt::Key_F5);
        QVERIFY(fixture.window.isFullScreen() && !fixture.window.menuBar()->isVisible());
        QVERIFY(fixture.getControl("friction")->isVisible() && !fixture.getControl("count")->isVisible());
        QVERIFY(fixture.showChart("energy")->isVisible() && !fixture.findObject<ChartView>("position"));
        QVERIFY(fixture.showChart("energy")->fontInfo().pixelSize() >= 20);

        QTest::keyClick(fixture.window.focusWidget(), Qt::Key_PageDown);
        QTRY_VERIFY(fixture.getPlaybackController().getTime() > 0);
        QTest::keyClick(fixture.window.focusWidget(), Qt::Key_PageUp);
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.0);
        QTest::keyClick(fixture.window.focusWidget(), Qt::Key_Escape);
        QVERIFY(!fixture.window.isFullScreen() && fixture.getControl("count")->isVisible() &&
                fixture.findObject<QAbstractButton>("moreButton")->isVisible());
        QCOMPARE(fixture.showChart("energy")->fontInfo().pixelSize(), fixture.window.fontInfo().pixelSize());
    }
};

IMPETUS_TEST(ToolsTest)
#include "ToolsTest.moc"
