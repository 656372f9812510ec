#include "support/Experiments.h"
#include "support/RigidScenes.h"

using namespace impetus;
using namespace impetus::test;

namespace {

/// IMPETUS_SCENES increases the seed count above the default of 120.
void addRigidSeedRows()
{
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < std::max(120, qEnvironmentVariableIntValue("IMPETUS_SCENES")); ++seed)
        QTest::addRow("%d", seed) << seed;
}

/// Reflects in x if `sign` is −1, then shifts along x.
RigidScene transformScene(RigidScene scene, double sign, double shift)
{
    const auto mapPoint = [&](Vec2 point) { return Vec2{sign * point.x + shift, point.y}; };
    const auto mapAll = [](auto& list, auto map) {
        list = list | std::views::transform(map) | std::ranges::to<std::vector>();
    };
    for (BodyDefinition& body : scene.bodies) {
        body.position = mapPoint(body.position);
        for (double* value : {&body.velocity.x, &body.angle, &body.angularVelocity})
            *value *= sign;
        if (auto* polygon = std::get_if<Polygon>(&body.shape))
            mapAll(polygon->points, mapPoint);
        if (auto* track = std::get_if<Track>(&body.shape)) {
            mapAll(track->points, mapPoint);
            mapAll(track->arcAngles, [&](double angle) { return sign * angle; });
        }
    }
    for (LinkDefinition& link : scene.links) {
        for (Endpoint* end : {&link.from, &link.to})
            end->anchor = end->anchor.transform(mapPoint);
        if (auto* rope = std::get_if<Rope>(&link.type); rope && !rope->pulleys.empty())
            rope->pulleys[0].isClockwise ^= sign < 0;
        if (auto* prismatic = std::get_if<Prismatic>(&link.type))
            prismatic->axisAngle *= sign;
        if (auto* force = std::get_if<ExternalForce>(&link.type))
            force->amplitude.x *= sign;
    }
    return scene;
}

RigidScene reverseOrder(RigidScene scene)
{
    const auto mapId = [&](BodyId id) {
        return BodyId{static_cast<int>(scene.bodies.size()) - 1 - std::to_underlying(id)};
    };
    std::ranges::reverse(scene.bodies);
    std::ranges::reverse(scene.links);
    for (BodyDefinition& body : scene.bodies)
        body.id = mapId(body.id);
    for (LinkDefinition& link : scene.links) {
        for (Endpoint* end : {&link.from, &link.to})
            end->body = end->body.transform(mapId);
        if (auto* rope = std::get_if<Rope>(&link.type); rope && !rope->pulleys.empty())
            rope->pulleys[0].body = mapId(rope->pulleys[0].body);
    }
    return scene;
}

} // namespace

/// Laws that hold in any scene, tried on random ones.
class RigidPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testInvariantsHold_data() { addRigidSeedRows(); }
    void testInvariantsHold()
    {
        QFETCH(int, seed);
        TestRandom random(seed);
        const bool isIsolated = seed % 4 == 0;
        const RigidScene scene = generateRigidScene(random, isIsolated);
        rigid::World world = scene.createWorld();
        const State start = advanceWorld(world, 0);
        const double energyScale = start.energy.kinetic + std::abs(start.energy.potential) + 1;
        double minEnergy = start.energy.getTotal();
        for (int sample = 1; sample <= 100; ++sample) {
            const State state = advanceWorld(world, 0.03 * sample);
            const double tolerance = world.hasUsedTimeStepping() ? 1e-3 : 2e-7;
            const double energy = state.energy.getTotal() - state.energy.work;
            QVERIFY(energy <= minEnergy + tolerance * energyScale);
            minEnergy = std::min(minEnergy, energy);
            COMPARE_NEAR(energy + state.energy.dissipated, start.energy.getTotal(), tolerance * energyScale);
            COMPARE_NEAR(computeMaxPenetration(scene, state), computeMaxPenetration(scene, start) / 2,
                         computeMaxPenetration(scene, start) / 2 + 5 * tolerance);
            if (isIsolated) {
                COMPARE_NEAR(length(state.momentum - start.momentum), 0, tolerance * start.mass);
                COMPARE_NEAR(state.angularMomentum, start.angularMomentum, tolerance * start.mass);
            }
            for (const rigid::PointForce& force : world.computeSample(state.time, true).pointForces) {
                QVERIFY(force.load.x >= -1e-6 * start.mass);
                QVERIFY(std::abs(force.load.y) <=
                        scene.environment.coefficients.staticFriction * force.load.x + 1e-5 * start.mass);
            }
        }
    }

    /// The time is short, because these scenes are chaotic. It includes the first impacts of nearly all.
    void testResultIsIndependentOfTheFrameAndTheOrder_data() { addRigidSeedRows(); }
    void testResultIsIndependentOfTheFrameAndTheOrder()
    {
        QFETCH(int, seed);
        TestRandom random(seed);
        const RigidScene scene = generateRigidScene(random, seed % 4 == 0);
        const std::vector<BodyState> expected = runScene(scene, 0.7).bodies;
        const std::vector<BodyState> mirrored = runScene(transformScene(scene, -1, 0), 0.7).bodies;
        const std::vector<BodyState> shifted = runScene(transformScene(scene, 1, 37.3), 0.7).bodies;
        const std::vector<BodyState> reversed = runScene(reverseOrder(scene), 0.7).bodies;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const Vec2 position = expected[i].position;
            COMPARE_NEAR(length(mirrored[i].position - Vec2{-position.x, position.y}), 0, 1e-6);
            COMPARE_NEAR(length(shifted[i].position - Vec2{37.3, 0} - position), 0, 1e-6);
            COMPARE_NEAR(length(reversed[expected.size() - 1 - i].position - position), 0, 1e-6);
        }
    }

    void testCopyContinuesBitForBit_data() { addRigidSeedRows(); }
    void testCopyContinuesBitForBit()
    {
        QFETCH(int, seed);
        TestRandom random(seed);
        const RigidScene scene = generateRigidScene(random, false);
        rigid::World world = scene.createWorld();
        for (int part = 1; part < 10; ++part) {
            advanceWorld(world, 0.15 * part);
            world = rigid::World(world);
        }
        QVERIFY(advanceWorld(world, 1.5) == runScene(scene, 1.5));
    }
};

IMPETUS_TEST(RigidPropertiesTest)
#include "RigidPropertiesTest.moc"
