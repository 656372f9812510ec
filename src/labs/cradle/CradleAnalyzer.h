#pragma once

#include "labs/cradle/CradleTheory.h"
#include "model/Snapshot.h"

namespace impetus::cradle {

/// Computes the measures and checks of a run since its start or its latest timed edit.
class CradleAnalyzer {
public:
    /// `atRest` is true if all the balls are released from rest.
    CradleAnalyzer(const Parameters& parameters, const State& start, bool atRest);

    void recordLastBallAngle(double angle) { peakAngle_ = std::max(peakAngle_, angle); }

    /// `measured` is the horizontal momentum after a collision; `expected` is that before it plus the external impulse.
    void recordMomentumCheck(double expected, double measured, double tolerance);
    void recordMovingBallCount(int ballCount);

    AnalysisResults computeResults(const State& state, std::optional<double> period) const;

private:
    CradlePrediction prediction_;
    double startTime_;
    double amplitude_ = 0; ///< The initial angle with the largest magnitude, in degrees.
    double peakAngle_;
    std::optional<ModelCheck> momentumCheck_; ///< Of the latest collision, or of the first that failed.
    std::optional<double> movingBallCount_;   ///< Of the latest impact, or of the first that differed from theory.
};

} // namespace impetus::cradle
