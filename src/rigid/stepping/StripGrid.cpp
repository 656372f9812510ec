#include "rigid/stepping/StripGrid.h"

#include "physics/Cancellation.h"

#include <numeric>
#include <ranges>

namespace impetus::rigid {

std::vector<int> StripGrid::assign(std::span<const Aabb> boxes)
{
    constexpr double maxRelativeExtent = 3;
    bounds_ = {};
    double extentSum = 0;
    int filledCount = 0;
    for (const Aabb& box : boxes) {
        bounds_.expandToInclude(box);
        extentSum += box.x.empty() ? 0 : box.getMaxExtent();
        filledCount += box.x.empty() ? 0 : 1;
    }
    const double maxExtent = maxRelativeExtent * extentSum / std::max(filledCount, 1);
    const auto isRegular = [&](const Aabb& box) { return !box.x.empty() && box.getMaxExtent() <= maxExtent; };
    stripWidth_ = filledCount > 0 ? bounds_.x.getSpan() / filledCount : 1;
    maxHeight_ = 0;
    for (const Aabb& box : boxes | std::views::filter(isRegular)) {
        stripWidth_ = std::max(stripWidth_, box.x.getSpan());
        maxHeight_ = std::max(maxHeight_, box.y.getSpan());
    }
    const int stripCount = filledCount > 0 ? static_cast<int>(bounds_.x.getSpan() / stripWidth_) + 1 : 1;
    stripStarts_.resize(stripCount + 2);

    // A counting sort, with two more buckets for the large and the empty boxes.
    std::vector<int> buckets(boxes.size());
    std::vector<int> cursors(stripCount + 3);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        buckets[i] = isRegular(boxes[i]) ? findStrip(boxes[i].x.low) : boxes[i].x.empty() ? stripCount + 1 : stripCount;
        ++cursors[buckets[i] + 1];
    }
    largeCount_ = cursors[stripCount + 1];
    std::partial_sum(cursors.begin(), cursors.end(), cursors.begin());
    std::copy_n(cursors.begin(), stripCount + 1, stripStarts_.begin());
    stripStarts_.back() = stripStarts_[stripCount];
    std::vector<std::pair<double, int>> keys(boxes.size());
    for (int i = 0; i < std::ssize(boxes); ++i)
        keys[cursors[buckets[i]]++] = {boxes[i].y.low, i};
    CancelScope::runInParallel(
        stripCount, boxes.size() < 1000 ? stripCount : (stripCount + 3) / 4, [&](std::size_t strip) {
            std::ranges::stable_sort(
                std::span(keys).subspan(stripStarts_[strip], stripStarts_[strip + 1] - stripStarts_[strip]), {},
                &std::pair<double, int>::first);
        });

    const std::vector<int> order(std::from_range, keys | std::views::values);
    boxes_.assign_range(order | std::views::transform([&](int index) { return boxes[index]; }));
    largeTree_ = AabbTree({std::from_range, std::span(boxes_).subspan(stripStarts_.back(), largeCount_)});
    return order;
}

bool StripGrid::hasOverlap(const Aabb& box) const
{
    if (!bounds_.hasOverlap(box))
        return false;
    for (int strip = findStrip(box.x.low - stripWidth_); strip <= findStrip(box.x.high); ++strip) {
        const auto end = boxes_.begin() + stripStarts_[strip + 1];
        auto candidate = std::ranges::lower_bound(boxes_.begin() + stripStarts_[strip], end, box.y.low - maxHeight_, {},
                                                  [](const Aabb& other) { return other.y.low; });
        for (; candidate != end && candidate->y.low <= box.y.high; ++candidate) {
            if (candidate->hasOverlap(box))
                return true;
        }
    }
    return largeTree_.hasMatchingOverlap(box, [](std::size_t) { return true; });
}

} // namespace impetus::rigid
