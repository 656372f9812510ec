#pragma once

namespace impetus::astronomy {

// In SI units.
inline constexpr double gravitationalConstant = 6.6743e-11;
inline constexpr double day = 86'400;
inline constexpr double year = 365.25 * day;
inline constexpr double astronomicalUnit = 149'597'870'700;
inline constexpr double lightYear = 299'792'458 * year;
inline constexpr double earthSurfaceGravity = 9.81;
inline constexpr double earthMass = 5.9722e24;
inline constexpr double sunMass = 1.98841e30;

} // namespace impetus::astronomy
