#include "physics/PointMasses.h"
#include "support/Experiments.h"

#include <QTest>

#include <hwy/targets.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

using namespace impetus;
using namespace impetus::test;

struct PointMassFixture {
    std::vector<double> masses;
    std::vector<double> positions;
    double softening = 0;

    PointMasses getPoints() const { return {masses, positions, {}, softening}; }
    Vec2 getVector(const std::vector<double>& values, std::size_t i) const
    {
        return {values[i], values[masses.size() + i]};
    }
};

namespace {

template <typename PositionGenerator>
PointMassFixture createPointMasses(std::size_t count, double softening, PositionGenerator generatePosition)
{
    TestRandom random(7);
    PointMassFixture fixture{std::vector<double>(count), std::vector<double>(2 * count), softening};
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 point = generatePosition(random, i);
        fixture.masses[i] = random.generateUniform(0.5, 1.5);
        fixture.positions[i] = point.x;
        fixture.positions[count + i] = point.y;
    }
    return fixture;
}

Vec2 samplePointInDisc(TestRandom& random, std::size_t)
{
    const double distance = random.generateLogUniform(0.01, 1);
    return distance * createUnitVector(random.generateUniform(0, 6.283));
}

struct RelativeErrors {
    double force = 0; ///< RMS of the per-body relative errors.
    double energy = 0;
};

/// The reference is a direct sum of Newton's law in long double.
RelativeErrors computeRelativeErrors(double (*computeSum)(const PointMasses&, std::span<double>),
                                     const PointMassFixture& fixture)
{
    const std::size_t count = fixture.masses.size();
    std::vector<double> accelerations(2 * count);
    const double energy = computeSum(fixture.getPoints(), accelerations);
    long double exactEnergy = 0;
    double squaredErrorSum = 0;
    for (std::size_t i = 0; i < count; ++i) {
        long double x = 0;
        long double y = 0;
        for (std::size_t j = 0; j < count; ++j) {
            const Vec2 separation = fixture.getVector(fixture.positions, j) - fixture.getVector(fixture.positions, i);
            const double distance = std::sqrt(squaredLength(separation) + square(fixture.softening));
            if (j != i) {
                x += fixture.masses[j] * separation.x / (distance * square(distance));
                y += fixture.masses[j] * separation.y / (distance * square(distance));
                exactEnergy -= fixture.masses[i] * fixture.masses[j] / distance / 2;
            }
        }
        const Vec2 exact{static_cast<double>(x), static_cast<double>(y)};
        squaredErrorSum += squaredLength(fixture.getVector(accelerations, i) - exact) / squaredLength(exact);
    }
    return {std::sqrt(squaredErrorSum / count), std::abs(energy / static_cast<double>(exactEnergy) - 1)};
}

} // namespace

class GravityKernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testAttractionBetweenSetsMatchesNewtonsLaw()
    {
        const PointMassFixture sources = createPointMasses(700, 0.01, samplePointInDisc);
        PointMassFixture targets = createPointMasses(
            900, 0.01, [](TestRandom& random, std::size_t i) { return samplePointInDisc(random, i) + Vec2{0.3, 0.1}; });
        for (const double targetMass : {2.0, 0.0}) {
            std::ranges::fill(targets.masses, targetMass);
            for (const auto& [addAttraction, tolerance] :
                 {std::pair(&addDirectAttraction, 1e-13), std::pair(&addTreeAttraction, 5e-3)}) {
                std::vector<double> sourceAccelerations(sources.positions.size());
                std::vector<double> targetAccelerations(targets.positions.size());
                const double potential = addAttraction({sources.getPoints(), sourceAccelerations},
                                                       {targets.getPoints(), targetAccelerations});

                double expectedPotential = 0;
                double squaredErrorSum = 0;
                Vec2 netForce;
                for (std::size_t i = 0; i < targets.masses.size(); ++i) {
                    Vec2 expected;
                    for (std::size_t j = 0; j < sources.masses.size(); ++j) {
                        const Vec2 separation =
                            sources.getVector(sources.positions, j) - targets.getVector(targets.positions, i);
                        const double distance = std::hypot(length(separation), 0.01);
                        expected += sources.masses[j] / std::pow(distance, 3) * separation;
                        expectedPotential -= targetMass * sources.masses[j] / distance;
                    }
                    squaredErrorSum +=
                        squaredLength(targets.getVector(targetAccelerations, i) - expected) / squaredLength(expected);
                    netForce += targetMass * targets.getVector(targetAccelerations, i);
                }
                for (std::size_t j = 0; j < sources.masses.size(); ++j)
                    netForce += sources.masses[j] * sources.getVector(sourceAccelerations, j);
                COMPARE_NEAR(std::sqrt(squaredErrorSum / targets.masses.size()), 0, tolerance);
                COMPARE_NEAR(potential, expectedPotential, -tolerance * expectedPotential);
                COMPARE_NEAR(length(netForce), 0, -1e-12 * expectedPotential);
            }
        }
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void testSumsOnAllInstructionSets()
    {
        const PointMassFixture fixture = createPointMasses(2003, 0.01, samplePointInDisc);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const RelativeErrors direct = computeRelativeErrors(computeDirectSum, fixture);
            const RelativeErrors tree = computeRelativeErrors(computeTreeSum, fixture);
            QVERIFY2(direct.force < 1e-13 && direct.energy < 1e-13, hwy::TargetName(target));
            QVERIFY2(tree.force < 5e-3 && tree.energy < 1e-3, hwy::TargetName(target));
        }
    }

    void testTreeSumOnDegenerateDistributions()
    {
        const std::vector<PointMassFixture> fixtures{
            createPointMasses(3000, 0, samplePointInDisc),
            createPointMasses(3000, 0.02,
                              [](TestRandom& random, std::size_t) {
                                  return Vec2{random.generateUniform(0, 1), random.generateUniform(0, 1)};
                              }),
            createPointMasses(3000, 0,
                              [](TestRandom& random, std::size_t i) { return 1e21 * samplePointInDisc(random, i); }),
            createPointMasses(
                3000, 0,
                [](TestRandom& random, std::size_t i) { return Vec2{1e6, 0} + 1e-3 * samplePointInDisc(random, i); }),
            createPointMasses(3000, 0.01,
                              [](TestRandom& random, std::size_t i) {
                                  return (i < 5 ? std::pow(1e5, i + 1) : 1) * samplePointInDisc(random, i);
                              }),
            createPointMasses(3000, 0,
                              [](TestRandom& random, std::size_t) { return Vec2{random.generateUniform(0, 1), 0}; }),
            createPointMasses(3000, 0.01,
                              [](TestRandom& random, std::size_t i) {
                                  return i % 2 == 0 ? Vec2{0.5, 0.5} : samplePointInDisc(random, i);
                              }),
        };
        for (const PointMassFixture& fixture : fixtures) {
            const RelativeErrors errors = computeRelativeErrors(computeTreeSum, fixture);
            QVERIFY2(errors.force < 5e-3,
                     qPrintable(QString("cloud %1: %2").arg(&fixture - fixtures.data()).arg(errors.force)));
            COMPARE_NEAR(errors.energy, 0, 1e-3);
        }
    }

    void testSumsAreIndependentOfThreadCount()
    {
        const PointMassFixture fixture = createPointMasses(6000, 0.01, samplePointInDisc);
        // Without this, oneTBB starts no worker threads on a single core.
        constexpr int threadLimit = 4;
        const tbb::global_control control(tbb::global_control::max_allowed_parallelism, threadLimit);
        for (const auto computeSum : {computeDirectSum, computeTreeSum}) {
            const auto computeWithThreads = [&](int threadCount) {
                std::vector<double> results(fixture.positions.size());
                results.push_back(
                    tbb::task_arena(threadCount).execute([&] { return computeSum(fixture.getPoints(), results); }));
                return results;
            };
            QVERIFY(computeWithThreads(1) == computeWithThreads(threadLimit));
        }
    }
};

IMPETUS_TEST(GravityKernelsTest)
#include "GravityKernelsTest.moc"
