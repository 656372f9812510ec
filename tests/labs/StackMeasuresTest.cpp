#include "model/ExperimentEdits.h"
#include "model/IdLookup.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

class StackMeasuresTest : public QObject {
    Q_OBJECT

    static constexpr double gravity = 9.81;
    static constexpr double radius = 0.05;
    static constexpr double hertzContact = 1;

    static Experiment createStack(const std::vector<double>& masses, const Parameters& parameters = {})
    {
        std::vector<BodyState> balls;
        balls.reserve(masses.size());
        for (const double mass : masses)
            balls.push_back(makeTestBall(mass, radius));
        return makeTestExperiment("stack", parameters, balls);
    }

    /// Balls of one density, each with 0.7 times the mass of the one below.
    static Experiment createHertzStack(double count, Parameters parameters)
    {
        parameters.insert(
            {{"contact", hertzContact}, {"count", count}, {"mass_ratio", 0.7}, {"base_mass", 0.5}, {"size", radius}});
        return createExperiment(findLab(getAllLabs(), "stack"), parameters);
    }

    static double getMeasure(const Experiment& experiment, const char* id, double time)
    {
        return runUntil(experiment, time).analysis.findMeasure(id).value_or(std::nan(""));
    }

    static double getAcceleration(const Experiment& experiment, int index, double time)
    {
        return runUntil(experiment, time).state.bodies[index].acceleration.y;
    }

private Q_SLOTS:
    void testAccelerationInFlightAndAtRest()
    {
        for (const double contact : {0.0, hertzContact}) {
            const Experiment stack =
                createStack({1, 0.3}, {{"contact", contact}, {"restitution", 0}, {"floor_restitution", 0}});
            for (const int index : {0, 1}) {
                QCOMPARE(getAcceleration(stack, index, 0), -gravity);
                QCOMPARE(getAcceleration(stack, index, 0.4), -gravity);
                QCOMPARE(getAcceleration(copyWithTimedEdit(stack, 0.2, SetParameter{"gravity", 2}), index, 0.4), -2.0);
                QCOMPARE(getAcceleration(stack, index, 100), 0.0);
            }
        }
    }

    void testAccelerationIsPerBall()
    {
        // At a mass ratio of 3:1 the lower ball stays on the floor while the upper one flies.
        const Experiment stack = createStack({3, 1});
        QCOMPARE(getAcceleration(stack, 0, 1), 0.0);
        QCOMPARE(getAcceleration(stack, 1, 1), -gravity);

        const Experiment joinedInFlight = createStack({3, 1}, {{"restitution", 0}});
        QCOMPARE(getAcceleration(joinedInFlight, 0, 0.6), -gravity);
        QCOMPARE(getAcceleration(joinedInFlight, 1, 0.6), -gravity);
        QCOMPARE(getAcceleration(createStack({3, 1}, {{"height", 0}}), 1, 0), 0.0);
    }

    void testHertzAccelerationMatchesForceLaw()
    {
        const State state = runUntil(createStack({0.5}, {{"contact", hertzContact}}), 0.453).state;
        const double stiffness = 4.0 / 3 * 5e6 / (1 - square(0.45)) * std::sqrt(radius);
        const double overlap = radius - state.bodies[0].position.y;
        QVERIFY(overlap > 1e-3);
        COMPARE_NEAR(state.bodies[0].acceleration.y, stiffness * std::pow(overlap, 1.5) / 0.5 - gravity, 1e-8);
    }

    void testHertzAccelerationMatchesFiniteDifferences()
    {
        constexpr double timeStep = 1e-8;
        for (const double restitution : {1.0, 0.5, 0.0}) {
            SimulationRunner runner(makeSharedExperiment(
                createHertzStack(3, {{"restitution", restitution}, {"floor_restitution", restitution}})));
            for (int sample = 0; sample < 100; ++sample) {
                std::array<State, 3> states;
                for (int i = 0; i < 3; ++i) {
                    runner.advance(0.45 + sample * 2e-4 + i * timeStep);
                    states[i] = runner.getState();
                }
                for (int i = 0; i < 3; ++i) {
                    const double expected =
                        (states[2].bodies[i].velocity.y - states[0].bodies[i].velocity.y) / (2 * timeStep);
                    COMPARE_NEAR(states[1].bodies[i].acceleration.y, expected, 1e-4 * (std::abs(expected) + gravity));
                }
            }
        }
    }

    void testFirstImpactTimeIsZeroAtZeroHeight()
    {
        for (const double contact : {0.0, hertzContact}) {
            for (const double gap : {0.0, 0.1}) {
                const Experiment stack = createStack({1, 0.1}, {{"contact", contact}, {"height", 0}, {"gap", gap}});
                QCOMPARE(getMeasure(stack, "first_impact_time", 0.3), 0.0);
            }
        }
    }

    void testMeasuresOnBothSidesOfBounceCutoff()
    {
        for (const double height : {1e-11, 0.9e-9, 1.1e-9, 1e-7}) {
            const double impactTime = std::sqrt(2 * height / gravity);
            const Snapshot end = runUntil(createStack({3, 1}, {{"height", height}}), 1.1 * impactTime);
            COMPARE_NEAR(end.analysis.measures.at("first_impact_time"), impactTime, 1e-12 * impactTime);
            COMPARE_NEAR(end.analysis.measures.at("rise_multiplier"), 4, 1e-12);
            QCOMPARE(getFailedChecks(end), QStringList());
        }
    }

