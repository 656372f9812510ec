#include "render/Theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace impetus {

namespace {

/// WCAG 2 relative luminance, plus the 0.05 flare term of the contrast ratio.
double computeLuminance(const QColor& color)
{
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level)
            table[level] = level <= 10 ? level / 255.0 / 12.92 : std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
        return table;
    }();
    return 0.05 + 0.2126 * linear[color.red()] + 0.7152 * linear[color.green()] + 0.0722 * linear[color.blue()];
}

} // namespace

QColor mixColors(const QColor& from, const QColor& to, float fraction)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), fraction),
                            std::lerp(from.greenF(), to.greenF(), fraction),
                            std::lerp(from.blueF(), to.blueF(), fraction));
}

QColor Theme::ensureContrast(QColor color, double minContrast) const
{
    constexpr int stepCount = 20;
    const auto [minLuminance, maxLuminance] =
        std::minmax({computeLuminance(background), computeLuminance(gradientTop), computeLuminance(gradientBottom)});
    const bool isDarkTheme = computeLuminance(foreground) > maxLuminance;
    QColor adjusted = color;
    for (int i = 1; i <= stepCount && (isDarkTheme ? computeLuminance(adjusted) / maxLuminance
                                                   : minLuminance / computeLuminance(adjusted)) < minContrast;
         ++i)
        adjusted = mixColors(color, isDarkTheme ? Qt::white : Qt::black, static_cast<float>(i) / stepCount).rgb();
    adjusted.setAlpha(color.alpha());
    return adjusted;
}

QColor Theme::getFadedColor(std::optional<Rgb> color) const
{
    return ensureContrast(mixColors(getColorOrForeground(color), background, 0.5F).rgb());
}

const Theme& Theme::getLightTheme()
{
    static const Theme theme{.window = 0xF1F3F6,
                             .background = 0xFFFFFF,
                             .foreground = 0x1D2530,
                             .secondaryForeground = 0x59636F,
                             .gridLine = 0xDCE1E7,
                             .accent = 0x1F6BC0,
                             .success = 0x0B7A4B,
                             .error = 0xC22B3C,
                             .gradientTop = 0xE3EEFA,
                             .gradientBottom = 0xFBFDFF,
                             .floor = 0xD9CFC0};
    return theme;
}

const Theme& Theme::getDarkTheme()
{
    static const Theme theme{.window = 0x262B33,
                             .background = 0x191D23,
                             .foreground = 0xE7EBF0,
                             .secondaryForeground = 0xA3ADB9,
                             .gridLine = 0x39404A,
                             .accent = 0x66ABF5,
                             .success = 0x55CF98,
                             .error = 0xFF8A94,
                             .gradientTop = 0x0F1319,
                             .gradientBottom = 0x1B222C,
                             .floor = 0x3D3A37};
    return theme;
}

const Theme& Theme::getProjectorTheme()
{
    static const Theme theme = [] {
        Theme highContrast = getPrintTheme();
        highContrast.foreground = Qt::black;
        highContrast.secondaryForeground = 0x1D2530;
        highContrast.minLineWidth = 3;
        highContrast.gridLine = 0xB4BCC6;
        return highContrast;
    }();
    return theme;
}

const Theme& Theme::getSpaceTheme() const
{
    const auto createTheme = [](double lineWidth) {
        Theme space = getDarkTheme();
        space.window = 0x151A24;
        space.background = space.gradientTop = space.gradientBottom = 0x05070D;
        space.secondaryForeground = 0xB9C3D0;
        space.minLineWidth = lineWidth;
        return space;
    };
    static const Theme theme = createTheme(1);
    static const Theme projectorTheme = createTheme(getProjectorTheme().minLineWidth);
    return minLineWidth > 1 ? projectorTheme : theme;
}

const Theme& Theme::getPrintTheme()
{
    static const Theme theme = [] {
        Theme printTheme = getLightTheme();
        printTheme.window = printTheme.gradientTop = printTheme.gradientBottom = Qt::white;
        return printTheme;
    }();
    return theme;
}

} // namespace impetus
