#include "model/Error.h"
#include "support/Experiments.h"
#include "support/RigidScenes.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

constexpr double earthGravity = 9.81;

/// A block of 2 kg at rest on a fixed slope that descends to the right.
RigidScene createSlopeScene(double degrees, const rigid::ContactCoefficients& coefficients,
                            const Shape& shape = Block{0.4, 0.2})
{
    const Vec2 downhill = createUnitVector(-degrees * radiansPerDegree);
    RigidScene scene;
    scene.setContacts(coefficients, false);
    scene.addBody(shape, 2, 0.1 * perpendicular(downhill)).angle = -degrees;
    scene.addBody(Track{std::vector{-50 * downhill, 50 * downhill}}, 0);
    return scene;
}

} // namespace

/// Contacts against closed forms.
class RigidLawsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A plank on rollers accelerates at F/M, and the rollers at half of that.
    void testExtremeMassRatioIsRightOrStopsTheRun()
    {
        for (const double mass : {1e8, 1e9, 1e10, 1e12, 1e15}) {
            RigidScene scene;
            scene.setContacts({0.5, 0.5});
            for (const double x : {0, 1})
                scene.addBody(Circle{0.1}, 1, {x, 0.1});
            scene.addBody(Block{3, 0.2}, mass, {0.5, 0.3});
            scene.addLink(ExternalForce{{mass, 0}}, attachTo(2));
            try {
                const State state = runScene(scene, 0.5);
                COMPARE_NEAR(state.bodies[2].velocity.x, 0.5, 1e-6);
                COMPARE_NEAR(state.bodies[0].velocity.x, 0.25, 1e-6);
            } catch (const RunError&) {
                QVERIFY(mass > 1e8);
            }
        }
    }

    void testBlockSlipsJustAboveTheAngleOfRepose()
    {
        const double limit = std::atan(0.6) / radiansPerDegree;
        const State held = runScene(createSlopeScene(limit - 1e-4, {0.3, 0.6}), 1e6);
        QCOMPARE(held.bodies[0].velocity, Vec2{});
        QCOMPARE(held.bodies[0].position, createSlopeScene(limit - 1e-4, {}).bodies[0].position);
        QVERIFY(!held.contactStates[0].isSliding);

        const double angle = (limit + 1e-4) * radiansPerDegree;
        const State sliding = runScene(createSlopeScene(limit + 1e-4, {0.3, 0.6}), 2);
        const double acceleration = earthGravity * (std::sin(angle) - 0.3 * std::cos(angle));
        COMPARE_NEAR(length(sliding.bodies[0].velocity), 2 * acceleration, 1e-9);
        COMPARE_NEAR(length(sliding.contactStates[0].normalForce), 2 * earthGravity * std::cos(angle), 1e-9);
        COMPARE_NEAR(sliding.energy.dissipated, 0.3 * 2 * earthGravity * std::cos(angle) * 2 * acceleration, 1e-8);
        QVERIFY(sliding.contactStates[0].isSliding);
    }

    /// A disc rolls if μs ≥ tan θ / 3.
    void testDiscRollsOrSkids()
    {
        const double angle = 30 * radiansPerDegree;
        const double limit = std::tan(angle) / 3;
        const Circle disc{0.1, Circle::MassDistribution::Disc};
        const BodyState rolling = runScene(createSlopeScene(30, {0.1, limit * 1.0001}, disc), 1).bodies[0];
        COMPARE_NEAR(length(rolling.velocity), 2 * earthGravity * std::sin(angle) / 3, 1e-9);
        const BodyState skidding = runScene(createSlopeScene(30, {0.1, limit * 0.9999}, disc), 1).bodies[0];
        COMPARE_NEAR(length(skidding.velocity), earthGravity * (std::sin(angle) - 0.1 * std::cos(angle)), 1e-9);
        COMPARE_NEAR(skidding.angularVelocity, -2 * 0.1 * earthGravity * std::cos(angle) / 0.1, 1e-8);
    }

    /// A push at the top edge tips a block if it exceeds m·g·w/(2h).
    void testBlockTipsJustAboveTheCriticalPush()
    {
        for (const double factor : {0.9999, 1.0001}) {
            RigidScene scene;
            scene.setContacts({0.9});
            scene.addBody(Block{0.2, 1}, 3, {0, 0.5});
            scene.addLink(ExternalForce{{factor * 3 * earthGravity * 0.1, 0}}, attachTo(0, Vec2{-0.1, 1}));
            QCOMPARE(runScene(scene, 2).bodies[0].angle < -1, factor > 1);
        }
    }

    /// In a loop of radius R the normal force at the top is m·(v₀²/R − 5g), and lasts only briefly near 0.
    void testBallLeavesLoopJustBelowTheCriticalSpeed()
    {
        for (const double factor : {0.999, 1.001}) {
            RigidScene scene;
            scene.setContacts({}, false);
            scene.addBody(Circle{0.05}, 1, {0, 0.05}, {factor * std::sqrt(5 * earthGravity * 0.5), 0});
            scene.addBody(Track{std::vector<Vec2>{{0, 0}, {0, 1.1}, {0, 0}}, std::vector{180.0, 180.0}}, 0);
            QCOMPARE(runScene(scene, 0.8).contacts.getCount(), factor < 1 ? 1 : 0);
        }
    }

    void testBlockSlidesOverSeamsWithoutLoss()
    {
        RigidScene scene;
        scene.setContacts({0.1}, false);
        scene.addBody(Block{0.3, 0.1}, 1, {0.15, 0.05}, {3, 0});
        scene.addBody(Block{1, 1}, 0, {0.5, -0.5});
        scene.addBody(Polygon{std::vector<Vec2>{{1, 0}, {1, -1}, {1.5, -0.1}, {2, -1}, {2, 0}, {1.5, 0}}}, 0);
        scene.addBody(Track{std::vector<Vec2>{{2, 0}, {3, 0}, {3.1, 0}, {9, 0}}}, 0);
        const State end = runScene(scene, 10);
        COMPARE_NEAR(end.bodies[0].position.x, 0.15 + 9 / (2 * 0.1 * earthGravity), 1e-7);
        QCOMPARE(end.contacts.getCount(), 0);
    }

    /// Its two corners stay on the circle, so it swings as a physical pendulum and keeps its energy.
    void testBlockSlidesInBowl()
    {
        const double distance = std::sqrt(1 - square(0.1)) - 0.05;
        const Vec2 direction = createUnitVector(-89.9 * radiansPerDegree);
        RigidScene scene;
        scene.setContacts({}, false);
        scene.addBody(Block{0.2, 0.1}, 1, distance * direction).angle = 0.1;
        scene.addBody(Track{std::vector<Vec2>{{-1, 0}, {1, 0}}, std::vector{180.0}}, 0);
        const double period =
            2 * std::numbers::pi * std::sqrt((square(distance) + 0.05 / 12) / (earthGravity * distance));
        COMPARE_NEAR(runScene(scene, 2.25 * period).bodies[0].angle, 0, 1e-6);
    }

    void testBlockReturnsFromATrackThatMeetsTheFloor()
    {
        for (const double speed : {1.0, 2.0, 3.0}) {
            RigidScene scene;
            scene.setContacts({});
            scene.addBody(Block{0.2, 0.1}, 1, {-0.5, 0.05}, {speed, 0});
            scene.addBody(Track{std::vector<Vec2>{{0, 0}, {1, 1}}, std::vector{90.0}}, 0);
            COMPARE_NEAR(runScene(scene, 4).bodies[0].velocity.x, -speed, 1e-6);
        }
    }

    void testInelasticBouncesEndAtTheLimitOfTheirSeries()
    {
        RigidScene scene;
        scene.setContacts({.restitution = 0.6});
        scene.addBody(Block{0.3, 0.2}, 1, {0, 1.1});
        const double totalTime = std::sqrt(2 / earthGravity) * 1.6 / 0.4;
        QVERIFY(runScene(scene, totalTime - 1e-3).bodies[0].velocity != Vec2{});
        rigid::World world = scene.createWorld();
        const State end = advanceWorld(world, totalTime + 1e-3);
        QCOMPARE(world.getStepEndTime(), infinity);
        COMPARE_NEAR(end.bodies[0].angle, 0, 1e-7);
        COMPARE_NEAR(end.energy.dissipated, earthGravity, 1e-8);
    }

    /// 1/m_eff = 1/m + 1/M + d²/I.
    void testEccentricImpactFollowsNewtonsLaw()
    {
        RigidScene scene;
        scene.environment.gravity = 0;
        scene.setContacts({.restitution = 0.7}, false);
        scene.addBody(Circle{0.05}, 0.5, {-1, 0.4}, {4, 0});
        scene.addBody(Block{0.1, 1.2}, 3);
        const double inertia = 3 * (0.01 + 1.44) / 12;
        const double impulse = 1.7 * 4 / (1 / 0.5 + 1 / 3.0 + 0.16 / inertia);
        const State end = runScene(scene, 0.23);
        COMPARE_NEAR(end.bodies[1].velocity.x, impulse / 3, 1e-12);
        COMPARE_NEAR(end.bodies[1].angularVelocity, -0.4 * impulse / inertia, 1e-11);
        COMPARE_NEAR(end.contacts.getRecentEvents()[0].impulse, impulse, 1e-11);
    }

    /// Kane's example: Newton's law with reversing slip would add energy.
    void testFrictionalImpactsNeverAddEnergy()
    {
        TestRandom random(5);
        for (int trial = 0; trial < 200; ++trial) {
            RigidScene scene;
            scene.environment.gravity = 0;
            scene.setContacts({random.generateUniform(0.3, 2), 0, random.generateUniform(0.7, 1)});
            scene.addBody(Block{1, 0.01}, 1, {0, 0.6}, {random.generateUniform(-3, 3), -1}).angle =
                random.generateUniform(20, 80);
            QVERIFY(runScene(scene, 0.45).energy.kinetic <= runScene(scene, 0).energy.kinetic * (1 + 1e-12));
        }
    }

    /// The tip is pushed ahead of the rod with μ = 3, for which no finite force exists.
    void testJamOfSlidingFrictionStopsTheSlip()
    {
        const Vec2 axis = createUnitVector(60 * radiansPerDegree);
        const Vec2 arm = -0.5 * axis - 0.0005 * perpendicular(axis);
        RigidScene scene;
        scene.setContacts({3});
        scene.addBody(Block{1, 0.001}, 1, -arm, {-2, 0}).angle = 60;
        // The angular momentum about the tip is kept.
        const double expected = cross(-arm, {-2, 0}) / (scene.bodies[0].getInertia() + squaredLength(arm));
        COMPARE_NEAR(runScene(scene, 1e-9).bodies[0].angularVelocity, expected, 1e-6);
    }

    void testNothingTunnels_data()
    {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("arcAngle");
        for (const double speed : {10.0, 1e4, 1e7}) {
            for (const double arcAngle : {0.0, 40.0, -40.0})
                QTest::addRow("%g m/s, %g degrees", speed, arcAngle) << speed << arcAngle;
        }
    }
    void testNothingTunnels()
    {
        QFETCH(double, speed);
        QFETCH(double, arcAngle);
        for (const Shape& shape : {Shape(Circle{0.001}), Shape(Block{0.002, 0.001})}) {
            RigidScene scene;
            scene.environment.gravity = 0;
            scene.setContacts({.restitution = 1}, false);
            scene.addBody(shape, 1, {-100, 0}, {speed, 0});
            scene.addBody(Track{std::vector<Vec2>{{0, -1}, {0, 1}}, std::vector{arcAngle}}, 0);
            COMPARE_NEAR(runScene(scene, 150 / speed).bodies[0].velocity.x / speed, -1, 1e-6);
        }
    }

    /// The least Σ N² with Σ N = W and Σ N·x = 0 is linear in x.
    void testIndeterminateSupportsHaveTheLeastNorm()
    {
        const std::array positions{-0.9, 0.2, 0.8};
        RigidScene scene;
        scene.setContacts({0.5}, false);
        scene.addBody(Block{2, 0.1}, 5, {0, 0.05});
        double sum = 0;
        double squareSum = 0;
        for (const double x : positions) {
            scene.addBody(Circle{0.1}, 0, {x, -0.1});
            sum += x;
            squareSum += x * x;
        }
        const State state = runScene(scene, 1);
        QCOMPARE(state.contactStates.size(), 3);
        for (const auto& [x, contact] : std::views::zip(positions, state.contactStates)) {
            COMPARE_NEAR(contact.normalForce.y, 5 * earthGravity * (squareSum - sum * x) / (3 * squareSum - sum * sum),
                         1e-5);
            COMPARE_NEAR(length(contact.frictionForce), 0, 1e-5);
        }
    }

    void testLightBlockCarriesAMillionTimesItsMass()
    {
        RigidScene scene;
        scene.setContacts({0.5});
        scene.addBody(Block{1, 0.2}, 1e-3, {0, 0.1});
        scene.addBody(Block{1, 0.2}, 1e3, {0.2, 0.3});
        rigid::World world = scene.createWorld();
        QCOMPARE(world.getStepEndTime(), infinity);
        COMPARE_NEAR(advanceWorld(world, 1).contactStates[0].normalForce.y, 1000.001 * earthGravity, 1e-4);
    }
};

IMPETUS_TEST(RigidLawsTest)
#include "RigidLawsTest.moc"
