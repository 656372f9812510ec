#pragma once

#include "model/Body.h"

#include <QColor>

namespace impetus {

/// The colours of the window, the scene and the charts.
struct Theme {
    QColor window;
    QColor background; ///< Of charts and input fields.
    QColor foreground;
    QColor secondaryForeground;
    QColor gridLine; ///< Grid lines and borders.
    QColor accent;
    QColor success;
    QColor error;
    QColor gradientTop;
    QColor gradientBottom;
    QColor floor;

    double minLineWidth = 1; ///< Pixels, for all but grid lines.

    static const Theme& getLightTheme();
    static const Theme& getDarkTheme();

    /// For exports: white backgrounds.
    static const Theme& getPrintTheme();

    /// For a projector: black on white, with high contrast and wide lines.
    static const Theme& getProjectorTheme();

    /// This theme's line width on a black background.
    const Theme& getSpaceTheme() const;

    /// Darkens or lightens `color` until its contrast ratio with `background` and the gradient reaches `minContrast`.
    QColor ensureContrast(QColor color, double minContrast = 3) const;
    QColor getColorOrForeground(std::optional<Rgb> color) const { return color ? ensureContrast(*color) : foreground; }
    /// `color` blended with `background`, for a reference run.
    QColor getFadedColor(std::optional<Rgb> color) const;
};

/// The dash pattern of reference run `index`, in the scene and in the charts.
inline Qt::PenStyle getReferenceRunPenStyle(int index)
{
    return static_cast<Qt::PenStyle>(Qt::DashLine + index);
}

QColor mixColors(const QColor& from, const QColor& to, float fraction);

inline QColor applyAlpha(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace impetus
