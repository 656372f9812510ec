#include "support/Experiments.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace impetus;
using namespace impetus::test;

class SweepCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testPrintsMeasuredAndTheoreticalValues()
    {
        const QJsonDocument rows = runProgram({"sweep", "stack/two-ideal", "--vary", "mass_ratio=0,1:1:10", "--measure",
                                               "rise_multiplier", "--json"})
                                       .parseJson();
        QCOMPARE(rows.array().size(), 10);
        for (int i = 0; i < 10; ++i) {
            const double massRatio = (i + 1) / 10.0;
            QVERIFY(rows[i]["value"].toDouble() == massRatio);
            QCOMPARE(rows[i]["measured"].toDouble(), square((3 - massRatio) / (1 + massRatio)));
            QCOMPARE(rows[i]["theory"].toDouble(), square((3 - massRatio) / (1 + massRatio)));
        }
        const QJsonDocument softContactRows =
            runProgram({"sweep", "stack/real-rubber", "--vary", "height=1:2:2", "--measure", "launch_speed", "--json"})
                .parseJson();
        QVERIFY(softContactRows[1]["theory"].isNull() && softContactRows[1]["measured"].toDouble() > 0);
    }

    void testWritesTableAndChart()
    {
        const QTemporaryDir directory;
        const ProcessResult result =
            runProgram({"sweep", "box/projectile", "--vary", "bodies.0.vx=1:3:3", "--measure", "range", "--data",
                        directory.filePath("a.csv"), "--chart", directory.filePath("a.svg")});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(QByteArray(readFileBytes(directory.filePath("a.csv")).split('\n').at(2).split(',').at(1)).toDouble(),
                 2 * 11.2 / 9.81);
        QVERIFY(readFileBytes(directory.filePath("a.svg")).contains("Theory"));
    }

    void testFailedRunYieldsNullAndIsReported()
    {
        const ProcessResult result =
            runProgram({"sweep", "box/head-on", "--vary", "bodies.0.x=1.2:2.2:2", "--measure", "pressure", "--json"});
        QVERIFY(result.exitCode == 0 && result.standardError.contains("overlap"));
        QVERIFY(result.parseJson()[0]["measured"].isDouble() && result.parseJson()[1]["measured"].isNull());
    }

    void testInvalidSweepsAreRejected()
    {
        for (const auto& entry :
             {std::pair("height=1:2", "FROM:TO:COUNT"), std::pair("height=-1:2:3", "out of range"),
              std::pair("height=1:2:0", "Number of runs"), std::pair("height=1:2:1e9", "Number of runs"),
              std::pair("contact=instant:hertz:2", "choice"), std::pair("bodies.7.mass=1:2:2", "no bodies.7")}) {
            const ProcessResult result =
                runProgram({"sweep", "stack", "--vary", entry.first, "--measure", "launch_speed"});
            QVERIFY2(result.exitCode == 2 && result.standardError.contains(entry.second),
                     qPrintable(result.standardError));
        }
    }
};

IMPETUS_TEST(SweepCommandTest)
#include "SweepCommandTest.moc"