    void testLaunchTheoryRequiresLowestBallInFlight()
    {
        // The flight lasts 2·e·V/g, and the gap closes in gap/((1 + e)·V).
        constexpr double restitution = 0.01;
        constexpr double maxGap = 4 * restitution * (1 + restitution);
        for (const double time : {0.1, 1.0}) {
            const auto runWithGap = [&](double gap) {
                return runUntil(createStack({1, 0.1}, {{"gap", gap}, {"floor_restitution", restitution}}), time);
            };
            QVERIFY(runWithGap(0.99 * maxGap).analysis.findTheoreticalValue("launch_speed"));
            QCOMPARE(getFailedChecks(runWithGap(0.99 * maxGap)), QStringList());
            QVERIFY(!runWithGap(1.01 * maxGap).analysis.findTheoreticalValue("launch_speed"));
            QVERIFY(!runWithGap(1.01 * maxGap).analysis.findTheoreticalValue("rise_multiplier"));
        }
    }

    void testLaunchTheoryIsCorrectOrAbsentAtAnyTime()
    {
        int theoryCount = 0;
        for (const double restitution : {0.0, 0.01, 0.1, 0.9}) {
            for (const double floorRestitution : {0.0, 1e-6, 0.01, 1.0}) {
                for (const double gap : {0.0, 1e-6, 0.01, 1.0}) {
                    const Experiment stack = createStack(
                        {1, 0.5, 0.5, 0.2},
                        {{"gap", gap}, {"restitution", restitution}, {"floor_restitution", floorRestitution}});
                    const double launchSpeed = getMeasure(stack, "launch_speed", 3);
                    for (const double time : {0.1, 0.46, 3.0}) {
                        const std::optional<double> theory =
                            runUntil(stack, time).analysis.findTheoreticalValue("launch_speed");
                        theoryCount += theory ? 1 : 0;
                        COMPARE_NEAR(theory.value_or(launchSpeed), launchSpeed, 1e-9);
                    }
                }
            }
        }
        QVERIFY(theoryCount > 4 * 4 * 3); // every case without a gap, and some with one
    }

    void testRestitutionChangeDuringFallKeepsTheory()
    {
        const Snapshot end =
            runUntil(copyWithTimedEdit(createStack({1}), 0.2, SetParameter{"floor_restitution", 0.5}), 0.6);
        COMPARE_NEAR(end.analysis.measures.at("rise_multiplier"), 0.25, 1e-12);
        COMPARE_NEAR(end.analysis.findTheoreticalValue("rise_multiplier").value_or(0), 0.25, 1e-12);
        QVERIFY(findCheck(end, "first_impact_time")->hasPassed());
    }

    void testHertzImpactTimeIsExactAfterTimedEdit()
    {
        const double impactTime = std::sqrt(2 / gravity);
        const Experiment stack = copyWithTimedEdit(createStack({0.5}, {{"contact", hertzContact}}), impactTime - 1e-10,
                                                   SetParameter{"floor_restitution", 0.5});
        COMPARE_NEAR(getMeasure(stack, "first_impact_time", 0.46), impactTime, 1e-14);
    }

    void testGreatestRiseDuringContactMatchesSampledMaximum()
    {
        // The lower balls are still in contact when the top ball reaches its apex.
        const Experiment stack = createHertzStack(
            3, {{"youngs_modulus", 2e5}, {"height", 0.05}, {"restitution", 0.9}, {"floor_restitution", 0.3}});
        SimulationRunner runner(makeSharedExperiment(stack));
        double maxHeight = 0;
        const double restHeight = stack.scene.bodies[2].getRadius() +
                                  2 * (stack.scene.bodies[0].getRadius() + stack.scene.bodies[1].getRadius());
        for (int sample = 0; sample < 20'000; ++sample) {
            runner.advance(0.11 + sample * 1e-5);
            maxHeight = std::max(maxHeight, runner.getState().bodies[2].position.y - restHeight);
        }
        QVERIFY(maxHeight > 1e-3);
        COMPARE_NEAR(runner.createSnapshot().analysis.measures.at("greatest_rise"), maxHeight, 1e-9);
    }

    void testHertzLaunchIgnoresIntegrationNoise()
    {
        const Experiment stack = createHertzStack(15, {{"youngs_modulus", 2e11},
                                                       {"poisson_ratio", 0.5},
                                                       {"gravity", 300},
                                                       {"restitution", 0.9},
                                                       {"floor_restitution", 0}});
        // From an independent SciPy DOP853 integration of the force law.
        COMPARE_NEAR(getMeasure(stack, "launch_speed", 0.083), 181.49654, 1e-3);
    }

    void testEnergyChecksPassForLowEnergyDrops()
    {
        const Experiment stiffStack =
            createHertzStack(8, {{"youngs_modulus", 2e11}, {"poisson_ratio", 0}, {"gravity", 0.45}, {"height", 0}});
        QCOMPARE(getFailedChecks(runUntil(stiffStack, 0.05)), QStringList());
        for (const double gap : {0.9e-14, 1.1e-14}) {
            const Experiment stack = createStack({1, 1, 1, 1}, {{"height", 5e-7}, {"gap", gap}, {"restitution", 0}});
            QCOMPARE(getFailedChecks(runUntil(stack, 0.01)), QStringList());
        }
    }
};

IMPETUS_TEST(StackMeasuresTest)
#include "StackMeasuresTest.moc"
