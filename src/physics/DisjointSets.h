#pragma once

#include <numeric>
#include <vector>

namespace impetus {

/// Union–find over the indices from 0. The representative of a set is its least index.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::ranges::iota(parents_, 0); }

    void merge(int a, int b)
    {
        const int first = findRepresentative(a);
        const int second = findRepresentative(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

    /// For each index, the number of its set. Sets are numbered from 0 in the order of their representatives.
    std::vector<int> computeLabels() const
    {
        std::vector<int> labels(parents_.size());
        for (int i = 0, setCount = 0; i < std::ssize(labels); ++i)
            labels[i] = parents_[i] == i ? setCount++ : labels[parents_[i]];
        return labels;
    }

private:
    int findRepresentative(int index)
    {
        while (parents_[index] != index)
            index = parents_[index] = parents_[parents_[index]];
        return index;
    }

    std::vector<int> parents_;
};

} // namespace impetus
