#pragma once

#include "physics/AabbTree.h"

#include <span>

namespace impetus::rigid {

/// The boxes of moving bodies, each of which changes at its own times. Boxes that have changed since the tree was
/// built are searched one by one.
class Broadphase {
public:
    explicit Broadphase(std::size_t count) : boxes_(count), isChanged_(count) {}

    /// An empty box overlaps nothing.
    void setBox(int index, const Aabb& box)
    {
        boxes_[index] = box;
        if (!isChanged_[index])
            changedIndices_.push_back(index);
        isChanged_[index] = true;
    }
    const Aabb& getBox(int index) const { return boxes_[index]; }

    /// The result is sorted, and valid until the next call.
    std::span<const int> findOverlaps(const Aabb& box);

private:
    void rebuildTree();

    std::vector<Aabb> boxes_;
    std::vector<bool> isChanged_;
    std::vector<int> changedIndices_;
    std::size_t scanCount_ = 0; ///< Of changed boxes, since the tree was built.
    AabbTree tree_{{}};
    std::vector<int> treeIndices_;
    std::vector<int> results_;
};

} // namespace impetus::rigid
