#include "gui/charts/ChartView.h"
#include "session/CollisionAudioPlayer.h"
#include "support/MainWindowFixture.h"

#include <QComboBox>
#include <QPointingDevice>
#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Returns the view position of the ball `ballIndex` of the default cradle at an angle of `degrees`.
QPoint computeBallPixel(MainWindowFixture& fixture, int ballIndex, double degrees)
{
    const double angle = degrees * std::numbers::pi / 180;
    return fixture.mapToPixel({0.025 * ballIndex + 0.15 * std::sin(angle), -0.15 * std::cos(angle)});
}

std::vector<double> getRoundedAngles(const auto& balls)
{
    std::vector<double> angles;
    angles.reserve(balls.size());
    for (const auto& body : balls)
        angles.push_back(std::round(body.angle));
    return angles;
}

} // namespace

class CradleWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testDragMovesNeighboursAndReleaseStartsPlayback()
    {
        MainWindowFixture fixture("cradle");
        fixture.enterValue("lifted", "0");
        dragMouse(fixture.findObject<SceneView>()->viewport(),
                  {computeBallPixel(fixture, 3, 0), computeBallPixel(fixture, 3, 15), computeBallPixel(fixture, 3, 30),
                   computeBallPixel(fixture, 3, 20)},
                  [&] { fixture.waitUntilIdle(); });
        QCOMPARE(getRoundedAngles(fixture.getSession().getExperiment().scene.bodies),
                 (std::vector<double>{0, 0, 0, 20, 20}));
        QVERIFY(fixture.getPlaybackController().isPlaying());
    }

    void testMultiTouchLiftsBothEnds()
    {
        MainWindowFixture fixture("cradle");
        fixture.enterValue("lifted", "0");
        QWidget* scene = fixture.findObject<SceneView>()->viewport();
        const std::unique_ptr<QPointingDevice> touchDevice(QTest::createTouchDevice());
        const QPoint left = computeBallPixel(fixture, 0, -25);
        const QPoint right = computeBallPixel(fixture, 4, 15);
        QTest::touchEvent(scene, touchDevice.get())
            .press(0, computeBallPixel(fixture, 0, 0), scene)
            .press(1, computeBallPixel(fixture, 4, 0), scene);
        QTest::touchEvent(scene, touchDevice.get()).move(0, left, scene).move(1, right, scene);
        QTest::touchEvent(scene, touchDevice.get()).release(0, left, scene).stationary(1);
        QVERIFY(!fixture.getPlaybackController().isPlaying());
        QTest::touchEvent(scene, touchDevice.get()).release(1, right, scene);
        QCOMPARE(getRoundedAngles(fixture.getSession().getExperiment().scene.bodies),
                 (std::vector<double>{-25, 0, 0, 0, 15}));
        QVERIFY(fixture.getPlaybackController().isPlaying());
    }

    void testShiftReleaseStaysPausedAndKeysLiftBall()
    {
        MainWindowFixture fixture("cradle");
        auto* scene = fixture.findObject<SceneView>();
        const QPoint liftedPixel = computeBallPixel(fixture, 4, 20);
        QTest::mousePress(scene->viewport(), Qt::LeftButton, {}, computeBallPixel(fixture, 4, 0));
        moveMouse(scene->viewport(), liftedPixel, Qt::LeftButton);
        QTest::mouseRelease(scene->viewport(), Qt::LeftButton, Qt::ShiftModifier, liftedPixel);
        QVERIFY(!fixture.getPlaybackController().isPlaying());
        QCOMPARE(getRoundedAngles(fixture.waitUntilIdle().state.bodies), (std::vector<double>{-34, 0, 0, 0, 20}));

        QTest::keyClick(scene, Qt::Key_N, Qt::ShiftModifier);
        QTest::keyClick(scene, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(fixture.waitUntilIdle().state.bodies[3].angle > 1);
    }

    void testSwingButtonWorksDuringRun()
    {
        MainWindowFixture fixture("cradle");
        fixture.seekTo(0.3);
        fixture.clickButton("swing3");
        QVERIFY(fixture.getPlaybackController().isPlaying());
        fixture.clickButton("play");
        fixture.seekTo(0.3);
        QCOMPARE(getRoundedAngles(fixture.getPlaybackController().getSnapshot().state.bodies),
                 (std::vector<double>{-34, -34, -34, 0, 0}));
        fixture.seekTo(2);
        QCOMPARE(findCheck(fixture.getPlaybackController().getSnapshot(), "balls_out")->measured, 3);
        QCOMPARE(getFailedChecks(fixture.getPlaybackController().getSnapshot()), QStringList());
    }

    void testAddAndDeleteDuringRunSurviveReset()
    {
        MainWindowFixture fixture("cradle");
        fixture.seekTo(0.1);
        fixture.triggerAction("add");
        fixture.waitUntilIdle();
        fixture.triggerAction("add");
        fixture.seekTo(0.397);
        QCOMPARE(getRoundedAngles(fixture.getPlaybackController().getSnapshot().state.bodies),
                 (std::vector<double>{0, 0, 0, 0, 0, 0, 34}));
        fixture.triggerAction("delete");
        QCOMPARE(getFailedChecks(fixture.waitUntilIdle()), QStringList());
        fixture.clickButton("reset");
        QCOMPARE(getRoundedAngles(fixture.waitUntilIdle().state.bodies), (std::vector<double>{-34, 0, 0, 0, 0, 0}));
    }

    void testMaterialSetsDensityAndRestitution()
    {
        MainWindowFixture fixture("cradle");
        auto* comboBox = fixture.getControl("material")->findChild<QComboBox*>();
        comboBox->setCurrentText("Wood");
        Q_EMIT comboBox->activated(comboBox->currentIndex());
        QCOMPARE(fixture.waitUntilIdle().parameters.at("restitution"), 0.7);
        COMPARE_NEAR(fixture.getPlaybackController().getSnapshot().state.bodies[0].mass, 700 * 8.1812e-6, 1e-6);
    }

    void testChartHasDiscontinuityAtCollision()
    {
        MainWindowFixture fixture("cradle");
        fixture.seekTo(0.3);
        const std::vector<Vec2> points = fixture.showChart("velocity")->getFigure().getPlot().series[4].points;
        const auto discontinuity = std::ranges::find_if(points, [](Vec2 point) { return point.y > 0.1; });
        COMPARE_NEAR(discontinuity->x, 0.794399 / 4, 1e-6);
        COMPARE_NEAR((discontinuity - 1)->x, discontinuity->x, 1e-12);
    }

    void testSlowMotionStartsAtSoftContact()
    {
        MainWindowFixture fixture("cradle/real-steel");
        fixture.clickButton("slowAtImpacts");
        fixture.clickButton("play");
        QTRY_VERIFY(fixture.getPlaybackController().isInSlowMotion());
        COMPARE_NEAR(fixture.getPlaybackController().getTime(), 0.794399 / 4, 1e-4);
    }

    void testCollisionSoundsPlayUnlessMuted()
    {
        for (const bool muted : {false, true}) {
            MainWindowFixture fixture("cradle");
            std::vector<CollisionSound> playedSounds;
            connect(fixture.findObject<CollisionAudioPlayer>(), &CollisionAudioPlayer::soundPlayed,
                    [&](const CollisionSound& sound) { playedSounds.push_back(sound); });
            if (muted)
                fixture.clickButton("mute");
            fixture.clickButton("play");
            QTRY_VERIFY(fixture.getPlaybackController().getTime() > 0.3);
            QCOMPARE(playedSounds.empty(), muted);
        }
        const auto getFirstSound = [](const ExperimentEdits& edits) {
            const Snapshot snapshot = runUntil(copyWithInitialEdits(loadTestExperiment("cradle"), edits), 0.3);
            return snapshot.experiment->lab->createSound(snapshot, snapshot.state.contacts.getRecentEvents().front());
        };
        const CollisionSound steelSound = getFirstSound({});
        COMPARE_NEAR(getFirstSound({SetParameter{"lift_angle", 17}}).amplitude / steelSound.amplitude, 0.5, 0.01);
        QVERIFY(getFirstSound({SetParameter{"material", getChoiceValue("cradle", "material", "wood")}}).frequency <
                steelSound.frequency / 2);

        const std::vector<float> samples = synthesiseSound(steelSound, 48'000);
        QVERIFY(std::ranges::max(samples) > steelSound.amplitude / 2 && std::ranges::max(samples) <= 1 &&
                std::abs(samples.back()) < 1e-3);
    }
};

IMPETUS_TEST(CradleWindowTest)
#include "CradleWindowTest.moc"
