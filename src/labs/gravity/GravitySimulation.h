#pragma once

#include "labs/gravity/AdaptiveStepper.h"
#include "labs/gravity/FixedStepper.h"
#include "labs/gravity/HierarchicalStepper.h"
#include "labs/gravity/OrbitSelection.h"
#include "labs/gravity/OrbitTracker.h"
#include "model/Simulation.h"

namespace impetus::gravity {

/// Runs the stepper that `options_` selects, and measures the orbits. The end of the current step is precomputed.
class GravitySimulation : public Simulation {
public:
    explicit GravitySimulation(const Experiment& experiment);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<GravitySimulation>(*this); }
    double getStepEndTime() const override { return end_.time; }
    void step() override;
    State getStateAt(double time) const override;
    AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const override;
    void applyEditedScene(double time, const SceneDefinition& scene) override;
    double getEnergyTolerance() const override;

private:
    void restart(const std::vector<BodyState>& bodies);
    NBodyState computeSystem(double time) const;
    void addConservationChecks(const State& state, AnalysisResults& results) const;
    void addOrbitResults(const Snapshot& snapshot, const OrbitSelection& selection, AnalysisResults& results) const;

    std::size_t initialBodyCount_;
    SolverOptions options_;
    std::variant<AdaptiveStepper, HierarchicalStepper, FixedStepper> stepper_;
    NBodyState start_;
    NBodyState end_;
    double duration_ = 0;
    OrbitTracker orbitTracker_; ///< Empty in a large system.

    // The values of the least accurate stepper used so far.
    double energyAccuracy_ = 0;
    double orbitAccuracy_ = 0;

    double initialPotential_ = 0;
    Vec2 expectedMomentum_; ///< The initial value plus the changes from timed edits.
    double expectedAngularMomentum_ = 0;
};

} // namespace impetus::gravity
