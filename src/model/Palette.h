#pragma once

#include "model/Body.h"

#include <array>

/// These colours contrast with white, and are pairwise distinguishable under all three types of dichromacy.
namespace impetus::palette {

inline constexpr Rgb blue = 0x0C5DFF;
inline constexpr Rgb orange = 0xE34D02;
inline constexpr Rgb green = 0x0D7B60;
inline constexpr Rgb pink = 0xB22C94;
inline constexpr Rgb amber = 0x826A31;
inline constexpr Rgb teal = 0x0C90C4;
inline constexpr Rgb violet = 0x8152CE;
inline constexpr Rgb red = 0xBA3051;
inline constexpr Rgb olive = 0x629424;
inline constexpr Rgb grey = 0x888592;

inline constexpr Rgb gold = 0xE8A800; ///< For stars only; not distinguishable as a curve colour.

inline constexpr std::array bodies{blue, orange, green, pink, amber, teal, violet, red, olive, grey};

} // namespace impetus::palette
