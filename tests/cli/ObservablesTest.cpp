#include "io/MessageFormatter.h"
#include "model/PropertyEdits.h"
#include "model/RunLabels.h"
#include "support/Experiments.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

ProcessResult runOnProjectile(const QString& command, const QString& options)
{
    return runProgram(QStringList{command, "projectile.json"} + options.split(u' '));
}

} // namespace

class ObservablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        directory_.emplace();
        QDir::setCurrent(directory_->path());
        writeFileBytes("projectile.json",
                       R"({"format": 1, "lab": "box", "parameters": {"width": 100, "height": 50, "gravity": 10},
            "bodies": [{"mass": 2, "radius": 0.5, "x": 1, "y": 0.5, "vx": 3, "vy": 4}, {"mass": 1, "radius": 0.5, "x": 90, "y": 0.5}]})");
    }

    void testSpeedAndDirectionKeepEachOther()
    {
        for (const auto& [options, index, expected] : std::vector<std::tuple<QString, int, Vec2>>{
                 {"bodies.0.speed=10", 0, {6, 8}},
                 {"bodies.0.direction=90", 0, {0, 5}},
                 {"bodies.0.direction=-180", 0, {-5, 0}},
                 {"bodies.0.speed=2 --set bodies.0.vx=0", 0, {0, 2}},
                 {"bodies.1.direction=-90 --set bodies.1.speed=36km/h", 1, {0, -10}}}) {
            const QJsonValue body =
                runOnProjectile("run", "--until 0 --json --set " + options).parseJson()["bodies"][index];
            QCOMPARE((Vec2{body["vx"].toDouble(1), body["vy"].toDouble(1)}), expected);
        }
        QVERIFY(runOnProjectile("run", "--set bodies.1.direction=30").standardError.contains("(bodies.1) is at rest"));
        QCOMPARE(runProgram({"run", "stack", "--set", "bodies.0.speed=1"}).exitCode, 2);
    }

    void testReferenceRunIsLabelledByDirection()
    {
        const Experiment original = parseTestExperiment(readFileBytes("projectile.json"));
        const auto describeEdit = [&](const char* key, double value) {
            Experiment experiment = original;
            experiment.referenceRuns =
                std::vector{applyProperties(original, {{findPropertyPath(original, key), value}})};
            return toQString(createRunLabels(experiment).front());
        };
        QCOMPARE(describeEdit("bodies.0.direction", 30), "Direction of Ball 1 30°");
        QCOMPARE(describeEdit("bodies.0.vx", 1), "vx of Ball 1 1 m/s");
    }

    void testSweepReadsAnyObservable()
    {
        const QJsonArray rows =
            runOnProjectile("sweep", "--vary bodies.0.direction=30:90:3 --measure bodies.0.py --until 0.1 --json")
                .parseJson()
                .array();
        QCOMPARE(rows.size(), 3);
        for (const QJsonValue row : rows)
            COMPARE_NEAR(row["measured"].toDouble(),
                         2 * (5 * std::sin(row["value"].toDouble() * std::numbers::pi / 180) - 1), 1e-12);
        QVERIFY(
            runOnProjectile("sweep", "--vary gravity=1:2:2 --measure bodies.2.x").standardError.contains("bodies.2"));
    }

    void testTableHasRequestedColumns()
    {
        QCOMPARE(runOnProjectile("run", "--until 1 --every 0.5 --data a.csv --column bodies.0.ay --column Flight_Time")
                     .exitCode,
                 0);
        const QList<QByteArray> lines = readFileBytes("a.csv").trimmed().split('\n');
        QVERIFY2(lines[0].endsWith("time (s),ay of Ball 1 (m/s²),Flight time (s)"), lines[0].constData());
        QCOMPARE(lines.mid(1, 2).join(' '), "0,-10, 0.5,-10,");
        QVERIFY(lines.at(3).startsWith("1,-10,"));
        COMPARE_NEAR(lines[3].split(',').at(2).toDouble(), 2 * 4 / 10.0, 1e-14);
        QVERIFY(runOnProjectile("run", "--column bodies.0.x").standardError.contains("--data"));
    }

    void testObservableIsPlottedAgainstTimeOrAnother()
    {
        QCOMPARE(runOnProjectile(
                     "run", "--until 0.7 --chart bodies.0.kinetic_energy=a.svg --chart bodies.0.y:bodies.0.x=b.svg")
                     .exitCode,
                 0);
        QVERIFY(readFileBytes("a.svg").contains("Kinetic energy of Ball 1") &&
                readFileBytes("a.svg").contains("Time (s)"));
        QVERIFY(readFileBytes("b.svg").contains("x of Ball 1 (m)") && !readFileBytes("b.svg").contains("Time (s)"));
    }

    void testTableIsIndependentOfCharts()
    {
        const QByteArray results = runOnProjectile("run", "--every 0.003 --data a.csv --json").standardOutput;
        QCOMPARE(runOnProjectile("run", "--every 0.003 --data b.csv --chart energy=b.png --json").standardOutput,
                 results);
        QVERIFY(readFileBytes("a.csv").size() > 1000);
        QCOMPARE(readFileBytes("b.csv"), readFileBytes("a.csv"));
    }

    void testEveryListedObservableCanBeTabulated()
    {
        for (const QJsonValue lab : runProgram({"list", "--json"}).parseJson().array()) {
            // In this preset, links.0 is a rail and links.1 a spring.
            const QString source = lab["id"] == "workshop" ? "workshop/resonance" : lab["id"].toString();
            QStringList arguments{"run", source, "--until", "0.01", "--every", "0.01", "--data", "a.csv"};
            QStringList ids = lab["observables"].toVariant().toStringList();
            ids.removeAll("links.N.tensions.K"); // only a rope has them
            for (QString id : std::as_const(ids)) {
                const bool isOfSpring = id.contains(QRegularExpression("^links.*(tension|length|extension)$"));
                arguments << "--column" << id.replace(".N.", isOfSpring ? ".1." : ".0.").replace(".I.J.", ".0.floor.");
            }
            QCOMPARE(runProgram(arguments).exitCode, 0);
            QCOMPARE(readFileBytes("a.csv").trimmed().split('\n').back().count(','), ids.size());
            QCOMPARE(ids.contains("bodies.N.angle"), lab["id"] == "cradle" || lab["id"] == "workshop");
        }
    }

private:
    std::optional<QTemporaryDir> directory_;
};

IMPETUS_TEST(ObservablesTest)
#include "ObservablesTest.moc"
