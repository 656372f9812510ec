#pragma once

#include "physics/Range.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace impetus {

/// Indexed min-priority queue (tournament tree) of non-negative times. Ties resolve to the lowest index.
class EventQueue {
public:
    explicit EventQueue(std::size_t count)
        : leafCount_(std::bit_ceil(count)), minTimes_(2 * leafCount_, std::bit_cast<std::uint64_t>(infinity)),
          minIndices_(2 * leafCount_)
    {
    }

    double getEarliestTime() const { return std::bit_cast<double>(minTimes_[1]); }
    std::size_t getEarliestIndex() const { return minIndices_[1]; }

    /// Returns the earliest entry of the subtree at `depth` that contains `index`. That entry is likely to reach the
    /// root soon.
    std::size_t getEarliestIndexInSubtree(std::size_t index, int depth) const
    {
        return minIndices_[(leafCount_ + index) >> std::max(0, std::countr_zero(leafCount_) - depth)];
    }

    void prefetchEntry(std::size_t index) const
    {
        for (const std::size_t node : {leafCount_ + index, (leafCount_ + index) / 2, (leafCount_ + index) / 4}) {
            hwy::Prefetch(&minTimes_[node]);
            hwy::Prefetch(&minIndices_[node]);
        }
    }

    void setTime(std::size_t index, double time)
    {
        // Non-negative doubles sort like their bit patterns, and integers allow branchless selection.
        auto minTime = std::bit_cast<std::uint64_t>(time + 0.0);
        auto minIndex = static_cast<std::uint32_t>(index);
        for (std::size_t node = leafCount_ + index; node > 0; node /= 2) {
            minTimes_[node] = minTime;
            minIndices_[node] = minIndex;
            const std::uint64_t siblingTime = minTimes_[node ^ 1];
            const std::uint32_t siblingMask = -static_cast<std::uint32_t>(siblingTime < minTime + (node & 1));
            minIndex ^= (minIndex ^ minIndices_[node ^ 1]) & siblingMask;
            minTime = std::min(minTime, siblingTime);
        }
    }

private:
    std::size_t leafCount_;
    std::vector<std::uint64_t> minTimes_;
    std::vector<std::uint32_t> minIndices_;
};

} // namespace impetus
