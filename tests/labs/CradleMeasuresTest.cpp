#include "model/ExperimentEdits.h"
#include "support/Experiments.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

class CradleMeasuresTest : public QObject {
    Q_OBJECT

    static constexpr double gravity = 9.81;
    static constexpr double radiansPerDegree = std::numbers::pi / 180;
    static constexpr double hertzContact = 1;

    /// Strings are 1 m long unless `parameters` has a length. Balls without an entry in `masses` have 1 kg.
    static Experiment createCradle(const std::vector<double>& angles, Parameters parameters = {},
                                   std::vector<double> masses = {}, double radius = 0.02)
    {
        parameters.emplace("length", 1);
        masses.resize(angles.size(), 1);
        std::vector<BodyState> balls;
        balls.reserve(angles.size());
        for (std::size_t i = 0; i < angles.size(); ++i)
            balls.push_back({.mass = masses[i], .radius = radius, .angle = angles[i]});
        return makeTestExperiment("cradle", parameters, balls);
    }

    /// Ball 0 at 80° lies on ball 1. Their radius is 0.3 m.
    static Experiment createSustainedContactPair(double restitution, double lowerMass)
    {
        // Ball 1 is the mirror image of its parallel position, in the line from its pivot to ball 0.
        constexpr double upperAngle = 80 * radiansPerDegree;
        const double lowerAngle = 2 * std::atan2(std::sin(upperAngle) - 0.6, std::cos(upperAngle)) - upperAngle;
        return createCradle({80, lowerAngle / radiansPerDegree}, {{"restitution", restitution}}, {1, lowerMass}, 0.3);
    }

    static double getCriticalDamping() { return 2 * std::sqrt(gravity); }

    static double getSmallAnglePeriod(double dampingRatio = 0)
    {
        return 2 * std::numbers::pi / std::sqrt(gravity * (1 - square(dampingRatio)));
    }

    /// NaN if the measure is null.
    static double getPeriod(const Experiment& experiment, double time)
    {
        return runUntil(experiment, time).analysis.findMeasure("period").value_or(std::nan(""));
    }

    /// The largest relative difference between an acceleration at `time` and the central difference of the velocity.
    static double getAccelerationError(SimulationRunner& runner, double time, double interval)
    {
        std::array<State, 3> states;
        for (int i = 0; i < 3; ++i) {
            runner.advance(time + (i - 1) * interval / 2);
            states[i] = runner.getState();
        }
        double maxError = 0;
        for (std::size_t i = 0; i < states[1].bodies.size(); ++i) {
            const Vec2 expected = (states[2].bodies[i].velocity - states[0].bodies[i].velocity) / interval;
            maxError =
                std::max(maxError, length(states[1].bodies[i].acceleration - expected) / (length(expected) + gravity));
        }
        return maxError;
    }

private Q_SLOTS:
    void testDampedPeriodMatchesSmallAngleTheory()
    {
        for (const double dampingRatio : {0.01, 0.2, 0.25, 0.7, 0.99, 0.9995}) {
            const double expected = getSmallAnglePeriod(dampingRatio);
            for (const std::vector<double>& angles :
                 {std::vector{1e-4}, {-1e-4, 0}, {-1e-4, -1e-4, -1e-4, 0, 0}, {0, 0, 1e-4, 1e-4}}) {
                const Experiment cradle = createCradle(angles, {{"damping", dampingRatio * getCriticalDamping()}});
                QVERIFY(std::isnan(getPeriod(cradle, 0.999 * expected)));
                const Snapshot end = runUntil(cradle, 3 * expected);
                COMPARE_NEAR(end.analysis.findMeasure("period").value_or(0), expected, 1e-9 * expected);
                QCOMPARE(getFailedChecks(end), QStringList());
            }
        }
    }

    void testDampedPeriodAtLargeAngles()
    {
        // From an independent SciPy DOP853 integration of the pendulum equation.
        COMPARE_NEAR(getPeriod(createCradle({-80}, {{"damping", 1.5}}), 10), 2.180497415632, 1e-9);
        COMPARE_NEAR(getPeriod(createCradle({-90, 0, 0}, {{"damping", 5}}), 10), 3.634587568336, 1e-9);
    }

    void testPeriodIsNullWithoutOscillation()
    {
        for (const Experiment& cradle : {
                 createCradle({-30}, {{"damping", getCriticalDamping()}}),
                 createCradle({-30, 0}, {{"damping", 1.001 * getCriticalDamping()}}),
                 createCradle({0, 0, 0.01}, {{"damping", 1.001 * getCriticalDamping()}, {"restitution", 0}}),
                 createCradle({-30}, {{"gravity", 0}}),
                 copyWithTimedEdit(createCradle({180}), 2, SetParameter{"damping", 0.1}),
                 createCradle({0, 0}, {{"stretch", 0.1}}),
                 createCradle({180}),                              // falls vertically
                 createCradle({-30, 0, 30}, {{"restitution", 0}}), // stops at the first collision
             }) {
            const Snapshot end = runUntil(cradle, 300);
            QVERIFY(!end.analysis.findMeasure("period"));
            QVERIFY(!findCheck(end, "period") && !findCheck(end, "balls_out"));
            QCOMPARE(getFailedChecks(end), QStringList());
        }
    }

