#include "render/Ticks.h"

#include "io/Numbers.h"

namespace impetus {

std::vector<double> findMultiples(Range range, double step)
{
    constexpr double tolerance = 1e-6;
    const double first = std::ceil(range.low / step - tolerance);
    const double count = std::min(1000.0, std::floor(range.high / step + tolerance) - first + 1);
    std::vector<double> values(count > 0 ? static_cast<std::size_t>(count) : 0);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = (first + i) * step;
    return values;
}

QString formatTickLabel(double value, double step)
{
    const double digits = std::ceil(std::log10(std::abs(value) / step + 1)) + 1;
    return formatNumber(value, std::clamp(static_cast<int>(digits), 1, 15));
}

} // namespace impetus
