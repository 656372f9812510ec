#include "rigid/algebra/SkylineMatrix.h"

#include <algorithm>
#include <cmath>

namespace impetus::rigid {

void SkylineMatrix::layOut(bool isSymmetric)
{
    size_ = static_cast<int>(firstColumns_.size());
    offsets_.resize(size_);
    int end = size_;
    for (int i = 0; i < size_; ++i) {
        offsets_[i] = end - firstColumns_[i];
        end += i - firstColumns_[i];
    }
    upperOffset_ = isSymmetric ? 0 : end - size_;
    values_.assign(end + upperOffset_, 0);
}

void SkylineMatrix::reset(std::span<const int> firstColumns, bool isSymmetric)
{
    firstColumns_.assign_range(firstColumns);
    layOut(isSymmetric);
}

void SkylineMatrix::assignSubmatrix(const SkylineMatrix& source, std::span<const int> indices)
{
    firstColumns_.clear();
    for (const int index : indices)
        firstColumns_.push_back(
            static_cast<int>(std::ranges::lower_bound(indices, source.firstColumns_[index]) - indices.begin()));
    layOut(source.upperOffset_ == 0);
    for (int i = 0; i < size_; ++i) {
        values_[i] = source.values_[indices[i]];
        const double* row = source.values_.data() + source.offsets_[indices[i]];
        for (int j = firstColumns_[i]; j < i; ++j) {
            values_[offsets_[i] + j] = row[indices[j]];
            values_[upperOffset_ + offsets_[i] + j] = row[source.upperOffset_ + indices[j]];
        }
    }
}

void SkylineMatrix::addProduct(std::span<const double> x, std::span<double> product, std::span<double> magnitudes) const
{
    for (int i = 0; i < size_; ++i) {
        const double* row = values_.data() + offsets_[i];
        double sum = values_[i] * x[i];
        double magnitude = std::abs(sum);
        for (int j = firstColumns_[i]; j < i; ++j) {
            sum += row[j] * x[j];
            magnitude += std::abs(row[j] * x[j]);
        }
        product[i] += sum;
        magnitudes[i] += magnitude;
        for (int j = x[i] == 0 ? i : firstColumns_[i]; j < i; ++j) {
            product[j] += row[upperOffset_ + j] * x[i];
            magnitudes[j] += std::abs(row[upperOffset_ + j] * x[i]);
        }
    }
}

template <bool IsSymmetric>
void SkylineMatrix::factoriseRows(double regularisation, double minPivot)
{
    double* const values = values_.data();
    for (int i = 0; i < size_; ++i) {
        const int first = firstColumns_[i];
        double* const row = values + offsets_[i];
        double* const column = row + upperOffset_;
        for (int j = first + 1; j < i; ++j) {
            const double* const earlierRow = values + offsets_[j];
            double rowSum = 0;
            double columnSum = 0;
            for (int k = std::max(first, firstColumns_[j]); k < j; ++k) {
                rowSum += row[k] * earlierRow[upperOffset_ + k];
                if constexpr (!IsSymmetric)
                    columnSum += column[k] * earlierRow[k];
            }
            row[j] -= rowSum;
            if constexpr (!IsSymmetric)
                column[j] -= columnSum;
        }
        double pivot = values[i] * (1 + regularisation);
        for (int j = first; j < i; ++j) {
            const double factor = row[j] * values[j];
            pivot -= factor * column[j];
            if constexpr (!IsSymmetric)
                column[j] *= values[j];
            row[j] = factor;
        }
        values[i] = std::abs(pivot) > minPivot * std::abs(values[i]) ? 1 / pivot : 0;
    }
}

void SkylineMatrix::factorise(double regularisation, double minPivot)
{
    if (upperOffset_ == 0)
        factoriseRows<true>(regularisation, minPivot);
    else
        factoriseRows<false>(regularisation, minPivot);
}

double SkylineMatrix::computeLogDeterminant() const
{
    double sum = 0;
    for (int i = 0; i < size_; ++i)
        sum -= std::log(std::abs(values_[i]));
    return sum;
}

void SkylineMatrix::solve(std::span<double> x) const
{
    for (int i = 0; i < size_; ++i) {
        const double* row = values_.data() + offsets_[i];
        double sum = x[i];
        for (int j = firstColumns_[i]; j < i; ++j)
            sum -= row[j] * x[j];
        x[i] = sum;
    }
    for (int i = 0; i < size_; ++i)
        x[i] *= values_[i];
    for (int i = size_ - 1; i > 0; --i) {
        const double* column = values_.data() + upperOffset_ + offsets_[i];
        const double value = x[i];
        for (int j = i - 1; j >= firstColumns_[i]; --j)
            x[j] -= column[j] * value;
    }
}

} // namespace impetus::rigid
