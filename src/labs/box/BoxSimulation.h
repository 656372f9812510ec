#pragma once

#include "balls/BallsSimulation.h"

namespace impetus::box {

/// Simulates balls under gravity alone, and computes their measures and theoretical values.
class BoxSimulation : public balls::BallsSimulation {
public:
    explicit BoxSimulation(const Experiment& experiment);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<BoxSimulation>(*this); }
    AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const override;

private:
    void addBounceResults(const BodyState& startBall, const balls::BallRecord& record, AnalysisResults& results) const;
    void addPressureMeasure(const State& state, const balls::RunStatistics& statistics, AnalysisResults& results) const;
    void addPressureCheck(const State& state, const balls::RunStatistics& statistics, AnalysisResults& results) const;
};

} // namespace impetus::box
