#include "labs/cradle/CradleAnalyzer.h"

namespace impetus::cradle {

CradleAnalyzer::CradleAnalyzer(const Parameters& parameters, const State& start, bool atRest)
    : prediction_(atRest ? CradlePrediction(parameters, start.bodies) : CradlePrediction()), startTime_(start.time),
      peakAngle_(start.bodies.back().angle)
{
    const auto maxAngleBall =
        std::ranges::max_element(start.bodies, {}, [](const BodyState& ball) { return std::abs(ball.angle); });
    amplitude_ = maxAngleBall->angle;
    if (start.bodies.size() > 1)
        momentumCheck_ = ModelCheck{.id = "momentum",
                                    .title = Text::tr("A collision keeps the momentum, but for the strings’ impulse"),
                                    .quantity = Quantity::Momentum};
}

void CradleAnalyzer::recordMomentumCheck(double expected, double measured, double tolerance)
{
    if (momentumCheck_->measured && !momentumCheck_->hasPassed())
        return;
    momentumCheck_->expected = expected;
    momentumCheck_->measured = measured;
    momentumCheck_->tolerance = tolerance;
}

void CradleAnalyzer::recordMovingBallCount(int ballCount)
{
    if (!movingBallCount_ || movingBallCount_ == prediction_.outgoingBallCount)
        movingBallCount_ = ballCount;
}

AnalysisResults CradleAnalyzer::computeResults(const State& state, std::optional<double> period) const
{
    AnalysisResults results{.measures = {{"peak_angle", peakAngle_}}};
    if (period)
        results.measures["period"] = *period;
    if (momentumCheck_)
        results.checks.push_back(*momentumCheck_);
    if (prediction_.period) {
        results.checks.push_back({.id = "period",
                                  .title = Text::tr("The period is that of an exact pendulum"),
                                  .quantity = Quantity::Time,
                                  .expected = *prediction_.period,
                                  .measured = period,
                                  .tolerance = 1e-8 * *prediction_.period});
    }
    // After a release on the left, the last ball needs half a period to reach its peak.
    if (prediction_.period && (amplitude_ > 0 || state.time - startTime_ >= *prediction_.period / 2))
        results.theoreticalValues["peak_angle"] = std::abs(amplitude_);
    if (prediction_.outgoingBallCount)
        results.checks.push_back({.id = "balls_out",
                                  .title = Text::tr("As many balls swing out as swung in"),
                                  .expected = static_cast<double>(*prediction_.outgoingBallCount),
                                  .measured = movingBallCount_});
    return results;
}

} // namespace impetus::cradle
