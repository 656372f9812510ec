#pragma once

#include <algorithm>
#include <ranges>

namespace impetus {

/// Returns the item with `id` in `items`, which are sorted by id, or null.
template <typename Items, typename Id>
auto* findSortedById(Items& items, Id id)
{
    const auto item = std::ranges::lower_bound(items, id, {}, &std::ranges::range_value_t<Items>::id);
    return item != items.end() && item->id == id ? &*item : nullptr;
}

} // namespace impetus
