#pragma once

#include "physics/RootFinding.h"

#include <span>
#include <vector>

namespace impetus {

/// Solves y′ = f(t, y) in adaptive steps that end at events, with Dormand and Prince's Runge–Kutta pair of order 5 and
/// its interpolant of order 4. `elapsed` is always measured from the start of the current step.
///
/// An event function takes a state and is negative once its event has occurred.
class OdeSolver {
public:
    using Vector = std::vector<double>;
    using View = std::span<const double>;
    using Derivative = std::function<void(double time, View y, std::span<double> rates)>;
    using EventFunction = std::function<double(View y)>;

    /// The error limit per step of component i is absoluteTolerances[i] + relativeTolerance·|y[i]|.
    OdeSolver(Vector absoluteTolerances, double relativeTolerance, double initialStep);

    /// Makes the current step an empty one at `y`. Call this first, and whenever the state or the derivative jumps.
    void restart(double time, View y);
    /// Continues from `getEnd()` with the longest step that meets the tolerance, up to `maxDuration`.
    void step(double maxDuration, const Derivative& derivative);

    double getDuration() const { return duration_; }
    /// The duration that the next step will try first.
    double getProposedDuration() const { return proposedDuration_; }
    const Vector& getStart() const { return start_; }
    const Vector& getEnd() const { return end_; }

    Vector interpolate(double elapsed) const;
    /// Writes only the components from `firstIndex` that fit in `components`.
    void interpolate(double elapsed, std::size_t firstIndex, std::span<double> components) const;

    /// Returns the `elapsed` of the event, or empty if it has not occurred at the end of the step.
    std::optional<double> findEvent(const EventFunction& event) const;
    /// Ends the step at `elapsed`, if that is within it.
    void truncateStep(std::optional<double> elapsed);
    /// Like `truncateStep`, but integrates again: the interpolant is inaccurate if `derivative` has a kink after
    /// `elapsed`.
    void repeatStep(double elapsed, const Derivative& derivative);

private:
    static constexpr std::size_t stageCount = 7;

    void evaluateStages(const Derivative& derivative);
    double computeErrorRatio() const;

    Vector absoluteTolerances_;
    double relativeTolerance_;
    double proposedDuration_;
    double time_ = 0;
    double fullDuration_ = 0; ///< Before truncation.
    double duration_ = 0;
    Vector start_;
    Vector end_;
    Vector slopes_;            ///< In stage-major order.
    bool hasEndSlope_ = false; ///< Whether the last stage is the derivative at `end_`.
};

} // namespace impetus
