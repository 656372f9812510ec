#pragma once

#include "labs/workshop/MotionMeasures.h"
#include "model/Simulation.h"
#include "rigid/world/World.h"

namespace impetus::workshop {

class WorkshopSimulation : public Simulation {
public:
    explicit WorkshopSimulation(const Experiment& experiment);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<WorkshopSimulation>(*this); }
    double getStepEndTime() const override { return world_.getStepEndTime(); }
    void step() override;
    State getStateAt(double time) const override;
    AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const override;
    void applyEditedScene(double time, const SceneDefinition& scene) override;
    double getNextDiscontinuityTime(double) const override
    {
        return world_.hasEventAtStepEnd() ? getStepEndTime() : infinity;
    }
    double getEnergyTolerance() const override;

private:
    bool hasUsedTimeStepping() const { return usedTimeSteppingBeforeEdit_ || world_.hasUsedTimeStepping(); }

    rigid::World world_;
    MotionMeasures measures_;
    // Each edit starts a new world.
    Energy energyBeforeEdit_;
    ContactLog contactsBeforeEdit_;
    bool usedTimeSteppingBeforeEdit_ = false;
};

std::shared_ptr<const rigid::Scene> compileScene(const SceneDefinition& scene, double time = 0);

/// Throws InputError if the bodies and links cannot start as they are defined.
void validateWorkshopExperiment(const Experiment& experiment);

} // namespace impetus::workshop
