#include "io/DataTable.h"
#include "model/DashboardCharts.h"
#include "run/History.h"
#include "run/Sweep.h"
#include "support/WorkshopScenes.h"

using namespace impetus;
using namespace impetus::test;

namespace {

Experiment parseFallingBall(const QByteArray& formulaMembers = R"("value": "y0 - drop", "until": "0.8")",
                            const QByteArray& definition = "drop = g * t^2 / 2")
{
    return parseWorkshopScene(R"("duration": 1, "charts": [{"y": "bodies.0.y"}],
        "bodies": [{"name": "ball", "shape": "ball", "mass": 1, "radius": 0.1, "y": 20}],
        "theory": {"variables": [{"symbol": "g", "property": "gravity", "max": 20}, {"symbol": "y0", "property": "bodies.0.y"}],
                   "definitions": [")" +
                              definition + R"("], "formulas": [{"observable": "bodies.0.y", )" + formulaMembers +
                              "}]}");
}

/// NaN where no theory is shown.
double findTheoreticalHeight(const Experiment& experiment, double time)
{
    return findObservable(experiment, "bodies.0.y").findTheoreticalValue(runUntil(experiment, time)).value_or(NAN);
}

Experiment saveAndReopen(const Experiment& experiment)
{
    return parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment})));
}

} // namespace

class TheoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testFormulaFollowsItsVariablesAndSurvivesSaving()
    {
        const Experiment experiment = copyWithValues(parseFallingBall(), {{"gravity", 4}, {"bodies.0.y", 7}});
        QCOMPARE(findTheoreticalHeight(experiment, 0.5), 6.5);
        QCOMPARE(findTheoreticalHeight(saveAndReopen(experiment), 0.5), 6.5);
        QVERIFY(findCheck(runUntil(experiment, 0.5), "bodies.0.y")->hasPassed());
    }

    void testWrongFormulaFailsItsCheck()
    {
        QVERIFY(
            !findCheck(runUntil(parseFallingBall(R"("value": "y0 - 1.001 * drop")"), 0.5), "bodies.0.y")->hasPassed());
    }

    void testTheoryIsHiddenOutsideItsIntervalAndCondition()
    {
        QVERIFY(std::isnan(findTheoreticalHeight(parseFallingBall(), 0.81)));
        QVERIFY(std::isnan(findTheoreticalHeight(parseFallingBall(R"("value": "y0", "from": "0.6")"), 0.5)));
        QVERIFY(std::isnan(findTheoreticalHeight(parseFallingBall(R"("value": "y0", "if": "g == 0")"), 0.5)));
        QVERIFY(std::isnan(findTheoreticalHeight(parseFallingBall("\"value\": \"sqrt(-g)\""), 0.5)));
    }

    void testTheoryEndsAtATimedEdit()
    {
        const Experiment experiment = copyWithTimedEdit(parseFallingBall(), 0.3, SetParameter{"gravity", 1});
        COMPARE_NEAR(findTheoreticalHeight(experiment, 0.2), 20 - 9.81 * 0.02, 1e-12);
        QVERIFY(std::isnan(findTheoreticalHeight(experiment, 0.4)));
    }

    void testTheoryIsHiddenInAnotherSceneButNotLost()
    {
        const Experiment original = parseFallingBall();
        const BodyDefinition obstacle{.mass = 1, .shape = Circle{0.1}, .position = {0, 19}};
        for (const Experiment& edited :
             {copyWithValues(original, {{"bodies.0.linear_drag", 1}}), copyWithValues(original, {{"gravity", 21}}),
              copyWithAppearance(copyWithInitialEdits(original, {AddBody{obstacle}}), BodyId{1}, {"obstacle"})}) {
            QVERIFY(std::isnan(findTheoreticalHeight(edited, 0.1)));
            const Experiment reopened = saveAndReopen(edited);
            QVERIFY(std::isnan(findTheoreticalHeight(reopened, 0.1)));
            QVERIFY(reopened.dashboard.theory == original.dashboard.theory);
        }
        const Experiment restored =
            copyWithValues(copyWithValues(original, {{"bodies.0.vy", 1}}), {{"bodies.0.vy", 0}});
        QCOMPARE(findTheoreticalHeight(restored, 0), 20.0);
    }

    void testInvalidFormulaIsRejected_data()
    {
        QTest::addColumn<QByteArray>("definition");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* definition, const char* message) {
            QTest::newRow(definition) << QByteArray(definition) << QString(message);
        };
        addRow("drop = y00 * t",
               "theory.definitions.0: The symbol “y00” is not defined. The nearest defined symbol is “y0”");
        addRow("drop = g * (t", "syntax error");
        addRow("drop = cosine(t)", "syntax error");
        addRow("drop =", "syntax error");
        addRow("drop = 0,5 * g", "decimal mark");
        addRow("drop = g = 3", "== to compare");
        addRow("g = 3", "“g” is already defined");
        addRow("2x = 3", "not a valid symbol");
        addRow("g * t", "must have the form");
        addRow("fall = 3", "theory.formulas.0: The symbol “drop”");
    }

    void testInvalidFormulaIsRejected()
    {
        QFETCH(QByteArray, definition);
        QFETCH(QString, expectedMessage);
        const QString message = captureErrorMessage([&] { parseFallingBall(R"("value": "drop")", definition); });
        QVERIFY2(message.contains(expectedMessage), qPrintable(message));
    }

    void testConditionMustNotDependOnTime()
    {
        QVERIFY(captureErrorMessage([] {
                    parseFallingBall(R"("value": "y0", "if": "drop < 1")");
                }).contains("depend on t"));
    }

    void testChartSweepAndTableHaveTheTheory()
    {
        const ExperimentPtr experiment = makeSharedExperiment(parseFallingBall());
        const Plot plot = computeHistory(experiment, 1, {}).createPlot(listDashboardCharts(*experiment).front());
        QCOMPARE(plot.series.size(), 2);
        QVERIFY(plot.series[1].isTheory);
        const Vec2 lastPoint = plot.series[1].points.back();
        COMPARE_NEAR(lastPoint.x, 0.8, 1e-3);
        COMPARE_NEAR(lastPoint.y, 20 - 9.81 * square(lastPoint.x) / 2, 1e-12);

        const std::vector<Sweep::Point> points = Sweep(*experiment, findPropertyPath(*experiment, "gravity"), 8, 24, 3,
                                                       findObservable(*experiment, "bodies.0.y"), 0.5)
                                                     .computePoints();
        QVERIFY(points[0].theoreticalValue == 19 && points[1].theoreticalValue == 18 && !points[2].theoreticalValue);

        const Table table = createDataTable(experiment, 1, 0.5, {.includesChartColumns = true});
        QCOMPARE(table.headings.back(), "y of ball (theory) (m)");
        std::vector<std::optional<double>> column;
        table.generateRows([&](Table::Row row) { column.push_back(row.back()); }, {});
        QVERIFY(column == (std::vector<std::optional<double>>{20, 20 - 9.81 / 8, std::nullopt}));
    }
};

IMPETUS_TEST(TheoryTest)
#include "TheoryTest.moc"
