#include "gui/charts/ChartView.h"
#include "gui/pages/BodyTable.h"
#include "io/DataTable.h"
#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "physics/Astronomy.h"
#include "support/MainWindowFixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QTest>

using namespace impetus;
using namespace impetus::test;

namespace {

using astronomy::astronomicalUnit;
using astronomy::day;

} // namespace

class GravityWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testClickAddsCircularOrbitAndDragSetsVelocity()
    {
        MainWindowFixture fixture("gravity/sun-earth");
        QWidget* scene = fixture.findObject<SceneView>()->viewport();
        fixture.seekTo(30 * day);
        fixture.triggerAction("add");
        QTest::mouseClick(scene, Qt::LeftButton, {}, fixture.mapToPixel({-astronomicalUnit / 2, 0}));
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 3U);
        COMPARE_NEAR(fixture.getPlaybackController().getSnapshot().analysis.measures.at("eccentricity"), 0, 1e-3);

        const QPoint start = fixture.mapToPixel({0, -astronomicalUnit / 2});
        dragMouse(scene, {start, start + QPoint(20, 0), start + QPoint(50, 0)});
        const BodyState addedBody = fixture.waitUntilIdle().state.bodies.back();
        QCOMPARE(addedBody.id, BodyId{3});
        QVERIFY(addedBody.velocity.x > 2e4 && std::abs(addedBody.velocity.y) < 500);
        QCOMPARE(fixture.getPlaybackController().getTime(), 30 * day);
        QCOMPARE(fixture.getSession().getDocument().getUndoStack().count(), 2);

        // The predicted trajectory is closed: it ends at the position of `addedBody`.
        const std::vector<Vec2> trajectory =
            fixture.getSession().getLab().predictTrajectory(fixture.getPlaybackController().getSnapshot(), BodyId{3});
        QVERIFY(trajectory.size() > 100 && length(trajectory.back() - addedBody.position) < 0.05 * astronomicalUnit);

        QTest::keyClick(fixture.findObject<SceneView>(), Qt::Key_Delete);
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 3U);
        fixture.triggerAction("undo");
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 4U);
        QCOMPARE(getFailedChecks(fixture.getPlaybackController().getSnapshot()), QStringList());
    }

    void testDragMovesBodyDuringPlayback()
    {
        MainWindowFixture fixture("gravity/sun-earth");
        fixture.clickButton("play");
        QTRY_VERIFY(fixture.getPlaybackController().getTime() > 0);
        const QPoint sunPixel = fixture.mapToPixel({});
        dragMouse(fixture.findObject<SceneView>()->viewport(), {sunPixel, sunPixel + QPoint(30, 0)});
        QVERIFY(fixture.getPlaybackController().isPlaying());
        fixture.clickButton("play");
        QVERIFY(fixture.waitUntilIdle().state.bodies[0].position.x > 0.05 * astronomicalUnit);
        QCOMPARE(fixture.getSession().getExperiment().timedEdits.size(), 1U);
    }

    void testSelectionUpdatesDistanceChartWithoutEdit()
    {
        MainWindowFixture fixture("gravity/binary");
        fixture.seekTo(100 * day);
        const std::vector<BodyState> bodies = fixture.getPlaybackController().getSnapshot().state.bodies;
        QWidget* scene = fixture.findObject<SceneView>()->viewport();
        QTest::mouseClick(scene, Qt::LeftButton, {}, fixture.mapToPixel(bodies[0].position));
        QTest::mouseClick(scene, Qt::LeftButton, Qt::ShiftModifier, fixture.mapToPixel(bodies[1].position));
        QVERIFY(fixture.waitUntilIdle().state.bodies == bodies);
        QVERIFY(!fixture.getSession().getDocument().isModified());
        const QList<QPointF> distance = fixture.showChart("distance")->getFigure().getDrawnPoints("-1/separation");
        QCOMPARE(distance.front().x(), 0.0);
        COMPARE_NEAR(distance.front().y() / astronomicalUnit, 0.4 * (1 - 0.15), 1e-6);
    }

    void testDisplayUnitsMatchScale()
    {
        MainWindowFixture fixture("gravity/sun-earth");
        fixture.seekTo(astronomy::year / 2);
        QCOMPARE(fixture.findObject<QLabel>("simulationTime")->text(), "182.6 days");
        fixture.enterValue("softening", "2000 km");
        QCOMPARE(fixture.waitUntilIdle().parameters.at("softening"), 2e6);
        fixture.enterValue("softening", "0,01");
        QCOMPARE(fixture.waitUntilIdle().parameters.at("softening"), 0.01 * astronomicalUnit);

        fixture.findObject<QTabWidget>("pages")->setCurrentIndex(3);
        QAbstractItemModel* table = fixture.findObject<BodyTable>()->model();
        QCOMPARE(table->headerData(1, Qt::Horizontal).toString(), "Mass\nM⊕");
        table->setData(table->index(1, 1), "300");
        QCOMPARE(fixture.waitUntilIdle().state.bodies[1].mass, 300 * astronomy::earthMass);
        runWithDialogHandlers({clickStandardButton(QMessageBox::Discard)},
                              [&] { fixture.selectPreset("The figure-eight"); });
        QCOMPARE(fixture.findObject<QLabel>("simulationTime")->text(), "0.000 s");
        QCOMPARE(fixture.getField("G")->text(), "1");
    }

    void testCameraFollowsBodyOrCentreOfMass()
    {
        MainWindowFixture fixture("gravity/sun-earth-moon");
        fixture.seekTo(50 * day);
        const CameraController& cameraController = fixture.findObject<SceneView>()->getCameraController();
        QVERIFY(cameraController.getCamera().centre ==
                fixture.getPlaybackController().getSnapshot().state.bodies[1].position);
        auto* menu = fixture.findObject<QMenu>("follow");
        Q_EMIT menu->aboutToShow();
        menu->actions()[1]->trigger();
        COMPARE_NEAR(length(cameraController.getCamera().centre), 0, 1e3);
    }

    void testEveryLayerChangesImage()
    {
        MainWindowFixture fixture("gravity/comet");
        fixture.seekTo(3.7 * astronomy::year);
        for (const char* layer :
             {"velocities", "forces", "labels", "trails", "centre_of_mass", "orbit", "equal_areas"}) {
            const QImage before = fixture.findObject<SceneView>()->grab().toImage();
            fixture.triggerAction(layer);
            QVERIFY2(fixture.findObject<SceneView>()->grab().toImage() != before, layer);
        }
    }

    void testLargeSystemReportsMethodAndExportsSelection()
    {
        MainWindowFixture fixture("gravity/galaxy");
        QVERIFY(toQString(fixture.getPlaybackController().getSnapshot().analysis.methodDescription)
                    .contains(QRegularExpression("Leapfrog.*tree")));
        fixture.getSession().getDocument().selectBodies({BodyId{77}});
        const Table table = createDataTable(fixture.getSession().getDocument().getExperiment(), 1e13, 1e13);
        QCOMPARE(table.headings.filter("Body 78").size(), 4);
        QCOMPARE(table.headings.size(), 12);
        QVERIFY(toQString(table.note).contains("Body 78"));
    }

    void testLargeSystemComputesFirstFrameAsynchronously()
    {
        const TemporarySettings temporarySettings;
        writeFileBytes(temporarySettings.getFilePath("vast.json"),
                       R"({"format": 1, "lab": "gravity", "parameters": {"layout": "galaxy", "count": 6000}})");
        PlaybackController playbackController(
            makeSharedExperiment(loadTestExperiment(temporarySettings.getFilePath("vast.json"))));
        QVERIFY(!playbackController.isIdle() && playbackController.getSnapshot().state.bodies.size() == 6000);
        QTRY_VERIFY_WITH_TIMEOUT(playbackController.isIdle(), 60'000);
        QVERIFY(playbackController.getSnapshot().state.energy.potential < 0);
    }
};

IMPETUS_TEST(GravityWindowTest)
#include "GravityWindowTest.moc"
