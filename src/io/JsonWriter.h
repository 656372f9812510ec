#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

/// Human-readable JSON output that nlohmann::json cannot produce: one body per line, and shortest round-trip numbers.
namespace impetus::json {

using Members = std::vector<std::pair<std::string, std::string>>; ///< Keys, with values that are already JSON.
enum class Layout { SingleLine, MultiLine };

/// Returns `null` if `value` is empty or not finite.
std::string encodeNumber(std::optional<double> value);
std::string encodeInteger(unsigned long long value);
std::string encodeBoolean(bool value);
std::string encodeString(const std::string& text);
std::string encodeObject(const Members& members, Layout layout = Layout::SingleLine);
std::string encodeArray(const std::vector<std::string>& items, Layout layout = Layout::SingleLine);

/// An array of `encodeItem` of each of `items`.
template <typename Items, typename Encoder>
std::string encodeEach(const Items& items, Encoder encodeItem, Layout layout = Layout::SingleLine)
{
    return encodeArray({std::from_range, items | std::views::transform(encodeItem)}, layout);
}

/// Appends a member unless `text` is empty.
void appendOptionalString(Members& members, std::string key, const std::string& text);

} // namespace impetus::json
