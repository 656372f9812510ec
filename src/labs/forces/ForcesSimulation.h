#pragma once

#include "balls/BallsSimulation.h"
#include "model/Lab.h"

namespace impetus::forces {

/// In the order of `createForceSpecs`.
enum ForceKind { Weight, Wind, Drag, Buoyancy, Attraction, ContactForce, TrueWeight };

std::vector<ForceSpec> createForceSpecs();

balls::WorldParameters createWorld(const Parameters& parameters, const std::vector<BodyState>& bodies);

/// Simulates balls under several forces, reports each force separately, and computes measures and theoretical values.
class ForcesSimulation : public balls::BallsSimulation {
public:
    explicit ForcesSimulation(const Experiment& experiment) : BallsSimulation(experiment, createWorld) {}

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<ForcesSimulation>(*this); }
    State getStateAt(double time) const override;
    AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const override;

private:
    void addFallTimeCheck(const balls::BallRecords& records, AnalysisResults& results) const;
    void addTerminalSpeedResults(const BodyState& selectedBall, const balls::BallRecord& record,
                                 AnalysisResults& results) const;
    void addFloatingDepthResults(const BodyState& selectedBall, const balls::BallRecord& record, const State& state,
                                 AnalysisResults& results) const;
};

} // namespace impetus::forces
