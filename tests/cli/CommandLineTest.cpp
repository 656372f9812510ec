#include "support/Experiments.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace impetus;
using namespace impetus::test;

namespace {

ProcessResult runCli(const QString& line)
{
    return runProgram(line.split(u' '));
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        directory_.emplace();
        QDir::setCurrent(directory_->path());
    }

    void testHelpAndVersionUseStandardOutput()
    {
        QVERIFY(runCli("--help").standardOutput.contains("impetus run SOURCE"));
        QVERIFY(runCli("run --help").standardOutput.contains("--until"));
        QVERIFY(runCli("--version").standardOutput.startsWith("impetus 0."));
    }

    void testListDescribesEachLab()
    {
        QCOMPARE(runCli("list --json").parseJson().array().size(), getAllLabs().size());
        const QJsonValue stack = runCli("list stack --json").parseJson()[0];
        QCOMPARE(stack["presets"][1]["id"], "two-ideal");
        QVERIFY(stack["measures"].toArray().contains("launch_speed"));
        const QJsonObject gravity{{"id", "gravity"}, {"unit", "m/s²"}, {"default", 9.81}, {"min", 0}, {"max", 300}};
        QVERIFY(stack["parameters"].toArray().contains(gravity));
        QVERIFY(runCli("list").standardOutput.contains("stack/two-ideal"));
    }

    void testRunPrintsFinalState()
    {
        const ProcessResult result =
            runCli("run stack/two-ideal --set Gravity=2 --set height=4,5 --set bodies.1.mass=1e-1 --until 1 --json");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardError, "");
        const QJsonDocument finalState = result.parseJson();
        QCOMPARE(finalState["bodies"][0]["y"].toDouble(), 4.5 + 0.15 - 1);
        QCOMPARE(finalState["bodies"][1]["vy"].toDouble(), -2.0);
        QCOMPARE(finalState["energy"]["kinetic"].toDouble(), 0.7 * 2);
        QVERIFY(finalState["measures"]["launch_speed"].isNull());
        QVERIFY(!finalState["checks"].toArray().isEmpty());
        for (const auto check : finalState["checks"].toArray())
            QVERIFY(check.toObject()["passed"].toBool());
        QVERIFY(runCli("run stack/three-to-one").standardOutput.contains("Rise multiplier: 4\n"));
    }

    void testOutputOptionsDoNotChangeResult()
    {
        const QByteArray expectedOutput = runCli("run stack/real-rubber --json --save saved.json").standardOutput;
        QCOMPARE(runCli("run saved.json --json --every 0.37 --data a.csv").standardOutput, expectedOutput);
        QCOMPARE(runCli("run saved.json --json --chart energy=a.png").standardOutput, expectedOutput);
    }

    void testDataHasRowPerIntervalAndEndsAtFinalState()
    {
        const QJsonDocument finalState = runCli("run stack --until 0.3 --every 0.1 --data a.csv --json").parseJson();
        const QList<QByteArray> lines = readFileBytes("a.csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[0].contains("time (s),x of Basketball (m),y of Basketball (m)"));
        QVERIFY(lines[1].startsWith("0,0,1.12,0,0,"));
        QVERIFY(lines[4].startsWith("0.3,"));
        QVERIFY(lines[4].split(',')[2].toDouble() == finalState["bodies"][0]["y"].toDouble());
    }

    void testBodyNameIsEscapedInCsvAndSvg()
    {
        const QJsonObject ball{{"mass", 1}, {"radius", 0.1}, {"name", "=a<b>,\"c\""}};
        writeFileBytes(
            "a.json",
            QJsonDocument(QJsonObject{{"format", 1}, {"lab", "stack"}, {"bodies", QJsonArray{ball}}}).toJson());
        QCOMPARE(runCli("run a.json --data a.csv --chart velocity=a.svg --scene b.svg").exitCode, 0);
        QVERIFY(readFileBytes("a.csv").contains(",\"x of =a<b>,\"\"c\"\" (m)\","));
        for (const char* imagePath : {"a.svg", "b.svg"})
            QVERIFY(readFileBytes(imagePath).contains("=a&lt;b&gt;,"));
        QVERIFY(readFileBytes("a.svg").contains("Velocity (m/s)"));
    }

    void testImagesUseWhiteBackgroundAndBodyColours()
    {
        QCOMPARE(runCli("run stack --chart height=a.png --chart energy=b.PDF --scene c.png").exitCode, 0);
        QVERIFY(readFileBytes("b.PDF").startsWith("%PDF"));
        const QImage chart("a.png");
        QCOMPARE(chart.pixelColor(1, 1), Qt::white);
        QCOMPARE(QImage("c.png").pixelColor(900, 1), Qt::white);
        int orangePixelCount = 0;
        for (int y = chart.height() / 2; y < chart.height(); ++y)
            orangePixelCount += chart.pixelColor(chart.width() / 2, y) == QColor(0xE34D02) ? 1 : 0;
        QVERIFY(orangePixelCount > 0);
    }

    void testInvalidInputIsReportedAndWritesNoFiles_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* line, const char* expectedMessage) {
            QTest::newRow(line) << line << expectedMessage;
        };
        addRow("run", "Name an experiment");
        addRow("run nowhere.json", "nowhere.json: It cannot be read");
        addRow("run stak", "nearest is “stack”");
        addRow("run stack/mon", "nearest is “moon”");
        addRow("run stack extra", "“extra” is one argument too many");
        addRow("run stack --untl 2", "nearest is “--until”");
        addRow("run stack --until -1", "--until: -1 s is out of range");
        addRow("run stack --until 1 --until 2", "given twice");
        addRow("run stack --set height", "KEY=VALUE");
        addRow("run stack --set height=1,000", "“1,000” could mean two numbers");
        addRow("run stack --set count=2.5", "not a whole number");
        addRow("run stack --set bodies.2.mass=1", "no bodies.2");
        addRow("run stack --set count=30 --set mass_ratio=1e-6", "invalid value for Ball");
        addRow("run stack --save a.json --every 0 --data a.csv", "--every");
        addRow("run stack --save a.json --every 1e-9 --data a.csv", "rows; the maximum is");
        addRow("run stack --data a.csv --chart enrgy=a.png", "nearest is “energy”");
        addRow("run stack --data a.csv --scene a.jpg", ".png");
        addRow("run stack --scene a.png --chart energy=a.png", "Two outputs");
        addRow("list nothing", "not known");
        addRow("missing.json", "missing.json");
    }
    void testInvalidInputIsReportedAndWritesNoFiles()
    {
        QFETCH(QString, line);
        QFETCH(QString, expectedMessage);
        const ProcessResult result = runCli(line);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(QString(result.standardError).replace(u'−', u'-').contains(expectedMessage),
                 qPrintable(result.standardError));
        QCOMPARE(result.standardOutput, "");
        QVERIFY(QDir().isEmpty());
    }

    void testGuiReportsMissingDisplay()
    {
#ifdef Q_OS_LINUX
        const ProcessResult result = runCli("stack");
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.standardError.contains("no display"));
#else
        QSKIP("Only Linux can be without a display.");
#endif
    }

private:
    std::optional<QTemporaryDir> directory_;
};

IMPETUS_TEST(CommandLineTest)
#include "CommandLineTest.moc"