    void testChecksPassAfterSwingDecaysToUnderflow()
    {
        const Snapshot end = runUntil(createCradle({-30, 0, 0}, {{"damping", 5}}), 1000);
        QVERIFY(findCheck(end, "balls_out")->hasPassed());
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testPeriodOfInelasticRows()
    {
        // Small swings are isochronous, and all the collisions are at the bottom.
        for (const double restitution : {0.0, 0.01, 0.1, 0.5}) {
            const Parameters parameters{{"restitution", restitution}};
            COMPARE_NEAR(getPeriod(createCradle({-1e-3, 0, 0, 0, 0, 0}, parameters), 5), getSmallAnglePeriod(), 1e-6);
        }
        COMPARE_NEAR(getPeriod(createCradle({-1e-3, 0}, {{"restitution", 0}}, {1e-6, 1}), 5), getSmallAnglePeriod(),
                     1e-6);
    }

    void testPeriodIgnoresOnlySmallRebounds()
    {
        // The first ball rebounds with (M − 1)/2 times the second one's speed, which is a third at M = 5/3.
        COMPARE_NEAR(getPeriod(createCradle({-1e-3, 0}, {}, {1, 1.66}), 5), getSmallAnglePeriod(), 1e-9);
        COMPARE_NEAR(getPeriod(createCradle({-1e-3, 0}, {}, {1, 1.67}), 5), getSmallAnglePeriod() / 2, 1e-9);
        COMPARE_NEAR(getPeriod(createCradle({-1, 0, 0, 0, 0}, {{"contact", hertzContact}}), 5), getSmallAnglePeriod(),
                     5e-3);
    }

    void testPeriodOfHeavyBallThatDrivesLighterOnes()
    {
        // The last ball swings almost eight times as far as the first.
        const Experiment cradle = createCradle({-1e-3, 0, 0, 0}, {}, {1e3, 10, 0.1, 1e-3});
        COMPARE_NEAR(getPeriod(cradle, 5), getSmallAnglePeriod(), 1e-6);
    }

    void testPeriodRestartsAfterTimedEdit()
    {
        const Experiment cradle =
            copyWithTimedEdit(createCradle({-1e-4}), 2.3, SetParameter{"damping", 0.6 * getCriticalDamping()});
        QVERIFY(std::isnan(getPeriod(cradle, 3)));
        COMPARE_NEAR(getPeriod(cradle, 10), getSmallAnglePeriod(0.6), 1e-9);
    }

    void testPeakAngleTheoryAppearsWithThePeak()
    {
        const Experiment cradle = createCradle({-10, 0});
        QVERIFY(!runUntil(cradle, 1).analysis.findTheoreticalValue("peak_angle"));
        const AnalysisResults results = runUntil(cradle, 1.01).analysis;
        COMPARE_NEAR(results.findTheoreticalValue("peak_angle").value_or(0), 10, 0);
        COMPARE_NEAR(results.measures.at("peak_angle"), 10, 1e-9);
        COMPARE_NEAR(runUntil(createCradle({0, 10}), 0).analysis.findTheoreticalValue("peak_angle").value_or(0), 10, 0);
    }

    void testPeakAngleOfFullRotation()
    {
        QCOMPARE(runUntil(createCradle({-90, 0}, {}, {100, 1}), 1.3).analysis.measures.at("peak_angle"), 180.0);
        // This ball falls past its pivot, just below it.
        QVERIFY(runUntil(createCradle({-179.9}), 3).analysis.measures.at("peak_angle") < 1);
    }

    void testEnergyCheckPassesForSmallSwingsOnElasticStrings()
    {
        for (const double angle : {1e-2, 1e-4, 1e-6})
            QCOMPARE(getFailedChecks(runUntil(createCradle({-angle, 0}, {{"stretch", 0.01}}), 3)), QStringList());
        for (int angle = 1; angle < 90; ++angle) {
            const Experiment weightless = createCradle({1.0 * angle}, {{"stretch", 0.01}, {"gravity", 0}});
            COMPARE_NEAR(runUntil(weightless, 3).state.energy.getTotal(), 0, 0);
        }
    }

    void testTautStringAccelerationMatchesTheory()
    {
        for (const double time : {0.0, 0.3, 0.6, 1.4}) {
            const State state = runUntil(createCradle({-60}, {{"damping", 0.7}, {"length", 2}}), time).state;
            const BodyState& body = state.bodies[0];
            const double angle = body.angle * radiansPerDegree;
            const Vec2 tangent = createUnitVector(angle);
            const double speed = dot(body.velocity, tangent);
            COMPARE_NEAR(dot(body.acceleration, tangent), -gravity * std::sin(angle) - 0.7 * speed, 1e-12);
            COMPARE_NEAR(dot(body.acceleration, perpendicular(tangent)), square(speed) / 2, 1e-12);
        }
        QVERIFY(runUntil(createCradle({-60, 0}), 0.1).state.bodies[1].acceleration == Vec2{});
    }

    void testSlackStringAccelerationIsGravity()
    {
        for (const double angle : {90.1, 135.0, 180.0}) {
            for (const double time : {0.0, 0.01}) {
                const Vec2 acceleration = runUntil(createCradle({angle}), time).state.bodies[0].acceleration;
                COMPARE_NEAR(length(acceleration - Vec2{0, -gravity}), 0, 1e-12);
            }
        }
        COMPARE_NEAR(runUntil(createCradle({89.9}), 0).state.bodies[0].acceleration.x,
                     -gravity * std::sin(2 * 89.9 * radiansPerDegree) / 2, 1e-12);
    }

    void testStretchedStringAccelerationMatchesHookesLaw()
    {
        const Experiment cradle =
            copyWithTimedEdit(createCradle({0}, {{"stretch", 0.1}}), 1, SetParameter{"gravity", 7});
        COMPARE_NEAR(length(runUntil(cradle, 0.5).state.bodies[0].acceleration), 0, 1e-12);
        COMPARE_NEAR(runUntil(cradle, 1.2).state.bodies[0].acceleration.y,
                     (gravity - 7) * std::cos(0.2 * std::sqrt(gravity / 0.1)), 1e-8);
    }

    void testAccelerationMatchesFiniteDifferences()
    {
        for (const Experiment& cradle : {
                 createCradle({-50, 0, 0}, {{"damping", 0.5}, {"restitution", 0.8}, {"gap", 0.01}}, {2, 1, 3}),
                 createCradle({-50, 0, 0}, {{"restitution", 0}}),
                 createCradle({-150}, {{"damping", 0.5}}),
                 createCradle({-120}, {{"damping", 0.5}, {"stretch", 0.1}}),
                 createCradle({-5, 0, 0}, {{"contact", hertzContact}, {"youngs_modulus", 1e6}, {"restitution", 0.5}}),
             }) {
            SimulationRunner runner(makeSharedExperiment(cradle));
            for (int sample = 1; sample <= 300; ++sample)
                COMPARE_NEAR(getAccelerationError(runner, 0.01 * sample, 2e-7), 0, 1e-5);
        }
    }

    void testSustainedContactAccelerationMatchesConstraintForce()
    {
        for (const double lowerMass : {1e-3, 1.0, 1e3}) {
            const State state = runUntil(createSustainedContactPair(1, lowerMass), 0).state;
            const Vec2 normal = (state.bodies[1].position - state.bodies[0].position) / 0.6;
            const std::array tangents{createUnitVector(state.bodies[0].angle * radiansPerDegree),
                                      createUnitVector(state.bodies[1].angle * radiansPerDegree)};
            const std::array projections{dot(tangents[0], normal), dot(tangents[1], normal)};
            const double force = gravity * (tangents[1].y * projections[1] - tangents[0].y * projections[0]) /
                                 (square(projections[0]) + square(projections[1]) / lowerMass);
            QVERIFY(force > 0);
            const std::array expected{-gravity * tangents[0].y - force * projections[0],
                                      -gravity * tangents[1].y + force * projections[1] / lowerMass};
            for (const int i : {0, 1})
                COMPARE_NEAR(length(state.bodies[i].acceleration - expected[i] * tangents[i]), 0, 1e-9);
        }
    }

    void testSustainedContactAccelerationIntegratesToVelocity()
    {
        // The velocity differs by the small impulses that separate the balls: a few mm/s of about 1 m/s.
        constexpr double timeStep = 1e-4;
        for (const double restitution : {0.0, 0.5, 1.0}) {
            SimulationRunner runner(makeSharedExperiment(createSustainedContactPair(restitution, 1)));
            std::array<Vec2, 2> velocities;
            for (int step = 0; step < 2000; ++step) {
                runner.advance((step + 0.5) * timeStep);
                const State state = runner.getState();
                for (const int i : {0, 1})
                    velocities[i] += timeStep * state.bodies[i].acceleration;
            }
            for (const int i : {0, 1})
                COMPARE_NEAR(length(runner.getState().bodies[i].velocity - velocities[i]), 0, 0.02);
        }
    }

    void testSlowApproachTransmitsNoForce()
    {
        const State state = runUntil(createCradle({-1e-5, 0}), 0.4).state;
        QVERIFY(state.bodies[0].acceleration.x > 0);
        QVERIFY(state.bodies[1].acceleration == Vec2{});
    }
};

IMPETUS_TEST(CradleMeasuresTest)
#include "CradleMeasuresTest.moc"
