#pragma once

#include "rigid/algebra/RowSet.h"
#include "rigid/algebra/SkylineMatrix.h"

namespace impetus::rigid {

/// The matrix J·M⁻¹·Gᵀ, which maps the rows' multipliers to their accelerations. Its rows are sorted by their last
/// body, so that its envelope is narrow if neighbouring bodies have close indices.
class DelassusMatrix {
public:
    /// Computes the sparsity pattern for the rows `indices`. The last `trailingCount` of them stay last.
    void analyse(const RowSet& rowSet, std::span<const int> indices, std::size_t trailingCount = 0);
    /// Computes the entries. `rowSet` has the structure that was analysed.
    void assemble(const RowSet& rowSet);

    /// The index in the RowSet of each row of the matrix.
    std::span<const int> getOrder() const { return order_; }
    SkylineMatrix& getMatrix() { return matrix_; }

private:
    struct Product {
        int jacobianTerm = 0;
        int responseTerm = 0;
        int entry = 0;
    };
    struct TermReference {
        int body = 0;
        int row = 0;
        int term = 0;
    };

    std::vector<int> order_;
    std::vector<Product> products_;
    SkylineMatrix matrix_;
    std::vector<std::pair<int, int>> sortKeys_;
    std::vector<TermReference> references_;
    std::vector<int> firstColumns_;
};

} // namespace impetus::rigid
