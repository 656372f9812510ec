#include "labs/cradle/ContactConstraints.h"

#include <Eigen/QR>

namespace impetus::cradle {

namespace {

/// +1 if `constraint` acts on ball `ballIndex` along its normal, −1 if against it, and else 0.
double getSign(const ContactConstraint& constraint, std::size_t ballIndex)
{
    return ballIndex == constraint.pair->second ? 1 : ballIndex == constraint.pair->first ? -1 : 0;
}

/// Returns the minimum-norm solution, which shares the load between redundant constraints.
Eigen::VectorXd solveSemidefinite(const Eigen::MatrixXd& matrix, const Eigen::VectorXd& rightHandSide)
{
    Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> decomposition;
    return decomposition.setThreshold(1e-12).compute(matrix).solve(rightHandSide);
}

} // namespace

std::vector<double> solveConstraints(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                     const std::vector<ContactConstraint>& constraints)
{
    if (constraints.empty()) // Eigen cannot decompose an empty matrix
        return {};
    const Eigen::Index size = std::ssize(constraints);
    Eigen::MatrixXd couplings = Eigen::MatrixXd::Zero(size, size);
    Eigen::VectorXd requiredChanges(size);
    for (Eigen::Index row = 0; row < size; ++row) {
        const ContactConstraint& constraint = constraints[row];
        requiredChanges[row] = constraint.requiredChange;
        for (Eigen::Index column = 0; column < size; ++column) {
            const ContactConstraint& other = constraints[column];
            for (const std::size_t ballIndex : {constraint.pair->first, constraint.pair->second}) {
                if (const double sign = getSign(constraint, ballIndex) * getSign(other, ballIndex); sign != 0)
                    couplings(row, column) +=
                        sign * dot(constraint.normal, pendulums.computeVelocityChange(y, ballIndex, other.normal));
            }
        }
    }
    // Averaging the solutions in both row orders makes the rounding error mirror-symmetric.
    const Eigen::VectorXd impulses = (solveSemidefinite(couplings, requiredChanges) +
                                      solveSemidefinite(couplings.reverse(), requiredChanges.reverse()).reverse()) /
                                     2;
    return {impulses.begin(), impulses.end()};
}

} // namespace impetus::cradle
