#include "gui/charts/ChartView.h"
#include "gui/scene/TimelineBar.h"
#include "support/MainWindowFixture.h"

#include <QClipboard>
#include <QDialog>
#include <QTest>

using namespace impetus;
using namespace impetus::test;

namespace {

void addRewindRows()
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("parameterId");
    QTest::addColumn<QString>("value");
    QTest::newRow("stack") << "stack/tall-stack"
                           << "gravity"
                           << "5";
    QTest::newRow("cradle") << "cradle/rubber"
                            << "damping"
                            << "0.3";
    QTest::newRow("box") << "box/pile"
                         << "friction"
                         << "0.5";
    QTest::newRow("forces") << "forces/football"
                            << "wind_x"
                            << "2";
    QTest::newRow("gravity") << "gravity/burrau"
                             << "G"
                             << "1.2";
}

/// Drags body 0, then sets `parameterId` to `value`. Each is a timed edit if the lab supports that.
void applyEditsDuringRun(MainWindowFixture& fixture, const QString& parameterId, const QString& value)
{
    const double duration = fixture.getSession().getExperiment().duration;
    fixture.seekTo(0.05 * duration);
    const QPoint ballPixel = fixture.mapToPixel(fixture.getPlaybackController().getSnapshot().state.bodies[0].position);
    dragMouse(fixture.findObject<SceneView>()->viewport(), {ballPixel, ballPixel + QPoint(-12, -25)});
    fixture.getSession().pauseAtTime(0.2 * duration);
    fixture.waitUntilIdle();
    fixture.enterValue(qPrintable(parameterId), value);
}

QString copyCollisionTable(MainWindowFixture& fixture, const char* button)
{
    fixture.clickButton(button);
    fixture.waitUntilIdle();
    fixture.clickButton("copyCollision");
    return QGuiApplication::clipboard()->text();
}

} // namespace

class RewindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRewindAndReplayIsBitIdentical_data() { addRewindRows(); }
    void testRewindAndReplayIsBitIdentical()
    {
        QFETCH(QString, source);
        QFETCH(QString, parameterId);
        QFETCH(QString, value);
        MainWindowFixture fixture(source);
        applyEditsDuringRun(fixture, parameterId, value);
        const Experiment experiment = fixture.getSession().getExperiment();
        QVERIFY(experiment.timedEdits.size() >= (source.startsWith("stack") ? 1U : 2U));
        fixture.seekTo(experiment.duration);
        const State finalState = fixture.getPlaybackController().getSnapshot().state;

        auto* timeline = fixture.findObject<TimelineSlider>();
        dragMouse(timeline,
                  {{timeline->width() / 2, 10}, {qRound(timeline->mapTimeToX(0.03 * experiment.duration)), 10}});
        QVERIFY(fixture.waitUntilIdle().state.time < 0.05 * experiment.duration);
        QVERIFY(fixture.getPlaybackController().getSnapshot().state ==
                runUntil(experiment, fixture.getPlaybackController().getTime()).state);
        fixture.getPlaybackController().setSpeed(10);
        fixture.clickButton("play");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.getPlaybackController().getTime() > 0.3 * experiment.duration, 60'000);
        fixture.getSession().pauseAtTime(experiment.duration);
        QVERIFY(fixture.waitUntilIdle().state == finalState);
        QVERIFY(fixture.getSession().getExperiment() == experiment);
    }

    void testGuiDataMatchesCliAfterEdits_data() { addRewindRows(); }
    void testGuiDataMatchesCliAfterEdits()
    {
        QFETCH(QString, source);
        QFETCH(QString, parameterId);
        QFETCH(QString, value);
        MainWindowFixture fixture(source);
        fixture.triggerAction("storeReferenceRun");
        applyEditsDuringRun(fixture, parameterId, value);
        fixture.getSession().getDocument().save(fixture.getFilePath("saved.json"));
        runWithDialogHandlers(
            {[](QDialog* dialog) { dialog->accept(); }, chooseFile(fixture.getFilePath("window.csv"))},
            [&] { fixture.triggerAction("exportData"); });
        QCOMPARE(runProgram({"run", fixture.getFilePath("saved.json"), "--data", fixture.getFilePath("command.csv")})
                     .exitCode,
                 0);
        QVERIFY(readFileBytes(fixture.getFilePath("window.csv")).count('\n') > 100 &&
                readFileBytes(fixture.getFilePath("window.csv")).contains("total energy ["));
        QVERIFY(readFileBytes(fixture.getFilePath("window.csv")) == readFileBytes(fixture.getFilePath("command.csv")));
    }

    void testChartClickSeeksAndUpdatesCharts()
    {
        MainWindowFixture fixture("box");
        fixture.seekTo(5);
        auto* chart = fixture.showChart("velocity");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->getFigure().mapFromAxes({0.4, 0}).toPoint());
        const State state = fixture.waitUntilIdle().state;
        COMPARE_NEAR(state.time, 0.4, 0.03);
        QVERIFY((chart->getFigure().getPlot().series.front().points.back() == Vec2{state.time, -9.81 * state.time}));
        QCOMPARE(fixture.getPlaybackController().getHistory().collisionTimes.size(),
                 5U); // 4 on the floor, and 1 on the right wall
        fixture.clickButton("step-back");
        QCOMPARE(fixture.waitUntilIdle().state.time, state.time - 0.02);
    }

    void testEditAfterRewindTruncatesTimelineAndIsUndoable()
    {
        MainWindowFixture fixture("box");
        fixture.seekTo(2);
        fixture.enterValue("gravity", "3");
        fixture.seekTo(4);
        const State originalState = fixture.getPlaybackController().getSnapshot().state;
        fixture.seekTo(1);
        fixture.enterValue("gravity", "20");
        QCOMPARE(fixture.getPlaybackController().getMaxReachedTime(), 1.0);
        fixture.seekTo(4);
        QVERIFY(fixture.getPlaybackController().getSnapshot().state != originalState);
        fixture.triggerAction("undo");
        fixture.seekTo(4);
        QVERIFY(fixture.getPlaybackController().getSnapshot().state == originalState);
    }

    void testCollisionSearchInBothDirectionsFillsTable()
    {
        MainWindowFixture fixture("box/head-on");
        fixture.enterValue("restitution", "0.6");
        const QString table = copyCollisionTable(fixture, "next-collision");
        COMPARE_NEAR(fixture.getPlaybackController().getTime(), (1.7 - 0.37) / 1.2, 1e-12);
        for (const char* line :
             {"Measured restitution\t\t0.6\n", "Velocity x (m/s)\t1.2\t-0.24\n", "Impulse x (kg·m/s)\t\t1.44\n",
              "Momentum x (kg·m/s)\t1.2\t1.2\n", "Kinetic energy (J)\t0.72\t0.3744\n"})
            QVERIFY2(table.contains(line), qPrintable(table));
        QVERIFY(copyCollisionTable(fixture, "next-collision").contains("Velocity x (m/s)\t0.48\t-0.48\n"));
        QCOMPARE(copyCollisionTable(fixture, "previous-collision"), table);
        fixture.clickButton("previous-collision");
        fixture.waitUntilIdle();
        QVERIFY(fixture.getErrorMessage().contains("No collision"));
    }

    void testEveryCollisionTypeIsInspectable()
    {
        for (const auto& entry :
             {std::pair("stack", "restitution\t\t0.85\n"), std::pair("cradle", "restitution\t\t1\n"),
              std::pair("cradle/real-steel", "For Ball 3"), std::pair("stack/real-rubber", "Together"),
              std::pair("forces/air", "restitution\t\t0.4\n"), std::pair("gravity/planets-form", "Together"),
              std::pair("box/gas", "restitution\t\t1\n")}) {
            MainWindowFixture fixture(entry.first);
            const QString table = copyCollisionTable(fixture, "next-collision");
            QVERIFY2(table.contains(entry.second), qPrintable(entry.first + table));
        }
    }
};

IMPETUS_TEST(RewindTest)
#include "RewindTest.moc"
