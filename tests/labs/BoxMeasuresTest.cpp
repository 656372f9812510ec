#include "support/Experiments.h"

#include <QTest>

using namespace impetus;
using namespace impetus::test;

namespace {

Snapshot runBox(const Parameters& parameters, std::vector<BodyState> balls, double endTime)
{
    return runUntil(makeTestExperiment("box", parameters, std::move(balls)), endTime);
}

/// Appends balls of 1 kg and radius 0.1 m that rest on the floor from x = 5 m on, until there are `totalCount`.
std::vector<BodyState> appendRestingBalls(std::vector<BodyState> balls, std::size_t totalCount)
{
    for (int index = 0; balls.size() < totalCount; ++index)
        balls.push_back(makeTestBall(1, 0.1, {5 + 0.3 * index, 0.1}));
    return balls;
}

Snapshot runGas(Vec2 boxSize, double ballCount, double endTime)
{
    const Parameters parameters{{"gravity", 0}, {"width", boxSize.x}, {"height", boxSize.y}, {"count", ballCount}};
    return runUntil(createExperiment(findLab(getAllLabs(), "box"), parameters), endTime);
}

} // namespace

class BoxMeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testBounceHeightForAnyRestitution()
    {
        // Restitutions of 1e-5 and 1e-4 give rebounds below and above the minimum bounce height.
        for (const double restitution : {0.0, 1e-5, 1e-4, 0.01, 0.1, 1.0}) {
            for (const std::size_t ballCount : {1, 8, 9, 50}) {
                const Snapshot end = runBox({{"width", 25}, {"wall_restitution", restitution}},
                                            appendRestingBalls({makeTestBall(1, 0.1, {1, 2.1})}, ballCount), 2);
                COMPARE_NEAR(end.analysis.measures.at("flight_time"), std::sqrt(4 / 9.81), 1e-10);
                COMPARE_NEAR(end.analysis.measures.at("bounce_height"), 2 * square(restitution), 1e-9);
                COMPARE_NEAR(end.analysis.findTheoreticalValue("bounce_height").value_or(infinity),
                             2 * square(restitution), 1e-15);
                QCOMPARE(getFailedChecks(end), QStringList());
            }
        }
    }

    void testBounceHeightAfterCeilingImpact()
    {
        // The ball rebounds from the ceiling, 2.3 m up, at half of its impact speed.
        const double ceilingSpeedSquared = 64 - 2 * 9.81 * 2.3;
        const AnalysisResults results =
            runBox({{"wall_restitution", 0.5}}, {makeTestBall(1, 0.1, {1, 0.1}, {0, 8})}, 3).analysis;
        COMPARE_NEAR(results.measures.at("bounce_height"), (2.3 + ceilingSpeedSquared / 4 / (2 * 9.81)) / 4, 1e-12);
        QVERIFY(!results.findTheoreticalValue("bounce_height"));
    }

    void testReboundIntoCeilingHasNoBounceHeight()
    {
        for (const double endTime : {0.01, 3.0}) {
            const AnalysisResults results = runBox({}, {makeTestBall(1, 0.1, {1, 2}, {0, -8})}, endTime).analysis;
            QVERIFY(!results.findMeasure("bounce_height") && !results.findTheoreticalValue("bounce_height"));
        }
    }

    void testRangeTheoryEndsAtSideWall()
    {
        const double flightTime = std::sqrt(2 / 9.81);
        for (const double endTime : {0.01, 1.0}) {
            for (const double distance : {2.89, 2.91}) {
                const std::vector balls{makeTestBall(1, 0.1, {1, 1.1}, {distance / flightTime, 0})};
                const AnalysisResults frictionlessResults = runBox({}, balls, endTime).analysis;
                QCOMPARE(frictionlessResults.findTheoreticalValue("range").has_value(), distance < 2.9);
                COMPARE_NEAR(frictionlessResults.findTheoreticalValue("flight_time").value_or(infinity), flightTime,
                             1e-14);
                const AnalysisResults frictionResults = runBox({{"friction", 0.5}}, balls, endTime).analysis;
                QCOMPARE(frictionResults.findTheoreticalValue("flight_time").has_value(), distance < 2.9);
            }
        }
    }

    void testFlightTheoryEndsAtCeiling()
    {
        for (const double apexHeight : {2.29, 2.31}) {
            const AnalysisResults results =
                runBox({}, {makeTestBall(1, 0.1, {1, 0.1}, {1, std::sqrt(2 * 9.81 * apexHeight)})}, 0.01).analysis;
            QCOMPARE(results.findTheoreticalValue("flight_time").has_value(), apexHeight < 2.3);
            QCOMPARE(results.findTheoreticalValue("range").has_value(), apexHeight < 2.3);
        }
    }

    void testBallImpactRemovesFlightTheory()
    {
        for (const double endTime : {0.01, 1.0}) {
            const AnalysisResults results =
                runBox({}, {makeTestBall(1, 0.1, {1, 1.1}, {2, 0}), makeTestBall(1, 0.1, {1.6, 1.1})}, endTime)
                    .analysis;
            QVERIFY(!results.findTheoreticalValue("range"));
            if (endTime == 1)
                COMPARE_NEAR(results.measures.at("range"), 0.4, 1e-12); // Equal masses exchange their velocities.
        }
    }

    void testSlidingBallHasNoFlight()
    {
        const AnalysisResults results = runBox({}, {makeTestBall(1, 0.1, {1, 0.1}, {1, 0})}, 1).analysis;
        for (const char* id : {"flight_time", "range", "bounce_height"})
            QVERIFY(!results.findMeasure(id) && !results.findTheoreticalValue(id));
    }

    void testDeflectedBallHasNoFlightTheory()
    {
        const AnalysisResults results = runBox({{"width", 20}},
                                               {makeTestBall(1, 0.1, {10, 1.5}, {0, -2}),
                                                makeTestBall(1, 0.1, {9.9, 1}), makeTestBall(1, 0.1, {10.1, 1})},
                                               2)
                                            .analysis;
        QVERIFY(results.findMeasure("flight_time") && !results.findTheoreticalValue("flight_time"));
    }

    void testImpactChainKeepsFlightMeasures()
    {
        // The lower ball has three times the mass, so the upper one leaves at twice the landing speed.
        const double landingSpeed = std::sqrt(2 * 9.81);
        const Experiment experiment = makeTestExperiment(
            "box", {{"height", 10}}, {makeTestBall(1, 0.1, {1, 1.3}), makeTestBall(3, 0.1, {1, 1.1})});
        const Snapshot end = runUntil(experiment, 1);
        COMPARE_NEAR(end.state.bodies[0].velocity.y, 3 * landingSpeed - 9.81, 1e-6);
        QVERIFY(end.analysis.findMeasure("pressure"));
    }

    void testLastingContactLeavesOtherMeasuresExact()
    {
        // A perfectly inelastic ball slides off a resting one, far from a ball in free fall.
        const BodyState slidingBall = makeTestBall(1, 0.1, {3.02, 0.5});
        const BodyState fallingBall = makeTestBall(1, 0.1, {1, 2.1});
        const BodyState supportBall = makeTestBall(1, 0.1, {3, 0.1});
        const Parameters parameters{{"restitution", 0}, {"wall_restitution", 0.5}};

        const AnalysisResults results = runBox(parameters, {fallingBall, slidingBall, supportBall}, 1.5).analysis;
        COMPARE_NEAR(results.measures.at("flight_time"), std::sqrt(4 / 9.81), 1e-10);
        COMPARE_NEAR(results.measures.at("bounce_height"), 0.5, 1e-9);
    }

    void testPressureIncludesRestingWeight()
    {
        constexpr double perimeter = 2 * (24.8 + 2.3);
        for (const std::size_t ballCount : {1, 8, 9, 51}) {
            // All the balls end at rest, so the floor has taken the impulse of their whole weight.
            for (const double startHeight : {0.1, 1.1}) {
                const Snapshot end =
                    runBox({{"width", 25}, {"wall_restitution", 0.1}},
                           appendRestingBalls({makeTestBall(1, 0.1, {1, startHeight})}, ballCount), 3.21);
                COMPARE_NEAR(end.analysis.measures.at("pressure"), ballCount * 9.81 / perimeter, 1e-9);
            }
        }
    }

    void testPressureFollowsMomentumBalanceAtAnyTime()
    {
        SimulationRunner runner(makeSharedExperiment(
            makeTestExperiment("box", {{"width", 25}}, appendRestingBalls({makeTestBall(1, 0.1, {1, 0.15})}, 9))));
        while (runner.advance(runner.getTime() + 0.0013) && runner.getTime() < 0.4) {
            const Snapshot snapshot = runner.createSnapshot();
            COMPARE_NEAR(snapshot.analysis.measures.at("pressure") * 2 * (24.8 + 2.3) * runner.getTime(),
                         9 * 9.81 * runner.getTime() + snapshot.state.momentum.y, 1e-9);
        }
    }

    void testGasPressureTheoryIncludesWalls()
    {
        // Literals from an independent event-driven simulation in Python, of 120,000 events each.
        for (const auto& entry : {std::tuple(Vec2{2, 2}, 60, 42.94), std::tuple(Vec2{6, 1.5}, 100, 29.21)}) {
            const auto [boxSize, ballCount, expected] = entry;
            const Snapshot end = runGas(boxSize, ballCount, 200);
            const ModelCheck* check = findCheck(end, "pressure");
            COMPARE_NEAR(check->expected, expected, 0.01 * expected);
            COMPARE_NEAR(check->measured.value_or(infinity), expected, 0.01 * expected);
            QVERIFY(check->hasPassed() && check->tolerance < 0.05 * expected);
        }
    }

    void testGasPressureTheoryIsOmittedOutsideItsRange()
    {
        QVERIFY(runGas({4, 4}, 51, 0.1).analysis.findTheoreticalValue("pressure"));
        QVERIFY(!runGas({4, 4}, 50, 0.1).analysis.findTheoreticalValue("pressure"));
        QVERIFY(runGas({40, 0.51}, 60, 0.1).analysis.findTheoreticalValue("pressure"));
        QVERIFY(!runGas({40, 0.49}, 60, 0.1).analysis.findTheoreticalValue("pressure"));
        QVERIFY(!runGas({1, 1}, 70, 0.1).analysis.findTheoreticalValue("pressure"));
    }

    void testRestingBallsStartWithoutAcceleration()
    {
        for (const std::size_t ballCount : {8, 9}) {
            const State start = runBox({{"width", 25}, {"friction", 0.2}},
                                       appendRestingBalls({makeTestBall(1, 0.1, {1, 0.1}, {1, 0})}, ballCount), 0)
                                    .state;
            COMPARE_NEAR(length(start.bodies[0].acceleration - Vec2{-0.2 * 9.81, 0}), 0, 1e-14);
            QVERIFY(start.bodies[1].acceleration == Vec2{});
        }
    }
};

IMPETUS_TEST(BoxMeasuresTest)
#include "BoxMeasuresTest.moc"
