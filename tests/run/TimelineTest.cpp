#include "run/Timeline.h"

#include "model/ExperimentEdits.h"
#include "model/IdLookup.h"
#include "run/History.h"
#include "run/Polyline.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

namespace {

/// A stub that violates energy conservation: its kinetic energy rises by 1e-6 J per second.
class EnergyDriftSimulation : public Simulation {
public:
    std::unique_ptr<Simulation> clone() const override { return std::make_unique<EnergyDriftSimulation>(); }
    double getStepEndTime() const override { return infinity; }
    void step() override {}
    State getStateAt(double time) const override { return {.time = time, .energy = {.kinetic = 1 + 1e-6 * time}}; }
    AnalysisResults computeAnalysisResults(const Snapshot&) const override { return {}; }
    void applyEditedScene(double, const SceneDefinition&) override {}
    double getEnergyTolerance() const override { return 1e-9; }
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEnergyCheckDetectsDrift()
    {
        const Lab lab{.createSimulation = [](const Experiment&) -> std::unique_ptr<Simulation> {
            return std::make_unique<EnergyDriftSimulation>();
        }};
        QCOMPARE(getFailedChecks(runUntil({.lab = &lab}, 0)).size(), 0);
        QCOMPARE(getFailedChecks(runUntil({.lab = &lab}, 1)).size(), 1);
    }

    void testRandomSeeksAndEditsMatchFreshRun()
    {
        for (const char* name : {"stack/tall-stack", "stack/real-rubber"}) {
            TestRandom random(7);
            Timeline timeline(1);
            std::vector<ExperimentPtr> versions{makeSharedExperiment(loadTestExperiment(name))};
            double time = 0;
            for (int iteration = 0; iteration < 200; ++iteration) {
                ExperimentPtr experiment = versions.back();
                if (const int action = random.generateIndex(4); action == 0)
                    experiment = makeSharedExperiment(
                        copyWithTimedEdit(*experiment, time, SetParameter{"gravity", random.generateUniform(1, 20)}));
                else if (action == 1)
                    experiment = versions[random.generateIndex(static_cast<int>(versions.size()))];
                else
                    time = std::max(0.0, time + random.generateUniform(-0.5, 0.55));
                versions.push_back(experiment);

                SeekResult seekResult;
                while (!seekResult.reachedTarget)
                    seekResult = timeline.seek(experiment, time, iteration % 5 == 0 ? Clock::now() : Deadline::max());
                QVERIFY(seekResult.snapshot.state == runUntil(*experiment, time).state);
                QVERIFY(timeline.getCheckpointCount() <= 3);
            }
        }
    }

    void testCollisionIsDiscontinuityAtExactTime()
    {
        const ExperimentPtr experiment =
            makeSharedExperiment(makeTestExperiment("stack", {}, {{.mass = 1, .radius = 0.1}}));
        Timeline timeline;
        History history;
        for (const double time : {0.0, 0.3, 0.7})
            history.applySeekResult(timeline.seek(experiment, time));

        const std::vector<Vec2> curve =
            history.createPlot(findById(experiment->lab->charts, "velocity")).series.at(0).points;
        const std::vector<Vec2> vertices = simplifyPolyline(curve, {1e-6, 1e-6});
        QCOMPARE(vertices.size(), 4U);
        for (const int i : {1, 2}) {
            COMPARE_NEAR(vertices[i].x, std::sqrt(2 / 9.81), 1e-14);
            COMPARE_NEAR(vertices[i].y, (i == 1 ? -1 : 1) * std::sqrt(2 * 9.81), 1e-12);
        }
    }

    void testLongHistoryIsBoundedAndKeepsExtrema()
    {
        const ExperimentPtr experiment =
            makeSharedExperiment(makeTestExperiment("stack", {}, {{.mass = 1, .radius = 0.1}}));
        Timeline timeline;
        History history;
        for (int second = 0; second <= 600; ++second)
            history.applySeekResult(timeline.seek(experiment, second));

        const std::vector<Vec2> curve =
            history.createPlot(findById(experiment->lab->charts, "velocity")).series.at(0).points;
        QVERIFY(curve.size() <= TimeSeriesRecorder::maxPointsPerCurve);
        QVERIFY(std::ranges::is_sorted(curve, {}, &Vec2::x));
        QCOMPARE(curve.front().x, 0.0);
        COMPARE_NEAR(std::ranges::max(getPointsSpanning(curve, {0, 20}), {}, &Vec2::y).y, std::sqrt(2 * 9.81), 1e-9);
        QVERIFY(history.trails.getRowsUntil(600).size() <= 12'000);
    }

    void testFailedRunStopsAtLastValidState()
    {
        const Parameters softParameters{{"contact", 1}, {"youngs_modulus", 1e4}};
        const SeekResult seekResult = Timeline().seek(
            makeSharedExperiment(makeTestExperiment("stack", softParameters, {{.mass = 50, .radius = 0.05}})), 1);
        QVERIFY(seekResult.failure && !seekResult.reachedTarget);
        QVERIFY(seekResult.snapshot.state.time > std::sqrt(2 / 9.81));
        QCOMPARE(getFailedChecks(seekResult.snapshot), QStringList());
    }

    void testClippingPreservesSlope()
    {
        const std::vector<Vec2> line{{-2, -4}, {4, 8}};
        QVERIFY((clipPolyline(line, {{0, 3}, {1, 4}}) == std::vector<Vec2>{{0, 1}, {0.5, 1}, {2, 4}, {3, 4}}));
    }
};

IMPETUS_TEST(TimelineTest)
#include "TimelineTest.moc"
