#include "rigid/algebra/DelassusMatrix.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace impetus::rigid {

void DelassusMatrix::analyse(const RowSet& rowSet, std::span<const int> indices, std::size_t trailingCount)
{
    sortKeys_.clear();
    for (const int index : indices) {
        int lastBody = 0;
        for (const Term& term : rowSet.getTerms(index))
            lastBody = std::max(lastBody, term.body);
        sortKeys_.emplace_back(lastBody, index);
    }
    std::sort(sortKeys_.begin(), sortKeys_.end() - trailingCount);
    std::sort(sortKeys_.end() - trailingCount, sortKeys_.end());
    order_.assign_range(sortKeys_ | std::views::values);

    references_.clear();
    for (int i = 0; i < std::ssize(order_); ++i) {
        for (int term = rowSet.rows[order_[i]].firstTerm; term < rowSet.rows[order_[i]].endTerm; ++term)
            references_.push_back({rowSet.terms[term].body, i, term});
    }
    std::ranges::sort(references_, {}, [](const TermReference& reference) {
        return std::tuple(reference.body, reference.row, reference.term);
    });
    auto groups = references_ |
                  std::views::chunk_by([](const TermReference& a, const TermReference& b) { return a.body == b.body; });
    firstColumns_.resize(order_.size());
    std::ranges::iota(firstColumns_, 0);
    for (const auto group : groups) {
        for (const TermReference& reference : group)
            firstColumns_[reference.row] = std::min(firstColumns_[reference.row], group.front().row);
    }
    matrix_.reset(firstColumns_, rowSet.isSymmetric);
    products_.clear();
    for (const auto group : groups) {
        for (const TermReference& a : group) {
            for (const TermReference& b : group) {
                if (a.row >= b.row || !rowSet.isSymmetric)
                    products_.push_back({a.term, b.term, matrix_.getEntryIndex(a.row, b.row)});
            }
        }
    }
}

void DelassusMatrix::assemble(const RowSet& rowSet)
{
    const std::span<double> values = matrix_.getValues();
    std::ranges::fill(values, 0);
    for (const Product& product : products_)
        values[product.entry] +=
            computePower(rowSet.terms[product.jacobianTerm].jacobian, rowSet.terms[product.responseTerm].response);
}

} // namespace impetus::rigid
