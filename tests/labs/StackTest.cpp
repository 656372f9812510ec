#include "model/ExperimentEdits.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

namespace {

constexpr double g = 9.81;
constexpr double hertzContactModel = 1;

Experiment createStackExperiment(const std::vector<double>& masses, const Parameters& parameters = {},
                                 double radius = 0.05)
{
    std::vector<BodyState> balls;
    balls.reserve(masses.size());
    for (const double mass : masses)
        balls.push_back({.mass = mass, .radius = radius});
    return makeTestExperiment("stack", parameters, balls);
}

double getStackMeasure(const Experiment& experiment, const char* id, double endTime = 0.6)
{
    return runUntil(experiment, endTime).analysis.measures.at(id);
}

bool isStackAtRest(const State& state)
{
    return std::ranges::all_of(state.bodies, [](const BodyState& ball) { return ball.velocity == Vec2{}; });
}

} // namespace

class StackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testTwoElasticBallsMatchTheory()
    {
        for (const double q : {0.001, 0.1, 1.0 / 3, 1.0, 2.5}) {
            const Experiment drop = createStackExperiment({1, q});
            COMPARE_NEAR(getStackMeasure(drop, "first_impact_time"), std::sqrt(2 / g), 1e-14);
            COMPARE_NEAR(getStackMeasure(drop, "launch_speed"), (3 - q) / (1 + q) * std::sqrt(2 * g), 1e-12);
            COMPARE_NEAR(getStackMeasure(drop, "rise_multiplier"), square((3 - q) / (1 + q)), 1e-12);
        }
    }

    void testLaunchSpeedAtZeroMassRatioLimit()
    {
        COMPARE_NEAR(getStackMeasure(createStackExperiment({1, 1e-8, 1e-16, 1e-24}), "launch_speed") / std::sqrt(2 * g),
                     15, 1e-6);
    }

    void testLowerBallStopsAtMassRatioThree()
    {
        const Snapshot end = runUntil(createStackExperiment({3, 1}), 1.5);
        COMPARE_NEAR(end.state.bodies[0].position.y, 0.05, 1e-12);
        COMPARE_NEAR(end.analysis.measures.at("greatest_rise"), 4, 1e-12);
    }

    void testCollisionCountMatchesDigitsOfPi()
    {
        QCOMPARE(runUntil(createStackExperiment({1, 1e4}, {{"gap", 0.01}}), 0.6).state.contacts.getCount(), 314U);
    }

    void testElasticBouncesHaveNoPhaseDrift()
    {
        const State end = runUntil(createStackExperiment({1}), 20'000 * std::sqrt(2 / g)).state;
        QCOMPARE(end.contacts.getCount(), 10'000U);
        COMPARE_NEAR(end.bodies[0].position.y, 1.05, 1e-10);
        COMPARE_NEAR(end.bodies[0].velocity.y, 0, 1e-7);
    }

    void testInelasticRestTimeMatchesGeometricSeries()
    {
        const double e = 0.8;
        const Experiment drop = createStackExperiment({2}, {{"floor_restitution", e}});
        const double restTime = std::sqrt(2 / g) * (1 + e) / (1 - e);
        const double timeLeftAtOneMicron = 2 * std::sqrt(2e-6 / g) / (1 - e);
        QVERIFY(!isStackAtRest(runUntil(drop, restTime - timeLeftAtOneMicron).state));
        QVERIFY(isStackAtRest(runUntil(drop, restTime).state));
        COMPARE_NEAR(runUntil(drop, 1e9).state.energy.dissipated, 2 * g, 1e-12);
    }

    void testInelasticBallsReboundTogether()
    {
        // The lower ball rebounds at V and collides with the upper at −V; their common velocity is (3 − 1)/(3 + 1)·V.
        const double speed = std::sqrt(2 * g);
        const State end = runUntil(createStackExperiment({3, 1}, {{"restitution", 0}}), speed / g + 0.1).state;
        for (const BodyState& ball : end.bodies)
            COMPARE_NEAR(ball.velocity.y, speed / 2 - 0.1 * g, 1e-12);
    }

    void testGravityEditIsRecordedAsWork()
    {
        const Snapshot end =
            runUntil(copyWithTimedEdit(createStackExperiment({2}), 0.2, SetParameter{"gravity", 1.62}), 3);
        COMPARE_NEAR(end.state.energy.work, 2 * (1.62 - g) * (1 - g * 0.02), 1e-12);
        QCOMPARE(getFailedChecks(end), QStringList());
        QVERIFY(!findCheck(end, "first_impact_time"));
    }

    void testLaunchCheckWithGapsAndLosses()
    {
        const Snapshot end = runUntil(loadTestExperiment("stack/tall-stack"), 1);
        QVERIFY(findCheck(end, "launch_speed")->hasPassed());
        QVERIFY(!findCheck(end, "two_ideal_balls"));
        QVERIFY(findCheck(runUntil(loadTestExperiment("stack/two-ideal"), 1), "two_ideal_balls")->hasPassed());
    }

    void testGeneratedBallsHaveEqualDensity()
    {
        const Experiment generated = copyWithInitialEdits(
            loadTestExperiment("stack"), {SetParameter{"count", 20}, SetParameter{"mass_ratio", 0.125}});
        QCOMPARE(generated.scene.bodies.size(), 20U);
        COMPARE_NEAR(generated.scene.bodies[2].mass, 0.62 / 64, 1e-15);
        COMPARE_NEAR(generated.scene.bodies[2].getRadius(), 0.12 / 4, 1e-15);
    }

    void testMaxOverlapMatchesHertzTheory()
    {
        // At the maximum overlap δ, all the energy of the fall is elastic: m·g·(h + δ) = ⅖·k·δ^2.5.
        SimulationRunner runner(makeSharedExperiment(createStackExperiment({0.5}, {{"contact", hertzContactModel}})));
        double maxOverlap = 0;
        for (int i = 0; i < 10'000; ++i) {
            runner.advance(0.45 + i * 1e-6);
            maxOverlap = std::max(maxOverlap, 0.05 - runner.getState().bodies[0].position.y);
        }
        const double k = 4.0 / 3 * 5e6 / (1 - square(0.45)) * std::sqrt(0.05);
        COMPARE_NEAR(0.4 * k * std::pow(maxOverlap, 2.5), 0.5 * g * (1 + maxOverlap), 1e-5);
    }

    void testHertzRestitutionIsSpeedIndependent()
    {
        // At this Young's modulus, the impulse of gravity during the contact is negligible.
        for (const double e : {0.05, 0.3, 0.7, 0.95}) {
            for (const double height : {0.5, 50.0}) {
                const Parameters steel{{"contact", hertzContactModel},
                                       {"youngs_modulus", 2e11},
                                       {"height", height},
                                       {"floor_restitution", e}};
                COMPARE_NEAR(getStackMeasure(createStackExperiment({0.1}, steel), "launch_speed", 3.3) /
                                 std::sqrt(2 * g * height),
                             e, 3e-4);
            }
        }
    }

    void testHertzRiseIsLowerWithoutGap()
    {
        const auto computeRiseMultiplier = [](double contact, double gap) {
            return getStackMeasure(createStackExperiment({0.5, 0.05}, {{"contact", contact}, {"gap", gap}}),
                                   "rise_multiplier");
        };
        QVERIFY(computeRiseMultiplier(hertzContactModel, 0) < 0.8 * computeRiseMultiplier(0, 0));
        COMPARE_NEAR(computeRiseMultiplier(hertzContactModel, 0.08) / computeRiseMultiplier(0, 0.08), 1, 0.02);
    }

    void testHertzStackReachesRest()
    {
        for (const double e : {0.0, 0.6}) {
            const Snapshot end = runUntil(
                createStackExperiment({1, 0.3, 0.1},
                                      {{"contact", hertzContactModel}, {"restitution", e}, {"floor_restitution", e}}),
                1e6);
            QVERIFY(isStackAtRest(end.state));
            COMPARE_NEAR(end.state.energy.potential, 0, 1e-12);
            QCOMPARE(getFailedChecks(end), QStringList());
        }
    }

    void testInvalidStackErrorMessages()
    {
        QVERIFY(captureErrorMessage([] { createStackExperiment({1e-9, 1}); }).contains("Ball 1 is too small"));
        QVERIFY(captureErrorMessage([] {
                    runUntil(createStackExperiment({50}, {{"contact", hertzContactModel}, {"youngs_modulus", 1e4}}), 1);
                }).contains("too soft"));
    }

    void testRandomStacksPreserveOrderAndEnergy()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            TestRandom random(seed);
            const bool isHertz = seed % 10 == 0;
            std::vector<double> masses(1 + random.generateIndex(isHertz ? 4 : 8));
            std::ranges::generate(masses,
                                  [&] { return random.generateLogUniform(isHertz ? 0.02 : 1e-3, isHertz ? 1 : 10); });
            const auto generateRestitution = [&] { return std::clamp(random.generateUniform(-0.2, 1.3), 0.0, 1.0); };
            SimulationRunner runner(makeSharedExperiment(
                createStackExperiment(masses, {{"contact", isHertz ? hertzContactModel : 0},
                                               {"gravity", random.generateLogUniform(1, 30)},
                                               {"height", random.generateLogUniform(0.01, 3)},
                                               {"gap", random.generateIndex(2) * random.generateLogUniform(1e-6, 0.1)},
                                               {"restitution", generateRestitution()},
                                               {"floor_restitution", generateRestitution()}})));
            for (int second = 1; second <= 5; ++second) {
                runner.advance(second);
                const Snapshot snapshot = runner.createSnapshot();
                QVERIFY2(getFailedChecks(snapshot).isEmpty(),
                         qPrintable(QString("seed %1: ").arg(seed) + getFailedChecks(snapshot).join("; ")));
                double previousTop = 0;
                for (const BodyState& ball : snapshot.state.bodies) {
                    QVERIFY(isHertz || ball.position.y - ball.radius >= previousTop - 1e-12);
                    previousTop = ball.position.y + ball.radius;
                }
            }
        }
    }

    void testRandomInelasticStacksReachRest()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            TestRandom random(seed);
            std::vector<double> masses(1 + random.generateIndex(seed % 10 == 0 ? 20 : 6));
            std::ranges::generate(masses, [&] { return random.generateLogUniform(1e-3, 10); });
            const Experiment drop =
                createStackExperiment(masses, {{"gap", random.generateIndex(2) * 0.01},
                                               {"restitution", random.generateUniform(0, 0.9)},
                                               {"floor_restitution", random.generateUniform(0, 0.9)}});
            const State end = runUntil(drop, 1e4).state;
            QVERIFY2(isStackAtRest(end), qPrintable(QString::number(seed)));
            COMPARE_NEAR(end.energy.dissipated / runUntil(drop, 0).state.energy.getTotal(), 1, 1e-9);
        }
    }
};

IMPETUS_TEST(StackTest)
#include "StackTest.moc"
