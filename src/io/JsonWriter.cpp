#include "io/JsonWriter.h"

#include "io/Numbers.h"

#include <nlohmann/json.hpp>

namespace impetus::json {
namespace {

std::string encodeContainer(char openingBracket, const std::vector<std::string>& items, char closingBracket,
                            Layout layout)
{
    const bool isMultiLine = layout == Layout::MultiLine && !items.empty();
    std::string text(1, openingBracket);
    for (const std::string& item : items) {
        const bool isFirst = &item == items.data();
        text += isFirst ? "" : ",";
        text += isMultiLine ? "\n  " : isFirst ? "" : " ";
        std::size_t offset = 0;
        for (std::size_t end = 0; (end = item.find('\n', offset)) != std::string::npos; offset = end + 1)
            text.append(item, offset, end - offset).append("\n  ");
        text.append(item, offset);
    }
    text += isMultiLine ? "\n" : "";
    text += closingBracket;
    return text;
}

} // namespace

std::string encodeNumber(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return "null";
    std::string text;
    appendRoundTripNumber(text, *value);
    return text;
}

std::string encodeInteger(unsigned long long value)
{
    return std::to_string(value);
}

std::string encodeBoolean(bool value)
{
    return value ? "true" : "false";
}

std::string encodeString(const std::string& text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void appendOptionalString(Members& members, std::string key, const std::string& text)
{
    if (!text.empty())
        members.emplace_back(std::move(key), encodeString(text));
}

std::string encodeObject(const Members& members, Layout layout)
{
    std::vector<std::string> items;
    items.reserve(members.size());
    for (const auto& [key, value] : members)
        items.emplace_back("\"").append(key).append("\": ").append(value);
    return encodeContainer('{', items, '}', layout);
}

std::string encodeArray(const std::vector<std::string>& items, Layout layout)
{
    return encodeContainer('[', items, ']', layout);
}

} // namespace impetus::json
