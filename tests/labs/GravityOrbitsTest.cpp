#include "io/MessageFormatter.h"
#include "physics/Astronomy.h"
#include "physics/Random.h"
#include "support/Experiments.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// With G = 1.
Experiment createSystem(std::vector<BodyState> bodies, Parameters parameters = {})
{
    parameters["G"] = 1;
    return makeTestExperiment("gravity", parameters, std::move(bodies));
}

Parameters selectChoice(const char* parameter, const char* id)
{
    return {{parameter, getChoiceValue("gravity", parameter, id)}};
}

/// A unit mass, and a body at the apoapsis of an orbit with a = 1 about it.
std::vector<BodyState> createComet(double eccentricity, double mass, double sunRadius = 1e-4)
{
    const double apoapsis = 1 + eccentricity;
    return {makeTestBall(1, sunRadius),
            makeTestBall(mass, 0, {apoapsis, 0}, {0, std::sqrt((1 - eccentricity) / apoapsis)})};
}

/// Fills up to `bodyCount` with bodies on circular orbits about the unit mass.
std::vector<BodyState> addAsteroids(std::vector<BodyState> bodies, std::size_t bodyCount, double mass)
{
    for (Random random(1); bodies.size() < bodyCount;) {
        const double distance = random.generateInRange(2.2, 3);
        const Vec2 direction = random.generateDirection();
        bodies.push_back(
            makeTestBall(mass, 1e-9, distance * direction, perpendicular(direction) / std::sqrt(distance)));
    }
    return bodies;
}

/// The comet's position from Kepler's equation, solved by bisection.
Vec2 solveCometPosition(double eccentricity, double time)
{
    Range anomaly{time - 1, time + 1};
    for (int iteration = 0; iteration < 60; ++iteration) {
        const double middle = anomaly.getMidpoint();
        (middle + eccentricity * std::sin(middle) < time ? anomaly.low : anomaly.high) = middle;
    }
    return {std::cos(anomaly.low) + eccentricity, std::sqrt(1 - square(eccentricity)) * std::sin(anomaly.low)};
}

Vec2 getRelativePosition(const State& state, std::size_t index, std::size_t originIndex = 0)
{
    return state.bodies[index].position - state.bodies[originIndex].position;
}

} // namespace

class GravityOrbitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testCometFollowsKeplerAmongAsteroids_data()
    {
        QTest::addColumn<int>("bodyCount");
        QTest::addColumn<double>("asteroidMass");
        QTest::addColumn<double>("softening");
        QTest::addColumn<QString>("method");
        QTest::newRow("last adaptive") << 300 << 1e-15 << 0.0 << "Adaptive";
        QTest::newRow("first individual") << 301 << 1e-15 << 0.0 << "Individual steps, direct";
        QTest::newRow("last softened adaptive") << 50 << 1e-15 << 1e-7 << "Adaptive";
        QTest::newRow("first softened individual") << 51 << 1e-15 << 1e-7 << "Individual steps, direct";
        QTest::newRow("last direct") << 999 << 1e-15 << 0.0 << "Individual steps, direct";
        QTest::newRow("first tree") << 1000 << 1e-15 << 0.0 << "Individual steps, tree";
        QTest::newRow("adaptive test particles") << 300 << 0.0 << 0.0 << "Adaptive";
        QTest::newRow("individual test particles") << 5000 << 0.0 << 0.0 << "Individual steps, direct";
    }
    void testCometFollowsKeplerAmongAsteroids()
    {
        QFETCH(int, bodyCount);
        QFETCH(double, asteroidMass);
        QFETCH(double, softening);
        QFETCH(QString, method);
        SimulationRunner run(makeSharedExperiment(
            createSystem(addAsteroids(createComet(0.95, 1e-17), bodyCount, asteroidMass), {{"softening", softening}})));
        for (const double time : {1.0, 3.1, 5.5}) { // before, at and after the periapsis
            run.advance(time);
            const Snapshot snapshot = run.createSnapshot();
            COMPARE_NEAR(length(getRelativePosition(snapshot.state, 1) - solveCometPosition(0.95, time)), 0, 1e-5);
            QVERIFY(toQString(snapshot.analysis.methodDescription).startsWith(method));
            QVERIFY(findCheck(snapshot, "orbital_energy"));
            QCOMPARE(getFailedChecks(snapshot), QStringList());
        }
    }

    void testSoftenedCometAgreesOnBothSidesOfCollisionlessThreshold()
    {
        for (const auto& [bodyCount, softening, method] :
             {std::tuple(301, 0.0299, "Individual"), std::tuple(300, 0.03, "Individual"),
              std::tuple(301, 0.03, "Leapfrog")}) {
            const Parameters parameters{{"softening", softening}, {"size", 3}};
            const std::vector<BodyState> pair = createComet(0.9, 1e-17);
            const Snapshot end = runUntil(createSystem(addAsteroids(pair, bodyCount, 0), parameters), 5);
            QVERIFY(toQString(end.analysis.methodDescription).startsWith(method));
            // A softened orbit has no closed form, so the reference is the adaptive method on the pair alone.
            const Vec2 expected = getRelativePosition(runUntil(createSystem(pair, parameters), 5).state, 1);
            COMPARE_NEAR(length(getRelativePosition(end.state, 1) - expected), 0, 3e-3);
            QCOMPARE(getFailedChecks(end), QStringList());
        }
    }

    void testRemovingSofteningDuringRunSelectsIndividualSteps()
    {
        const Experiment softened = createSystem(addAsteroids(createComet(0.99, 0), 1000, 0), {{"softening", 0.5}});
        const Snapshot end = runUntil(copyWithTimedEdit(softened, 1e-9, SetParameter{"softening", 0}), 5);
        COMPARE_NEAR(length(getRelativePosition(end.state, 1) - solveCometPosition(0.99, 5)), 0, 1e-5);
    }

    void testOrbitalEnergyCheckDetectsErrorOfOneLightBody()
    {
        Parameters parameters = selectChoice("integrator", "leapfrog");
        parameters["time_step"] = 0.02;
        const Snapshot end = runUntil(createSystem(addAsteroids(createComet(0.95, 1e-17), 400, 1e-12), parameters), 5);
        QVERIFY(length(getRelativePosition(end.state, 1) - solveCometPosition(0.95, 5)) > 0.1);
        QVERIFY(findCheck(end, "energy")->hasPassed());
        QVERIFY(!findCheck(end, "orbital_energy")->hasPassed());
        const Snapshot circular =
            runUntil(createSystem(addAsteroids(createComet(0, 1e-17), 400, 1e-12), parameters), 5);
        QCOMPARE(getFailedChecks(circular), QStringList());
    }

    void testOrbitalEnergyCheckDetectsTooLongStepInSoftenedSystem()
    {
        const std::vector<BodyState> bodies = addAsteroids(createComet(0.99, 0), 400, 0);
        const Parameters parameters{{"softening", 0.03}, {"size", 3}};
        const Experiment experiment = createSystem(bodies, parameters);
        QCOMPARE(getFailedChecks(runUntil(experiment, 5)), QStringList());
        QVERIFY(!findCheck(runUntil(copyWithInitialEdits(experiment, {SetParameter{"time_step", 0.02}}), 5),
                           "orbital_energy")
                     ->hasPassed());
    }

    void testTightBinaryOfLightBodiesKeepsItsOrbit()
    {
        // Far inside their Hill radius of 2e-3, on a circle with a period of 0.0044.
        constexpr double mass = 1e-9;
        constexpr double separation = 1e-5;
        const double speed = std::sqrt(2 * mass / separation);
        const std::vector bodies{makeTestBall(1, 0), makeTestBall(mass, 0, {2.5, 0}, {0, 0.6}),
                                 makeTestBall(mass, 0, {2.5 + separation, 0}, {0, 0.6 + speed})};
        const State end = runUntil(createSystem(addAsteroids(bodies, 400, mass)), 0.2).state;
        COMPARE_NEAR(length(getRelativePosition(end, 2, 1) / separation - createUnitVector(0.2 * speed / separation)),
                     0, 1e-3);
    }

    void testIndividualStepsMatchAdaptiveMethodInCluster()
    {
        for (const char* collisions : {"none", "merge", "bounce"}) {
            Random random(2);
            std::vector<BodyState> bodies(301);
            for (BodyState& body : bodies) {
                const Vec2 position = 0.5 * random.generateNormalPair();
                body = makeTestBall(1.0 / 301, 1e-3, position, 0.6 * random.generateNormalPair());
            }
            Parameters parameters = selectChoice("collisions", collisions);
            const Snapshot hierarchicalSnapshot = runUntil(createSystem(bodies, parameters), 0.02);
            parameters.merge(selectChoice("integrator", "adaptive"));
            const State expected = runUntil(createSystem(bodies, parameters), 0.02).state;
            QCOMPARE(expected.contacts.getCount() > 0, collisions != std::string("none"));
            QCOMPARE(hierarchicalSnapshot.state.contacts.getCount(), expected.contacts.getCount());
            for (std::size_t i = 0; i < expected.bodies.size(); ++i)
                COMPARE_NEAR(length(hierarchicalSnapshot.state.bodies[i].position - expected.bodies[i].position), 0,
                             1e-5);
            QCOMPARE(getFailedChecks(hierarchicalSnapshot), QStringList());
        }
    }

    void testDeflectedBodyHitsItsTargetAmongManyBodies()
    {
        // The first impact, at 45°, sends the second ball to a third that is far from the first ball's trajectory.
        const double offset = 0.02 / std::numbers::sqrt2;
        const std::vector bodies{makeTestBall(1, 0.01, {-1, -offset}, {1e4, 0}), makeTestBall(1, 0.01),
                                 makeTestBall(1, 0.01, {1, 1})};
        Experiment experiment = createSystem(addAsteroids(bodies, 400, 1), selectChoice("collisions", "bounce"));
        experiment.scene.parameters["G"] = 0;
        for (const double time : {4e-4, 1e-2, 0.1}) {
            const State end = runUntil(experiment, time).state;
            COMPARE_NEAR(length(end.bodies[2].velocity - Vec2{5e3, 5e3}), 0, 1e-3);
        }
    }

    void testMergerAbsorbsBodiesThatItsNewRadiusReaches()
    {
        // Two balls merge at the origin at t = 0.5. The result, of radius 0.126, overlaps eight small bodies that
        // neither ball touched.
        std::vector bodies{makeTestBall(1, 0.1, {-0.6, 0}, {1, 0}), makeTestBall(1, 0.1, {0.6, 0}, {-1, 0})};
        for (int i = 0; i < 8; ++i)
            bodies.push_back(makeTestBall(1e-9, 1e-4, {0.002 * i, i % 2 == 0 ? 0.12 : -0.12}));
        Experiment experiment = createSystem(addAsteroids(bodies, 400, 1), selectChoice("collisions", "merge"));
        experiment.scene.parameters["G"] = 0;
        QCOMPARE(runUntil(experiment, 0.499).state.contacts.getCount(), 0U);
        QCOMPARE(runUntil(experiment, 0.501).state.contacts.getCount(), 9U);
    }

    void testTestParticlesDoNotDisturbPlanets()
    {
        const State withoutAsteroids = runUntil(loadTestExperiment("gravity/solar-system"), astronomy::year).state;
        const State withAsteroids = runUntil(loadTestExperiment("gravity/asteroids"), astronomy::year).state;
        QCOMPARE(std::ranges::count(withAsteroids.bodies, 0.0, &BodyState::mass), 10'000);
        for (std::size_t i = 0; i < withoutAsteroids.bodies.size(); ++i)
            COMPARE_NEAR(length(withoutAsteroids.bodies[i].position - withAsteroids.bodies[i].position), 0, 1);
    }

    void testTestParticleCollidesOnlyWithMassiveBodies()
    {
        for (const char* integrator : {"auto", "leapfrog"}) {
            const auto runCollision = [&](const char* collisions, double targetMass) {
                Parameters parameters = selectChoice("collisions", collisions);
                parameters.merge(selectChoice("integrator", integrator));
                return runUntil(
                    createSystem({makeTestBall(0, 0.1, {-1, 0}, {1, 0}), makeTestBall(targetMass, 0.1)}, parameters),
                    2);
            };
            const State bounced = runCollision("bounce", 1e-20).state;
            COMPARE_NEAR(bounced.bodies[0].velocity.x, -1, 1e-9);
            QCOMPARE(bounced.bodies[1].velocity, Vec2());
            const State merged = runCollision("merge", 1e-20).state;
            QCOMPARE(merged.bodies.size(), 1U);
            QCOMPARE(merged.bodies[0].id, BodyId{1});
            const Snapshot passed = runCollision("merge", 0);
            COMPARE_NEAR(passed.state.bodies[0].position.x, 1, 1e-12);
            QCOMPARE(passed.state.centreOfMass, Vec2());
            QCOMPARE(getFailedChecks(passed), QStringList());
        }
    }

    void testOnlyTestParticlesMayShareOnePoint()
    {
        QCOMPARE(captureErrorMessage([] {
                     createSystem({makeTestBall(1, 0), makeTestBall(0, 0, {1, 0}), makeTestBall(0, 0, {1, 0})});
                 }),
                 QString());
        QVERIFY(captureErrorMessage([] {
                    createSystem({makeTestBall(0, 0), makeTestBall(1, 0)});
                }).contains("bodies.0 and bodies.1"));
    }

    void testLongPeriodCometRespectsSunsRadius()
    {
        // On both sides of the periapsis below which a pair is reflected.
        for (const double periapsis : {1e-6, 1e-7, 2e-9, 5e-10, 1e-11}) {
            const auto runPassage = [&](const char* collisions, double sunRadius) {
                std::vector<BodyState> bodies = createComet(0, 1e-18, sunRadius);
                bodies[1] = makeTestBall(1e-18, 0, {2 - periapsis, 0}, {0, std::sqrt(periapsis / (2 - periapsis))});
                return runUntil(createSystem(bodies, selectChoice("collisions", collisions)), fullTurn);
            };
            QCOMPARE(runPassage("merge", 2 * periapsis).state.bodies.size(), 1U);
            QCOMPARE(runPassage("bounce", 2 * periapsis).state.contacts.getCount(), 1U);
            for (const Snapshot& end : {runPassage("merge", periapsis / 2), runPassage("none", 2 * periapsis)}) {
                QCOMPARE(end.state.contacts.getCount(), 0U);
                COMPARE_NEAR(end.analysis.measures.at("closest_approach") / periapsis, 1, 1e-6);
                COMPARE_NEAR(end.state.bodies[1].position.x, 2, 1e-5);
                QCOMPARE(getFailedChecks(end), QStringList());
            }
        }
    }

    void testSimultaneousRadialFallsReturnToTheirStart()
    {
        std::vector bodies{makeTestBall(1, 0)};
        for (int i = 0; i < 320; ++i)
            bodies.push_back(makeTestBall(0, 0, 2 * createUnitVector(i)));
        const Snapshot end = runUntil(createSystem(bodies), fullTurn);
        for (std::size_t i = 1; i < bodies.size(); ++i)
            COMPARE_NEAR(length(end.state.bodies[i].position - bodies[i].position), 0, 1e-3);
        QCOMPARE(getFailedChecks(end), QStringList());
    }

    void testCircumbinaryMeasuresAreAboutBarycentre()
    {
        for (const double massFraction : {0.5, 0.2}) {
            for (const double directionSign : {1.0, -1.0}) {
                // A circular binary of mass 1 and separation 1, whose quadrupole adds to the force on the planet.
                constexpr double distance = 6;
                const double quadrupole = 0.75 * massFraction * (1 - massFraction) / square(distance);
                const double speed = std::sqrt((1 + quadrupole) / distance);
                Experiment experiment =
                    createSystem({makeTestBall(1 - massFraction, 0, {-massFraction, 0}, {0, -massFraction}),
                                  makeTestBall(massFraction, 0, {1 - massFraction, 0}, {0, 1 - massFraction}),
                                  makeTestBall(0, 0, {distance, 0}, {0, directionSign * speed})});
                experiment.selectedBodyIds = {BodyId{2}};
                const double period = fullTurn * distance / speed;
                const std::map<std::string, double> measures = runUntil(experiment, 3.5 * period).analysis.measures;
                COMPARE_NEAR(measures.at("period") / period, 1, 0.005);
                COMPARE_NEAR(measures.at("closest_approach") / distance, 1, 0.005);
                COMPARE_NEAR(measures.at("eccentricity"), 0, 0.02);
            }
        }
    }

    void testTheoryIsLeftOutWhereItDoesNotApply()
    {
        const auto hasTheory = [](const std::vector<BodyState>& bodies, const char* collisions, const char* measure) {
            return runUntil(createSystem(bodies, selectChoice("collisions", collisions)), 0.1)
                .analysis.findTheoreticalValue(measure)
                .has_value();
        };
        QVERIFY(hasTheory(addAsteroids(createComet(0.5, 1e-3), 5, 0), "bounce", "closest_approach"));
        QVERIFY(!hasTheory(addAsteroids(createComet(0.5, 1e-3), 5, 1e-3), "none", "closest_approach"));
        QVERIFY(!hasTheory({makeTestBall(1, 0), makeTestBall(0, 0, {1, 0}, {2, 1})}, "none",
                           "closest_approach")); // receding body
        QVERIFY(hasTheory(createComet(0.5, 0, 0.6), "none", "period"));
        QVERIFY(!hasTheory(createComet(0.5, 0, 0.6), "bounce", "period")); // the comet collides with the sun
    }
};

IMPETUS_TEST(GravityOrbitsTest)
#include "GravityOrbitsTest.moc"
