#include "gui/charts/ChartView.h"
#include "support/MainWindowFixture.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

bool areAllBodiesInsideBox(const Snapshot& snapshot)
{
    return std::ranges::all_of(snapshot.state.bodies, [&](const BodyState& body) {
        return body.position.x + 0.999 * body.radius <= snapshot.parameters.at("width") &&
               body.position.y + 0.999 * body.radius <= snapshot.parameters.at("height");
    });
}

} // namespace

class BoxWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testThrowUsesPointerVelocity()
    {
        MainWindowFixture fixture("box");
        const QPoint start = fixture.mapToPixel({0.6, 2.1});
        dragMouse(fixture.findObject<SceneView>()->viewport(),
                  {start, start + QPoint(30, 30), start + QPoint(60, 60), start + QPoint(90, 90)});
        const BodyDefinition& thrownBall = fixture.getSession().getExperiment().scene.bodies[0];
        QVERIFY(thrownBall.velocity.x > 0);
        COMPARE_NEAR(thrownBall.velocity.y, -thrownBall.velocity.x, 1e-6);
        QCOMPARE(fixture.mapToPixel(thrownBall.position), start + QPoint(90, 90));
        QCOMPARE(fixture.getSession().getDocument().getUndoStack().count(), 1);
    }

    void testArrowTipDragSetsVelocity()
    {
        MainWindowFixture fixture("box/head-on");
        const auto* scene = fixture.findObject<SceneView>();
        const QPoint centre = fixture.mapToPixel({0.5, 1.25});
        const int arrowLength =
            qRound(1.8 * 0.07 * scene->getCameraController().getProjection().getViewSize().height() *
                   std::numbers::sqrt2); // √2 times the scene's RMS speed
        dragMouse(scene->viewport(), {centre + QPoint(arrowLength, 0), centre + QPoint(0, -2 * arrowLength)});
        const BodyState& editedBall = fixture.waitUntilIdle().state.bodies[0];
        COMPARE_NEAR(length(editedBall.velocity - Vec2{0, 2.4}), 0, 0.05);
        QCOMPARE(editedBall.position.x, 0.5);
    }

    void testDragResolvesOverlaps()
    {
        MainWindowFixture fixture("box/head-on");
        dragMouse(fixture.findObject<SceneView>()->viewport(),
                  {fixture.mapToPixel({0.5, 1.25}), fixture.mapToPixel({2.1, 1.25})});
        const ImmutableVector<BodyDefinition>& balls = fixture.getSession().getExperiment().scene.bodies;
        COMPARE_NEAR(balls[0].position.x, 2.1, 0.02);
        COMPARE_NEAR(length(balls[1].position - balls[0].position), 0.37, 0.002);
    }

    void testCornerDragResizesBox()
    {
        for (const double time : {0.0, 1.0}) {
            MainWindowFixture fixture("box/gas");
            fixture.seekTo(time);
            dragMouse(fixture.findObject<SceneView>()->viewport(),
                      {fixture.mapToPixel({4, 2.5}), fixture.mapToPixel({3, 2}), fixture.mapToPixel({2, 2})},
                      [&] { fixture.waitUntilIdle(); });
            COMPARE_NEAR(fixture.waitUntilIdle().parameters.at("width"), 2, 0.02);
            QVERIFY(areAllBodiesInsideBox(fixture.getPlaybackController().getSnapshot()));
            fixture.seekTo(time + 3);
            QCOMPARE(getFailedChecks(fixture.getPlaybackController().getSnapshot()), QStringList());

            fixture.enterValue("width", "0.3");
            QVERIFY(fixture.getErrorMessage().contains("without overlap"));
            QVERIFY(fixture.waitUntilIdle().parameters.at("width") > 1.9);
        }
    }

    void testExcessiveBallCountIsRejected()
    {
        MainWindowFixture fixture("box");
        fixture.enterValue("count", "5000");
        fixture.confirmReplacement();
        QVERIFY(fixture.getErrorMessage().contains("at most"));
        QCOMPARE(fixture.getField("count")->text(), "1");
    }

    void testEveryLayerChangesImage()
    {
        MainWindowFixture fixture("box");
        fixture.seekTo(0.5);
        for (const char* layer : {"components", "velocities", "accelerations", "strobe", "trails", "speed_colors",
                                  "energy_bars", "line_of_aim"}) {
            const QImage before = fixture.findObject<SceneView>()->grab().toImage();
            fixture.triggerAction(layer);
            QVERIFY2(fixture.findObject<SceneView>()->grab().toImage() != before, layer);
        }
    }

    void testGustLiftsBallsAndReplays()
    {
        MainWindowFixture fixture("forces/vacuum");
        fixture.seekTo(5);
        fixture.triggerAction("wind");
        QWidget* scene = fixture.findObject<SceneView>()->viewport();
        QTest::mousePress(scene, Qt::LeftButton, {}, fixture.mapToPixel({4, 0.5}));
        QTRY_VERIFY(fixture.getPlaybackController().getSnapshot().state.bodies[1].position.y > 0.6);
        QTest::mouseRelease(scene, Qt::LeftButton, {}, fixture.mapToPixel({4, 0.5}));
        fixture.clickButton("play");
        fixture.seekTo(8);
        const Snapshot finalSnapshot = fixture.getPlaybackController().getSnapshot();
        QCOMPARE(finalSnapshot.parameters.at("gust_y"), 0.0);
        QVERIFY(finalSnapshot.state.energy.work > 0);
        QCOMPARE(getFailedChecks(finalSnapshot), QStringList());
        QVERIFY(runUntil(parseTestExperiment(
                             QByteArray::fromStdString(serialiseDocument({fixture.getSession().getExperiment()}))),
                         8)
                    .state == finalSnapshot.state);
    }

    void testWaterLevelDragAndBuoyancyToggle()
    {
        MainWindowFixture fixture("forces");
        dragMouse(fixture.findObject<SceneView>()->viewport(),
                  {fixture.mapToPixel({0, 3}), fixture.mapToPixel({0, 5.8})});
        COMPARE_NEAR(fixture.waitUntilIdle().parameters.at("water_level"), 5.8, 0.03);
        QVERIFY(fixture.getPlaybackController().getSnapshot().state.bodies[0].acceleration.y > 0);
        QTest::mouseClick(fixture.getControl("buoyancy")->findChild<QCheckBox*>(), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(fixture.waitUntilIdle().state.bodies[0].acceleration.y, -9.81);
    }

    void testChartsShowOnlyApplicableSeries()
    {
        MainWindowFixture fixture("forces/terminal-speed");
        fixture.seekTo(1);
        const auto getLegendLabels = [&](const char* chart) {
            QStringList labels;
            for (const ChartHeader::Entry& entry : fixture.showChart(chart)->getFigure().getHeader().getEntries())
                labels << entry.label;
            return labels;
        };
        QCOMPARE(getLegendLabels("forces"), QStringList({"Weight", "Drag", "Net"}));
        QCOMPARE(getLegendLabels("velocity"), QStringList({"Beach ball, y", "Beach ball, x"}));

        MainWindowFixture boxFixture("box/gas");
        boxFixture.enterValue("count", "9");
        QVERIFY(!boxFixture.findObject<ChartView>("speeds"));
        boxFixture.enterValue("count", "10");
        QVERIFY(boxFixture.findObject<ChartView>("speeds")->isVisible());
    }
};

IMPETUS_TEST(BoxWindowTest)
#include "BoxWindowTest.moc"
