#include "physics/OdeSolver.h"

#include "labs/cradle/CradleGeometry.h"
#include "support/Experiments.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

/// y′ = y·cos t, whose solution from y(0) = 1 is exp(sin t).
void computeGrowthRate(double time, OdeSolver::View y, std::span<double> rates)
{
    rates[0] = y[0] * std::cos(time);
}

/// The maximum errors at the end of one step of `duration`, and of the interpolant within it.
std::pair<double, double> measureStepErrors(double duration)
{
    constexpr double startTime = 0.4;
    OdeSolver solver({infinity}, 0, duration);
    solver.restart(startTime, std::array{std::exp(std::sin(startTime))});
    solver.step(duration, computeGrowthRate);
    const auto computeError = [&](double elapsed) {
        return std::abs(solver.interpolate(elapsed)[0] - std::exp(std::sin(startTime + elapsed)));
    };
    return {computeError(duration),
            std::max({computeError(0.2 * duration), computeError(0.5 * duration), computeError(0.9 * duration)})};
}

} // namespace

class OdeSolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testLocalErrorOrders()
    {
        const auto [longStepError, longInterpolantError] = measureStepErrors(0.06);
        const auto [shortStepError, shortInterpolantError] = measureStepErrors(0.03);
        COMPARE_NEAR(std::log2(longStepError / shortStepError), 6, 0.4);
        COMPARE_NEAR(std::log2(longInterpolantError / shortInterpolantError), 5, 0.4);
    }

    void testStepsContinueAcrossEvents()
    {
        // exp(sin t) falls below 1 at odd multiples of π, and rises above it at even multiples.
        OdeSolver solver({1e-12}, 1e-12, 1);
        solver.restart(0, std::array{1.0});
        double time = 0;
        for (int crossingCount = 0; crossingCount < 10;) {
            solver.step(0.5, computeGrowthRate);
            const double side = crossingCount % 2 == 0 ? 1 : -1;
            const std::optional<double> elapsed =
                solver.findEvent([&](OdeSolver::View y) { return side * (y[0] - 1); });
            solver.truncateStep(elapsed);
            time += solver.getDuration();
            if (elapsed) {
                QVERIFY(side * (solver.getEnd()[0] - 1) < 0);
                ++crossingCount;
                COMPARE_NEAR(time, crossingCount * std::numbers::pi, 1e-9);
            }
        }
    }

    void testSignChangeIsStrictlyPastTheRoot()
    {
        TestRandom random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const double root = trial == 0 ? 0.5 : random.generateUniform(0, 1);
            const double scale = random.generateLogUniform(1e-200, 1e100);
            for (const ScalarFunction& function : std::vector<ScalarFunction>{
                     [&](double x) { return scale * (root - x); }, [&](double x) { return x > root ? -1 : 1; },
                     [&](double x) { return std::pow(root - x, 3); }}) {
                const double found = findSignChange({0, 1}, function);
                QVERIFY(function(found) < 0);
                COMPARE_NEAR(found, root, 2e-15);
            }
        }
    }

    void testGapClosureFindsGrazingContact()
    {
        const auto findClosure = [](double minGap, double curvature) {
            return findGapClosure(
                {0, 2}, [&](double t) { return minGap + curvature * square(t - 1); },
                [&](double t) { return curvature * (t - 1); });
        };
        COMPARE_NEAR(findClosure(-1e-6, 1).value(), 1 - 1e-3, 1e-14);
        QVERIFY(!findClosure(1e-6, 1));
        // A gap that starts negative but opens does not close until it falls below zero again.
        COMPARE_NEAR(findClosure(0.25, -1).value(), 1.5, 1e-14);
    }

    void testStringDirectionMatchesTheLibraryOnBothSidesOfTheSeriesLimit()
    {
        for (int index = -1000; index <= 1000; ++index) {
            const double angle = index * cradle::maxSeriesAngle / 700;
            COMPARE_NEAR(cradle::getStringDirection(angle).x, std::sin(angle), 2.3e-16 * std::abs(angle));
            COMPARE_NEAR(cradle::getStringDirection(angle).y, -std::cos(angle), 2.3e-16);
        }
    }
};

IMPETUS_TEST(OdeSolverTest)
#include "OdeSolverTest.moc"
