#include "rigid/world/CostLimiter.h"
#include "support/Experiments.h"
#include "support/RigidScenes.h"

#include <tbb/global_control.h>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Touching blocks of 1 kg in a row on the floor. A force on the first accelerates them at 1 m/s².
RigidScene createTrain(int count)
{
    RigidScene scene;
    scene.setContacts({0.2, 0.25});
    for (int i = 0; i < count; ++i)
        scene.addBody(Block{0.5, 0.25}, 1, {0.5 * i, 0.125});
    scene.addLink(ExternalForce{{count * (0.2 * 9.81 + 1), 0}}, attachTo(0, Vec2{0, 0.125}));
    return scene;
}

/// The largest train with at most CostLimiter::maxContactCount points: each block adds four, less two for the first.
constexpr int maxExactTrainCount = (rigid::CostLimiter::maxContactCount + 2) / 4;

/// Discs and blocks that fall into a bin.
RigidScene createFallingPile(int count)
{
    TestRandom random(3);
    RigidScene scene;
    scene.setContacts({0.4, 0.5, 0.3});
    for (int i = 0; i < count; ++i) {
        const Shape shape = i % 3 == 0 ? Shape(Circle{0.08}) : Shape(Block{0.16, 0.12});
        const int row = i / 25;
        scene
            .addBody(shape, random.generateUniform(1, 3),
                     {0.25 * (i % 25) + random.generateUniform(0.11, 0.14), 0.15 + 0.25 * row})
            .angle = random.generateUniform(0, 90);
    }
    for (const double x : {-0.5, 6.75})
        scene.addBody(Block{1, 20}, 0, {x, 10});
    return scene;
}

} // namespace

class TimeSteppingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testResultIsContinuousAtTheContactLimit()
    {
        for (const int count : {maxExactTrainCount, maxExactTrainCount + 1}) {
            rigid::World world = createTrain(count).createWorld();
            const State state = advanceWorld(world, 1);
            QCOMPARE(world.hasUsedTimeStepping(), count > maxExactTrainCount);
            const double tolerance = count > maxExactTrainCount ? 1e-3 : 1e-9;
            COMPARE_NEAR(state.bodies[0].position.x, 0.5, tolerance);
            COMPARE_NEAR(state.bodies.back().velocity.x, 1, tolerance);
            COMPARE_NEAR(state.energy.dissipated / count, 0.2 * 9.81 * 0.5, tolerance);
        }
    }

    void testDistantPileLeavesAPendulumExact()
    {
        RigidScene scene;
        scene.addBody(Point{}, 1, {-99, 5});
        scene.addLink(Rod{}, attachTo(0), attachTo(Vec2{-100, 5}));
        const BodyState alone = runScene(scene, 1).bodies[0];

        scene = createFallingPile(400);
        scene.addBody(Point{}, 1, {-99, 5});
        scene.addLink(Rod{}, attachTo(402), attachTo(Vec2{-100, 5}));
        rigid::World world = scene.createWorld();
        QCOMPARE(advanceWorld(world, 1).bodies.back().position, alone.position);
        QVERIFY(world.hasUsedTimeStepping());
    }

    void testPileComesToRestAndBalancesItsEnergy_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("below the neighbourhood size") << 200;
        QTest::newRow("two partitions") << 450;
    }
    void testPileComesToRestAndBalancesItsEnergy()
    {
        QFETCH(int, count);
        const RigidScene scene = createFallingPile(count);
        rigid::World world = scene.createWorld();
        const State start = advanceWorld(world, 0);
        State state;
        for (int sample = 1; sample <= 40; ++sample) {
            state = advanceWorld(world, 0.01 * sample * sample);
            COMPARE_NEAR(computeMaxPenetration(scene, state), 0, 0.05 * 0.12);
            COMPARE_NEAR(state.energy.getTotal() + state.energy.dissipated, start.energy.getTotal(),
                         2e-3 * start.energy.getTotal());
        }
        // A block that rocks on a rolling disc loses no energy.
        COMPARE_NEAR(state.energy.kinetic, 0, 1e-6 * start.energy.getTotal());
        COMPARE_NEAR(computeMaxPenetration(scene, state), 0, 0.01 * 0.12);
        double support = 0;
        for (const ContactState& contact : state.contactStates) {
            if (!contact.otherBody || std::to_underlying(*contact.otherBody) >= count)
                support += contact.normalForce.y + contact.frictionForce.y;
        }
        COMPARE_NEAR(support / (9.81 * start.mass), 1, 1e-2);
    }

    void testResultIsIndependentOfThreadsAndCopies()
    {
        const RigidScene scene = createFallingPile(450);
        const State expected = runScene(scene, 1);
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        rigid::World world = scene.createWorld();
        for (int part = 1; part < 10; ++part) {
            advanceWorld(world, 0.1 * part);
            world = rigid::World(world);
        }
        QVERIFY(advanceWorld(world, 1) == expected);
    }

    void testTallTowersLandAndStand_data()
    {
        QTest::addColumn<double>("restitution");
        QTest::newRow("inelastic") << 0.0;
        QTest::newRow("with rebounds") << 0.1;
    }
    /// Every block's centre is well inside each face below it, so the towers are stable.
    void testTallTowersLandAndStand()
    {
        QFETCH(double, restitution);
        constexpr int columnCount = 12;
        TestRandom random(7);
        RigidScene scene;
        scene.setContacts({0.5, 0.5, restitution});
        for (int row = 0; row < 35; ++row) {
            for (int column = 0; column < columnCount; ++column)
                scene.addBody(Block{0.4, 0.4}, random.generateUniform(1, 2),
                              {0.6 * column + random.generateUniform(-0.06, 0.06), 0.6 * (row + 1)});
        }
        rigid::World world = scene.createWorld();
        const double startEnergy = advanceWorld(world, 0).energy.getTotal();
        const State state = advanceWorld(world, 6);
        QVERIFY(world.hasUsedTimeStepping());
        for (const auto& [index, body] : std::views::enumerate(state.bodies)) {
            const auto row = index / columnCount;
            COMPARE_NEAR(body.position.y, 0.4 * (row + 0.5), 0.4 * 0.003 * (row + 1));
        }
        COMPARE_NEAR(state.energy.getTotal() + state.energy.dissipated, startEnergy, 1e-4 * startEnergy);
    }

    /// The discs fall beside a train that keeps them in time steps. Their heights vary the phase of the impact in a
    /// step.
    void testReboundStartsAtTheSurface()
    {
        constexpr int count = 110;
        RigidScene scene = createTrain(count);
        scene.links.clear();
        scene.setContacts({0.2, 0.25, 0.2});
        scene.addLink(ExternalForce{{count * 3.0, 0}}, attachTo(0));
        const auto getDropHeight = [](int index) { return 1 + 0.013 * index; };
        for (int i = 0; i < 10; ++i)
            scene.addBody(Circle{0.1}, 1e-3, {5.0 + 2 * i, 0.35 + getDropHeight(i)});
        rigid::World world = scene.createWorld();
        const State state = advanceWorld(world, 0.55);
        QVERIFY(world.hasUsedTimeStepping());
        for (int i = 0; i < 10; ++i) {
            const BodyState& disc = state.bodies[count + i];
            COMPARE_NEAR(disc.position.y - 0.35 + square(disc.velocity.y) / (2 * 9.81), square(0.2) * getDropHeight(i),
                         1.2e-3);
        }
    }

    /// The bullet arrives after the wall has come to rest.
    void testBulletWakesARestingWall()
    {
        RigidScene scene;
        scene.setContacts({0.5});
        for (int i = 0; i < 144; ++i) {
            const int row = i / 12;
            scene.addBody(Block{0.2, 0.2}, 1, {0.2 * (i % 12), 0.1 + 0.2 * row});
        }
        scene.addBody(Circle{0.02}, 0.1, {-3000, 1.1 + 9.81 * 9 / 2}, {1000, 0});
        rigid::World world = scene.createWorld();
        QCOMPARE(advanceWorld(world, 2.9).bodies[50].velocity, Vec2{});
        QVERIFY(world.hasUsedTimeStepping());
        const State state = advanceWorld(world, 3.002);
        QVERIFY(state.bodies.back().position.x < 0);
        COMPARE_NEAR(state.momentum.x, 100, 5);
    }

    /// A block on a rope, over a fixed pulley, pushes a long train.
    void testLinksHoldInTimeSteps()
    {
        constexpr int count = 110;
        RigidScene scene = createTrain(count);
        scene.links.clear();
        scene.addBody(Circle{0.1}, 0, {70, 0.225});
        scene.addBody(Point{}, 30, {70.3, 10});
        scene.addBody(Circle{0.1}, 0, {70.2, 20});

        scene.addLink(Rope{.pulleys = {{BodyId{count}, false}, {BodyId{count + 2}, true}}}, attachTo(0),
                      attachTo(count + 1));
        rigid::World world = scene.createWorld();
        const State state = advanceWorld(world, 1);
        QVERIFY(world.hasUsedTimeStepping());
        const double acceleration = 9.81 * (30 - 0.2 * count) / (30 + count);
        COMPARE_NEAR(state.bodies[count - 1].velocity.x, acceleration, 2e-3);
        COMPARE_NEAR(state.links[0].tensions[0], 30 * (9.81 - acceleration), 0.5);
    }
};

IMPETUS_TEST(TimeSteppingTest)
#include "TimeSteppingTest.moc"
