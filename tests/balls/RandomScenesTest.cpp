#include "support/Experiments.h"

#include <QTest>

#include <span>

using namespace impetus;
using namespace impetus::test;

namespace {

/// The maximum overlap of a ball with another ball or a wall, in radii.
double computeMaxOverlap(const State& state, Vec2 boxSize)
{
    double maxOverlap = 0;
    for (const BodyState& a : state.bodies) {
        maxOverlap = std::max(
            maxOverlap,
            1 - std::min({a.position.x, a.position.y, boxSize.x - a.position.x, boxSize.y - a.position.y}) / a.radius);
        for (const BodyState& b : std::span(state.bodies).first(&a - state.bodies.data()))
            maxOverlap = std::max(maxOverlap, (a.radius + b.radius - length(a.position - b.position)) /
                                                  std::min(a.radius, b.radius));
    }
    return maxOverlap;
}

std::vector<BodyState> generateRandomBalls(TestRandom& random, Vec2 boxSize, double density)
{
    const std::size_t ballCount = std::array{2, 3, 6, 12, 30, 70}[random.generateIndex(6)];
    const double massRatio = std::array{1.0, 10.0, 1e3, 1e6}[random.generateIndex(4)];
    const double maxRadius = std::min(0.25, 0.45 * std::sqrt(boxSize.x * boxSize.y / ballCount));
    const double minRadius = maxRadius * std::array{0.6, 0.6, 0.15}[random.generateIndex(3)];
    const double speed = random.generateLogUniform(0.1, 10);
    std::vector<BodyState> balls;
    for (int attempt = 0; attempt < 3000 && balls.size() < ballCount; ++attempt) {
        const double radius = random.generateUniform(minRadius, maxRadius);
        const Vec2 position{random.generateUniform(radius, boxSize.x - radius),
                            random.generateIndex(5) == 0 ? radius : random.generateUniform(radius, boxSize.y - radius)};
        const double mass = density * 4 * std::pow(radius, 3) * random.generateLogUniform(1, massRatio);
        if (std::ranges::all_of(balls, [&](const BodyState& other) {
                return length(other.position - position) >= other.radius + radius;
            }))
            balls.push_back(makeTestBall(
                mass, radius, position,
                random.generateIndex(4) == 0 ? Vec2{} : speed * createUnitVector(random.generateUniform(0, 6.283))));
    }
    return balls;
}

double generateRestitution(TestRandom& random)
{
    return std::array{0.0, 1.0, random.generateUniform(0, 1), random.generateUniform(0.9, 1)}[random.generateIndex(4)];
}

/// Describes the first invariant violation in the first 3 s of the run. Empty if there is none.
QString findInvariantViolation(const Experiment& experiment, double maxRelativeEnergyGain)
{
    const Vec2 boxSize{experiment.scene.parameters.at("width"), experiment.scene.parameters.at("height")};
    SimulationRunner runner(makeSharedExperiment(experiment));
    double minEnergy = infinity;
    double energyScale = 0;
    while (runner.getTime() < 3) {
        const State state = runner.getState();
        const double energy = state.energy.getTotal() - state.energy.work;
        energyScale = std::max(energyScale, state.energy.kinetic + std::abs(state.energy.potential));
        if (const double overlap = computeMaxOverlap(state, boxSize); !(overlap <= 0.02))
            return QString("overlap %1 at %2 s").arg(overlap).arg(state.time);
        if (!(energy <= minEnergy + maxRelativeEnergyGain * energyScale))
            return QString("gain %1 at %2 s").arg((energy - minEnergy) / energyScale).arg(state.time);
        minEnergy = std::min(minEnergy, energy);
        runner.advance(runner.getTime() + 0.0173); // the test runner's timeout detects a stall
    }
    return getFailedChecks(runner.createSnapshot()).join(u' ');
}

/// IMPETUS_SCENES increases the seed count above the default of 40.
void addSeedRows()
{
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < std::max(40, qEnvironmentVariableIntValue("IMPETUS_SCENES")); ++seed)
        QTest::addRow("%d", seed) << seed;
}

} // namespace

class RandomScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testBoxPreservesInvariants_data() { addSeedRows(); }
    void testBoxPreservesInvariants()
    {
        QFETCH(int, seed);
        TestRandom random(seed);
        const Vec2 boxSize{random.generateUniform(0.6, 3), random.generateUniform(1, 3)};
        const Parameters parameters{{"width", boxSize.x},
                                    {"height", boxSize.y},
                                    {"gravity", std::array{0.0, 9.81, 9.81, 30.0}[random.generateIndex(4)]},
                                    {"restitution", generateRestitution(random)},
                                    {"wall_restitution", generateRestitution(random)},
                                    {"friction", random.generateIndex(2) * random.generateLogUniform(0.02, 2)}};
        const Experiment experiment = makeTestExperiment("box", parameters, generateRandomBalls(random, boxSize, 1000));
        QCOMPARE(findInvariantViolation(experiment, 1e-8), QString());
    }

    void testWindAndBuoyancyPreserveInvariants_data()
    {
        addSeedRows();
        QTest::addRow("light balls squeezed between heavy ones") << 74;
    }
    void testWindAndBuoyancyPreserveInvariants()
    {
        QFETCH(int, seed);
        TestRandom random(1000 + seed);
        const Vec2 boxSize{random.generateUniform(1, 3), random.generateUniform(1, 3)};
        const Parameters parameters{{"width", boxSize.x},
                                    {"height", boxSize.y},
                                    {"gravity", random.generateIndex(4) == 0 ? 0 : 9.81},
                                    {"restitution", generateRestitution(random)},
                                    {"wall_restitution", generateRestitution(random)},
                                    {"wind_x", random.generateIndex(2) * random.generateUniform(-3, 3)},
                                    {"water_level", random.generateIndex(2) * random.generateUniform(0, boxSize.y)},
                                    {"buoyancy", random.generateIndex(2)},
                                    {"attraction", random.generateIndex(4) == 0 ? 1e-6 : 0}};
        const Experiment experiment =
            makeTestExperiment("forces", parameters, generateRandomBalls(random, boxSize, 200));
        QCOMPARE(findInvariantViolation(experiment, 1e-3), QString());
    }
};

IMPETUS_TEST(RandomScenesTest)
#include "RandomScenesTest.moc"
