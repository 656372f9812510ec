#include "gui/charts/ChartView.h"
#include "support/MainWindowFixture.h"
#include "support/WorkshopScenes.h"

#include <QSlider>

using namespace impetus;
using namespace impetus::test;

class TheoryWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSlopeSliderRestartsTheRunAndTheTheoryFollows()
    {
        MainWindowFixture fixture("workshop/ramp");
        fixture.seekTo(0.5);
        QTest::keyClick(fixture.getSlider("bodies.1.slope"), Qt::Key_End);
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.0);
        fixture.seekTo(0.5);
        const Vec2 direction = createUnitVector(50 * radiansPerDegree);
        const double expectedSpeed = 0.5 * 9.81 * (direction.y - 0.3 * direction.x);
        COMPARE_NEAR(readObservable(fixture.waitUntilIdle(), "bodies.0.speed"), expectedSpeed, 1e-7);
        const Series theory = fixture.showChart("block_speed")->getFigure().getPlot().series.back();
        QVERIFY(theory.isTheory);
        COMPARE_NEAR(theory.points.back().y, expectedSpeed, 1e-7);
        QVERIFY(fixture.getErrorMessage().isEmpty());
    }

    void testChangeDuringTheRunHidesTheTheoryUntilReset()
    {
        MainWindowFixture fixture("workshop/ramp");
        fixture.seekTo(0.5);
        fixture.enterValue("friction", "0.1");
        fixture.seekTo(0.8);
        QVERIFY(!findCheck(fixture.waitUntilIdle(), "bodies.0.speed"));
        fixture.getSession().reset();
        fixture.seekTo(0.8);
        const ModelCheck* check = findCheck(fixture.waitUntilIdle(), "bodies.0.speed");
        QVERIFY(check && check->hasPassed());
        COMPARE_NEAR(check->expected, 0.8 * 9.81 * (0.5 - 0.1 * std::sqrt(0.75)), 1e-9);
    }
};

IMPETUS_TEST(TheoryWindowTest)
#include "TheoryWindowTest.moc"
