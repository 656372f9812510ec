#pragma once

#include "physics/Range.h"

#include <functional>
#include <span>
#include <vector>

namespace impetus {

/// The interpolant of order 7 of one step. Its argument is the fraction of the step, from 0 to 1.
class DenseOutput {
public:
    /// Makes every component constant.
    void assignConstant(std::span<const double> y);

    double evaluate(std::size_t index, double fraction) const
    {
        const auto get = [&](std::size_t power) { return coefficients_[power * size_ + index]; };
        const double remainder = 1 - fraction;
        return get(0) +
               fraction *
                   (get(1) +
                    remainder *
                        (get(2) +
                         fraction *
                             (get(3) +
                              remainder * (get(4) + fraction * (get(5) + remainder * (get(6) + fraction * get(7)))))));
    }

    /// Contains all values of a component between 0 and `maxFraction`.
    Range computeBounds(std::size_t index, double maxFraction = 1) const;
    /// Contains all its derivatives with respect to the fraction.
    Range computeSlopeBounds(std::size_t index) const;

private:
    friend class Dop853;

    std::size_t size_ = 0;
    std::vector<double> coefficients_;
};

/// Dormand and Prince's Runge–Kutta method of order 8, for smooth motion at tolerances near the rounding error. It
/// keeps only buffers between steps, so one object serves any number of systems.
class Dop853 {
public:
    using Derivative = std::function<void(double time, std::span<const double> y, std::span<double> rates)>;

    /// Tries a step from `y`, where the derivative is `slope`. Returns the ratio of its error to `tolerances`, or NaN.
    double tryStep(double time, double duration, std::span<const double> y, std::span<const double> slope,
                   std::span<const double> tolerances, const Derivative& derivative);
    /// Accepts the last step that was tried.
    void computeDenseOutput(std::span<const double> y, const Derivative& derivative, DenseOutput& output);

    /// The factor by which to change the duration after a step with this error ratio.
    static double computeStepFactor(double errorRatio);

private:
    template <std::size_t Stage>
    void evaluateStage(std::span<const double> y, const Derivative& derivative);

    double time_ = 0;
    double duration_ = 0;
    std::vector<double> slopes_; ///< In stage-major order.
    std::vector<double> stageState_;
};

} // namespace impetus
