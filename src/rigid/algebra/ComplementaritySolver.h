#pragma once

#include "rigid/algebra/DelassusMatrix.h"

#include <cstdint>

namespace impetus::rigid {

/// Solves the mixed linear complementarity problem w = A·λ + b, with w = 0 in a bilateral row, and w ≥ 0, λ ≥ 0 and
/// w·λ = 0 in a unilateral row.
///
/// It is a primal active-set method, as Lawson and Hanson's for non-negative least squares. Each solve is slightly
/// regularised and then refined, so that rows may be redundant.
class ComplementaritySolver {
public:
    /// Sets A to the Delassus matrix of `rowSet`.
    void prepare(const RowSet& rowSet);
    /// Adds `value` to the entry of a symmetric A. The rows are equal, or share a body.
    void addToEntry(int row, int column, double value);

    /// `offsets` is b. `multipliers` is λ, and holds a guess on entry. A residual within `tolerance` counts as 0.
    /// Returns false if the rows contradict each other, or sliding friction leaves no solution.
    /// `regularisation` is relative to the diagonal. Refinement converges for mass ratios up to about its inverse, and
    /// the rounding error in redundant multipliers grows with that.
    bool solve(std::span<const double> offsets, std::span<double> multipliers, double tolerance,
               double regularisation = 1e-11);

    /// The value of w after `solve`, or 0 if it is within the rounding error.
    double getResidual(int row) const;
    /// A deterministic estimate of the time spent so far, in about nanoseconds.
    std::uint64_t getCost() const { return cost_; }

private:
    bool iterate(double tolerance);
    bool searchActiveSets(double tolerance);
    void factoriseActiveRows();
    bool takeNewtonStep(bool keepsBounds);
    double getExcess(std::size_t i) const;
    void updateResiduals();

    DelassusMatrix delassus_;
    SkylineMatrix factors_;
    std::vector<int> factorisedRows_;
    double regularisation_ = 0;
    bool isSymmetric_ = true;
    bool hasFactors_ = false;
    std::vector<int> positions_; ///< In the matrix, of each row of the RowSet. All below are in the matrix's order.
    std::vector<std::uint8_t> isUnilateral_;
    std::vector<std::uint8_t> isActive_;
    std::vector<int> activeRows_;
    std::vector<double> offsets_;
    std::vector<double> multipliers_;
    std::vector<double> residuals_;
    std::vector<double> magnitudes_;
    std::vector<double> step_;
    std::uint64_t cost_ = 0;
};

} // namespace impetus::rigid
