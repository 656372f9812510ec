#include "model/DashboardCharts.h"
#include "model/IdLookup.h"
#include "support/Experiments.h"

#include <QJsonObject>

using namespace impetus;
using namespace impetus::test;

namespace {

QByteArray makeDashboardFile(const QByteArray& members)
{
    return R"({"format": 2, "lab": "box", "bodies": [{"mass": 1, "radius": 0.1, "x": 1, "y": 1, "vx": 1}], )" +
           members + "}";
}

} // namespace

class DashboardFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testFormat1GetsItsLabsDashboard()
    {
        for (const char* id : {"stack", "cradle", "box", "forces", "gravity"}) {
            const Lab* lab = &findLab(getAllLabs(), id);
            const QByteArray bytes =
                readFileBytes(SOURCE_DIRECTORY "/tests/saved/format-1/" + QString::fromStdString(lab->id) + ".json");
            const ExperimentDocument document = parseExperiment(bytes, getAllLabs());
            const QByteArray saved = QByteArray::fromStdString(serialiseDocument(document));
            QCOMPARE(QJsonDocument::fromJson(saved)["format"].toInt(), 2);
            QVERIFY(parseExperiment(saved, getAllLabs()) == document);
            QCOMPARE(document.experiment.dashboard.charts.size(), lab->charts.size());
            QCOMPARE(document.experiment.dashboard.controls.size(), lab->defaultControlIds.size());
        }
    }

    void testMigrationInfersWhatFormat1LeftOut()
    {
        const Experiment stack = parseTestExperiment(
            R"({"format": 1, "lab": "stack", "bodies": [{"name": "Basketball", "mass": 0.6, "radius": 0.12}, {"name": "Egg", "mass": 0.06, "radius": 0.02}]})");
        QVERIFY(stack.appearances[0].texture == Texture::Basketball && stack.appearances[1].texture == Texture::None);
        QVERIFY(!stack.hasGeneratedBodies);

        // Format 1 listed generated bodies like any others.
        QJsonObject swarm =
            QJsonDocument::fromJson(QByteArray::fromStdString(serialiseDocument({loadTestExperiment("gravity/swarm")})))
                .object();
        swarm.remove("generated");
        QVERIFY(!parseTestExperiment(QJsonDocument(swarm).toJson()).hasGeneratedBodies);
        swarm["format"] = 1;
        QVERIFY(parseTestExperiment(QJsonDocument(swarm).toJson()).hasGeneratedBodies);
    }

    void testEntriesAreReadInEveryFormAndRoundTrip()
    {
        const Experiment experiment = parseTestExperiment(makeDashboardFile(R"(
            "Controls": ["GRAVITY", {"property": "bodies.0.Speed", "label": "v", "min": "36 km/h", "max": "20,5", "logarithmic": true}],
            "charts": ["Energy", {"y": "bodies.0.x", "x": "time"}, {"id": "Own", "y": ["range", {"observable": "energy.total", "label": "E"}], "x": "bodies.0.y"}],
            "readouts": [], "layers": ["Energy_Bars"])"));
        const Dashboard& dashboard = experiment.dashboard;
        QCOMPARE(dashboard.controls[1].sliderRange, (Range{10, 20.5}));
        QCOMPARE(collectIds(dashboard.charts), (std::vector<std::string>{"energy", "chart_1", "own"}));
        QVERIFY(!dashboard.charts[1].xObservable && dashboard.readouts.empty());
        QCOMPARE(createChartSpec(experiment, dashboard.charts[2]).secondaryY->quantity, Quantity::Energy);
        QVERIFY(parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment}))) == experiment);
    }

    void testInvalidEntryIsRejectedWithItsPath_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* members, const char* message) {
            QTest::newRow(message) << QByteArray(members) << QString(message);
        };
        addRow(R"("controls": ["gravty"])", "controls.0: “gravty” is not known. The nearest is “gravity”");
        addRow(R"("controls": ["bodies.1.mass"])", "controls.0: There is no bodies.1");
        addRow(R"("controls": ["gravity", "Gravity"])", "controls: “gravity” is given twice");
        addRow(R"("controls": [{"property": "gravity", "min": 1}])", "controls.0.max: This is missing");
        addRow(R"("controls": [{"property": "gravity", "min": 2, "max": 2}])", "minimum (2 m/s²) must be less");
        addRow(R"("controls": [{"property": "gravity", "min": 0, "max": 301}])",
               "controls.0.max: 301 m/s² is out of range");
        addRow(R"("controls": [{"property": "gravity", "min": 0, "max": 2, "logarithmic": true}])",
               "must be greater than 0");
        addRow(R"("charts": [{"y": []}])", "charts.0.y: A chart takes from 1 to 12 curves, not 0");
        addRow(R"("charts": [{"y": ["time", "range", "energy.total"]}])", "have 3 different units");
        addRow(R"("charts": [{"id": "../a", "y": "range"}])", "charts.0.id: “../a” is not a valid chart id");
        addRow(R"("charts": [{"id": "energy", "y": "range"}])", "one of the lab’s own charts");
        addRow(R"("readouts": ["bodies.0.spead"])", "readouts.0: “spead” is not known");
        addRow(R"("lesson": [{"text": "", "written": true, "number": {"reading": "range"}}])", "mutually exclusive");
    }

    void testInvalidEntryIsRejectedWithItsPath()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, expectedMessage);
        const QString message = captureErrorMessage([&] { parseTestExperiment(makeDashboardFile(members)); });
        QVERIFY2(message.contains(expectedMessage), qPrintable(message));
    }
};

IMPETUS_TEST(DashboardFileTest)
#include "DashboardFileTest.moc"
