#include "physics/Sphere.h"
#include "support/Experiments.h"

#include <QTest>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Water of 1000 kg/m³ up to 6 m, under a vacuum, unless `parameters` overrides these values.
Experiment createWaterExperiment(Parameters parameters, std::vector<BodyState> balls)
{
    parameters.insert({{"buoyancy", 1}, {"water_level", 6}, {"air_density", 0}});
    return makeTestExperiment("forces", parameters, std::move(balls));
}

/// The mass of the fluid that a ball displaces with its underside at `depth` in water.
double getDisplacedMass(double radius, double depth, double airDensity = 0)
{
    const double capVolume = std::numbers::pi * square(depth) * (radius - depth / 3);
    return 1000 * capVolume + airDensity * (computeSphereVolume(radius) - capVolume);
}

/// Requires `floating_depth` to be null or `expected` throughout, and to have a value at `endTime`.
void verifyFloatingDepth(const Experiment& experiment, double expected, double endTime)
{
    SimulationRunner runner(makeSharedExperiment(experiment));
    while (runner.getTime() < endTime) {
        runner.advance(runner.getTime() + 0.137);
        const Snapshot snapshot = runner.createSnapshot();
        COMPARE_NEAR(snapshot.analysis.findMeasure("floating_depth").value_or(expected), expected, 1e-4 * expected);
        QCOMPARE(getFailedChecks(snapshot), QStringList());
    }
    const AnalysisResults results = runner.createSnapshot().analysis;
    QVERIFY(results.findMeasure("floating_depth"));
    COMPARE_NEAR(results.findTheoreticalValue("floating_depth").value_or(infinity), expected, 1e-9 * expected);
}

} // namespace

class ForcesMeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEnergyCheckPassesWhileAllEnergiesAreNearZero()
    {
        const Experiment risingBall =
            makeTestExperiment("forces", {{"buoyancy", 1}, {"water_level", 6}}, {makeTestBall(10, 0.2, {5, 0.2})});
        for (const double time : {1e-10, 1e-8, 1e-6, 1e-4})
            QCOMPARE(getFailedChecks(runUntil(risingBall, time)), QStringList());
    }

    void testFloatingDepthIsEquilibrium()
    {
        for (const double radius : {0.02, 0.5}) {
            for (const double depth : {0.15 * radius, radius, 1.6 * radius}) {
                for (const double dragCoefficient : {0.0, 0.47, 5.0}) {
                    for (const double startHeight : {5.5, 7.0}) {
                        const BodyState floatingBall =
                            makeTestBall(getDisplacedMass(radius, depth, 1.225), radius, {5, startHeight});
                        verifyFloatingDepth(
                            createWaterExperiment({{"drag_coefficient", dragCoefficient}, {"air_density", 1.225}},
                                                  {floatingBall}),
                            depth, 15);
                    }
                }
            }
        }
    }

    void testFloatingDepthWithWind()
    {
        const BodyState floatingBall = makeTestBall(getDisplacedMass(0.2, 0.2), 0.2, {1, 7});
        verifyFloatingDepth(createWaterExperiment({{"wind_x", 50}}, {floatingBall}), 0.2, 10);

        const double upwardWind = 9.81 * (floatingBall.mass - getDisplacedMass(0.2, 0.1));
        const Experiment upwardWindExperiment = createWaterExperiment({{"wind_y", upwardWind}}, {floatingBall});
        verifyFloatingDepth(upwardWindExperiment, 0.1, 10);
        QVERIFY(
            !findCheck(runUntil(upwardWindExperiment, 10), "floating_depth")); // It displaces less than its own weight.
    }

    void testFloatingDepthWithEqualForce()
    {
        const Experiment experiment =
            createWaterExperiment({{"equal_force", 1}}, {makeTestBall(5, 0.2, {1, 7}),
                                                         makeTestBall(getDisplacedMass(0.2, 0.3), 0.2, {9, 7})});
        verifyFloatingDepth(experiment, 0.3, 10);
        QVERIFY(!findCheck(runUntil(experiment, 10), "floating_depth"));
    }

    void testFloatingDepthWithoutOscillation()
    {
        const double mass = getDisplacedMass(0.2, 0.1);
        verifyFloatingDepth(createWaterExperiment({}, {makeTestBall(mass, 0.2, {5, 6.1})}), 0.1, 0.1);
        // At this horizontal speed, drag overdamps the vertical motion.
        verifyFloatingDepth(createWaterExperiment({{"width", 1000}, {"wind_x", 500}, {"drag_coefficient", 10}},
                                                  {makeTestBall(mass, 0.2, {1, 6}, {2, 0})}),
                            0.1, 10);
    }

    void testFloatingDepthForAnyBallCount()
    {
        for (const int ballCount : {8, 9, 50, 51}) {
            std::vector<BodyState> balls;
            balls.reserve(ballCount);
            for (int index = 0; index < ballCount; ++index)
                balls.push_back(makeTestBall(getDisplacedMass(0.2, 0.2), 0.2, {1.0 + index, 6.1}));
            const Experiment experiment = createWaterExperiment({{"width", 60}}, balls);
            if (ballCount <= 50)
                verifyFloatingDepth(experiment, 0.2, 1);
            else
                QVERIFY(!runUntil(experiment, 1).analysis.findMeasure("floating_depth"));
        }
    }

    void testFloatingDepthAfterTimedEdit()
    {
        // Half of the ball is under water at first, and then 5/32 of it.
        const Experiment experiment =
            copyWithTimedEdit(createWaterExperiment({}, {makeTestBall(getDisplacedMass(0.2, 0.2), 0.2, {5, 7})}), 5,
                              SetParameter{"water_density", 3200});
        QVERIFY(!runUntil(experiment, 5.01).analysis.findMeasure("floating_depth"));
        COMPARE_NEAR(runUntil(experiment, 8).analysis.measures.at("floating_depth"), 0.1, 1e-9);
    }

    void testFloatAndSinkPresetReportsWithinThreeSeconds()
    {
        const Snapshot end = runUntil(loadTestExperiment("forces/float-and-sink"), 3);
        COMPARE_NEAR(getDisplacedMass(0.25, end.analysis.measures.at("floating_depth"), 1.225), 32.7, 1e-9);
        QVERIFY(findCheck(end, "floating_depth")->hasPassed());
    }

    void testSupportedBallHasNoFloatingDepth()
    {
        const double mass = getDisplacedMass(0.2, 0.2);
        const Parameters shallowWaterParameters{{"water_level", 0.19}, {"wall_restitution", 0}};
        const Parameters deepWaterParameters{{"water_level", 9.81}, {"wall_restitution", 0}};
        for (const Experiment& experiment :
             {createWaterExperiment(shallowWaterParameters, {makeTestBall(mass, 0.2, {5, 1})}),
              createWaterExperiment(deepWaterParameters, {makeTestBall(mass, 0.2, {5, 9})}),
              createWaterExperiment({}, {makeTestBall(1000 * computeSphereVolume(0.2), 0.2, {5, 6.1})}),
              createWaterExperiment({{"restitution", 0}},
                                    {makeTestBall(mass, 0.2, {5, 6}), makeTestBall(1, 0.2, {5, 6.41})})})
            QVERIFY(!runUntil(experiment, 10).analysis.findMeasure("floating_depth"));
        verifyFloatingDepth(
            createWaterExperiment({{"water_level", 0.21}, {"wall_restitution", 0}}, {makeTestBall(mass, 0.2, {5, 1})}),
            0.2, 10);
    }

    void testUndampedOscillationConservesEnergy()
    {
        for (const auto& [density, radius] : {std::pair(500.0, 0.2), std::pair(2.0, 0.002)}) {
            const Experiment experiment = createWaterExperiment(
                {{"drag_coefficient", 0}}, {makeTestBall(density * computeSphereVolume(radius), radius, {3, 1})});
            QCOMPARE(getFailedChecks(runUntil(experiment, density * 2 + 10)), QStringList());
        }
    }

    void testTerminalSpeedOfRisingBall()
    {
        // Buoyancy less weight is 500·g·V, so v² = 4·g·r / (3·C_D).
        const double expected = std::sqrt(4 * 9.81 * 0.05 / (3 * 0.47));
        const Experiment experiment =
            createWaterExperiment({}, {makeTestBall(500 * computeSphereVolume(0.05), 0.05, {5, 0.05})});
        const AnalysisResults risingBall = runUntil(experiment, 3).analysis;
        COMPARE_NEAR(risingBall.measures.at("terminal_speed"), expected, 1e-8);
        COMPARE_NEAR(risingBall.findTheoreticalValue("terminal_speed").value_or(infinity), expected, 1e-12);
    }

    void testFloatingBallHasNoTerminalSpeed()
    {
        SimulationRunner runner(makeSharedExperiment(loadTestExperiment("forces/float-and-sink")));
        for (runner.advance(10); runner.getTime() < 12; runner.advance(runner.getTime() + 0.1)) {
            const AnalysisResults results = runner.createSnapshot().analysis;
            QVERIFY(!results.findMeasure("terminal_speed") && !results.findTheoreticalValue("terminal_speed"));
        }
    }

    void testFlightWithDragAndWind()
    {
        // Literals from an independent solution with SciPy's DOP853, at a relative tolerance of 1e-12.
        const Vec2 expectedAcceleration{-3.7968969993225303, -9.857509821954334};
        COMPARE_NEAR(length(runUntil(loadTestExperiment("forces/football"), 1).state.bodies[0].acceleration -
                            expectedAcceleration),
                     0, 1e-8);
        const AnalysisResults results = runUntil(loadTestExperiment("forces/football"), 3).analysis;
        COMPARE_NEAR(results.measures.at("flight_time"), 2.143606901571131, 1e-8);
        COMPARE_NEAR(results.measures.at("range"), 16.349176790608453, 1e-8);
        QVERIFY(!results.findTheoreticalValue("range"));
    }
};

IMPETUS_TEST(ForcesMeasuresTest)
#include "ForcesMeasuresTest.moc"
