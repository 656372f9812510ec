#include "support/Experiments.h"
#include "support/RigidScenes.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

constexpr double linkGravity = 9.81;

/// The period of a point on a rod of 1 m that is released at `amplitude` radians.
double computePendulumPeriod(double amplitude)
{
    return 4 * std::comp_ellint_1(std::sin(amplitude / 2)) / std::sqrt(linkGravity);
}

/// Masses of 1 and 2 kg on a rope over a disc of radius 0.1 m, which is fixed if `pulleyMass` is 0.
RigidScene createAtwoodScene(double pulleyMass)
{
    RigidScene scene;
    scene.addBody(Point{}, 1, {-0.1, -2});
    scene.addBody(Point{}, 2, {0.1, -2});
    scene.addBody(Circle{0.1, Circle::MassDistribution::Disc}, pulleyMass);
    scene.addLink(Rope{.pulleys = {{BodyId{2}, true}}}, attachTo(0), attachTo(1));
    if (pulleyMass > 0)
        scene.addLink(Hinge{}, attachTo(2));
    return scene;
}

QString getRejection(const RigidScene& scene)
{
    return captureErrorMessage([&] { scene.createWorld(); });
}

} // namespace

class RigidLinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A disc falls at 2g/3, with a tension of mg/3, for many turns. Either end of the rope may be the wound one.
    void testYoYoUnwinds()
    {
        for (const bool isFromWound : {false, true}) {
            RigidScene scene;
            scene.addBody(Circle{0.1}, 1.5, {0, 3}).inertia = 1.5 * 0.01 / 2;
            std::array ends{attachTo(Vec2{-0.1, 4}), attachTo(0)};
            scene.addLink(Rope{.pulleys = {{BodyId{0}, isFromWound}}}, ends[isFromWound ? 1 : 0],
                          ends[isFromWound ? 0 : 1]);
            const State state = runScene(scene, 2);
            const double drop = 2 * 9.81 / 3 * 2;
            COMPARE_NEAR(state.bodies[0].position.y, 3 - drop, 1e-8);
            COMPARE_NEAR(state.bodies[0].position.x, 0, 1e-8);
            COMPARE_NEAR(state.bodies[0].angularVelocity, -drop / 0.1, 1e-7);
            QCOMPARE(state.links[0].tensions.size(), 2);
            COMPARE_NEAR(state.links[0].tensions[0], 1.5 * 9.81 / 3, 1e-8);
            COMPARE_NEAR(state.links[0].restLength, 1 + drop, 1e-8);
        }
    }

    /// A bucket of mass m on a drum of inertia I falls at g / (1 + I/mr²).
    void testBucketTurnsAWindlass()
    {
        RigidScene scene;
        scene.addBody(Circle{0.2}, 5, {0, 3}).inertia = 0.12;
        scene.addBody(Point{}, 2, {0.2, 2});
        scene.addLink(Hinge{}, attachTo(0));
        scene.addLink(Rope{.pulleys = {{BodyId{0}, true}}}, attachTo(0), attachTo(1));
        COMPARE_NEAR(runScene(scene, 3).bodies[1].velocity.y, -3 * 9.81 / (1 + 0.12 / (2 * 0.04)), 1e-8);
    }

    void testPendulumKeepsItsPeriodAndLength()
    {
        for (const LinkType& type : {LinkType(Rod{}), LinkType(Rope{})}) {
            RigidScene scene;
            const Vec2 start = createUnitVector(-0.2);
            scene.addBody(Point{}, 2, start);
            scene.addLink(type, attachTo(Vec2{}), attachTo(0));
            const double period = computePendulumPeriod(std::numbers::pi / 2 - 0.2);
            const State state = runScene(scene, 100.25 * period);
            COMPARE_NEAR(state.bodies[0].position.x, 0, 1e-6);
            COMPARE_NEAR(length(state.bodies[0].position), 1, 1e-9);
            COMPARE_NEAR(state.links[0].tensions[0], 2 * linkGravity * (3 + 2 * start.y), 1e-6);
        }
    }

    void testAtwoodMachineTurnsItsPulley()
    {
        for (const double pulleyMass : {0.0, 1e-12, 3.0}) {
            const double acceleration = linkGravity / (3 + pulleyMass / 2);
            const State state = runScene(createAtwoodScene(pulleyMass), 0.5);
            const double tolerance = pulleyMass == 1e-12 ? 1e-6 : 1e-9;
            COMPARE_NEAR(state.bodies[0].velocity.y, 0.5 * acceleration, tolerance);
            COMPARE_NEAR(state.links[0].tensions[0], linkGravity + acceleration, tolerance);
            COMPARE_NEAR(state.links[0].tensions[1], 2 * (linkGravity - acceleration), tolerance);
        }
    }

    void testWeightStopsAtThePulley()
    {
        const State state = runScene(createAtwoodScene(0), 1.2);
        QVERIFY(state.bodies[1].position.y > -4.4 && length(state.bodies[0].position) >= 0.1);
        QVERIFY(state.energy.dissipated > 0);
        COMPARE_NEAR(state.energy.getTotal() + state.energy.dissipated, -6 * linkGravity, 1e-6);
    }

    /// Thrown sideways from the pivot's height, the bob keeps only its speed across the rope when that catches.
    void testSlackRopeCatchesInelastically()
    {
        const double catchTime = std::sqrt(2 * 0.8 / linkGravity);
        const Vec2 velocity{0.6 / catchTime, -linkGravity * catchTime};
        RigidScene scene;
        scene.addBody(Point{}, 1, {}, {velocity.x, 0});
        scene.addLink(Rope{.length = 1}, attachTo(Vec2{}), attachTo(0));
        QCOMPARE(runScene(scene, catchTime - 1e-6).links[0].tensions[0], 0);
        COMPARE_NEAR(runScene(scene, catchTime + 1e-6).energy.dissipated, square(dot(velocity, {0.6, -0.8})) / 2, 1e-7);
    }

    /// The bar translates, so it is a simple pendulum however many rods carry it.
    void testRedundantRodsSwingAsOne()
    {
        const Vec2 offset = createUnitVector(-0.4);
        RigidScene scene;
        scene.addBody(Block{3, 0.1}, 6, offset);
        for (const double x : {-1.0, 0.0, 1.0})
            scene.addLink(Rod{}, attachTo(Vec2{x, 0}), attachTo(0, offset + Vec2{x, 0}));
        rigid::World world = scene.createWorld();
        const State state = advanceWorld(world, 5.25 * computePendulumPeriod(std::numbers::pi / 2 - 0.4));
        QVERIFY(!world.hasUsedTimeStepping());
        COMPARE_NEAR(state.bodies[0].position.x, 0, 1e-7);
        for (const LinkState& rod : state.links)
            COMPARE_NEAR(rod.tensions[0], 2 * linkGravity * (3 + 2 * offset.y), 1e-5);
    }

    /// The coupling rod translates, so the wheels turn together at a constant speed, with or without a motor.
    void testParallelogramPassesItsFlatPositions()
    {
        for (const std::optional<double> motorSpeed : {std::optional<double>(), std::optional(3.0)}) {
            RigidScene scene;
            scene.environment.gravity = motorSpeed ? linkGravity : 0;
            for (const double x : {0.0, 2.0})
                scene.addBody(Circle{0.5}, 1 + x, {x, 0}).angularVelocity = 3;
            scene.addLink(Hinge{.motorSpeed = motorSpeed}, attachTo(0));
            scene.addLink(Hinge{}, attachTo(1));
            scene.addLink(Rod{}, attachTo(0, Vec2{0, 0.4}), attachTo(1, Vec2{2, 0.4}));
            COMPARE_NEAR(runScene(scene, 30).bodies[1].angle * radiansPerDegree, 90, 1e-6);
        }
    }

    void testWeldReportsForceAndTorque()
    {
        RigidScene scene;
        scene.addBody(Block{2, 0.1}, 3, {1, 0});
        scene.addBody(Point{}, 5, {2, -1});
        scene.addLink(Weld{}, attachTo(0));
        scene.addLink(Rope{}, attachTo(0, Vec2{2, 0}), attachTo(1));
        const LinkState weld = runScene(scene, 1).links[0];
        COMPARE_NEAR(weld.force.y, 8 * linkGravity, 1e-9);
        COMPARE_NEAR(weld.torque, 5 * linkGravity, 1e-9);
    }

    void testMotorLiftsAnArmAndCountsItsWork()
    {
        RigidScene scene;
        scene.addBody(Block{1, 0.1}, 2, {0.5, 0});
        scene.addLink(Hinge{.motorSpeed = 0.5}, attachTo(0, Vec2{}));
        const State state = runScene(scene, 2);
        COMPARE_NEAR(state.energy.work, linkGravity * std::sin(1), 1e-8);
        COMPARE_NEAR(state.links[0].torque, linkGravity * std::cos(1), 1e-8);
    }

    void testDragGivesTheClosedFormFall()
    {
        RigidScene scene;
        scene.addBody(Point{}, 2).linearDrag = 0.5;
        scene.addBody(Point{}, 2).quadraticDrag = 0.5;
        const State state = runScene(scene, 3);
        const double terminalSpeed = std::sqrt(4 * linkGravity);
        COMPARE_NEAR(state.bodies[0].velocity.y, 4 * linkGravity * std::expm1(-0.75), 1e-8);
        COMPARE_NEAR(state.bodies[1].velocity.y, -terminalSpeed * std::tanh(3 * linkGravity / terminalSpeed), 1e-8);
    }

    void testLockedMechanismStopsTheRun()
    {
        RigidScene crank;
        crank.addBody(Circle{0.5}, 1).collides = false;
        crank.addBody(Point{}, 1, {0.8, 0});
        crank.addLink(Prismatic{}, attachTo(1));
        crank.addLink(Hinge{.motorSpeed = 1}, attachTo(0));
        crank.addLink(Rod{}, attachTo(0, Vec2{0.5, 0}), attachTo(1)); // too short for a whole turn
        QCOMPARE(captureErrorMessage([&] { runScene(crank, 5); }),
                 "The mechanism locks at 0.6435 s, so the motor of links.1 cannot keep its speed.");

        RigidScene arm;
        arm.setContacts({0.3});
        arm.addBody(Block{1, 0.1}, 1, {0.5, 0.5});
        arm.addLink(Hinge{.motorSpeed = -1}, attachTo(0, Vec2{0, 0.5}));
        QVERIFY(captureErrorMessage([&] { runScene(arm, 5); }).contains("the motor of links.0"));
    }

    void testImpossibleScenesNameTheCause()
    {
        RigidScene valid;
        valid.setContacts({});
        valid.addBody(Block{1, 1}, 1, {0, 0.5});
        const auto getRejectionWith = [&](auto edit) {
            RigidScene scene = valid;
            edit(scene);
            return getRejection(scene);
        };
        QCOMPARE(getRejectionWith([](RigidScene& scene) { scene.addBody(Circle{0.5}, 1, {0.9995, 0.5}); }), "");
        QCOMPARE(getRejectionWith([](RigidScene& scene) { scene.addBody(Circle{0.5}, 1, {0.99, 0.5}); }),
                 "bodies.0 and bodies.1 overlap by 10 mm.");
        QVERIFY(getRejectionWith([](RigidScene& scene) { scene.bodies[0].angle = 5; }).contains("below the floor"));
        QVERIFY(getRejectionWith([](RigidScene& scene) {
                    scene.addBody(Track{std::vector<Vec2>{{-2, 1}, {2, 1}}, std::vector{60.0}}, 0);
                }).contains("overlap"));
        QVERIFY(getRejectionWith([](RigidScene& scene) {
                    scene.addBody(Polygon{std::vector<Vec2>{{2, 1}, {4, 2}, {4, 1}, {2, 3}}}, 1);
                }).contains("bodies.1 intersects itself: the edges that start at points.0 and points.2"));
        QVERIFY(getRejectionWith([](RigidScene& scene) {
                    scene.addLink(Rope{.length = 1}, attachTo(0), attachTo(Vec2{0, 3}));
                }).contains("links.0 is too short"));
        QVERIFY(getRejectionWith([](RigidScene& scene) {
                    scene.bodies[0].velocity = {0, 1};
                    scene.addLink(Prismatic{}, attachTo(0));
                }).contains("velocities contradict links.0"));
        QVERIFY(getRejectionWith([](RigidScene& scene) {
                    scene.addLink(Weld{}, attachTo(0));
                    scene.addLink(Hinge{.motorSpeed = 1}, attachTo(0));
                }).contains("motor of links.1 contradicts"));
    }
};

IMPETUS_TEST(RigidLinksTest)
#include "RigidLinksTest.moc"
