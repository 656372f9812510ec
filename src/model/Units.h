#pragma once

#include "model/Text.h"

namespace impetus {

enum class Quantity {
    Dimensionless,
    Count,
    Length,
    Time,
    Mass,
    Speed,
    Acceleration,
    Energy,
    Momentum,
    AngularMomentum,
    Force,
    ForcePerLength,
    Pressure,
    Density,
    Rate,
    Angle,
    GravitationalConstant,
    AngularVelocity,
    Torque,
    MomentOfInertia,
    Damping,
    MassPerLength,
    Frequency,
};

struct Unit {
    Text symbol;
    double siFactor = 1; ///< The value of one unit in SI units.
};

/// The unit of files, of the command line and of the physics. It is SI, except that angles are in degrees.
std::string getSiSymbol(Quantity quantity);

/// A name for an axis whose curves have only their quantity in common.
Text getQuantityName(Quantity quantity);

/// The conventional display unit for a value of this `magnitude`.
Unit selectDisplayUnit(Quantity quantity, double magnitude);

/// Every input unit of `quantity`, by ascending `siFactor`. A unit with a translated symbol is also listed with its
/// English symbol.
std::vector<Unit> getAcceptedUnits(Quantity quantity);

/// Formats `value` with its display unit: "1.25 m".
Text formatQuantity(double value, Quantity quantity, int digitCount = 4);
Text formatQuantity(double value, const Unit& unit, int digitCount);

/// Like formatQuantity with trailing zeros, so that a changing value keeps a constant width.
Text formatPaddedQuantity(double value, Quantity quantity, int digitCount = 4);
Text formatPaddedQuantity(double value, const Unit& unit, int digitCount);

/// Rounds `value` to `digitCount` significant decimal digits.
double roundToDigits(double value, int digitCount);

/// The smallest value that is 1, 2 or 5 times a power of ten and at least `minStep`.
double roundUpStep(double minStep);

/// A heading for an axis or a column: "Height (m)".
Text formatLabelWithUnit(const Text& label, const Text& symbol);

} // namespace impetus
