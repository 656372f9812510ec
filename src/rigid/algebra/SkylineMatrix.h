#pragma once

#include <span>
#include <vector>

namespace impetus::rigid {

/// A square matrix that stores each row, and each column, from its first non-zero entry to the diagonal. Factorisation
/// fills nothing outside that envelope, so a chain of bodies takes linear time.
class SkylineMatrix {
public:
    /// `firstColumns[i]` is the first stored index of row and column i. All entries become 0.
    void reset(std::span<const int> firstColumns, bool isSymmetric);
    /// Copies the rows and columns `indices` of `source`, which ascend.
    void assignSubmatrix(const SkylineMatrix& source, std::span<const int> indices);

    int getSize() const { return size_; }
    std::span<double> getValues() { return values_; }
    /// The index of an entry in `getValues()`. A symmetric matrix stores an entry and its transpose once.
    int getEntryIndex(int row, int column) const
    {
        return row == column ? row : row > column ? offsets_[row] + column : upperOffset_ + offsets_[column] + row;
    }
    double getDiagonal(int index) const { return values_[index]; }

    /// Adds the product with `x` to `product`, and the magnitudes of its terms to `magnitudes`.
    void addProduct(std::span<const double> x, std::span<double> product, std::span<double> magnitudes) const;

    /// Replaces the entries by LDU factors, without pivoting, after scaling the diagonal by 1 + `regularisation`. A row
    /// whose pivot is at most `minPivot` times its diagonal entry is dependent, and its unknown will be 0.
    void factorise(double regularisation, double minPivot);
    /// Of the magnitude, after `factorise`.
    double computeLogDeterminant() const;
    bool isDependent(int index) const { return values_[index] == 0; }
    /// Replaces the right-hand side `x` by the solution.
    void solve(std::span<double> x) const;

private:
    void layOut(bool isSymmetric);
    template <bool IsSymmetric>
    void factoriseRows(double regularisation, double minPivot);

    int size_ = 0;
    int upperOffset_ = 0; ///< 0 for a symmetric matrix.
    std::vector<int> firstColumns_;
    std::vector<int> offsets_;   ///< At which column 0 of each row would be stored.
    std::vector<double> values_; ///< The diagonal, the rows of the lower triangle, and the columns of the upper.
};

} // namespace impetus::rigid
