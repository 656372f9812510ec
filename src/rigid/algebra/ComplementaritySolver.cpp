#include "rigid/algebra/ComplementaritySolver.h"

#include "physics/Cancellation.h"
#include "physics/Range.h"

#include <numeric>
#include <random>
#include <utility>

namespace impetus::rigid {

namespace {

/// Relative to the magnitudes of the terms of a residual.
constexpr double residualRounding = 2e-15;
/// The multiple of the tolerance by which redundant rows may disagree.
constexpr double maxInconsistency = 1e4;

} // namespace

void ComplementaritySolver::prepare(const RowSet& rowSet)
{
    positions_.resize(rowSet.getCount());
    std::ranges::iota(positions_, 0);
    delassus_.analyse(rowSet, positions_);
    delassus_.assemble(rowSet);
    isUnilateral_.clear();
    for (const int row : delassus_.getOrder()) {
        positions_[row] = static_cast<int>(isUnilateral_.size());
        isUnilateral_.push_back(rowSet.rows[row].isUnilateral ? 1 : 0);
    }
    hasFactors_ = false;
    isSymmetric_ = rowSet.isSymmetric;
    cost_ += 300 + 150 * rowSet.getCount();
}

void ComplementaritySolver::addToEntry(int row, int column, double value)
{
    SkylineMatrix& matrix = delassus_.getMatrix();
    matrix.getValues()[matrix.getEntryIndex(positions_[row], positions_[column])] += value;
}

double ComplementaritySolver::getResidual(int row) const
{
    const int i = positions_[row];
    return std::abs(residuals_[i]) > 100 * residualRounding * magnitudes_[i] ? residuals_[i] : 0;
}

void ComplementaritySolver::updateResiduals()
{
    residuals_ = offsets_;
    magnitudes_.assign(offsets_.size(), 0);
    delassus_.getMatrix().addProduct(multipliers_, residuals_, magnitudes_);
    cost_ += 50 + 2 * delassus_.getMatrix().getValues().size();
}

void ComplementaritySolver::factoriseActiveRows()
{
    activeRows_.clear();
    for (int i = 0; i < std::ssize(isActive_); ++i) {
        if (isActive_[i] != 0)
            activeRows_.push_back(i);
    }
    if (hasFactors_ && activeRows_ == factorisedRows_)
        return;
    CancelScope::throwIfCancelled();
    factors_.assignSubmatrix(delassus_.getMatrix(), activeRows_);
    factors_.factorise(regularisation_, 0);
    factorisedRows_ = activeRows_;
    hasFactors_ = true;
    const std::size_t entryCount = factors_.getValues().size();
    cost_ += 3 * entryCount + entryCount * entryCount / (2 * activeRows_.size() + 1);
}

/// Moves towards the solution for the active rows. Returns false if it stops at a bound, whose row is then inactive.
bool ComplementaritySolver::takeNewtonStep(bool keepsBounds)
{
    factoriseActiveRows();
    step_.clear();
    for (const int i : activeRows_)
        step_.push_back(-residuals_[i]);
    factors_.solve(step_);
    const auto getLimit = [&](std::size_t k) {
        return keepsBounds && isUnilateral_[activeRows_[k]] != 0 && step_[k] < 0
                   ? multipliers_[activeRows_[k]] / -step_[k]
                   : infinity;
    };
    double fraction = 1;
    for (std::size_t k = 0; k < step_.size(); ++k)
        fraction = std::min(fraction, getLimit(k));
    for (std::size_t k = 0; k < step_.size(); ++k) {
        const int i = activeRows_[k];
        isActive_[i] = getLimit(k) > fraction * (1 + 1e-12) ? 1 : 0;
        multipliers_[i] = isActive_[i] != 0 ? multipliers_[i] + fraction * step_[k] : 0;
    }
    if (fraction > 0)
        updateResiduals();
    return fraction == 1;
}

double ComplementaritySolver::getExcess(std::size_t i) const
{
    return std::abs(residuals_[i]) - residualRounding * magnitudes_[i];
}

/// With sliding friction the matrix is not symmetric, and `iterate` may cycle although a solution exists. This is
/// Murty's method, but it exchanges a pseudo-random one of the violated rows.
bool ComplementaritySolver::searchActiveSets(double tolerance)
{
    std::minstd_rand generator; // NOLINT(bugprone-random-generator-seed): a run must be repeatable
    std::vector<std::size_t> violatedRows;
    for (std::size_t iteration = 0; iteration < 40 + 8 * offsets_.size(); ++iteration) {
        std::ranges::fill(multipliers_, 0);
        updateResiduals();
        takeNewtonStep(false);
        violatedRows.clear();
        for (std::size_t i = 0; i < offsets_.size(); ++i) {
            if (isActive_[i] != 0 ? isUnilateral_[i] != 0 && multipliers_[i] < 0
                                  : residuals_[i] < 0 && getExcess(i) > maxInconsistency * tolerance)
                violatedRows.push_back(i);
        }
        if (violatedRows.empty())
            return iterate(tolerance);
        isActive_[violatedRows[generator() % violatedRows.size()]] ^= 1;
    }
    return false;
}

bool ComplementaritySolver::iterate(double tolerance)
{
    updateResiduals();
    double previousError = infinity;
    std::vector<int> previousActiveRows;
    int stallCount = 0;
    for (std::size_t iteration = 0; iteration < 60 + 6 * offsets_.size(); ++iteration) {
        if (!takeNewtonStep(true))
            continue;
        double error = 0;
        double violation = 0;
        for (std::size_t i = 0; i < offsets_.size(); ++i) {
            if (isActive_[i] != 0)
                error = std::max(error, getExcess(i));
            else if (residuals_[i] < 0)
                violation = std::max(violation, getExcess(i));
        }
        const double totalError = std::max(error, violation);
        if (!(totalError > tolerance))
            return std::isfinite(std::reduce(multipliers_.begin(), multipliers_.end()));
        const bool hasStalled = std::abs(totalError / previousError - 1) < 0.1 && activeRows_ == previousActiveRows;
        stallCount = hasStalled ? stallCount + 1 : 0;
        previousActiveRows = activeRows_;
        previousError = totalError;
        if (stallCount > 1 && totalError <= maxInconsistency * tolerance)
            return true;
        if (stallCount > 12)
            return false;
        for (std::size_t i = 0; i < offsets_.size(); ++i) {
            if (residuals_[i] < 0 && getExcess(i) > std::max(tolerance, error))
                isActive_[i] = 1;
        }
    }
    return previousError <= maxInconsistency * tolerance;
}

bool ComplementaritySolver::solve(std::span<const double> offsets, std::span<double> multipliers, double tolerance,
                                  double regularisation)
{
    hasFactors_ &= std::exchange(regularisation_, regularisation) == regularisation;
    offsets_.clear();
    multipliers_.clear();
    isActive_.clear();
    for (const int row : delassus_.getOrder()) {
        const bool isUnilateral = isUnilateral_[positions_[row]] != 0;
        offsets_.push_back(offsets[row]);
        multipliers_.push_back(isUnilateral ? std::max(0.0, multipliers[row]) : multipliers[row]);
        isActive_.push_back(!isUnilateral || multipliers[row] > 0 || offsets[row] < -tolerance ? 1 : 0);
    }
    const bool isSolved = iterate(tolerance) || (!isSymmetric_ && searchActiveSets(tolerance));
    for (std::size_t row = 0; row < positions_.size(); ++row)
        multipliers[row] = multipliers_[positions_[row]];
    return isSolved;
}

} // namespace impetus::rigid
