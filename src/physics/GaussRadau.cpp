#include "physics/GaussRadau.h"

#include "physics/Range.h"

#include <array>

namespace impetus {

namespace {

constexpr std::size_t nodeCount = 7; // excluding the node at the start of the step
using Row = std::array<double, nodeCount>;

/// Weights for the acceleration deltas at the nodes. The initial acceleration is integrated separately and exactly, so
/// that rounding errors in the weights cannot accumulate.
struct Tableau {
    using Extended = long double;

    Row nodes{};
    std::array<Row, nodeCount> nodeWeights{};
    Row positionWeights{};
    Row velocityWeights{};
    Row inverseDenominators{}; ///< Of each node's Lagrange polynomial.

    /// Legendre's polynomials of degrees 7 and 8, on the interval from 0 to 1.
    static std::array<Extended, 2> evaluateLegendre(Extended fraction)
    {
        std::array<Extended, 2> polynomials{1, 2 * fraction - 1};
        for (int n = 1; n < 8; ++n)
            polynomials = {polynomials[1],
                           ((2 * n + 1) * (2 * fraction - 1) * polynomials[1] - n * polynomials[0]) / (n + 1)};
        return polynomials;
    }

    Tableau()
    {
        // The Radau nodes are the roots of the sum of the Legendre polynomials of degrees 7 and 8.
        std::array<Extended, nodeCount> roots{0.0563L, 0.1802L, 0.3526L, 0.5472L, 0.7342L, 0.8853L, 0.9775L};
        std::array<Extended, nodeCount> weights{};
        const auto evaluateRadau = [](Extended fraction) {
            return evaluateLegendre(fraction)[0] + evaluateLegendre(fraction)[1];
        };
        for (std::size_t i = 0; i < nodeCount; ++i) {
            for (int iteration = 0; iteration < 8; ++iteration)
                roots[i] -= evaluateRadau(roots[i]) * 2e-6L /
                            (evaluateRadau(roots[i] + 1e-6L) - evaluateRadau(roots[i] - 1e-6L));
            weights[i] = (1 - roots[i]) / (64 * evaluateLegendre(roots[i])[0] * evaluateLegendre(roots[i])[0]);
        }
        const auto evaluateLagrange = [&](std::size_t j, Extended fraction) {
            Extended value = fraction / roots[j];
            for (std::size_t k = 0; k < nodeCount; ++k)
                value *= k == j ? 1 : (fraction - roots[k]) / (roots[j] - roots[k]);
            return value;
        };
        for (std::size_t j = 0; j < nodeCount; ++j) {
            nodes[j] = static_cast<double>(roots[j]);
            velocityWeights[j] = static_cast<double>(weights[j]);
            positionWeights[j] = static_cast<double>(weights[j] * (1 - roots[j]));
            Extended denominator = roots[j];
            for (std::size_t i = 0; i < nodeCount; ++i) {
                Extended integral = 0;
                for (std::size_t k = 0; k < nodeCount; ++k)
                    integral += weights[k] * (1 - roots[k]) * evaluateLagrange(j, roots[i] * roots[k]);
                nodeWeights[i][j] = static_cast<double>(roots[i] * roots[i] * integral);
                denominator *= i == j ? 1 : roots[j] - roots[i];
            }
            inverseDenominators[j] = static_cast<double>(1 / denominator);
        }
    }

