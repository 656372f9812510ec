#pragma once

#include "model/ParamSpec.h"

#include <QString>

#include <string>

namespace impetus {

/// The character that could be a thousands separator in the input. In files and options it is the comma.
enum class GroupSeparator { Comma, Point };

/// The group separator of the default locale.
GroupSeparator getLocalGroupSeparator();

// The parsers accept a point or a comma as the decimal mark, and an exponent in either Notation. They throw InputError
// for any other syntax, and for ambiguous input such as 1,000.

/// Parses a number without a unit.
double parseNumber(QStringView input, GroupSeparator groupSeparator);

/// Parses the `input` of a GUI field, and returns SI units. A number without a unit suffix is in `displayUnit`.
double parseQuantity(const QString& input, Quantity quantity, const Unit& displayUnit);

/// Parses a parameter value from a file or an option: a choice id, true or false, or a number, which is in SI units
/// unless it has a unit suffix.
double parseValue(const ParamSpec& spec, const QString& input);

enum class Notation {
    Typeset, ///< 2 × 10³¹
    Plain,   ///< 2e31, for a terminal or a spreadsheet.
};

/// Formats `value` in the user's locale. The result is valid parser input.
QString formatNumber(double value, int digitCount, Notation notation = Notation::Typeset);

/// Like formatNumber, with trailing zeros.
QString formatPaddedNumber(double value, int digitCount, Notation notation = Notation::Typeset);
/// Returns "10³¹" for 31.
QString formatPowerOfTen(int exponent);
QString formatFixed(double value, int decimalCount);

/// Appends the shortest locale-independent digits that round-trip to `value`. Writes −0 as 0.
void appendRoundTripNumber(std::string& text, double value);

} // namespace impetus
