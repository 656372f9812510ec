#pragma once

#include "physics/Range.h"

#include <cstdint>
#include <vector>

namespace impetus {

/// Static bounding-volume hierarchy. Overlap queries take logarithmic time for any distribution of box sizes and
/// positions.
class AabbTree {
public:
    explicit AabbTree(const std::vector<Aabb>& boxes);

    /// Whether predicate(index) is true for any stored box that overlaps `box`. Stops at the first match.
    template <typename Predicate>
    bool hasMatchingOverlap(const Aabb& box, Predicate predicate) const
    {
        for (std::size_t nodeIndex = 0; nodeIndex < nodes_.size();) {
            const Node& node = nodes_[nodeIndex];
            const bool isOverlapping = node.box.hasOverlap(box);
            for (std::uint32_t i = node.first; isOverlapping && i < node.last; ++i) {
                if (items_[i].box.hasOverlap(box) && predicate(items_[i].index))
                    return true;
            }
            nodeIndex = isOverlapping ? nodeIndex + 1 : node.skipIndex;
        }
        return false;
    }

    /// Calls visitor(index) for each stored box that overlaps `box`.
    template <typename Visitor>
    void forEachOverlapping(const Aabb& box, Visitor visitor) const
    {
        hasMatchingOverlap(box, [&](std::size_t index) {
            visitor(index);
            return false;
        });
    }

    /// Calls visitor(a, b), with a < b, for each pair of stored boxes that overlap.
    template <typename Visitor>
    void forEachPair(Visitor visitor) const
    {
        for (const Item& item : items_) {
            forEachOverlapping(item.box, [&](std::size_t otherIndex) {
                if (item.index < otherIndex)
                    visitor(item.index, otherIndex);
            });
        }
    }

private:
    struct Item {
        Aabb box;
        std::size_t index = 0;
    };

    /// Nodes are stored in depth-first pre-order.
    struct Node {
        Aabb box;
        std::uint32_t first = 0; ///< Only a leaf has items.
        std::uint32_t last = 0;
        std::size_t skipIndex = 0; ///< Index of the first node after this subtree.
    };

    void buildSubtree(std::uint32_t first, std::uint32_t last);

    std::vector<Item> items_;
    std::vector<Node> nodes_;
};

} // namespace impetus