    /// Evaluates every node's Lagrange polynomial at `fraction` of the step, which must be beyond the last node.
    Row evaluateBasis(double fraction) const
    {
        double product = fraction;
        for (const double node : nodes)
            product *= fraction - node;
        Row basis{};
        for (std::size_t j = 0; j < nodeCount; ++j)
            basis[j] = product / (fraction - nodes[j]) * inverseDenominators[j];
        return basis;
    }
};

const Tableau& getTableau()
{
    static const Tableau instance;
    return instance;
}

/// The weighted sum over the nodes for one coordinate.
double computeWeightedSum(const Row& weights, const double* deltas, std::size_t size)
{
    double sum = 0;
    for (std::size_t j = 0; j < nodeCount; ++j)
        sum += weights[j] * deltas[j * size];
    return sum;
}

} // namespace

void GaussRadau::step(PhaseState& phase, double duration, const AccelerationFunction& computeAccelerations)
{
    const std::size_t size = phase.positions.size();
    predictAccelerations(size, duration);

    // Convergence is approximately linear, so the last two changes predict whether another iteration is negligible.
    constexpr int maxIterationCount = 12;
    constexpr double tolerance = 1e-19;
    double previousChange = correctAccelerations(phase, duration, computeAccelerations);
    for (int iteration = 1; iteration < maxIterationCount && previousChange > tolerance; ++iteration) {
        const double change = correctAccelerations(phase, duration, computeAccelerations);
        if (change * change <= tolerance * previousChange || change < 4e-16 ||
            (iteration > 1 && change >= previousChange))
            break;
        previousChange = change;
    }

    const Tableau& weights = getTableau();
    for (std::size_t i = 0; i < size; ++i) {
        const double acceleration = phase.accelerations[i];
        const double accelerationTerm =
            acceleration / 2 + computeWeightedSum(weights.positionWeights, &accelerationDeltas_[i], size);
        addCompensated(phase.positions[i], phase.positionCompensation[i],
                       duration * (phase.velocityCompensation[i] + duration * accelerationTerm));
        addCompensated(phase.positions[i], phase.positionCompensation[i], duration * phase.velocities[i]);
        addCompensated(phase.velocities[i], phase.velocityCompensation[i],
                       duration * computeWeightedSum(weights.velocityWeights, &accelerationDeltas_[i], size));
        addCompensated(phase.velocities[i], phase.velocityCompensation[i], duration * acceleration);
    }
    lastDuration_ = duration;
}

/// Extrapolates the previous step's polynomial to initialise `accelerationDeltas_`.
void GaussRadau::predictAccelerations(std::size_t size, double duration)
{
    offsets_.resize(size);
    nodeAccelerations_.resize(size);
    if (accelerationDeltas_.size() != nodeCount * size || !(duration < 3 * lastDuration_)) {
        accelerationDeltas_.assign(nodeCount * size, 0);
        return;
    }
    const Tableau& weights = getTableau();
    const Row endBasis = weights.evaluateBasis(1);
    std::array<Row, nodeCount> extrapolationWeights{};
    for (std::size_t node = 0; node < nodeCount; ++node) {
        const Row basis = weights.evaluateBasis(1 + weights.nodes[node] * duration / lastDuration_);
        std::ranges::transform(basis, endBasis, extrapolationWeights[node].begin(), std::minus());
    }
    for (std::size_t i = 0; i < size; ++i) {
        Row predictions{};
        for (std::size_t node = 0; node < nodeCount; ++node)
            predictions[node] = computeWeightedSum(extrapolationWeights[node], &accelerationDeltas_[i], size);
        for (std::size_t node = 0; node < nodeCount; ++node)
            accelerationDeltas_[node * size + i] = predictions[node];
    }
}

/// Runs one iteration over the nodes. Returns the maximum relative change of a body's acceleration at the last node.
double GaussRadau::correctAccelerations(const PhaseState& phase, double duration,
                                        const AccelerationFunction& computeAccelerations)
{
    const Tableau& weights = getTableau();
    const std::size_t size = phase.positions.size();
    double maxRelativeChange = 0;
    for (std::size_t node = 0; node < nodeCount; ++node) {
        const double time = weights.nodes[node] * duration;
        for (std::size_t i = 0; i < size; ++i) {
            const double accelerationTerm =
                time * time / 2 * phase.accelerations[i] +
                duration * duration * computeWeightedSum(weights.nodeWeights[node], &accelerationDeltas_[i], size);
            offsets_[i] = time * phase.velocities[i] + (accelerationTerm + phase.positionCompensation[i]);
        }
        computeAccelerations(offsets_, nodeAccelerations_);
        double* deltas = &accelerationDeltas_[node * size];
        for (std::size_t i = 0; i < size; ++i) {
            const double change = nodeAccelerations_[i] - phase.accelerations[i];
            if (node + 1 == nodeCount) {
                const double magnitude = std::abs(nodeAccelerations_[i]) +
                                         std::abs(nodeAccelerations_[(i + size / 2) % size]) + std::abs(change);
                maxRelativeChange =
                    std::max(maxRelativeChange, magnitude > 0 ? std::abs(change - deltas[i]) / magnitude : 0);
            }
            deltas[i] = change;
        }
    }
    return maxRelativeChange;
}

} // namespace impetus
