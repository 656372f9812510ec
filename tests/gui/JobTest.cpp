#include "session/Job.h"

#include "io/MessageFormatter.h"
#include "session/PlaybackController.h"
#include "support/Experiments.h"

#include <QSignalSpy>

using namespace impetus;
using namespace impetus::test;

namespace {

/// A stub whose first step ends only by cancellation.
class EndlessStepSimulation : public Simulation {
public:
    std::unique_ptr<Simulation> clone() const override { return std::make_unique<EndlessStepSimulation>(); }
    double getStepEndTime() const override { return 0; }
    void step() override
    {
        for (;;)
            CancelScope::throwIfCancelled();
    }
    State getStateAt(double time) const override { return {.time = time}; }
    AnalysisResults computeAnalysisResults(const Snapshot&) const override { return {}; }
    void applyEditedScene(double, const SceneDefinition&) override {}
    double getEnergyTolerance() const override { return 0; }
};

ExperimentPtr createBoxExperimentIn(const Lab& lab)
{
    Experiment experiment = loadTestExperiment("box");
    experiment.lab = &lab;
    return makeSharedExperiment(experiment);
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testValueArrivesThroughEventLoop()
    {
        Job<int> job;
        std::optional<int> value;
        job.connectFinished(this, [&] { value = job.takeResult().value(); });
        job.start([](const ProgressCallback&) { return 6 * 7; });
        QVERIFY(job.isActive());
        QTRY_COMPARE(value.value_or(0), 42);
        QVERIFY(!job.isActive());
    }

    void testNewExperimentCancelsEndlessStep()
    {
        static Lab lab = findLab(getAllLabs(), "box");
        lab.createSimulation = [](const Experiment&) -> std::unique_ptr<Simulation> {
            return std::make_unique<EndlessStepSimulation>();
        };
        PlaybackController controller(createBoxExperimentIn(lab));
        controller.step();
        controller.seek(makeSharedExperiment(loadTestExperiment("stack")), 0.25);
        QTRY_VERIFY(controller.isIdle());
        QCOMPARE(controller.getSnapshot().state.time, 0.25);
    }

    void testFailureToCreateSimulationIsReported()
    {
        static Lab lab = findLab(getAllLabs(), "box");
        lab.createSimulation = [](const Experiment&) -> std::unique_ptr<Simulation> { throw std::bad_alloc(); };
        const ExperimentPtr validExperiment = makeSharedExperiment(loadTestExperiment("box"));
        PlaybackController controller(validExperiment);
        const QSignalSpy failures(&controller, &PlaybackController::playbackFailed);
        controller.seek(createBoxExperimentIn(lab), 0);
        QTRY_COMPARE(failures.size(), 1);
        controller.seek(validExperiment, 0.25);
        QTRY_COMPARE(controller.getSnapshot().state.time, 0.25);
    }

    void testFailuresBecomeMessages()
    {
        Job<void> job;
        job.start([](const ProgressCallback&) { throw RunError(Text("disk full")); });
        QCOMPARE(toQString(job.takeResult().error().message.value()), "disk full");
        job.start([](const ProgressCallback&) { throw std::bad_alloc(); });
        QVERIFY(toQString(job.takeResult().error().message.value()).contains("memory"));
    }

    void testCancellationAffectsOnlyTheCurrentTask()
    {
        Job<void> job;
        job.start([](const ProgressCallback& reportProgress) {
            for (;;)
                reportProgress(0.25);
        });
        QTRY_COMPARE(job.getProgress(), 0.25);
        job.cancel();
        const Job<void>::Result result = job.takeResult();
        QVERIFY(!result && !result.error().message);
        job.start([](const ProgressCallback& reportProgress) { reportProgress(1); });
        QVERIFY(job.takeResult().has_value());
    }
};

IMPETUS_TEST(JobTest)
#include "JobTest.moc"
