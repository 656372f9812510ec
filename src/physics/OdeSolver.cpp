#include "physics/OdeSolver.h"

#include <array>

namespace impetus {
namespace {

using StageWeights = std::array<double, 7>;

constexpr StageWeights stageTimes{0, 1.0 / 5, 3.0 / 10, 4.0 / 5, 8.0 / 9, 1, 1};

/// The last row gives the result, so the last stage is the derivative at the end of the step.
constexpr std::array<StageWeights, 7> butcherMatrix{{
    {},
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
}};

constexpr StageWeights errorWeights{71.0 / 57600,      0,          -71.0 / 16695, 71.0 / 1920,
                                    -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

/// Of the quartic term that raises the cubic Hermite interpolant to order 4.
constexpr StageWeights quarticWeights{-12715105075.0 / 11282082432,  0,
                                      87487479700.0 / 32700410799,   -10690763975.0 / 1880347072,
                                      701980252875.0 / 199316789632, -1453857185.0 / 822651844,
                                      69997945.0 / 29380423};

StageWeights computeInterpolationWeights(double fraction)
{
    const double remainder = 1 - fraction;
    StageWeights weights{};
    for (std::size_t stage = 0; stage < weights.size(); ++stage)
        weights[stage] = square(fraction) * ((1 + 2 * remainder) * butcherMatrix.back()[stage] +
                                             square(remainder) * quarticWeights[stage]);
    weights.front() += fraction * square(remainder);
    weights.back() -= square(fraction) * remainder;
    return weights;
}

/// Component `index` of the weighted sum of the first `Count` stages.
template <std::size_t Count>
double sumStages(const StageWeights& weights, const double* slopes, std::size_t size, std::size_t index)
{
    double sum = 0;
    for (std::size_t stage = 0; stage < Count; ++stage)
        sum += weights[stage] * slopes[stage * size + index];
    return sum;
}

} // namespace

OdeSolver::OdeSolver(Vector absoluteTolerances, double relativeTolerance, double initialStep)
    : absoluteTolerances_(std::move(absoluteTolerances)), relativeTolerance_(relativeTolerance),
      proposedDuration_(initialStep), slopes_(stageCount * absoluteTolerances_.size())
{
}

void OdeSolver::restart(double time, View y)
{
    end_.assign_range(y);
    start_ = end_;
    time_ = time;
    duration_ = fullDuration_ = 0;
    hasEndSlope_ = false;
}

void OdeSolver::step(double maxDuration, const Derivative& derivative)
{
    time_ += duration_;
    start_.swap(end_);
    const std::span firstSlope = std::span(slopes_).first(start_.size());
    if (hasEndSlope_)
        std::ranges::copy(std::span(slopes_).last(start_.size()), firstSlope.begin());
    else
        derivative(time_, start_, firstSlope);
    hasEndSlope_ = true;
    for (;;) {
        duration_ = fullDuration_ = std::min(proposedDuration_, maxDuration);
        evaluateStages(derivative);
        const double error = computeErrorRatio();
        // An overflow makes the error NaN, which must shrink the step too.
        proposedDuration_ = duration_ * (error < 1e4 ? std::min(5.0, 0.9 * std::pow(error, -0.2)) : 0.1);
        if (error <= 1 || duration_ == 0)
            return;
    }
}

void OdeSolver::evaluateStages(const Derivative& derivative)
{
    const std::size_t size = start_.size();
    const double duration = duration_;
    // A compile-time stage lets the loop over the components be vectorised.
    const auto evaluateStage = [&]<std::size_t Stage>() {
        for (std::size_t i = 0; i < size; ++i)
            end_[i] = start_[i] + duration * sumStages<Stage>(butcherMatrix[Stage], slopes_.data(), size, i);
        derivative(time_ + stageTimes[Stage] * duration, end_, std::span(slopes_).subspan(Stage * size, size));
    };
    [&]<std::size_t... Stages>(std::index_sequence<Stages...>) {
        (evaluateStage.operator()<Stages + 1>(), ...);
    }(std::make_index_sequence<stageCount - 1>());
}

/// Returns the maximum ratio of a component's error to its tolerance.
double OdeSolver::computeErrorRatio() const
{
    double maxError = 0;
    for (std::size_t i = 0; i < start_.size(); ++i) {
        const double error =
            std::abs(duration_ * sumStages<stageCount>(errorWeights, slopes_.data(), start_.size(), i)) /
            (absoluteTolerances_[i] + relativeTolerance_ * std::abs(start_[i]));
        if (std::isnan(error))
            return error;
        maxError = std::max(maxError, error);
    }
    return maxError;
}

OdeSolver::Vector OdeSolver::interpolate(double elapsed) const
{
    Vector y(start_.size());
    interpolate(elapsed, 0, y);
    return y;
}

void OdeSolver::interpolate(double elapsed, std::size_t firstIndex, std::span<double> components) const
{
    if (elapsed <= 0 || elapsed >= duration_) {
        std::copy_n((elapsed <= 0 ? start_ : end_).begin() + firstIndex, components.size(), components.begin());
        return;
    }
    const StageWeights weights = computeInterpolationWeights(elapsed / fullDuration_);
    for (std::size_t i = firstIndex; double& component : components) {
        component = start_[i] + fullDuration_ * sumStages<stageCount>(weights, slopes_.data(), start_.size(), i);
        ++i;
    }
}

std::optional<double> OdeSolver::findEvent(const EventFunction& event) const
{
    if (!(event(end_) < 0))
        return std::nullopt;
    Vector y(start_.size());
    return findSignChange({0, duration_}, [&](double elapsed) {
        interpolate(elapsed, 0, y);
        return event(y);
    });
}

void OdeSolver::truncateStep(std::optional<double> elapsed)
{
    if (!elapsed || *elapsed >= duration_)
        return;
    interpolate(*elapsed, 0, end_);
    duration_ = *elapsed;
    hasEndSlope_ = false;
}

void OdeSolver::repeatStep(double elapsed, const Derivative& derivative)
{
    duration_ = fullDuration_ = elapsed;
    evaluateStages(derivative);
    hasEndSlope_ = true;
}

} // namespace impetus
