#include "model/Units.h"

#include "physics/Astronomy.h"
#include "physics/Range.h"

#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

namespace impetus {
namespace {

struct QuantitySpec {
    Quantity quantity;
    std::string siSymbol;
    Text name = Text::tr("Value");
};

const QuantitySpec& getQuantitySpec(Quantity quantity)
{
    static const std::vector<QuantitySpec> specs{
        {Quantity::Dimensionless, ""},
        {Quantity::Count, ""},
        {Quantity::Length, "m", Text::tr("Position")},
        {Quantity::Time, "s", Text::tr("Time")},
        {Quantity::Mass, "kg", Text::tr("Mass")},
        {Quantity::Speed, "m/s", Text::tr("Velocity")},
        {Quantity::Acceleration, "m/s²", Text::tr("Acceleration")},
        {Quantity::Energy, "J", Text::tr("Energy")},
        {Quantity::Momentum, "kg·m/s", Text::tr("Momentum")},
        {Quantity::AngularMomentum, "kg·m²/s", Text::tr("Angular momentum")},
        {Quantity::Force, "N", Text::tr("Force")},
        {Quantity::ForcePerLength, "N/m"},
        {Quantity::Pressure, "Pa"},
        {Quantity::Density, "kg/m³"},
        {Quantity::Rate, "1/s"},
        {Quantity::Angle, "°", Text::tr("Angle")},
        {Quantity::GravitationalConstant, "N·m²/kg²"},
        {Quantity::AngularVelocity, "rad/s", Text::tr("Angular velocity")},
        {Quantity::Torque, "N·m", Text::tr("Torque")},
        {Quantity::MomentOfInertia, "kg·m²"},
        {Quantity::Damping, "N·s/m"},
        {Quantity::MassPerLength, "kg/m"},
        {Quantity::Frequency, "Hz"},
    };
    return *std::ranges::find(specs, quantity, &QuantitySpec::quantity);
}

struct UnitRange {
    Quantity quantity;
    double minMagnitude;
    double maxMagnitude;
    Unit unit;
};

/// The display units that replace SI, each with the magnitude range in which it applies.
const std::vector<UnitRange>& getUnitRanges()
{
    using namespace astronomy;
    static const std::vector<UnitRange> unitRanges{
        {Quantity::Length, 1e-7, 1e-4, {{"µm"}, 1e-6}},
        {Quantity::Length, 1e-4, 0.1, {{"mm"}, 1e-3}},
        {Quantity::Length, 1e4, 1e10, {{"km"}, 1e3}},
        {Quantity::Length, 1e10, lightYear, {Text::tr("AU"), astronomicalUnit}},
        {Quantity::Length, lightYear, infinity, {Text::tr("ly"), lightYear}},
        {Quantity::Time, 1e-7, 1e-4, {{"µs"}, 1e-6}},
        {Quantity::Time, 1e-4, 0.1, {{"ms"}, 1e-3}},
        {Quantity::Time, 2e4, 2 * day, {{"h"}, 3600}},
        {Quantity::Time, 2 * day, 1.9 * year, {Text::tr("days"), day}},
        {Quantity::Time, 1.9 * year, 1e6 * year, {Text::tr("years"), year}},
        {Quantity::Time, 1e6 * year, infinity, {Text::tr("Myr"), 1e6 * year}},
        {Quantity::Mass, 1e21, 1e29, {{"M⊕"}, earthMass}},
        {Quantity::Mass, 1e29, infinity, {{"M☉"}, sunMass}},
        {Quantity::Speed, 1e4, 1e9, {{"km/s"}, 1e3}},
        {Quantity::Pressure, 1e5, 1e13, {{"MPa"}, 1e6}},
    };
    return unitRanges;
}

struct UnitAliases {
    Quantity quantity;
    double siFactor;
    std::vector<std::string> symbols;
};

/// Units that are accepted as input but never displayed, and aliases of the display units.
const std::vector<UnitAliases>& getUnitAliases()
{
    using namespace astronomy;
    using std::numbers::pi;
    constexpr double parsec = 648'000 / pi * astronomicalUnit;
    constexpr double inch = 0.0254;
    constexpr double mile = 63'360 * inch;
    static const std::vector<UnitAliases> table{
        {Quantity::Dimensionless, 0.01, {"%"}},
        {Quantity::Length, 1e-9, {"nm"}},
        {Quantity::Length, 1e-6, {"um"}},
        {Quantity::Length, 0.01, {"cm"}},
        {Quantity::Length, 0.1, {"dm"}},
        {Quantity::Length, inch, {"in"}},
        {Quantity::Length, 12 * inch, {"ft"}},
        {Quantity::Length, mile, {"mi"}},
        {Quantity::Length, astronomicalUnit, {"AU", "au"}},
        {Quantity::Length, lightYear, {"ly"}},
        {Quantity::Length, parsec, {"pc"}},
        {Quantity::Length, 1e3 * parsec, {"kpc"}},
        {Quantity::Time, 1e-9, {"ns"}},
        {Quantity::Time, 1e-6, {"us"}},
        {Quantity::Time, 1, {"sec"}},
        {Quantity::Time, 60, {"min"}},
        {Quantity::Time, day, {"d", "day", "days"}},
        {Quantity::Time, year, {"a", "y", "yr", "year", "years"}},
        {Quantity::Time, 1e3 * year, {"kyr"}},
        {Quantity::Time, 1e6 * year, {"Myr"}},
        {Quantity::Time, 1e9 * year, {"Gyr"}},
        {Quantity::Mass, 1e-6, {"mg"}},
        {Quantity::Mass, 1e-3, {"g"}},
        {Quantity::Mass, 0.453'592'37, {"lb"}},
        {Quantity::Mass, 1e3, {"t"}},
        {Quantity::Mass, earthMass, {"Mearth"}},
        {Quantity::Mass, sunMass, {"Msun"}},
        {Quantity::Speed, 1e-3, {"mm/s"}},
        {Quantity::Speed, 0.01, {"cm/s"}},
        {Quantity::Speed, 1 / 3.6, {"km/h"}},
        {Quantity::Speed, 12 * inch, {"ft/s"}},
        {Quantity::Speed, mile / 3600, {"mph"}},
        {Quantity::Acceleration, 0.01, {"cm/s²"}},
        {Quantity::Acceleration, 12 * inch, {"ft/s²"}},
        {Quantity::Acceleration, 1, {"N/kg"}},
        {Quantity::Energy, 1e-3, {"mJ"}},
        {Quantity::Energy, 1e3, {"kJ"}},
        {Quantity::Energy, 1e6, {"MJ"}},
        {Quantity::Momentum, 1, {"N·s"}},
        {Quantity::AngularMomentum, 1, {"J·s"}},
        {Quantity::Force, 1e-3, {"mN"}},
        {Quantity::Force, 1e3, {"kN"}},
        {Quantity::ForcePerLength, 100, {"N/cm"}},
        {Quantity::ForcePerLength, 1e3, {"kN/m", "N/mm"}},
        {Quantity::Pressure, 1, {"N/m²"}},
        {Quantity::Pressure, 100, {"hPa"}},
        {Quantity::Pressure, 1e3, {"kPa"}},
        {Quantity::Pressure, 1e5, {"bar"}},
        {Quantity::Pressure, 1e6, {"N/mm²"}},
        {Quantity::Pressure, 1e9, {"GPa"}},
        {Quantity::Density, 1, {"g/L", "g/l"}},
        {Quantity::Density, 1e3, {"g/cm³", "g/mL", "g/ml", "kg/dm³", "kg/L", "kg/l"}},
        {Quantity::Rate, 1, {"/s", "s⁻¹"}},
        {Quantity::Angle, 1, {"deg"}},
        {Quantity::Angle, 180 / pi, {"rad"}},
        {Quantity::GravitationalConstant, 1, {"m³/(kg·s²)"}},
        {Quantity::AngularVelocity, pi / 180, {"°/s", "deg/s"}},
        {Quantity::AngularVelocity, pi / 30, {"rpm"}},
        {Quantity::Torque, 0.01, {"N·cm"}},
        {Quantity::MomentOfInertia, 1e-7, {"g·cm²"}},
        {Quantity::Damping, 1, {"kg/s"}},
        {Quantity::MassPerLength, 1, {"N·s²/m²"}},
        {Quantity::Frequency, 1, {"1/s"}},
        {Quantity::Frequency, 1e3, {"kHz"}},
    };
    return table;
}

std::vector<Unit> getInputOnlyUnits(Quantity quantity)
{
    std::vector<Unit> units;
    for (const UnitAliases& row : getUnitAliases()) {
        if (row.quantity != quantity)
            continue;
        for (const std::string& symbol : row.symbols)
            units.push_back({symbol, row.siFactor});
    }
    return units;
}

Text appendUnitSymbol(const Text& number, const Unit& unit)
{
    return unit.symbol.empty() ? number
                               : Text(unit.symbol == Text("°") ? "%1%2" : "%1 %2").withArguments(number, unit.symbol);
}

} // namespace

std::string getSiSymbol(Quantity quantity)
{
    return getQuantitySpec(quantity).siSymbol;
}

Text getQuantityName(Quantity quantity)
{
    return getQuantitySpec(quantity).name;
}

Unit selectDisplayUnit(Quantity quantity, double magnitude)
{
    for (const UnitRange& unitRange : getUnitRanges()) {
        if (unitRange.quantity == quantity && unitRange.minMagnitude <= std::abs(magnitude) &&
            std::abs(magnitude) < unitRange.maxMagnitude)
            return unitRange.unit;
    }
    return {getSiSymbol(quantity)};
}

std::vector<Unit> getAcceptedUnits(Quantity quantity)
{
    std::vector<Unit> units{{getSiSymbol(quantity)}};
    for (const UnitRange& unitRange : getUnitRanges()) {
        if (unitRange.quantity == quantity)
            units.push_back(unitRange.unit);
    }
    units.append_range(getInputOnlyUnits(quantity));
    std::ranges::stable_sort(units, {}, &Unit::siFactor);
    return units;
}

Text formatQuantity(double value, const Unit& unit, int digitCount)
{
    return appendUnitSymbol(Text(value / unit.siFactor, digitCount), unit);
}

Text formatPaddedQuantity(double value, const Unit& unit, int digitCount)
{
    return appendUnitSymbol(Text::fromPaddedNumber(value / unit.siFactor, digitCount), unit);
}

Text formatPaddedQuantity(double value, Quantity quantity, int digitCount)
{
    return formatPaddedQuantity(value, selectDisplayUnit(quantity, value), digitCount);
}

double roundToDigits(double value, int digitCount)
{
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific, digitCount - 1).ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

Text formatQuantity(double value, Quantity quantity, int digitCount)
{
    return formatQuantity(value, selectDisplayUnit(quantity, value), digitCount);
}

double roundUpStep(double minStep)
{
    const double decade = std::pow(10, std::floor(std::log10(minStep)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * decade >= minStep * (1 - 1e-9))
            return multiple * decade;
    }
    return 10 * decade;
}

Text formatLabelWithUnit(const Text& label, const Text& symbol)
{
    return symbol.empty() ? label : Text("%1 (%2)").withArguments(label, symbol);
}

} // namespace impetus
