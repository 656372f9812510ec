#include "gui/scene/SceneView.h"
#include "support/MainWindowFixture.h"

#include <QTableView>

using namespace impetus;
using namespace impetus::test;

class PolarVelocityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRepositioningPausedBallKeepsItsVelocity()
    {
        MainWindowFixture fixture("box/projectile");
        QWidget* viewport = fixture.findObject<SceneView>()->viewport();
        const BodyState ball = fixture.waitUntilIdle().state.bodies[0];
        // The pause after the move makes the release velocity zero.
        dragMouse(viewport, {fixture.mapToPixel(ball.position), fixture.mapToPixel({1, 2})}, [] { QTest::qWait(120); });
        const BodyState movedBall = fixture.waitUntilIdle().state.bodies[0];
        COMPARE_NEAR(movedBall.position.y, 2, 0.05);
        QCOMPARE(movedBall.velocity, ball.velocity);
    }

    void testBodiesTableEditsSpeedAndDirectionDuringRun()
    {
        MainWindowFixture fixture("box/head-on");
        fixture.seekTo(0.25);
        QAbstractItemModel& model = *fixture.findObject<QTableView>()->model();
        const int directionColumn = model.columnCount() - 1;
        QVERIFY(model.headerData(directionColumn, Qt::Horizontal).toString().startsWith("Direction"));
        QVERIFY(model.setData(model.index(0, directionColumn), "90"));
        fixture.waitUntilIdle();
        QVERIFY(model.setData(model.index(0, directionColumn - 1), "50 cm/s"));
        QCOMPARE(fixture.waitUntilIdle().state.bodies[0].velocity, (Vec2{0, 0.5}));
        QCOMPARE(fixture.getPlaybackController().getTime(), 0.25);
        QVERIFY(parseTestExperiment(QByteArray::fromStdString(serialiseDocument(
                    {fixture.getSession().getExperiment()}))) == fixture.getSession().getExperiment());
    }
};

IMPETUS_TEST(PolarVelocityTest)
#include "PolarVelocityTest.moc"
