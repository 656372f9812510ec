#include "labs/gravity/ContinuousCollision.h"
#include "physics/Astronomy.h"
#include "support/Experiments.h"

#include <QTest>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

using std::numbers::pi;

/// With G = 1.
Experiment createTestSystem(std::vector<BodyState> bodies, const char* collisions = "none",
                            const char* integrator = "auto", double timeStep = 0)
{
    return makeTestExperiment("gravity",
                              {{"G", 1},
                               {"collisions", getChoiceValue("gravity", "collisions", collisions)},
                               {"integrator", getChoiceValue("gravity", "integrator", integrator)},
                               {"time_step", timeStep}},
                              std::move(bodies));
}

/// A negligible mass at the apoapsis of an orbit with a = 1 about a unit mass, so that the period is 2π.
std::vector<BodyState> createTwoBodyOrbit(double e)
{
    return {makeTestBall(1, 1e-4), makeTestBall(1e-18, 1e-5, {1 + e, 0}, {0, std::sqrt((1 - e) / (1 + e))})};
}

double computeRelativeEnergyError(const Snapshot& snapshot)
{
    const ModelCheck& check = *findCheck(snapshot, "energy");
    return std::abs(*check.measured / check.expected - 1);
}

} // namespace

class GravityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testOrbitSatisfiesKeplersLaws()
    {
        for (const double e : {0.0, 0.3, 0.9, 0.999}) {
            for (const double directionSign : {1.0, -1.0}) {
                std::vector<BodyState> bodies = createTwoBodyOrbit(e);
                bodies[1].velocity.y *= directionSign;
                const Snapshot end = runUntil(createTestSystem(bodies), 201 * pi);
                COMPARE_NEAR(end.state.bodies[1].position.x, e - 1, 1e-9);
                COMPARE_NEAR(end.analysis.measures.at("period"), 2 * pi, 1e-8);
                COMPARE_NEAR(end.analysis.measures.at("closest_approach"), 1 - e, 1e-8 * (1 - e));
                COMPARE_NEAR(end.analysis.measures.at("eccentricity"), e, 1e-11);
                QVERIFY(findCheck(end, "kepler")->hasPassed());
                QCOMPARE(getFailedChecks(end), QStringList());
            }
        }
    }

    void testFigureEightPeriod()
    {
        const Experiment experiment = loadTestExperiment("gravity/figure-eight");
        COMPARE_NEAR(
            length(runUntil(experiment, 6.32591398).state.bodies[0].position - experiment.scene.bodies[0].position), 0,
            1e-7);
        COMPARE_NEAR(computeRelativeEnergyError(runUntil(experiment, 2000)), 0, 2e-14);
    }

    // Szebehely and Peters' outcome: the lightest body is ejected, and the others form a binary.
    void testBurrauProblemEjectsLightestBody()
    {
        const Snapshot end = runUntil(loadTestExperiment("gravity/burrau"), 70);
        QVERIFY(end.state.bodies[0].position.y > 15);
        QVERIFY(length(end.state.bodies[1].position - end.state.bodies[2].position) < 1.2);
        COMPARE_NEAR(computeRelativeEnergyError(end), 0, 1e-10);
    }

    void testLunarOrbitIsStableForCentury()
    {
        SimulationRunner run(makeSharedExperiment(loadTestExperiment("gravity/sun-earth-moon")));
        for (int days = 0; days < 36'525; days += 5) {
            run.advance(days * astronomy::day);
            const State state = run.getState();
            COMPARE_NEAR(length(state.bodies[2].position - state.bodies[1].position), 3.82e8, 0.3e8);
        }
        COMPARE_NEAR(run.createSnapshot().analysis.measures.at("period") / astronomy::day, 27.32, 0.14);
    }

    void testPlanetPeriodsMatchPublishedValues()
    {
        // JPL's rates of mean longitude, in degrees per century.
        const std::array rates{149472.674, 58517.815, 35999.372, 19140.303, 3034.746, 1222.494, 428.482, 218.459};
        Experiment experiment = loadTestExperiment("gravity/solar-system");
        SimulationRunner run(makeSharedExperiment(experiment));
        run.advance(170 * astronomy::year);
        for (std::size_t planet = 0; planet < rates.size(); ++planet) {
            experiment.selectedBodyIds = {static_cast<BodyId>(planet + 1)};
            QVERIFY(run.trySetExperiment(makeSharedExperiment(experiment)));
            COMPARE_NEAR(run.createSnapshot().analysis.measures.at("period") / astronomy::year * rates[planet] / 36'000,
                         1, 0.005);
        }
    }

    void testFixedStepConvergenceOrders()
    {
        for (const auto& entry : {std::pair("euler", 1), std::pair("semi_implicit_euler", 1), std::pair("leapfrog", 2),
                                  std::pair("rk4", 4)}) {
            const auto computeError = [&](double step) {
                return length(runUntil(createTestSystem(createTwoBodyOrbit(0), "none", entry.first, step), 2)
                                  .state.bodies[1]
                                  .position -
                              createUnitVector(2));
            };
            COMPARE_NEAR(std::log2(computeError(1.0 / 128) / computeError(1.0 / 256)), entry.second, 0.1);
        }
    }

    void testEulerFailsEnergyCheck()
    {
        const Snapshot end = runUntil(createTestSystem(createTwoBodyOrbit(0), "none", "euler", 0.01), 10);
        QVERIFY(*findCheck(end, "energy")->measured > findCheck(end, "energy")->expected);
        QVERIFY(!findCheck(end, "energy")->hasPassed() && !findCheck(end, "kepler")->hasPassed());
        QCOMPARE(getFailedChecks(runUntil(createTestSystem(createTwoBodyOrbit(0), "none", "leapfrog", 0.01), 10)),
                 QStringList());
    }

    void testHeadOnPointMassesAreReflected()
    {
        // The limit of a thin ellipse with a = 1 and G·M = 2.
        const Snapshot end = runUntil(createTestSystem({makeTestBall(1, 0, {-1, 0}), makeTestBall(1, 0, {1, 0})}),
                                      3 * 2 * pi / std::numbers::sqrt2);
        COMPARE_NEAR(end.state.bodies[1].position.x, 1, 1e-6);
        QCOMPARE(getFailedChecks(end), QStringList());
        const Experiment triple =
            createTestSystem({makeTestBall(1, 0, {-1, 0}), makeTestBall(1, 0), makeTestBall(1, 0, {1, 0})});
        QVERIFY(captureErrorMessage([&] { runUntil(triple, 5); }).contains("Three bodies meet"));
    }

    void testMergerConservesMassMomentumAndVolume()
    {
        const Snapshot end =
            runUntil(createTestSystem({makeTestBall(1, 0.1, {-1, 0}, {0, 0.4}), makeTestBall(3, 0.2, {1, 0}, {0, 0.3})},
                                      "merge"),
                     4);
        QCOMPARE(end.state.bodies.size(), 1U);
        const BodyState& body = end.state.bodies[0];
        QCOMPARE(body.id, BodyId{1});
        QCOMPARE(body.mass, 4.0);
        QCOMPARE(body.radius, std::cbrt(0.009));
        COMPARE_NEAR(length(body.position - Vec2{0.5, 1.3}), 0, 1e-12);
        COMPARE_NEAR(end.state.energy.potential, -3 / 0.3, 1e-6);
        COMPARE_NEAR(end.state.energy.dissipated, 0.75 * 0.01 / 2 + 3 / 0.3 - 3 / 2.0, 1e-6);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testFastBodiesDoNotTunnel()
    {
        const std::vector bodies{makeTestBall(1e-9, 1e-3, {-1, 0}, {5e4, 0}), makeTestBall(1e-9, 1e-3),
                                 makeTestBall(1e-9, 1e-3, {1, 0})};
        for (const char* integrator : {"auto", "leapfrog", "rk4", "semi_implicit_euler", "euler"}) {
            QCOMPARE(runUntil(createTestSystem(bodies, "merge", integrator, 0.5), 1e-5).state.bodies.size(), 3U);
            QCOMPARE(runUntil(createTestSystem(bodies, "merge", integrator, 0.5), 1).state.bodies.size(), 1U);
            const State bounced = runUntil(createTestSystem(bodies, "bounce", integrator, 0.5), 1).state;
            COMPARE_NEAR(bounced.bodies[2].velocity.x, 5e4, 1e-3);
            QVERIFY(bounced.bodies[0].position.x < bounced.bodies[1].position.x);
        }
    }

    void testRestingContact()
    {
        const Snapshot end =
            runUntil(createTestSystem({makeTestBall(1, 0.5), makeTestBall(2, 0.5, {1, 0})}, "bounce"), 3);
        COMPARE_NEAR(length(end.state.bodies[1].position - end.state.bodies[0].position), 1, 1e-5);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testRandomSystemsSatisfyConservationLaws()
    {
        TestRandom random(3);
        for (int trial = 0; trial < 60; ++trial) {
            std::vector<BodyState> bodies(2 + random.generateIndex(6));
            for (BodyState& body : bodies)
                body = makeTestBall(random.generateLogUniform(0.01, 1), random.generateLogUniform(0.01, 0.1),
                                    {random.generateUniform(-2, 2), random.generateUniform(-2, 2)},
                                    {random.generateUniform(-0.5, 0.5), random.generateUniform(-0.5, 0.5)});
            QCOMPARE(getFailedChecks(
                         runUntil(createTestSystem(bodies, std::array{"none", "merge", "bounce"}[trial % 3]), 15)),
                     QStringList());
        }
    }

    void testLargeSystemMergersConserveMass()
    {
        const Experiment experiment =
            copyWithInitialEdits(loadTestExperiment("gravity/planets-form"), {SetParameter{"count", 3000}});
        const Snapshot start = runUntil(experiment, 0);
        const Snapshot end = runUntil(experiment, astronomy::year / 4);
        QVERIFY(end.state.contacts.getCount() > 300);
        QCOMPARE(end.state.bodies.size() + end.state.contacts.getCount(), 3000U);
        QCOMPARE(end.state.mass, start.state.mass);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testTimedEditsAreAccountedAndSerialised()
    {
        Experiment experiment =
            copyWithTimedEdit(createTestSystem(createTwoBodyOrbit(0.2)), 1,
                              AddBody{createBodyDefinition(makeTestBall(0.1, 0.01, {3, 0}, {0, 0.5}))});
        experiment = copyWithTimedEdit(experiment, 2, SetBodyFields{BodyId{2}, {{"vx", 0.1}}});
        experiment = copyWithTimedEdit(experiment, 2.5, SetParameter{"G", 1.5});
        experiment = copyWithTimedEdit(experiment, 3, RemoveBody{BodyId{1}});
        const Snapshot end = runUntil(experiment, 5);
        QCOMPARE(end.state.bodies.back().id, BodyId{2});
        QCOMPARE(end.state.bodies.size(), 2U);
        QVERIFY(end.state.energy.work != 0);
        QCOMPARE(getFailedChecks(end), QStringList());
        QVERIFY(parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment}))) == experiment);
    }

    void testCoincidentBodiesRequireSoftening()
    {
        const std::vector bodies{makeTestBall(1, 1), makeTestBall(1, 1, {1, 0}), makeTestBall(1, 1)};
        QVERIFY(captureErrorMessage([&] { createTestSystem(bodies); }).contains("bodies.0 and bodies.2"));
        QCOMPARE(getFailedChecks(runUntil(makeTestExperiment("gravity", {{"G", 1}, {"softening", 0.1}}, bodies), 3)),
                 QStringList());
    }

    void testCollisionTestLimit()
    {
        // 300 coincident bodies need about 300² pair tests to find their first collisions; 300 spaced bodies a few
        // each.
        const auto captureErrorForSpacing = [](double spacing) {
            std::vector<BodyState> bodies(300);
            for (int i = 0; i < 300; ++i)
                bodies[i] = {BodyId{i}, 1, 0.1, {spacing * i, 0}};
            const gravity::SolverOptions options(
                createExperiment(findLab(getAllLabs(), "gravity"),
                                 {{"collisions", getChoiceValue("gravity", "collisions", "merge")}})
                    .scene.parameters,
                bodies.size());
            gravity::NBodyState system;
            system.setBodies(bodies);
            return captureErrorMessage([&] { gravity::driftAndCollide(system, 1, options, 50'000); });
        };
        QVERIFY(captureErrorForSpacing(0).startsWith("Too many collisions among 300 bodies"));
        QCOMPARE(captureErrorForSpacing(1), "");
    }

    void testLayoutsPassChecksFromAnyPreset()
    {
        for (const char* presetId : {"gravity", "gravity/planets-form"}) {
            for (const char* layout : {"swarm", "planetesimals", "galaxy", "two_galaxies"}) {
                Experiment experiment = copyWithInitialEdits(
                    loadTestExperiment(presetId),
                    {SetParameter{"layout", getChoiceValue("gravity", "layout", layout)}, SetParameter{"count", 400}});
                experiment = copyWithInitialEdits(experiment,
                                                  {SetParameter{"size", 2 * experiment.scene.parameters.at("size")}});
                QVERIFY2(getFailedChecks(runUntil(experiment, experiment.lab->computeDefaultDuration(experiment) / 3))
                             .isEmpty(),
                         layout);
            }
        }
    }
};

IMPETUS_TEST(GravityTest)
#include "GravityTest.moc"
