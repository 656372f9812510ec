#include "labs/workshop/OscillationTimer.h"

namespace impetus::workshop {

namespace {

constexpr double slowSpeedFraction = 0.3;   // of the swing's greatest speed; a turning point is slower
constexpr double noiseSpeedFraction = 1e-5; // of the run's greatest speed; integration errors dominate slower swings
constexpr double minReboundCosine = 0.9;    // an impact that deflects a body less is no turning point

} // namespace

double OscillationTimer::computeProduct(const rigid::Twist& a, const rigid::Twist& b) const
{
    return dot(a.linear, b.linear) + square(gyrationRadius_) * a.angular * b.angular;
}

void OscillationTimer::advance(const MotionInterval& interval)
{
    if (!std::exchange(hasStarted_, true) && computeSpeed(interval.start.velocity) < minMeasuredSpeed)
        addTurningPoint(interval.times.low, interval.start.position);
    detectTurningPoint(interval);
    detectRevolution(interval);
}

void OscillationTimer::detectTurningPoint(const MotionInterval& interval)
{
    const auto computeForwardSpeed = [&](const rigid::Motion& at) { return computeProduct(at.velocity, heading_); };
    const auto isMoving = [&](double speed) {
        return speed > std::max(minMeasuredSpeed, noiseSpeedFraction * maxSpeed_);
    };

    // An impact or a stick event between two steps.
    if (const double speed = computeSpeed(interval.start.velocity);
        isMoving(swingSpeed_) && speed > minMeasuredSpeed &&
        -computeForwardSpeed(interval.start) > minReboundCosine * speed * computeSpeed(heading_))
        addTurningPoint(interval.times.low, interval.start.position);
    updateHeading(interval.start.velocity);

    if (isMoving(swingSpeed_) && computeSpeed(interval.end.velocity) > minMeasuredSpeed &&
        computeForwardSpeed(interval.end) < 0) {
        const double time =
            interval.hasSignChange(computeForwardSpeed) ? interval.findZero(computeForwardSpeed) : interval.times.low;
        if (const rigid::Motion motion = interval.getMotionAt(time);
            computeSpeed(motion.velocity) < slowSpeedFraction * swingSpeed_)
            addTurningPoint(time, motion.position);
    }
    updateHeading(interval.end.velocity);
}

void OscillationTimer::updateHeading(const rigid::Twist& velocity)
{
    const double speed = computeSpeed(velocity);
    swingSpeed_ = std::max(swingSpeed_, speed);
    maxSpeed_ = std::max(maxSpeed_, speed);
    if (speed >= slowSpeedFraction * swingSpeed_)
        heading_ = velocity;
}

void OscillationTimer::addTurningPoint(double time, Vec2 position)
{
    if (turningTimes_[1])
        period_ = time - *turningTimes_[1];
    if (turningTimes_[0])
        amplitude_ = length(position - turningPosition_) / 2;
    turningTimes_ = {time, turningTimes_[0]};
    turningPosition_ = position;
    swingSpeed_ = 0;
    revolutionVelocity_ = {};
}

void OscillationTimer::detectRevolution(const MotionInterval& interval)
{
    const Vec2 endVelocity = interval.end.velocity.linear;
    if (length(endVelocity) < std::max(minMeasuredSpeed, noiseSpeedFraction * maxSpeed_))
        return;
    if (revolutionVelocity_ == Vec2{}) {
        revolutionVelocity_ = endVelocity;
        revolutionTime_ = interval.times.high;
        hasPassedHalfRevolution_ = false;
        return;
    }
    const auto computeSideSpeed = [&](const rigid::Motion& at) {
        return cross(revolutionVelocity_, at.velocity.linear);
    };
    if (!interval.hasSignChange(computeSideSpeed))
        return;
    const double time = interval.findZero(computeSideSpeed);
    const bool isReversed = dot(revolutionVelocity_, interval.getMotionAt(time).velocity.linear) < 0;
    if (std::exchange(hasPassedHalfRevolution_, isReversed) && !isReversed)
        period_ = time - std::exchange(revolutionTime_, time);
}

} // namespace impetus::workshop
