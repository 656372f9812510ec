#include "support/Experiments.h"

#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

using std::numbers::pi;

Experiment createForcesExperiment(const Parameters& parameters, std::vector<BodyState> balls)
{
    return makeTestExperiment("forces", parameters, std::move(balls));
}

/// The sum of the forces on ball `bodyId`, excluding TrueWeight, which is displayed only for comparison.
Vec2 sumAppliedForces(const State& state, BodyId bodyId)
{
    Vec2 sum;
    for (const AppliedForce& force : state.forces)
        sum += force.body == bodyId && force.kind < 6 ? force.value : Vec2{};
    return sum;
}

} // namespace

class ForcesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testVacuumFallIsIndependentOfMass()
    {
        const Snapshot end = runUntil(loadTestExperiment("forces/vacuum"), 1.5);
        QVERIFY(end.state.bodies[0].position.y == end.state.bodies[1].position.y);
        COMPARE_NEAR(*findCheck(end, "fall_time")->measured, std::sqrt(14 / 9.81), 1e-12);
    }

    void testEqualForceAcceleratesLighterBallMore()
    {
        const State state = runUntil(loadTestExperiment("forces/same-force"), 0.3).state;
        QCOMPARE(state.bodies[0].acceleration.y, -3 * 9.81);
        QCOMPARE(state.bodies[1].acceleration.y, -9.81);
    }

    void testFallWithDragMatchesTanhSolution()
    {
        const double terminalSpeed = std::sqrt(2 * 0.01 * 9.81 / (1.225 * 0.47 * pi * 0.0025));
        const Experiment experiment = createForcesExperiment({{"height", 100}}, {makeTestBall(0.01, 0.05, {5, 99})});
        for (const double time : {0.3, 1.0, 6.0}) {
            const BodyState body = runUntil(experiment, time).state.bodies[0];
            COMPARE_NEAR(body.velocity.y, -terminalSpeed * std::tanh(9.81 * time / terminalSpeed), 1e-9);
            COMPARE_NEAR(body.position.y,
                         99 - square(terminalSpeed) / 9.81 * std::log(std::cosh(9.81 * time / terminalSpeed)), 1e-9);
        }
        QVERIFY(!findCheck(runUntil(experiment, 1), "terminal_speed")->measured);
        COMPARE_NEAR(runUntil(experiment, 30).analysis.measures.at("terminal_speed"), terminalSpeed, 1e-8);
    }

    void testWindWorkAndAcceleration()
    {
        const State end = runUntil(loadTestExperiment("forces/wind"), 2).state;
        COMPARE_NEAR(end.bodies[0].velocity.x, 2, 1e-12);
        COMPARE_NEAR(end.bodies[1].velocity.x, 2.0 / 3, 1e-12);
        COMPARE_NEAR(end.energy.work, 2 + 2.0 / 3, 1e-12);
    }

    void testFloatingDepthMatchesArchimedes()
    {
        // With half its radius under water, a ball has 5/32 of its volume there.
        const double mass = 5.0 / 32 * 1000 * 4 / 3 * pi * 1e-3;
        const Snapshot end = runUntil(createForcesExperiment({{"air_density", 0}, {"water_level", 3}, {"buoyancy", 1}},
                                                             {makeTestBall(mass, 0.1, {5, 3.06})}),
                                      300);
        COMPARE_NEAR(findCheck(end, "floating_depth")->expected, 0.05, 1e-12);
        COMPARE_NEAR(end.analysis.measures.at("floating_depth"), 0.05, 1e-3);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testFloorForceEqualsWeightMinusBuoyancy()
    {
        const State end =
            runUntil(createForcesExperiment({{"water_level", 3}, {"buoyancy", 1}, {"wall_restitution", 0.5}},
                                            {makeTestBall(10, 0.1, {5, 4})}),
                     1e6)
                .state;
        QVERIFY(end.bodies[0].velocity == Vec2{});
        COMPARE_NEAR(end.forces.back().value.y, 9.81 * (10 - 4 * pi / 3), 1e-9);
    }

    void testStackContactForceEqualsWeight()
    {
        const Snapshot end =
            runUntil(createForcesExperiment({{"restitution", 0.2}, {"wall_restitution", 0.2}},
                                            {makeTestBall(1, 0.2, {5, 0.2}), makeTestBall(50, 0.2, {5, 1})}),
                     100);
        COMPARE_NEAR(end.state.bodies[1].position.y, 0.6, 0.003);
        COMPARE_NEAR(end.state.forces.back().value.y, 50 * 9.81, 1e-9);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testAttractingPairHasKeplerPeriod()
    {
        const Experiment experiment = createForcesExperiment(
            {{"gravity", 0}, {"air_density", 0}, {"attraction", 2}},
            {makeTestBall(3, 0.1, {9.5, 5}, {0, -0.5}), makeTestBall(1, 0.1, {11.5, 5}, {0, 1.5})});
        COMPARE_NEAR(length(runUntil(experiment, 3 * 2 * pi).state.bodies[1].position - Vec2{11.5, 5}), 0, 1e-7);
    }

    void testEachForceInIsolation()
    {
        const Parameters allForcesDisabled{{"with_weight", 0},     {"with_wind", 0}, {"with_drag", 0}, {"buoyancy", 0},
                                           {"with_attraction", 0}, {"wind_x", 2},    {"attraction", 1}};
        int kind = 0;
        for (const char* id : {"with_weight", "with_wind", "with_drag", "buoyancy", "with_attraction"}) {
            Parameters parameters = allForcesDisabled;
            parameters[id] = 1;
            const Snapshot end = runUntil(createForcesExperiment(parameters, {makeTestBall(1, 0.2, {5, 5}, {1, 0}),
                                                                              makeTestBall(1, 0.2, {9, 5}, {1, 0})}),
                                          0.5);
            QCOMPARE(end.state.forces.size(), 2U);
            QCOMPARE(end.state.forces[0].kind, kind++);
            COMPARE_NEAR(length(sumAppliedForces(end.state, BodyId{0}) - end.state.bodies[0].acceleration), 0, 1e-14);
            QCOMPARE(getFailedChecks(end), QStringList());
        }
    }

    void testTooShortDragTimescaleIsRejected()
    {
        QVERIFY(captureErrorMessage([] {
                    createForcesExperiment({{"buoyancy", 1}}, {makeTestBall(1e-12, 0.25, {5, 5})});
                }).contains("too light"));
        const Experiment withWindEdit = copyWithTimedEdit(
            createForcesExperiment({}, {makeTestBall(1e-6, 0.01, {5, 5})}), 0.1, SetParameter{"wind_x", 1e9});
        QVERIFY(captureErrorMessage([&] { runUntil(withWindEdit, 1); }).contains("too light"));
    }

    void testMassRulesDeriveMassFromRadius()
    {
        const Experiment byDensity =
            copyWithInitialEdits(loadTestExperiment("forces/vacuum"),
                                 {SetParameter{"mass_rule", getChoiceValue("forces", "mass_rule", "density")},
                                  SetBodyFields{BodyId{0}, {{"radius", 0.5}}}});
        QCOMPARE(byDensity.scene.bodies[0].mass, 600 * pi / 6);
        const Experiment byRadius = copyWithTimedEdit(
            byDensity, 0.1, SetParameter{"mass_rule", getChoiceValue("forces", "mass_rule", "radius")});
        QCOMPARE(runUntil(byRadius, 0.2).state.bodies[1].mass, 2.5);
    }
};

IMPETUS_TEST(ForcesTest)
#include "ForcesTest.moc"
