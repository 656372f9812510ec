#include "io/ExperimentFile.h"
#include "model/ExperimentEdits.h"
#include "run/Sampling.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

namespace {

void addPresetRows()
{
    QTest::addColumn<QString>("name");
    for (const Lab* lab : getAllLabs()) {
        for (const Preset& entry : listLabPresets(*lab)) {
            const std::string name = lab->id + '/' + entry.id;
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }
}

bool isFinite(const State& state)
{
    return std::isfinite(state.energy.getTotal()) && std::ranges::all_of(state.bodies, [](const BodyState& body) {
               return std::isfinite(squaredLength(body.position) + squaredLength(body.velocity));
           });
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testPresetPassesChecks_data() { addPresetRows(); }
    void testPresetPassesChecks()
    {
        QFETCH(QString, name);
        const Experiment experiment = loadTestExperiment(name);
        QVERIFY(!experiment.title.empty() && !experiment.description.empty());
        const Snapshot end = runUntil(experiment, experiment.duration);
        QVERIFY(findCheck(end, "energy"));
        // A preset with a non-default integrator demonstrates failing checks.
        const bool expectsFailedChecks = end.parameters.contains("integrator") && end.parameters.at("integrator") != 0;
        QVERIFY2(getFailedChecks(end).isEmpty() != expectsFailedChecks, qPrintable(getFailedChecks(end).join(u' ')));
    }

    void testPresetRoundTripIsExact_data() { addPresetRows(); }
    void testPresetRoundTripIsExact()
    {
        QFETCH(QString, name);
        const Experiment experiment = loadTestExperiment(name);
        QVERIFY(parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment}))) == experiment);
    }

    void testRunIsIndependentOfAdvanceIntervals_data() { addPresetRows(); }
    void testRunIsIndependentOfAdvanceIntervals()
    {
        QFETCH(QString, name);
        const Experiment experiment = loadTestExperiment(name);
        const double endTime = experiment.duration / (experiment.scene.bodies.size() > 50 ? 20 : 1);
        SimulationRunner runner(makeSharedExperiment(experiment));
        TestRandom random(1);
        while (runner.getTime() < endTime) {
            const double targetTime =
                std::min(endTime, runner.getTime() + random.generateLogUniform(1e-4, 0.2) * endTime);
            if (random.generateIndex(2) == 0)
                runner.advance(targetTime, Clock::now());
            else
                advanceWithSampling(runner, targetTime, endTime / 50, Deadline::max(), [](const Snapshot&) {});
            runner = SimulationRunner(runner);
        }
        const Snapshot expected = runUntil(experiment, endTime);
        QVERIFY(runner.getState() == expected.state);
        QVERIFY(runner.createSnapshot().analysis.measures == expected.analysis.measures);
    }

    void testParameterBoundaryValues()
    {
        for (const Lab* lab : getAllLabs()) {
            const Experiment defaultPreset = loadTestExperiment(QString::fromStdString(lab->id));
            int acceptedCount = 0;
            int rejectedCount = 0;
            for (const ParamSpec& spec : lab->parameters) {
                std::vector<double> values{spec.validRange.low, spec.validRange.high};
                if (spec.kind == ParamSpec::Kind::Boolean)
                    values = {0, 1};
                if (spec.kind == ParamSpec::Kind::Choice) {
                    values.resize(spec.choices.size());
                    std::ranges::iota(values, 0);
                }
                for (const double value : values) {
                    bool finite = false;
                    const QString errorMessage = captureErrorMessage([&] {
                        SimulationRunner runner(
                            makeSharedExperiment(copyWithInitialEdits(defaultPreset, {SetParameter{spec.id, value}})));
                        runner.advance(defaultPreset.duration, Clock::now() + std::chrono::milliseconds(200));
                        finite = isFinite(runner.getState());
                        lab->createOverlay(runner.createSnapshot());
                    });
                    QVERIFY2(finite || !errorMessage.isEmpty(), spec.id.c_str());
                    ++(finite ? acceptedCount : rejectedCount);
                }
            }
            // A boundary value may conflict with the preset's other values, but most must run.
            QVERIFY2(acceptedCount > 2 * rejectedCount, lab->id.c_str());
        }
    }

    void testOnlyTheBoxAndTheWorkshopCanBeEmpty_data() { addPresetRows(); }
    void testOnlyTheBoxAndTheWorkshopCanBeEmpty()
    {
        QFETCH(QString, name);
        Experiment experiment = loadTestExperiment(name);
        experiment.scene.bodies = std::vector{experiment.scene.bodies[0]};
        experiment.scene.links = {};
        QCOMPARE(captureErrorMessage([&] {
                     copyWithInitialEdits(experiment, {RemoveBody{BodyId{0}}}, OverlapPolicy::Resolve);
                 }).contains("bodies, not 0"),
                 experiment.lab->id != "box" && experiment.lab->id != "workshop");
    }

    void testLabDefinitionIsComplete()
    {
        for (const Lab* lab : getAllLabs()) {
            for (const char* chart : {"energy", "velocity"})
                QCOMPARE(std::ranges::count(lab->charts, chart, &ChartSpec::id), 1);
            QVERIFY(QFile::exists(QString(":/science/%1.md").arg(lab->id.c_str())));
            QCOMPARE(captureErrorMessage([&] { createExperiment(*lab); }), QString());
            for (const ParamSpec& spec : lab->parameters)
                QVERIFY2(!spec.label.empty() && !spec.tooltip.empty(), spec.id.c_str());
        }
    }
};

IMPETUS_TEST(ConformanceTest)
#include "ConformanceTest.moc"
