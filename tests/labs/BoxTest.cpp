#include "model/IdLookup.h"
#include "run/IntervalFit.h"
#include "support/Experiments.h"

#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

Experiment createBoxExperiment(const Parameters& parameters, std::vector<BodyState> balls)
{
    return makeTestExperiment("box", parameters, std::move(balls));
}

Experiment createGeneratedBoxExperiment(const Parameters& parameters)
{
    return createExperiment(findLab(getAllLabs(), "box"), parameters);
}

double computeMaxBallSpeed(const State& state)
{
    return length(
        std::ranges::max(state.bodies, {}, [](const BodyState& body) { return length(body.velocity); }).velocity);
}

} // namespace

class BoxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testHeightsOfAGasFollowTheBarometricLaw()
    {
        const Experiment experiment = loadTestExperiment("box/atmosphere");
        const Snapshot end = runUntil(experiment, 20);
        const std::vector<Series> series = findById(experiment.lab->charts, "density").computeSeries(end);
        // The scale height is kT/(mg), and the ceiling at 5 m cuts the distribution off.
        const double scaleHeight = end.state.energy.kinetic / 1000 / (0.01 * 1.62);
        const double expectedShare = std::expm1(-1 / scaleHeight) / std::expm1(-5 / scaleHeight);
        for (const Series& curve : series)
            COMPARE_NEAR(IntervalFit::fitPolyline(curve.points, {0, 1})->getArea(), expectedShare,
                         &curve == &series[0] ? 0.06 : 1e-3);
    }

    void testGeneratorParametersAreMediansOfListedBalls()
    {
        const Parameters parameters =
            makeTestExperiment(
                "box", {}, {makeTestBall(2, 0.2, {1, 1}), makeTestBall(9, 0.1, {2, 1}), makeTestBall(1, 0.3, {3, 1})})
                .scene.parameters;
        QCOMPARE(parameters.at("mass"), 2.0);
        QCOMPARE(parameters.at("size"), 0.2);
    }

    void testElasticBounceConservesHeight()
    {
        const double fallTime = std::sqrt(2 * 1.8 / 9.81);
        const State end = runUntil(createBoxExperiment({}, {makeTestBall(1, 0.2, {1, 2})}), 20'000 * fallTime).state;
        COMPARE_NEAR(end.bodies[0].position.y, 2, 1e-8);
        QCOMPARE(end.contacts.getCount(), 10'000U);
    }

    void testInelasticBouncesEndAtGeometricSeriesLimit()
    {
        const Experiment experiment =
            createBoxExperiment({{"wall_restitution", 0.8}}, {makeTestBall(1, 0.1, {0.2, 2.1}, {0.1, 0})});
        const double stopTime = std::sqrt(4 / 9.81) * (1 + 0.8) / (1 - 0.8);
        QVERIFY(runUntil(experiment, stopTime - 4e-3).state.bodies[0].velocity.y != 0); // 1 µm bounces are resolved
        const Snapshot end = runUntil(experiment, stopTime + 1);
        QCOMPARE(end.state.bodies[0].velocity.y, 0.0);
        COMPARE_NEAR(end.state.bodies[0].position.x, 0.2 + 0.1 * (stopTime + 1), 1e-12);
        COMPARE_NEAR(end.analysis.measures.at("bounce_height"), 0.64 * 2, 1e-12);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testProjectileRangeAndFlightTime()
    {
        const AnalysisResults results =
            runUntil(createBoxExperiment({{"width", 10}}, {makeTestBall(1, 0.1, {0.5, 0.1}, {4, 5})}), 2).analysis;
        COMPARE_NEAR(results.measures.at("flight_time"), 10 / 9.81, 1e-12);
        COMPARE_NEAR(results.measures.at("range"), 40 / 9.81, 1e-12);
    }

    void testFrictionStopsSlidingBall()
    {
        const State end =
            runUntil(createBoxExperiment({{"friction", 0.25}}, {makeTestBall(2, 0.1, {3.5, 0.1}, {-3, 0})}), 1e9).state;
        COMPARE_NEAR(end.bodies[0].position.x, 3.5 - 9 / (2 * 0.25 * 9.81), 1e-10);
        COMPARE_NEAR(end.energy.dissipated, 9, 1e-10);
    }

    void testImpactFrictionFollowsCoulombLaw()
    {
        for (const double friction : {0.1, 2.0}) {
            const State end =
                runUntil(createBoxExperiment({{"gravity", 0}, {"friction", friction}, {"wall_restitution", 0.5}},
                                             {makeTestBall(1, 0.1, {1, 0.3}, {1, -2})}),
                         0.2)
                    .state;
            COMPARE_NEAR(end.bodies[0].velocity.x, std::max(0.0, 1 - friction * 1.5 * 2), 1e-14);
        }
    }

    void testObliqueImpulseFollowsContactNormal()
    {
        // At impact, the contact normal is 30° from the velocity.
        const State end =
            runUntil(createBoxExperiment({{"gravity", 0}, {"restitution", 0.6}},
                                         {makeTestBall(1, 0.2, {1, 1}, {2, 0}), makeTestBall(3, 0.3, {2, 1.25})}),
                     0.4)
                .state;
        const Vec2 normal{std::sqrt(0.75), 0.5};
        COMPARE_NEAR(length(end.bodies[1].velocity - 1.6 / 4 * 2 * normal.x * normal), 0, 1e-14);
    }

    void testElasticBounceOnRestingBall()
    {
        // The lower ball transmits the impulse to the floor and back without loss.
        const Experiment experiment =
            createBoxExperiment({}, {makeTestBall(1, 0.1, {1, 0.1}), makeTestBall(1, 0.1, {1, 1.3})});
        COMPARE_NEAR(runUntil(experiment, 10 * std::sqrt(2 / 9.81)).state.bodies[1].position.y, 1.3, 1e-8);
    }

    void testCollisionCountGivesDigitsOfPi()
    {
        for (const auto& entry :
             {std::pair(1.0, 3U), std::pair(1e2, 31U), std::pair(1e4, 314U), std::pair(1e6, 3141U)}) {
            const Experiment experiment =
                copyWithInitialEdits(loadTestExperiment("box/pi"), {SetBodyFields{BodyId{1}, {{"mass", entry.first}}}});
            QCOMPARE(runUntil(experiment, experiment.duration).state.contacts.getCount(), entry.second);
        }
    }

    void testHardDiscGasEnergyAndPressure()
    {
        const Experiment experiment = createGeneratedBoxExperiment(
            {{"gravity", 0}, {"width", 20}, {"height", 20}, {"count", 3000}, {"size", 0.1}, {"speed", 4}});
        const Snapshot end = runUntil(experiment, 30);
        COMPARE_NEAR(end.state.energy.getTotal() / (3000 * 8), 1, 1e-12);
        const double packingFraction = 3000 * 0.0314159 / 400;
        COMPARE_NEAR(end.analysis.measures.at("pressure") / (3000 * 8 / 400.0),
                     (1 + packingFraction * packingFraction / 8) / square(1 - packingFraction), 0.06);
        QVERIFY(findCheck(end, "pressure")->hasPassed() &&
                findCheck(end, "pressure")->tolerance < 0.15 * findCheck(end, "pressure")->expected);

        const std::vector<Series> speedSeries = findById(experiment.lab->charts, "speeds").computeSeries(end);
        const auto findPeak = [](const Series& series) { return std::ranges::max(series.points, {}, &Vec2::y); };
        COMPARE_NEAR(findPeak(speedSeries[1]).x, 4 / std::numbers::sqrt2, 0.15);
        COMPARE_NEAR(findPeak(speedSeries[0]).y, std::exp(-0.5) * std::numbers::sqrt2 / 4, 0.04);
    }

    void testSmallBallsDoNotPenetrateLargeBall()
    {
        SimulationRunner runner(makeSharedExperiment(loadTestExperiment("box/brownian")));
        while (runner.advance(runner.getTime() + 0.01) && runner.getTime() < 5) {
            const State state = runner.getState();
            for (const BodyState& body : state.bodies)
                QVERIFY(body.id == BodyId{0} || length(body.position - state.bodies[0].position) > 0.168 - 1e-12);
        }
        QVERIFY(length(runner.getState().bodies[0].velocity) > 0);
    }

    void testPileSleepsAndWakesOnImpact()
    {
        const Experiment pile = loadTestExperiment("box/pile");
        const Snapshot end = runUntil(pile, 1e6);
        QCOMPARE(computeMaxBallSpeed(end.state), 0.0);
        QCOMPARE(getFailedChecks(end), QStringList());

        const Snapshot afterImpact = runUntil(
            copyWithTimedEdit(pile, 20, AddBody{createBodyDefinition(makeTestBall(5, 0.2, {2, 2.2}, {0, -8}))}), 20.3);
        QVERIFY(std::ranges::count_if(afterImpact.state.bodies,
                                      [](const BodyState& body) { return length(body.velocity) > 0.05; }) > 10);
        QCOMPARE(getFailedChecks(afterImpact), QStringList());
    }

    void testInelasticCollapseDoesNotStall()
    {
        const Snapshot end =
            runUntil(createGeneratedBoxExperiment({{"gravity", 0}, {"restitution", 0.05}, {"count", 500}}), 100);
        QVERIFY(end.state.energy.kinetic < 10);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testJammedRowDoesNotStall()
    {
        const Snapshot end =
            runUntil(createBoxExperiment({{"gravity", 0}, {"width", 1}},
                                         {makeTestBall(1, 0.25, {0.25, 1}, {1, 0}), makeTestBall(1, 0.25, {0.75, 1})}),
                     1);
        COMPARE_NEAR(end.state.bodies[0].position.x, 0.25, 0.005);
    }

    void testExcessBallCountErrorReportsCapacity()
    {
        // 11 rows, √3 radii apart, alternate between 10 and 9 balls.
        const QString errorMessage = captureErrorMessage(
            [] { createGeneratedBoxExperiment({{"width", 2}, {"height", 2}, {"size", 0.1}, {"count", 106}}); });
        QVERIFY2(errorMessage.contains("at most 105"), qPrintable(errorMessage));
        QCOMPARE(createGeneratedBoxExperiment({{"width", 2}, {"height", 2}, {"size", 0.1}, {"count", 105}})
                     .scene.bodies.size(),
                 105U);
    }

    void testOverlapIsRejectedAndContactAccepted()
    {
        QVERIFY(captureErrorMessage([] {
                    createBoxExperiment({}, {makeTestBall(1, 0.1, {3.95, 1})});
                }).contains("outside"));
        QVERIFY(captureErrorMessage([] {
                    createBoxExperiment({}, {makeTestBall(1, 0.1, {1, 1}), makeTestBall(1, 0.1, {1.19, 1})});
                }).contains("overlap"));
        QCOMPARE(captureErrorMessage([] {
                     createBoxExperiment({}, {makeTestBall(1, 0.1, {0.1, 0.1}), makeTestBall(1, 0.1, {0.3, 0.1})});
                 }),
                 QString());
    }
};

IMPETUS_TEST(BoxTest)
#include "BoxTest.moc"
