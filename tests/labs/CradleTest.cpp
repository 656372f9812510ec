#include "support/Experiments.h"

#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

using std::numbers::pi;

BodyState createPendulumBall(double angle = 0, double mass = 0.064, double radius = 0.0125)
{
    return {.mass = mass, .radius = radius, .angle = angle};
}

Experiment createCradleExperiment(const Parameters& parameters, std::vector<BodyState> balls)
{
    return makeTestExperiment("cradle", parameters, std::move(balls));
}

/// The period at the default string length, by the midpoint rule on the elliptic integral.
double computeCradlePeriod(double degrees)
{
    constexpr int intervalCount = 200;
    double sum = 0;
    for (int i = 0; i < intervalCount; ++i)
        sum += 1 / std::sqrt(1 - square(std::sin(degrees * pi / 360) * std::sin((i + 0.5) * pi / 2 / intervalCount)));
    return 2 * pi * std::sqrt(0.15 / 9.81) * sum / intervalCount;
}

double computeBottomSpeed(double degrees)
{
    return std::sqrt(2 * 9.81 * 0.15 * (1 - std::cos(degrees * pi / 180)));
}

double computeMaxCradleOverlap(const State& state)
{
    double maxOverlap = 0;
    for (const BodyState& a : state.bodies) {
        for (const BodyState& b : state.bodies)
            maxOverlap = a.id < b.id ? std::max(maxOverlap, 1 - length(a.position - b.position) / (a.radius + b.radius))
                                     : maxOverlap;
    }
    return maxOverlap;
}

} // namespace

class CradleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testOutgoingCountEqualsLiftedCount()
    {
        for (const double angle : {1e-5, 1.0, 34.0, 85.0}) {
            for (int liftedCount = 1; liftedCount < 5; ++liftedCount) {
                const Experiment experiment =
                    copyWithInitialEdits(loadTestExperiment("cradle"), {SetParameter{"lifted", 1.0 * liftedCount},
                                                                        SetParameter{"lift_angle", angle}});
                const Snapshot end = runUntil(experiment, 20.5 * computeCradlePeriod(angle));
                for (const BodyState& ball : end.state.bodies)
                    COMPARE_NEAR(ball.angle, ball.id >= BodyId{5 - liftedCount} ? angle : 0, 1e-7 * angle);
                COMPARE_NEAR(end.analysis.measures.at("period"), computeCradlePeriod(angle), 1e-10);
                COMPARE_NEAR(end.analysis.measures.at("peak_angle"), angle, 1e-7 * angle);
                QVERIFY(findCheck(end, "balls_out")->hasPassed() && findCheck(end, "period")->hasPassed());
                QCOMPARE(getFailedChecks(end), QStringList());
            }
        }
    }

    void testUnequalMassCollisionMatchesTheory()
    {
        const State after = runUntil(createCradleExperiment({{"restitution", 0.8}}, {createPendulumBall(-20, 0.2),
                                                                                     createPendulumBall(0, 0.05)}),
                                     computeCradlePeriod(20) / 4 + 1e-9)
                                .state;
        COMPARE_NEAR(after.bodies[0].velocity.x, (0.2 - 0.8 * 0.05) / 0.25 * computeBottomSpeed(20), 1e-10);
        COMPARE_NEAR(after.bodies[1].velocity.x, 1.8 * 0.2 / 0.25 * computeBottomSpeed(20), 1e-10);
        QCOMPARE(after.contacts.getCount(), 1U);
    }

    void testInelasticBallsMoveTogether()
    {
        const Experiment experiment = loadTestExperiment("cradle/clay");
        const double energy = runUntil(experiment, 0).state.energy.getTotal();
        const State end = runUntil(experiment, 30).state;
        COMPARE_NEAR(end.energy.getTotal(), energy / 5, 1e-9 * energy);
        COMPARE_NEAR(end.bodies.front().angle, end.bodies.back().angle, 1e-7);
    }

    void testMirrorSymmetryIsExact()
    {
        for (const double restitution : {1.0, 0.7, 0.0}) {
            const Experiment experiment = createCradleExperiment({{"restitution", restitution}},
                                                                 {createPendulumBall(-30), createPendulumBall(0, 0.1),
                                                                  createPendulumBall(0, 0.03),
                                                                  createPendulumBall(0, 0.1), createPendulumBall(30)});
            const Snapshot end = runUntil(experiment, 5);
            for (int i = 0; i < 5; ++i)
                QVERIFY(end.state.bodies[i].angle == -end.state.bodies[4 - i].angle);
            QCOMPARE(getFailedChecks(end), QStringList());
        }
    }

    // `expectedSpeedFractions` are the published values for five Hertzian spheres in contact.
    void testHertzChainMatchesPublishedVelocities()
    {
        const Experiment experiment =
            copyWithInitialEdits(loadTestExperiment("cradle/real-steel"), {SetParameter{"lift_angle", 20}});
        const State after = runUntil(experiment, computeCradlePeriod(20) / 4 + 1e-3).state;
        const std::array expectedSpeedFractions{-0.071, -0.030, -0.015, 0.127, 0.989};
        for (const BodyState& ball : after.bodies)
            COMPARE_NEAR(ball.velocity.x / computeBottomSpeed(20), expectedSpeedFractions[std::to_underlying(ball.id)],
                         7e-4);
    }

    void testSlackStringFreeFallAndEnergyLoss()
    {
        const Experiment experiment = createCradleExperiment({{"length", 1}}, {createPendulumBall(-135)});
        const double initialHeight = std::sqrt(0.5);
        COMPARE_NEAR(runUntil(experiment, 0.4).state.bodies[0].position.y, initialHeight - 9.81 * 0.16 / 2, 1e-12);

        // The ball falls vertically by 2·initialHeight, and keeps only the tangential half of its kinetic energy.
        const Snapshot end = runUntil(experiment, 2);
        COMPARE_NEAR(end.state.energy.dissipated, 0.064 * 9.81 * initialHeight, 1e-10);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testDampedAmplitudeDecaysExponentially()
    {
        const double angularFrequency = std::sqrt(9.81 / 0.15 - 0.04);
        const Snapshot end = runUntil(createCradleExperiment({{"damping", 0.4}}, {createPendulumBall(0.01)}),
                                      10 * pi / angularFrequency);
        COMPARE_NEAR(end.state.bodies[0].angle, 0.01 * std::exp(-0.2 * end.state.time), 1e-10);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testElasticStringOscillatesHarmonically()
    {
        // The static extension is 10%. At 0.75·g the string oscillates about 7.5% with ω = √(g / 0.015 m), and so
        // reaches 5% after half a period.
        const Experiment equilibrium = createCradleExperiment({{"stretch", 0.1}}, {createPendulumBall()});
        QCOMPARE(getFailedChecks(runUntil(equilibrium, 5)), QStringList());
        const Snapshot end = runUntil(copyWithTimedEdit(equilibrium, 1, SetParameter{"gravity", 0.75 * 9.81}),
                                      1 + pi / std::sqrt(9.81 / 0.015));
        COMPARE_NEAR(end.state.bodies[0].position.y, -0.15 * 1.05, 1e-9);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testOverlappingBallsAreRejected()
    {
        QVERIFY(captureErrorMessage([] {
                    createCradleExperiment({}, {createPendulumBall(3), createPendulumBall()});
                }).contains("bodies.0 and bodies.1"));
    }

    void testRandomCradlesPassChecksWithoutOverlap()
    {
        TestRandom random(5);
        for (int trial = 0; trial < 120; ++trial) {
            std::vector<BodyState> balls(1 + random.generateIndex(6));
            for (BodyState& body : balls)
                body = createPendulumBall(0, random.generateLogUniform(0.003, 1), random.generateUniform(0.008, 0.02));
            balls.back().angle = random.generateIndex(2) * random.generateUniform(0, 100);
            balls.front().angle = -random.generateUniform(0, trial % 2 == 0 ? 60 : 180);
            const bool isHertz = trial % 6 == 5;
            const Parameters parameters{
                {"restitution", std::array{1.0, 0.0, random.generateUniform(0, 1), 0.95}[random.generateIndex(4)]},
                {"gap", random.generateIndex(2) * random.generateUniform(0, 0.005)},
                {"damping", random.generateIndex(2) * random.generateUniform(0, 1)},
                {"stretch", trial % 5 == 4 ? 0.05 : 0},
                {"contact", isHertz ? 1 : 0},
                {"youngs_modulus", 1e8}};
            SimulationRunner runner(makeSharedExperiment(createCradleExperiment(parameters, balls)));
            while (runner.getTime() < 2) {
                runner.advance(runner.getTime() + 0.01);
                QVERIFY2(computeMaxCradleOverlap(runner.getState()) < (isHertz ? 0.1 : 2e-5),
                         qPrintable(QString::number(trial)));
            }
            QVERIFY2(getFailedChecks(runner.createSnapshot()).isEmpty(),
                     qPrintable(QString::number(trial) + getFailedChecks(runner.createSnapshot()).join(u' ')));
        }
    }
};

IMPETUS_TEST(CradleTest)
#include "CradleTest.moc"
