#include "model/IdLookup.h"

#include "model/Error.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace impetus {
namespace {

bool isSameLetter(char a, char b)
{
    const auto toLowerCase = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return toLowerCase(a) == toLowerCase(b);
}

/// The case-insensitive Levenshtein distance.
std::size_t computeEditDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t substitutionCost = diagonal + (isSameLetter(letter, b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({substitutionCost, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view trimWhitespace(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

} // namespace

bool isSameName(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, isSameLetter);
}

std::string truncateForMessage(std::string_view input)
{
    std::size_t size = 60;
    if (input.size() <= size)
        return std::string(input);
    while (size > 0 && (input[size] & 0xC0) == 0x80) // UTF-8 continuation byte
        --size;
    return std::string(input.substr(0, size)) + "…";
}

std::string findNearestName(std::string_view name, const std::vector<std::string>& knownNames)
{
    const std::string input = truncateForMessage(name);
    std::vector<std::size_t> distances;
    distances.reserve(knownNames.size());
    for (const std::string& knownName : knownNames)
        distances.push_back(computeEditDistance(input, truncateForMessage(knownName)));
    return truncateForMessage(knownNames[std::ranges::min_element(distances) - distances.begin()]);
}

std::size_t findNameIndex(std::string_view name, const std::vector<std::string>& knownNames)
{
    name = trimWhitespace(name);
    for (std::size_t i = 0; i < knownNames.size(); ++i) {
        if (isSameName(name, knownNames[i]))
            return i;
    }

    std::string nameList;
    for (const std::string& id : knownNames)
        nameList += (nameList.empty() ? "" : ", ") + id;
    throw InputError(Text::tr("“%1” is not known. The nearest is “%2”; the whole list is: %3.")
                         .withArguments(truncateForMessage(name), findNearestName(name, knownNames), nameList));
}

} // namespace impetus
