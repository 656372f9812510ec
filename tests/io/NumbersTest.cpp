#include "io/Numbers.h"

#include "io/MessageFormatter.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

class NumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void testBothDecimalSeparatorsParseInEveryLocale()
    {
        const std::vector<std::pair<QString, double>> cases{
            {"9.81", 9.81},     {"9,81", 9.81},   {" 9,81 ", 9.81},    {"1e-3", 0.001},
            {"1,5E+3", 1500},   {"0,125", 0.125}, {"0.125", 0.125},    {",5", 0.5},
            {"−2", -2},         {"+3.", 3},       {"12 000", 12000},   {"1234,567", 1234.567},
            {"９．８１", 9.81}, {"1,0000", 1},    {"9.81 m/s²", 9.81}, {"9,81m/s2", 9.81}};
        for (const char* language : {"en", "de"}) {
            QLocale::setDefault(QLocale(language));
            for (const auto& [input, value] : cases)
                QCOMPARE(parseQuantity(input, Quantity::Acceleration, {{"m/s²"}}), value);
        }
    }

    void testAmbiguousSeparatorIsRejected()
    {
        QVERIFY(captureErrorMessage([] { parseNumber(u"1,000", GroupSeparator::Comma); }).contains("1000 or 1.000"));
        QVERIFY(
            captureErrorMessage([] { parseNumber(u"-12.500", GroupSeparator::Point); }).contains("-12500 or -12,500"));
        QCOMPARE(parseNumber(u"1.250", GroupSeparator::Comma), 1.25);
        QCOMPARE(parseNumber(u"1,250", GroupSeparator::Point), 1.25);
        QVERIFY(captureErrorMessage([] { parseNumber(u"1,000.5", GroupSeparator::Comma); }).contains("thousands"));
    }

    void testNonNumericInputIsRejected()
    {
        for (const QString input : {"", "nan", "inf", "1e999", "0x10", "1..2", "1 2", "e5", "5 kg", "5 MM", "m",
                                    "5 m m m m", "5 *", "1/3", "10²", "2³ m"})
            QVERIFY2(!captureErrorMessage([&] { parseQuantity(input, Quantity::Length, {{"m"}}); }).isEmpty(),
                     qPrintable(input));
    }

    void testUnitsAreConvertedInFieldsAndOptions()
    {
        struct Case {
            const char* input;
            Quantity quantity;
            double expected;
        };
        for (const auto& [input, quantity, expected] : std::vector<Case>{{"75 cm", Quantity::Length, 0.75},
                                                                         {"7cm", Quantity::Length, 0.07},
                                                                         {"1 AU", Quantity::Length, 149'597'870'700},
                                                                         {"2,5 µm", Quantity::Length, 2.5e-6},
                                                                         {"2.5 μm", Quantity::Length, 2.5e-6},
                                                                         {"6 ft", Quantity::Length, 1.8288},
                                                                         {"125 g", Quantity::Mass, 0.125},
                                                                         {"1e3 t", Quantity::Mass, 1e6},
                                                                         {"500 ms", Quantity::Time, 0.5},
                                                                         {"365 d", Quantity::Time, 31'536'000},
                                                                         {"2 years", Quantity::Time, 63'115'200},
                                                                         {"90 km/h", Quantity::Speed, 25},
                                                                         {"981 cm / s^2", Quantity::Acceleration, 9.81},
                                                                         {"200 GPa", Quantity::Pressure, 2e11},
                                                                         {"7.85 g/cm3", Quantity::Density, 7850},
                                                                         {"0.51/s", Quantity::Rate, 0.51},
                                                                         {"0.5 1/s", Quantity::Rate, 0.5},
                                                                         {"2 s^-1", Quantity::Rate, 2},
                                                                         {"-30°", Quantity::Angle, -30},
                                                                         {"80 %", Quantity::Dimensionless, 0.8}}) {
            COMPARE_NEAR(parseValue({.quantity = quantity, .validRange = {-infinity, infinity}}, input), expected, 0);
            COMPARE_NEAR(parseQuantity(input, quantity, {{"shown"}, 1000}), expected, 0);
        }
        QVERIFY(captureErrorMessage([] { parseQuantity("5 kg", Quantity::Length, {{"m"}}); }).contains("mm, cm"));
        QVERIFY(
            captureErrorMessage([] { parseQuantity("1,000 cm", Quantity::Length, {{"m"}}); }).contains("two numbers"));
    }

    void testUnitConversionOverflowIsRejected()
    {
        for (const QString input : {"8,53e305", "-1e300 ly"})
            QVERIFY(captureErrorMessage([&] {
                        parseQuantity(input, Quantity::Length, {{"km"}, 1000});
                    }).contains("too large"));
    }

    void testFormatAndParseRoundTrip()
    {
        TestRandom random(3);
        for (const char* language : {"en", "de", "fr"}) {
            QLocale::setDefault(QLocale(language));
            for (int i = 0; i < 2000; ++i) {
                const double value = (i % 2 == 0 ? 1 : -1) * random.generateLogUniform(1e-8, 1e10);
                COMPARE_NEAR(parseNumber(formatNumber(value, 4), getLocalGroupSeparator()) / value, 1, 5e-4);
            }
        }
    }

    void testFormattingUsesLocale()
    {
        QCOMPARE(formatNumber(-0.0, 4), "0");
        QCOMPARE(formatNumber(200000, 4), "200000");
        QLocale::setDefault(QLocale("de"));
        QCOMPARE(formatNumber(9.81, 4), "9,81");
        QCOMPARE(formatNumber(-1.5e-9, 4), "−1,5 × 10⁻⁹");
        QCOMPARE(formatNumber(-1.5e-9, 4, Notation::Plain), "−1,5e−9");
    }

    void testPowersOfTenParseAndRoundTrip()
    {
        for (const QString input : {"2 × 10³¹", "2×10^31", "2*10^31", "2 x 10^+31", "2,0·10³¹", "2e31"})
            QCOMPARE(parseNumber(input, GroupSeparator::Comma), 2e31);
        QCOMPARE(parseQuantity("−1.5 × 10⁻³ km", Quantity::Length, {{"m"}}), -1.5);
        for (const QString input : {"10³", "2 × 10", "2 × 10³ × 10³", "× 10³"})
            QVERIFY2(!captureErrorMessage([&] { parseNumber(input, GroupSeparator::Comma); }).isEmpty(),
                     qPrintable(input));
        TestRandom random(16);
        for (int i = 0; i < 1000; ++i) {
            const double value = roundToDigits(random.generateLogUniform(1e-200, 1e200), 6);
            QCOMPARE(parseNumber(formatNumber(value, 6), GroupSeparator::Comma), value);
        }
    }

    void testPlaceholderInArgumentIsNotExpanded()
    {
        QCOMPARE(toQString(Text("%1 and %2").withArguments("100%2", "b")), "100%2 and b");
    }
};

IMPETUS_TEST(NumbersTest)
#include "NumbersTest.moc"
