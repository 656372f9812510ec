#pragma once

#include "labs/cradle/PendulumSystem.h"

namespace impetus::cradle {

/// Measures the time between two turning points of the ball with the largest initial angle, both on its initial side.
class PeriodTimer {
public:
    /// If `atRest`, `start` is the first turning point. `amplitude` is in radians.
    PeriodTimer(const Parameters& parameters, const State& start, bool atRest, double amplitude);

    bool isRunning() const { return running_; }
    std::optional<double> getPeriod() const { return period_; }

    /// The factor by which damping alone has reduced the amplitude at `time`.
    double getDecayFactor(double time) const;
    double getDampedAmplitude(double time) const { return amplitude_ * getDecayFactor(time); }

    double getOutwardSpeed(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y) const;
    std::size_t getBallIndex() const { return ballIndex_; }
    /// Whether the next turning point after the state `y`, at `time`, must be located.
    bool isAwaitingTurningPoint(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y, double time) const;

    /// Must be called with `y` at the end of every step, and again after the impulses at that `time`.
    void recordState(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y, double time);

private:
    double getNoiseAngle(double time) const;
    bool isResidualSwing(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y) const;

    std::size_t ballIndex_ = 0;
    double side_ = 0; ///< The sign of the starting angle.
    double startTime_;
    double amplitude_;
    double decayRate_;
    double minNoiseAngle_ = 0;
    bool running_ = false;
    bool movingOutwards_ = false;
    std::optional<double> firstTurnTime_;
    double firstTurnAngle_ = 0;
    bool hasSwungInwards_ = false; ///< To less than half of `firstTurnAngle_`.
    std::optional<double> period_;
};

} // namespace impetus::cradle
