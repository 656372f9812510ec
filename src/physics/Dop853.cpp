#include "physics/Dop853.h"

#include "physics/Dop853Tableau.h"

#include <utility>

namespace impetus {

namespace {

/// Component `index` of a weighted sum of the stages. The compiler drops the zero weights, and vectorises the caller.
template <dop853::Weights Weights>
inline double combineStages(const double* slopes, std::size_t size, std::size_t index)
{
    double sum = 0;
    [&]<std::size_t... Stages>(std::index_sequence<Stages...>) {
        ((sum = Weights[Stages] != 0 ? sum + Weights[Stages] * slopes[Stages * size + index] : sum), ...);
    }(std::make_index_sequence<Weights.size()>());
    return sum;
}

template <dop853::Weights Weights>
void writeIncrements(double duration, const double* __restrict slopes, std::size_t size, double* __restrict increments)
{
    for (std::size_t i = 0; i < size; ++i)
        increments[i] = duration * combineStages<Weights>(slopes, size, i);
}

} // namespace

void DenseOutput::assignConstant(std::span<const double> y)
{
    size_ = y.size();
    coefficients_.assign(8 * size_, 0);
    std::ranges::copy(y, coefficients_.begin());
}

Range DenseOutput::computeBounds(std::size_t index, double maxFraction) const
{
    const auto get = [&](std::size_t power) { return coefficients_[power * size_ + index]; };
    const auto evaluateParabola = [&](double fraction) {
        return get(0) + fraction * (get(1) + (1 - fraction) * get(2));
    };
    Range bounds{get(0), get(0)};
    bounds.expandToInclude(evaluateParabola(maxFraction));
    if (get(2) != 0)
        bounds.expandToInclude(evaluateParabola(std::clamp((get(1) + get(2)) / (2 * get(2)), 0.0, maxFraction)));
    // Each factor exceeds the maximum of its basis polynomial.
    const double margin =
        0.15 * std::abs(get(3)) + 0.0625 * (std::abs(get(4)) + std::abs(get(5)) + std::abs(get(6)) + std::abs(get(7)));
    return {bounds.low - margin, bounds.high + margin};
}

Range DenseOutput::computeSlopeBounds(std::size_t index) const
{
    const auto getMagnitude = [&](std::size_t power) { return std::abs(coefficients_[power * size_ + index]); };
    const double margin = getMagnitude(2) + getMagnitude(3) +
                          0.2 * (getMagnitude(4) + getMagnitude(5) + getMagnitude(6) + getMagnitude(7));
    return {coefficients_[size_ + index] - margin, coefficients_[size_ + index] + margin};
}

template <std::size_t Stage>
void Dop853::evaluateStage(std::span<const double> y, const Derivative& derivative)
{
    const std::size_t size = y.size();
    writeIncrements<dop853::butcherMatrix[Stage]>(duration_, slopes_.data(), size, stageState_.data());
    for (std::size_t i = 0; i < size; ++i)
        stageState_[i] += y[i];
    derivative(time_ + dop853::stageTimes[Stage] * duration_, stageState_,
               std::span(slopes_).subspan(Stage * size, size));
}

double Dop853::tryStep(double time, double duration, std::span<const double> y, std::span<const double> slope,
                       std::span<const double> tolerances, const Derivative& derivative)
{
    const std::size_t size = y.size();
    time_ = time;
    duration_ = duration;
    slopes_.resize(dop853::stageTimes.size() * size);
    stageState_.resize(size);
    std::ranges::copy(slope, slopes_.begin());
    [&]<std::size_t... Stages>(std::index_sequence<Stages...>) {
        (evaluateStage<Stages + 1>(y, derivative), ...);
    }(std::make_index_sequence<11>());

    const auto computeSquaredNorm = [&]<dop853::Weights Weights>() {
        writeIncrements<Weights>(duration, slopes_.data(), size, stageState_.data());
        double sum = 0;
        for (std::size_t i = 0; i < size; ++i)
            sum += square(stageState_[i] / tolerances[i]);
        return sum;
    };
    const double fifthOrder = computeSquaredNorm.operator()<dop853::fifthOrderErrorWeights>();
    const double thirdOrder = computeSquaredNorm.operator()<dop853::thirdOrderErrorWeights>();
    return fifthOrder == 0 ? 0 : fifthOrder / std::sqrt(fifthOrder + 0.01 * thirdOrder);
}

void Dop853::computeDenseOutput(std::span<const double> y, const Derivative& derivative, DenseOutput& output)
{
    const std::size_t size = y.size();
    [&]<std::size_t... Stages>(std::index_sequence<Stages...>) {
        (evaluateStage<Stages + 12>(y, derivative), ...);
    }(std::make_index_sequence<4>());
    output.size_ = size;
    output.coefficients_.resize(8 * size);
    double* coefficients = output.coefficients_.data();
    writeIncrements<dop853::butcherMatrix[12]>(duration_, slopes_.data(), size, coefficients + size);
    for (std::size_t i = 0; i < size; ++i) {
        const double change = coefficients[size + i];
        coefficients[i] = y[i];
        coefficients[2 * size + i] = duration_ * slopes_[i] - change;
        coefficients[3 * size + i] = 2 * change - duration_ * (slopes_[i] + slopes_[12 * size + i]);
    }
    [&]<std::size_t... Rows>(std::index_sequence<Rows...>) {
        (writeIncrements<dop853::interpolationWeights[Rows]>(duration_, slopes_.data(), size,
                                                             coefficients + (4 + Rows) * size),
         ...);
    }(std::make_index_sequence<4>());
}

double Dop853::computeStepFactor(double errorRatio)
{
    // An overflow makes the error NaN, which must shrink the step too.
    return errorRatio < 1e6 ? std::min(6.0, 0.85 / std::sqrt(std::sqrt(std::sqrt(errorRatio)))) : 0.15;
}

} // namespace impetus
