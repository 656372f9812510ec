#pragma once

#include "physics/AabbTree.h"

#include <array>
#include <span>
#include <utility>

namespace impetus::rigid {

/// Finds the overlapping pairs among boxes of similar size, by sorting them into vertical strips and sweeping each
/// upwards. Much larger boxes go into a tree.
class StripGrid {
public:
    /// Sorts the boxes, and returns the former index of each. All other indices are in the new order: strip by strip,
    /// then the large boxes, then the empty ones.
    std::vector<int> assign(std::span<const Aabb> boxes);

    const Aabb& getBox(int index) const { return boxes_[index]; }
    const Aabb& getBounds() const { return bounds_; }
    int getStripCount() const { return static_cast<int>(stripStarts_.size()) - 2; }
    /// `strip` may be the count, for the first large box.
    int getStripStart(int strip) const { return stripStarts_[strip]; }

    /// Calls visit(a, b) for each pair within `strip`, or with `isAcross`, for each between it and the next.
    template <typename Visitor>
    void forEachPairInStrip(int strip, bool isAcross, Visitor visit) const
    {
        const int end = stripStarts_[strip + (isAcross ? 2 : 1)];
        // The pairs are buffered, because a branch on each overlap would be unpredictable.
        std::array<std::pair<int, int>, 256> pairs;
        std::size_t count = 0;
        const auto flush = [&] {
            for (const auto [a, b] : std::span(pairs).first(std::exchange(count, 0)))
                visit(a, b);
        };
        for (int a = stripStarts_[strip], first = stripStarts_[strip + 1]; a < stripStarts_[strip + 1]; ++a) {
            const Aabb& box = boxes_[a];
            while (isAcross && first < end && boxes_[first].y.high < box.y.low)
                ++first;
            for (int b = isAcross ? first : a + 1; b < end && boxes_[b].y.low <= box.y.high; ++b) {
                const Aabb& other = boxes_[b];
                pairs[count] = {a, b};
                count += std::max({other.x.low - box.x.high, box.x.low - other.x.high, box.y.low - other.y.high}) <= 0
                             ? 1
                             : 0;
                if (count == pairs.size())
                    flush();
            }
        }
        flush();
    }

    template <typename Visitor>
    void forEachPairWithLargeBox(Visitor visit) const
    {
        const int firstLarge = stripStarts_.back();
        for (int a = 0; largeCount_ > 0 && a < firstLarge + largeCount_; ++a) {
            largeTree_.forEachOverlapping(boxes_[a], [&](std::size_t item) {
                if (const int b = firstLarge + static_cast<int>(item); a < b)
                    visit(a, b);
            });
        }
    }

    bool hasOverlap(const Aabb& box) const;

private:
    int findStrip(double x) const
    {
        return static_cast<int>(std::clamp((x - bounds_.x.low) / stripWidth_, 0.0, getStripCount() - 1.0));
    }

    std::vector<Aabb> boxes_;
    Aabb bounds_;
    double stripWidth_ = 1;
    double maxHeight_ = 0;
    std::vector<int> stripStarts_{0, 0, 0}; ///< Ends with an empty strip.
    int largeCount_ = 0;
    AabbTree largeTree_{{}};
};

} // namespace impetus::rigid
