#include "io/Numbers.h"

#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "model/IdLookup.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>
#include <functional>
#include <ranges>

namespace impetus {
namespace {

/// Converts full-width digits and no-break spaces to ASCII, and 10² to 10^2, which must never be parsed as 102.
QString normalizeCharacters(QStringView text)
{
    static const QRegularExpression scriptDigitPattern("([⁰¹²³⁴-⁹₀-₉])");
    return text.toString().replace(scriptDigitPattern, "^\\1").normalized(QString::NormalizationForm_KC);
}

constexpr qsizetype maxNumberInputLength = 400;

std::string quoteInput(QStringView input)
{
    return truncateForMessage(input.left(maxNumberInputLength).trimmed().toString().toStdString());
}

Text describeNonNumber(QStringView input)
{
    return Text::tr("“%1” is not a number.").withArguments(quoteInput(input));
}

Text describeOverflow(QStringView input)
{
    return Text::tr("“%1” is too large or too small to compute with.").withArguments(quoteInput(input));
}

/// Maps the spellings of one unit, such as "m/s²", "m/s^2" and "m / s2", to the same string.
QString normalizeUnit(QStringView symbol)
{
    static const QRegularExpression decoration("[\\s^*·⋅]");
    return normalizeCharacters(symbol).remove(decoration).replace(u'−', u'-');
}

constexpr QStringView superscripts = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
constexpr QStringView superscriptSources = u"0123456789-";

QString replaceCharacters(QString text, QStringView from, QStringView to)
{
    for (const auto& [before, after] : std::views::zip(from, to))
        text.replace(before, after);
    return text;
}

/// Converts "2 × 10³¹", "2*10^31" and "2x10^31" to "2e31".
QString convertPowerOfTen(QString text)
{
    static const QRegularExpression power(R"((?<=[\d.,])\s*[×x*·⋅]\s*10(?:\^([-−+]?\d+)|(⁻?[⁰¹²³⁴-⁹]+)))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = power.match(text);
    return match.hasMatch() ? text.replace(match.capturedStart(), match.capturedLength(),
                                           u'e' + match.captured(1) +
                                               replaceCharacters(match.captured(2), superscripts, superscriptSources))
                            : text;
}

struct NumberWithUnit {
    double number = 0;
    QString unit; ///< Normalized. Empty if none was typed.
};

NumberWithUnit splitNumberAndUnit(QStringView input, GroupSeparator groupSeparator)
{
    static const QRegularExpression spaceSeparatorPattern(R"((?<=\d) (?=\d{3}(?!\d)))");
    // A unit starts with a digit only in "1/s".
    static const QRegularExpression parts(R"(^([+-]?[\d.,']++(?:[eE][+-]?\d++)?+)\s*+((?:[^\d.,^]|1/).*)?$)");
    static const QRegularExpression number(R"(^[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?$)");
    static const QRegularExpression groupedPattern(R"(^[+-]?[1-9]\d{0,2}([.,'])\d{3}([.,']\d+)*$)");

    const QString normalizedInput = input.size() > maxNumberInputLength
                                        ? QString()
                                        : normalizeCharacters(convertPowerOfTen(input.toString()))
                                              .trimmed()
                                              .replace(u'−', u'-')
                                              .remove(spaceSeparatorPattern);
    const QRegularExpressionMatch split = parts.match(normalizedInput);
    QString text = split.captured(1);
    const QRegularExpressionMatch groups = groupedPattern.match(text);
    const bool wellFormed = number.match(text).hasMatch();
    if (groups.hasMatch() && !wellFormed)
        throw InputError(Text::tr("Write “%1” without thousands separators.").withArguments(quoteInput(input)));
    if (groups.hasMatch() && groups.captured(1) == (groupSeparator == GroupSeparator::Comma ? u"," : u".")) {
        const QString separator = groups.captured(1);
        throw InputError(
            Text::tr("“%1” could mean two numbers. Write %2 or %3.")
                .withArguments(quoteInput(input), QString(text).remove(separator).toStdString(),
                               QString(text).replace(separator, separator == u"," ? "." : ",").toStdString()));
    }
    if (!wellFormed)
        throw InputError(describeNonNumber(input));
    bool isInRange = false;
    const double value = text.replace(u',', u'.').toDouble(&isInRange);
    if (!isInRange)
        throw InputError(describeOverflow(input));
    const QString unit = normalizeUnit(split.captured(2));
    if (unit.isEmpty() && split.hasCaptured(2))
        throw InputError(describeNonNumber(input));
    return {value, unit};
}

/// `getUnits` is called only if a unit was typed: a file can hold a million quoted numbers.
double parseWithUnit(QStringView input, GroupSeparator groupSeparator, double defaultSiFactor,
                     const std::function<std::vector<Unit>()>& getUnits)
{
    const auto [number, symbol] = splitNumberAndUnit(input, groupSeparator);
    double siFactor = defaultSiFactor;
    if (!symbol.isEmpty()) {
        const std::vector<Unit> units = getUnits();
        const auto unit = std::ranges::find(
            units, symbol, [](const Unit& candidate) { return normalizeUnit(toQString(candidate.symbol)); });
        if (unit == units.end()) {
            QStringList symbols;
            for (const Unit& candidate : units)
                symbols << toQString(candidate.symbol);
            symbols.removeDuplicates();
            throw InputError(symbols.contains("") ? describeNonNumber(input)
                                                  : Text::tr("“%1” is not a number with one of these units: %2.")
                                                        .withArguments(quoteInput(input), toText(symbols.join(", "))));
        }
        siFactor = unit->siFactor;
    }
    if (!std::isfinite(number * siFactor))
        throw InputError(describeOverflow(input));
    return siFactor == 1 ? number : roundToDigits(number * siFactor, 15); // 7 cm is 0.07, not 0.07000000000000001
}

QString localiseNumber(QString number)
{
    return number.replace(u'-', u'−').replace(u'.', getLocalGroupSeparator() == GroupSeparator::Point ? u',' : u'.');
}

QString formatSignificantDigits(double value, int digitCount, bool padded, Notation notation)
{
    const double rounded = roundToDigits(value, digitCount) + 0.0;
    if (rounded != 0 && !(std::abs(rounded) >= 1e-4 && std::abs(rounded) < 1e7)) {
        const QStringList parts =
            QString::number(rounded, 'e', padded ? digitCount - 1 : QLocale::FloatingPointShortest).split(u'e');
        if (parts.size() == 1) // not finite
            return parts[0];
        const int exponent = parts[1].toInt();
        return notation == Notation::Plain ? localiseNumber(parts[0] + u'e' + QString::number(exponent))
                                           : localiseNumber(parts[0]) + " × " + formatPowerOfTen(exponent);
    }
    const int magnitude = rounded == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(rounded))));
    return localiseNumber(QString::number(
        rounded, 'f', padded ? std::max(0, digitCount - 1 - magnitude) : QLocale::FloatingPointShortest));
}

} // namespace

