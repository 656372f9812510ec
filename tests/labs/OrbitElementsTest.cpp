#include "model/IdLookup.h"
#include "model/PropertyEdits.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

namespace {

Experiment setOrbitElement(const Experiment& experiment, const char* key, double value)
{
    return applyProperties(experiment, {{findPropertyPath(experiment, key), value}});
}

} // namespace

class OrbitElementsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The elements are checked on the run, where the distance must swing between a·(1 − e) and a·(1 + e).
    void testRunHasTheElementsThatWereSet()
    {
        TestRandom random(16);
        for (int trial = 0; trial < 20; ++trial) {
            const double a = random.generateLogUniform(0.1, 100);
            const double e = random.generateUniform(0, 0.9);
            const double mass = random.generateUniform(0, 2);
            const Vec2 position = createUnitVector(random.generateUniform(0, 7));
            const Vec2 velocity =
                random.generateUniform(0, 4) * createUnitVector(random.generateUniform(0, 7)); // some unbound
            Experiment experiment = makeTestExperiment("gravity", {{"G", 1}},
                                                       {makeTestBall(3, 0), makeTestBall(mass, 0, position, velocity)});
            const double period = 2 * std::numbers::pi * std::sqrt(a * a * a / (3 + mass));
            experiment = setOrbitElement(experiment, "bodies.1.eccentricity", e);
            experiment = trial % 2 == 0 ? setOrbitElement(experiment, "bodies.1.semi_major_axis", a)
                                        : setOrbitElement(experiment, "bodies.1.period", period);

            const BodyDefinition& body = experiment.scene.bodies[1];
            COMPARE_NEAR(cross(position, body.position), 0, 1e-12 * a);
            QVERIFY(cross(body.position, body.velocity) * cross(position, velocity) > 0);
            const Snapshot end = runUntil(experiment, period);
            COMPARE_NEAR(length(end.state.bodies[1].position - end.state.bodies[0].position - body.position), 0,
                         1e-8 * a);
            COMPARE_NEAR(end.analysis.measures.at("closest_approach"), a * (1 - e), 1e-6 * a);
            COMPARE_NEAR(*findObservable(experiment, "bodies.1.period").evaluate(end), period, 1e-9 * period);
        }
    }

    void testPlanetsLieOnTheRotationCurveOfTheSun()
    {
        const Experiment experiment = loadTestExperiment("gravity/solar-system");
        const std::vector<Series> series =
            findById(experiment.lab->charts, "rotation_curve").computeSeries(runUntil(experiment, 0));
        QCOMPARE(series[0].points.size(), 8U);
        for (const Series& curve : series) { // GM of the Sun is 1.327e20 m³/s², and Mercury's eccentricity is 0.21
            for (const Vec2 point : curve.points)
                COMPARE_NEAR(point.y / std::sqrt(1.327e20 / point.x), 1, &curve == &series[0] ? 0.11 : 1e-3);
        }
    }

    void testMoonMovesWithTheEarth()
    {
        const Experiment before = loadTestExperiment("gravity/sun-earth-moon");
        const Experiment after = setOrbitElement(before, "bodies.1.semi_major_axis", 3e11);
        const auto getMoonOffset = [](const Experiment& experiment) {
            return experiment.scene.bodies[2].position - experiment.scene.bodies[1].position;
        };
        COMPARE_NEAR(length(getMoonOffset(after) - getMoonOffset(before)), 0, 1e-3);
        QVERIFY(after.scene.bodies[0] == before.scene.bodies[0] && length(after.scene.bodies[1].position) > 2.9e11);
    }

    void testBodyWithoutAnOrbitHasNoElements()
    {
        const Experiment unbound =
            makeTestExperiment("gravity", {{"G", 1}}, {makeTestBall(1, 0), makeTestBall(0, 0, {1, 0}, {0, 2})});
        QVERIFY(!findObservable(unbound, "bodies.1.period").evaluate(runUntil(unbound, 0)));
        COMPARE_NEAR(findPropertyPath(unbound, "bodies.1.eccentricity").getValue(unbound), 3, 1e-12); // r·v²/GM − 1
        QVERIFY(captureErrorMessage([&] {
                    setOrbitElement(unbound, "bodies.0.period", 1);
                }).contains("(bodies.0) has no orbit"));
    }
};

IMPETUS_TEST(OrbitElementsTest)
#include "OrbitElementsTest.moc"
