#include "physics/AabbTree.h"

#include <span>

namespace impetus {

AabbTree::AabbTree(const std::vector<Aabb>& boxes)
{
    items_.reserve(boxes.size());
    for (const Aabb& box : boxes)
        items_.push_back({box, items_.size()});
    buildSubtree(0, static_cast<std::uint32_t>(items_.size()));
}

void AabbTree::buildSubtree(std::uint32_t first, std::uint32_t last)
{
    constexpr std::uint32_t maxLeafItemCount = 8;
    const std::span<Item> nodeItems = std::span(items_).subspan(first, last - first);
    const std::size_t nodeIndex = nodes_.size();
    Aabb box;
    for (const Item& item : nodeItems)
        box.expandToInclude(item.box);
    if (nodeItems.size() <= maxLeafItemCount) {
        nodes_.push_back({box, first, last, nodeIndex + 1});
        return;
    }
    nodes_.push_back({box});
    const Range Aabb::* axis = box.x.getSpan() > box.y.getSpan() ? &Aabb::x : &Aabb::y;
    const std::uint32_t halfCount = (last - first) / 2;
    std::ranges::nth_element(nodeItems, nodeItems.begin() + halfCount, {},
                             [&](const Item& item) { return (item.box.*axis).getMidpoint(); });
    buildSubtree(first, first + halfCount);
    buildSubtree(first + halfCount, last);
    nodes_[nodeIndex].skipIndex = nodes_.size();
}

} // namespace impetus
