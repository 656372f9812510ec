#include "support/WorkshopScenes.h"

using namespace impetus;
using namespace impetus::test;

namespace {

const char* const massOnSpring = R"("bodies": [{"name": "mass", "shape": "ball", "mass": 2, "radius": 0.1, "y": 2}],
    "links": [{"type": "spring", "from": [0, 3], "to": "mass", "stiffness": 50}])";

const char* const rodPendulum = R"("bodies": [{"name": "bob", "shape": "point", "mass": 1, "y": 1}],
    "links": [{"type": "rod", "from": [0, 2], "to": "bob"}])";

} // namespace

class WorkshopMeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSpringPeriodAppearsAfterOneCycle()
    {
        constexpr double period = 2 * std::numbers::pi / 5;
        const Experiment experiment = parseWorkshopScene(massOnSpring);
        QVERIFY(std::isnan(readObservable(runUntil(experiment, 0.999 * period), "bodies.0.period")));
        for (const double time : {1.001 * period, 20.0}) {
            const Snapshot end = runUntil(experiment, time);
            COMPARE_NEAR(readObservable(end, "bodies.0.period"), period, 1e-9);
            COMPARE_NEAR(readObservable(end, "bodies.0.amplitude"), 2 * 9.81 / 50, 1e-8);
        }
    }

    void testDampedPeriodSurvivesTheDecay()
    {
        const Snapshot end = runUntil(copyWithValues(parseWorkshopScene(massOnSpring), {{"links.0.damping", 4}}), 60);
        COMPARE_NEAR(readObservable(end, "bodies.0.period"), 2 * std::numbers::pi / std::sqrt(24.0), 1e-5);
    }

    void testPeriodFollowsATimedEdit()
    {
        const Experiment experiment =
            copyWithTimedEdit(parseWorkshopScene(massOnSpring), 2, SetLinkFields{LinkId{0}, {{"stiffness", 200}}});
        COMPARE_NEAR(readObservable(runUntil(experiment, 4), "bodies.0.period"), 2 * std::numbers::pi / 10, 1e-9);
    }

    void testPendulumPeriodAtAnyAmplitude()
    {
        for (const double angle : {1.0, 89.5, 90.0, 90.5, 175.0}) {
            const Snapshot end =
                runUntil(copyWithValues(parseWorkshopScene(rodPendulum), {{"links.0.angle", angle}}), 10);
            COMPARE_NEAR(readObservable(end, "bodies.0.period"),
                         4 * std::comp_ellint_1(std::sin(angle * radiansPerDegree / 2)) / std::sqrt(9.81), 1e-7);
        }
    }

    void testPeriodOfCircularMotionAndOfBouncing()
    {
        const Experiment circling =
            copyWithValues(parseWorkshopScene(rodPendulum), {{"gravity", 0}, {"bodies.0.vx", 4}});
        COMPARE_NEAR(readObservable(runUntil(circling, 5), "bodies.0.period"), std::numbers::pi / 2, 1e-8);
        const Experiment bouncing = parseWorkshopScene(R"("parameters": {"restitution": 1},
            "bodies": [{"name": "ball", "shape": "ball", "mass": 1, "radius": 0.1, "y": 1.1}])");
        COMPARE_NEAR(readObservable(runUntil(bouncing, 5), "bodies.0.period"), 2 * std::sqrt(2 / 9.81), 1e-8);
    }

    void testBodyThatDoesNotOscillateHasNoPeriod()
    {
        const Snapshot end = runUntil(parseWorkshopScene(R"("parameters": {"friction": 0.5}, "bodies": [
            {"name": "sliding", "shape": "block", "mass": 1, "width": 0.2, "height": 0.1, "y": 0.05, "vx": 3},
            {"name": "resting", "shape": "block", "mass": 1, "width": 0.2, "height": 0.1, "x": -1, "y": 0.05}])"),
                                      3);
        COMPARE_NEAR(readObservable(end, "bodies.0.stopping_distance"), 9 / 9.81, 1e-9);
        COMPARE_NEAR(readObservable(end, "bodies.0.stopping_time"), 6 / 9.81, 1e-9);
        for (const char* key : {"bodies.0.period", "bodies.1.period", "bodies.1.stopping_distance"})
            QVERIFY2(std::isnan(readObservable(end, key)), key);
    }

    void testFlightPassesAPhotogateTwice()
    {
        const Snapshot end = runUntil(parseWorkshopScene(R"("parameters": {"floor": false}, "bodies": [
            {"name": "ball", "shape": "ball", "mass": 1, "radius": 0.1, "vx": 1, "vy": 5},
            {"name": "gate", "shape": "track", "collides": false, "points": [[0, 1], [2, 1]]},
            {"name": "missed", "shape": "track", "collides": false, "points": [[0.1, 2], [0.1, 3]]}])"),
                                      2);
        const double verticalSpeed = std::sqrt(25 - 2 * 9.81);
        COMPARE_NEAR(readObservable(end, "bodies.0.max_height"), 25 / (2 * 9.81), 1e-10);
        COMPARE_NEAR(readObservable(end, "bodies.0.gate_time"), (5 - verticalSpeed) / 9.81, 1e-10);
        COMPARE_NEAR(readObservable(end, "bodies.0.gate_speed"), std::hypot(1, verticalSpeed), 1e-10);
        COMPARE_NEAR(readObservable(end, "bodies.0.gate_interval"), 2 * verticalSpeed / 9.81, 1e-10);
    }
};

IMPETUS_TEST(WorkshopMeasuresTest)
#include "WorkshopMeasuresTest.moc"
