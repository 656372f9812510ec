#include "support/WorkshopScenes.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

constexpr double standardGravity = 9.81;

Experiment loadWorkshopPreset(const QString& id, const Parameters& values = {})
{
    return copyWithValues(loadTestExperiment("workshop/" + id), values);
}

} // namespace

class WorkshopPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testBlockSlidesWithKineticFriction()
    {
        const double normal = 2 * standardGravity * std::sqrt(0.75);
        const Snapshot end = runUntil(loadWorkshopPreset("ramp"), 1);
        COMPARE_NEAR(readObservable(end, "bodies.0.speed"), standardGravity / 2 - 0.3 * normal / 2, 1e-7);
        for (const char* key : {"contacts.0.1.normal", "contacts.1.0.normal", "bodies.0.normal_force"})
            COMPARE_NEAR(readObservable(end, key), normal, 1e-7);
        COMPARE_NEAR(readObservable(end, "bodies.0.friction_force"), 0.3 * normal, 1e-7);
        QCOMPARE(readObservable(end, "contacts.0.floor.normal"), 0.0);
    }

    void testBlockSticksAboveTheTangentOfTheSlope()
    {
        for (const double factor : {0.999, 1.001}) {
            const Snapshot end =
                runUntil(loadWorkshopPreset("ramp", {{"static_friction", factor / std::numbers::sqrt3}}), 1);
            QCOMPARE(readObservable(end, "bodies.0.speed") == 0, factor > 1);
        }
    }

    void testAtwoodTensionsDifferByThePulleysTorque()
    {
        for (const double pulleyMass : {0.01, 1.0, 4.0}) {
            const double acceleration = 0.5 * standardGravity / (2.5 + pulleyMass / 2);
            const Snapshot end = runUntil(loadWorkshopPreset("atwood", {{"bodies.2.mass", pulleyMass}}), 1.1);
            COMPARE_NEAR(readObservable(end, "links.0.tensions.0"), standardGravity + acceleration, 1e-7);
            COMPARE_NEAR(readObservable(end, "links.0.tensions.1"), 1.5 * (standardGravity - acceleration), 1e-7);
            COMPARE_NEAR(readObservable(end, "bodies.2.angular_velocity"), -1.1 * acceleration / 0.35, 1e-7);
            COMPARE_NEAR(readObservable(end, "links.0.length"), 2 * 2.4 + std::numbers::pi * 0.35, 1e-7);
            COMPARE_NEAR(readObservable(end, "links.1.fy"), (2.5 + pulleyMass) * standardGravity - 0.5 * acceleration,
                         1e-7);
        }
    }

    void testRollingSpeedFollowsTheMassDistribution()
    {
        const double slidingSpeed = 2 * standardGravity / std::sqrt(17.0);
        const Snapshot rolling = runUntil(loadWorkshopPreset("rolling-race", {{"bodies.2.mass", 5}}), 2);
        const Snapshot sliding = runUntil(loadWorkshopPreset("rolling-race", {{"friction", 0}}), 2);
        for (const auto& [index, inertiaRatio] : {std::pair(0, 0.4), std::pair(1, 0.5), std::pair(2, 1.0)}) {
            COMPARE_NEAR(readObservable(rolling, formatBodyKey(index, "speed")), slidingSpeed / (1 + inertiaRatio),
                         1e-7);
            COMPARE_NEAR(readObservable(sliding, formatBodyKey(index, "speed")), slidingSpeed, 1e-7);
        }
    }

    void testDrivenOscillatorReachesItsSteadyState()
    {
        constexpr double time = 100; // the transient has decayed by e⁻²⁵
        for (const double frequency : {0.5, 1.0, 1.7}) {
            const double omega = 2 * std::numbers::pi * frequency;
            const Vec2 impedance{39.5 - square(omega), 0.5 * omega};
            COMPARE_NEAR(
                readObservable(runUntil(loadWorkshopPreset("resonance", {{"links.2.frequency", frequency}}), time),
                               "links.1.extension"),
                dot(impedance, createUnitVector(omega * time)) / squaredLength(impedance), 1e-6);
        }
    }

    void testBallStaysOnTheLoopAboveTheCriticalHeight()
    {
        constexpr double radius = 0.45;
        for (const double factor : {0.99, 1.01}) {
            const Experiment experiment =
                loadWorkshopPreset("loop", {{"bodies.0.release_height", 0.05 + factor * 2.5 * radius}});
            double minNormal = infinity;
            SimulationRunner runner(makeSharedExperiment(experiment));
            for (runner.advance(0.8); runner.getTime() < 1.4; runner.advance(runner.getTime() + 1e-3))
                minNormal = std::min(minNormal, readObservable(runner.createSnapshot(), "bodies.0.normal_force"));
            COMPARE_NEAR(minNormal, std::max(0.0, 5 * 0.1 * standardGravity * (factor - 1)), 1e-4);
        }
    }

    void testLadderSlipsBelowTheCriticalAngle()
    {
        // With a coefficient of 0.4 and a thickness of 0.08/3 of the length, the limit is at cot θ = 0.8 + 0.08/3.
        const double criticalAngle = std::atan(1 / (0.8 + 0.08 / 3)) / radiansPerDegree;
        for (const double offset : {-0.1, 0.1}) {
            const Snapshot end =
                runUntil(loadWorkshopPreset("ladder", {{"bodies.0.lean_angle", criticalAngle + offset}}), 1);
            QCOMPARE(readObservable(end, "bodies.0.speed") < 1e-9, offset > 0);
        }
    }

    void testCrateTipsAboveItsAspectRatio()
    {
        for (const double friction : {0.49, 0.51}) {
            const Snapshot end = runUntil(loadWorkshopPreset("tip-or-slide", {{"friction", friction}}), 0.5);
            QCOMPARE(readObservable(end, "bodies.0.angular_velocity") < -1e-3, friction > 0.5);
        }
    }

    void testBlockSlipsAtTheArctangentOfTheCoefficient()
    {
        for (const double factor : {0.99, 1.02}) {
            const Snapshot end = runUntil(loadWorkshopPreset("slip-angle"), factor * std::atan(0.6) / 0.15);
            QCOMPARE(end.state.contactStates.at(0).isSliding, factor > 1);
        }
    }

    void testDominoesEndLeaningOnEachOther()
    {
        const Snapshot end = runUntil(loadWorkshopPreset("dominoes"), 2);
        QCOMPARE(end.state.energy.kinetic, 0.0);
        COMPARE_NEAR(readObservable(end, "bodies.7.angle"), -90, 1e-6);
        // Far from the end of the row, parallel dominoes have cos θ = thickness / pitch. They slip a little on the
        // floor.
        COMPARE_NEAR(readObservable(end, "bodies.2.angle"), -std::acos(0.03 / 0.12) / radiansPerDegree, 1.5);
    }
};

IMPETUS_TEST(WorkshopPresetsTest)
#include "WorkshopPresetsTest.moc"
