#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace impetus {

/// Case-insensitive ASCII comparison.
bool isSameName(std::string_view a, std::string_view b);

/// Returns the index of `name` in `knownNames`, ignoring case. Throws InputError with the nearest match if `name` is
/// unknown.
std::size_t findNameIndex(std::string_view name, const std::vector<std::string>& knownNames);

/// The one of `knownNames`, which must not be empty, that differs least from `name`. Truncated for a message.
std::string findNearestName(std::string_view name, const std::vector<std::string>& knownNames);

/// Truncates `input` to a length that can be quoted in a message.
std::string truncateForMessage(std::string_view input);

template <typename Items>
std::vector<std::string> collectIds(const Items& items)
{
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const auto& item : items)
        ids.push_back(item.id);
    return ids;
}

/// Returns the item whose `id` matches `name`. Throws InputError if there is none.
template <typename Items>
const auto& findById(const Items& items, std::string_view name)
{
    return items[findNameIndex(name, collectIds(items))];
}

} // namespace impetus
