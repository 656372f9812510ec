// Invariant: an input is either rejected or parses to a finite value that round-trips through formatNumber. If both
// group separators accept the input, they give the same value.

#include "io/Numbers.h"
#include "model/Error.h"

#include <cmath>
#include <functional>

using namespace impetus;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QString input = QString::fromUtf8(data, static_cast<qsizetype>(size));
    const auto tryParse = [](const std::function<double()>& parseInput) -> std::optional<double> {
        try {
            return parseInput();
        } catch (const InputError&) {
            return std::nullopt;
        }
    };
    const std::optional<double> english = tryParse([&] { return parseNumber(input, GroupSeparator::Comma); });
    const std::optional<double> german = tryParse([&] { return parseNumber(input, GroupSeparator::Point); });
    const std::optional<double> length =
        tryParse([&] { return parseQuantity(input, Quantity::Length, {{"km"}, 1000}); });
    if (english && german && english != german)
        std::abort();
    for (const std::optional<double>& value : {english, german, length}) {
        if (value && (!std::isfinite(*value) ||
                      tryParse([&] { return parseNumber(formatNumber(*value, 17), GroupSeparator::Comma); }) != value))
            std::abort();
    }
    return 0;
}
