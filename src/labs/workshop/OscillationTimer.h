#pragma once

#include "labs/workshop/MotionInterval.h"

namespace impetus::workshop {

/// Measures the latest cycle of a body: from a turning point to the second after it, or else one revolution of its
/// velocity. A start from rest is a turning point.
class OscillationTimer {
public:
    /// `gyrationRadius` converts the angular velocity to a speed, so that a body that only turns has a period too.
    explicit OscillationTimer(double gyrationRadius) : gyrationRadius_(gyrationRadius) {}
    OscillationTimer() = default;

    /// Each `interval` starts where the previous one ended.
    void advance(const MotionInterval& interval);

    std::optional<double> getPeriod() const { return period_; }
    /// Half the distance between the last two turning points.
    std::optional<double> getAmplitude() const { return amplitude_; }

private:
    double computeProduct(const rigid::Twist& a, const rigid::Twist& b) const;
    double computeSpeed(const rigid::Twist& twist) const { return std::sqrt(computeProduct(twist, twist)); }
    void detectTurningPoint(const MotionInterval& interval);
    void detectRevolution(const MotionInterval& interval);
    void addTurningPoint(double time, Vec2 position);
    void updateHeading(const rigid::Twist& velocity);

    double gyrationRadius_ = 0;
    bool hasStarted_ = false;
    rigid::Twist heading_;  ///< The latest velocity that was not small against `swingSpeed_`.
    double swingSpeed_ = 0; ///< The greatest since the last turning point.
    double maxSpeed_ = 0;
    std::array<std::optional<double>, 2> turningTimes_; ///< The latest first.
    Vec2 turningPosition_;

    Vec2 revolutionVelocity_; ///< At `revolutionTime_`. Zero before a revolution starts.
    double revolutionTime_ = 0;
    bool hasPassedHalfRevolution_ = false;

    std::optional<double> period_;
    std::optional<double> amplitude_;
};

} // namespace impetus::workshop
