#include "run/SimulationRunner.h"

#include "model/Error.h"
#include "model/SceneEdits.h"
#include "run/StallDetector.h"
#include "run/TheoryEvaluator.h"

namespace impetus {

SimulationRunner::SimulationRunner(ExperimentPtr experiment)
    : experiment_(std::move(experiment)), simulation_(experiment_->lab->createSimulation(*experiment_)),
      theory_(createTheoryEvaluator(*experiment_)), initialEnergy_(simulation_->getStateAt(0).energy)
{
    setScene(experiment_->scene);
}

void SimulationRunner::setScene(const SceneDefinition& scene)
{
    scene_ = experiment_->lab->hasRigidBodies ? scene : SceneDefinition{scene.parameters};
}

Snapshot SimulationRunner::createSnapshotOf(State state) const
{
    return {experiment_, scene_.parameters, std::move(state), {}, scene_.bodies, scene_.links};
}

bool SimulationRunner::advance(double endTime, Deadline deadline)
{
    const auto& timedEdits = experiment_->timedEdits;
    while (appliedEditCount_ < timedEdits.size() && timedEdits[appliedEditCount_].time <= endTime) {
        if (!stepUntil(timedEdits[appliedEditCount_].time, deadline))
            return false;
        applyDueEdits();
        if (Clock::now() >= deadline && time_ < endTime)
            return false;
    }
    return stepUntil(endTime, deadline);
}

bool SimulationRunner::stepUntil(double endTime, Deadline deadline)
{
    // A step can take nanoseconds or seconds, so the clock is read after 1, 2, 4… steps, and then after every 64.
    for (std::uint64_t stepCount = 1; simulation_->getStepEndTime() < endTime; ++stepCount) {
        time_ = lastStepTime_ = simulation_->getStepEndTime();
        simulation_->step();
        const bool shouldCheckDeadline = stepCount % 64 == 0 || (stepCount < 64 && (stepCount & (stepCount - 1)) == 0);
        if (shouldCheckDeadline && simulation_->getStepEndTime() < endTime && Clock::now() >= deadline) {
            time_ = simulation_->getStepEndTime();
            return false;
        }
    }
    time_ = std::max(time_, endTime);
    return true;
}

/// Applies all timed edits that are due at `time_` together.
void SimulationRunner::applyDueEdits()
{
    const auto& timedEdits = experiment_->timedEdits;
    ExperimentEdits edits;
    while (appliedEditCount_ < timedEdits.size() && timedEdits[appliedEditCount_].time <= time_)
        edits.push_back(timedEdits[appliedEditCount_++].edit);
    lastStepTime_ = time_;

    const Snapshot before = createSnapshotOf(simulation_->getStateAt(time_));
    SceneDefinition scene;
    try {
        scene = applySimultaneousEdits(*experiment_->lab, edits, createCurrentScene(before));
    } catch (const InputError& error) {
        throw RunError(Text::tr("The change at %1 cannot be made. %2")
                           .withArguments(formatQuantity(time_, Quantity::Time), error.getMessage()));
    }
    setScene(scene);
    simulation_->applyEditedScene(time_, scene);
    editWork_ += simulation_->getStateAt(time_).energy.getTotal() - before.state.energy.getTotal();
}

State SimulationRunner::getState() const
{
    State state = simulation_->getStateAt(time_);
    state.energy.work += editWork_;
    return state;
}

Snapshot SimulationRunner::createSample(bool includesMeasures) const
{
    Snapshot sample{.experiment = experiment_, .state = getState()};
    if (includesMeasures)
        return completeSample(std::move(sample));
    if (const TheoryEvaluator* theory = findTheory())
        theory->addValues(time_, sample.analysis);
    return sample;
}

Snapshot SimulationRunner::completeSample(Snapshot sample) const
{
    Snapshot snapshot = createSnapshotOf(std::move(sample.state));
    snapshot.analysis = simulation_->computeAnalysisResults(snapshot);

    const auto computeEnergyScale = [](const Energy& energy) {
        return energy.kinetic + std::abs(energy.potential) + energy.dissipated + std::abs(energy.work);
    };
    // Energies near zero are differences of large terms. The work over 10⁻¹⁰ of each radius bounds the rounding error.
    double roundingError = 0;
    for (const BodyState& body : snapshot.state.bodies)
        roundingError += body.mass * computeL1Norm(body.acceleration) * 1e-10 * body.radius;
    const Energy& energy = snapshot.state.energy;
    const double tolerance =
        simulation_->getEnergyTolerance() *
            std::max({computeEnergyScale(initialEnergy_), computeEnergyScale(energy), snapshot.analysis.energyScale}) +
        roundingError;
    auto& checks = snapshot.analysis.checks;
    checks.insert(checks.begin(), {.id = "energy",
                                   .title = Text::tr("Energy + losses − work stays constant"),
                                   .quantity = Quantity::Energy,
                                   .expected = initialEnergy_.getTotal(),
                                   .measured = energy.getTotal() + energy.dissipated - energy.work,
                                   .tolerance = tolerance});
    if (const TheoryEvaluator* theory = findTheory()) {
        theory->addValues(snapshot.state.time, snapshot.analysis);
        theory->addChecks(snapshot);
    }
    return snapshot;
}

double SimulationRunner::getNextDiscontinuityTime() const
{
    double discontinuityTime = simulation_->getNextDiscontinuityTime(time_);
    if (appliedEditCount_ < experiment_->timedEdits.size())
        discontinuityTime =
            std::min(discontinuityTime, std::nextafter(experiment_->timedEdits[appliedEditCount_].time, 0.0));
    return std::max(discontinuityTime, time_);
}

bool SimulationRunner::trySetExperiment(const ExperimentPtr& other)
{
    if (other == experiment_)
        return true;
    const double divergenceTime = findDivergenceTime(*experiment_, *other);

    if (time_ > divergenceTime || lastStepTime_ >= divergenceTime)
        return false;
    if (other->dashboard.theory.scene != experiment_->dashboard.theory.scene)
        theory_ = createTheoryEvaluator(*other);
    experiment_ = other;
    return true;
}

void runToCompletion(const SimulationRunner& runner, double endTime, const ProgressCallback& reportProgress,
                     const std::function<bool(Deadline)>& runTimeSlice)
{
    for (StallDetector stallDetector;;) {
        const double startTime = runner.getTime();
        const Clock::time_point wallStartTime = Clock::now();
        if (runTimeSlice(wallStartTime + std::chrono::milliseconds(50)))
            return;
        if (const std::optional<Text> stallMessage =
                stallDetector.recordProgress(Clock::now() - wallStartTime, startTime, runner.getTime(), endTime))
            throw RunError(*stallMessage);
        if (reportProgress)
            reportProgress(runner.getTime());
    }
}

void runToCompletion(SimulationRunner& runner, double endTime, const ProgressCallback& reportProgress)
{
    runToCompletion(runner, endTime, reportProgress,
                    [&](Deadline deadline) { return runner.advance(endTime, deadline); });
}

} // namespace impetus