GroupSeparator getLocalGroupSeparator()
{
    return QLocale().decimalPoint() == u"," ? GroupSeparator::Point : GroupSeparator::Comma;
}

double parseNumber(QStringView input, GroupSeparator groupSeparator)
{
    const NumberWithUnit parts = splitNumberAndUnit(input, groupSeparator);
    if (!parts.unit.isEmpty())
        throw InputError(describeNonNumber(input));
    return parts.number;
}

double parseQuantity(const QString& input, Quantity quantity, const Unit& displayUnit)
{
    return parseWithUnit(input, getLocalGroupSeparator(), displayUnit.siFactor,
                         [&] { return getAcceptedUnits(quantity); });
}

double parseValue(const ParamSpec& spec, const QString& input)
{
    if (spec.kind == ParamSpec::Kind::Boolean)
        return static_cast<double>(findNameIndex(input.toStdString(), {"false", "true"}));

    if (spec.kind == ParamSpec::Kind::Choice)
        return static_cast<double>(findNameIndex(input.toStdString(), collectIds(spec.choices)));
    // A file or an option means the same in every language.
    const auto getUntranslatedUnits = [&] {
        std::vector<Unit> units = getAcceptedUnits(spec.quantity);
        std::erase_if(units, [](const Unit& unit) {
            return std::holds_alternative<Text::TranslationKey>(unit.symbol.getContent());
        });
        return units;
    };
    return spec.validateValue(parseWithUnit(input, GroupSeparator::Comma, 1, getUntranslatedUnits));
}

QString formatNumber(double value, int digitCount, Notation notation)
{
    return formatSignificantDigits(value, digitCount, false, notation);
}

QString formatPaddedNumber(double value, int digitCount, Notation notation)
{
    return formatSignificantDigits(value, digitCount, true, notation);
}

QString formatPowerOfTen(int exponent)
{
    return "10" + replaceCharacters(QString::number(exponent), superscriptSources, superscripts);
}

QString formatFixed(double value, int decimalCount)
{
    return localiseNumber(
        QString::number(std::abs(value) * std::pow(10, decimalCount) < 0.5 ? 0 : value, 'f', decimalCount));
}

void appendRoundTripNumber(std::string& text, double value)
{
    std::array<char, 32> buffer{};
    text.append(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0).ptr);
}

} // namespace impetus
