#include "labs/cradle/PeriodTimer.h"

#include "labs/cradle/CradleTheory.h"

#include <utility>

namespace impetus::cradle {

namespace {

/// An angle below this fraction of the damped amplitude is rounding error.
constexpr double noiseFraction = 1e-9;

/// On elastic strings, collisions below this angle in radians are lost in the rounding error of the balls' heights.
constexpr double elasticStringNoiseAngle = 1e-18;

/// The decay rate of the slowest mode of a small oscillation, in 1/s.
double getDecayRate(const Parameters& parameters)
{
    const double halfDamping = parameters.at("damping") / 2;
    return halfDamping -
           std::sqrt(std::max(0.0, square(halfDamping) - parameters.at("gravity") / parameters.at("length")));
}

} // namespace

PeriodTimer::PeriodTimer(const Parameters& parameters, const State& start, bool atRest, double amplitude)
    : startTime_(start.time), amplitude_(amplitude), decayRate_(getDecayRate(parameters))
{
    const auto maxAngleBall =
        std::ranges::max_element(start.bodies, {}, [](const BodyState& ball) { return std::abs(ball.angle); });
    ballIndex_ = maxAngleBall - start.bodies.begin();
    side_ = std::copysign(1.0, maxAngleBall->angle);
    running_ = maxAngleBall->angle != 0 && isUnderdamped(parameters);
    if (parameters.at("stretch") > 0 && start.bodies.size() > 1)
        minNoiseAngle_ = elasticStringNoiseAngle;
    if (atRest) {
        firstTurnTime_ = start.time;
        firstTurnAngle_ = std::abs(maxAngleBall->angle) * degree;
    }
}

double PeriodTimer::getDecayFactor(double time) const
{
    return std::exp(-decayRate_ * (time - startTime_));
}

double PeriodTimer::getNoiseAngle(double time) const
{
    return std::max(minNoiseAngle_, noiseFraction * getDampedAmplitude(time));
}

double PeriodTimer::getOutwardSpeed(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y) const
{
    return side_ * pendulums.getTangentialSpeed(y, ballIndex_);
}

bool PeriodTimer::isAwaitingTurningPoint(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                         double time) const
{
    return running_ && getOutwardSpeed(pendulums, y) > 0 &&
           side_ * pendulums.getAngle(y, ballIndex_) > getNoiseAngle(time) / 2;
}

/// Whether the ball has only a small residual swing, after a collision has transferred its motion to other balls.
bool PeriodTimer::isResidualSwing(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y) const
{
    const double speedPerRadian = std::sqrt(pendulums.getGravity() * pendulums.getGeometry().getStringLength());
    double maxAmplitude = 0;
    Vec2 weightedPhase; // Σ mass·(θ, θ′/ω), which collisions do not change
    for (std::size_t i = 0; i < pendulums.size(); ++i) {
        const Vec2 phase{pendulums.getAngle(y, i), pendulums.getTangentialSpeed(y, i) / speedPerRadian};
        maxAmplitude = std::max(maxAmplitude, length(phase));
        weightedPhase += pendulums.getBalls()[i].mass * phase;
    }
    const bool centreOfMassReturned = side_ * weightedPhase.x > 0.95 * length(weightedPhase);
    return !centreOfMassReturned && std::abs(pendulums.getAngle(y, ballIndex_)) < maxAmplitude / 3;
}

void PeriodTimer::recordState(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y, double time)
{
    if (!running_)
        return;
    const double angle = side_ * pendulums.getAngle(y, ballIndex_);
    const bool wasMovingOutwards = std::exchange(movingOutwards_, getOutwardSpeed(pendulums, y) > 0);
    hasSwungInwards_ |= firstTurnTime_ && angle < firstTurnAngle_ / 2;
    if (wasMovingOutwards && !movingOutwards_ && angle > getNoiseAngle(time) && !isResidualSwing(pendulums, y)) {
        if (!firstTurnTime_) {
            firstTurnTime_ = time;
            firstTurnAngle_ = angle;
        } else if (hasSwungInwards_) {
            period_ = time - *firstTurnTime_;
        }
    }
    running_ = !period_;
}

} // namespace impetus::cradle
