#include "rigid/geometry/Broadphase.h"

namespace impetus::rigid {

void Broadphase::rebuildTree()
{
    std::vector<Aabb> treeBoxes;
    treeIndices_.clear();
    for (int index = 0; index < std::ssize(boxes_); ++index) {
        if (!boxes_[index].x.empty()) {
            treeIndices_.push_back(index);
            treeBoxes.push_back(boxes_[index]);
        }
    }
    tree_ = AabbTree(treeBoxes);
    isChanged_.assign(boxes_.size(), false);
    changedIndices_.clear();
    scanCount_ = 0;
}

std::span<const int> Broadphase::findOverlaps(const Aabb& box)
{
    constexpr std::size_t scansPerBuiltBox = 60; // the ratio of the two costs
    scanCount_ += changedIndices_.size() > 32 ? changedIndices_.size() : 0;
    if (scanCount_ > scansPerBuiltBox * boxes_.size())
        rebuildTree();
    results_.clear();
    tree_.forEachOverlapping(box, [&](std::size_t item) {
        if (!isChanged_[treeIndices_[item]])
            results_.push_back(treeIndices_[item]);
    });
    for (const int index : changedIndices_) {
        if (boxes_[index].hasOverlap(box))
            results_.push_back(index);
    }
    std::ranges::sort(results_);
    return results_;
}

} // namespace impetus::rigid
