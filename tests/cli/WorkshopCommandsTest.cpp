#include "support/Experiments.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace impetus;
using namespace impetus::test;

namespace {

ProcessResult runWorkshopCommand(const QString& command)
{
    return runProgram(command.split(u' '));
}

} // namespace

class WorkshopCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        directory_.emplace();
        QDir::setCurrent(directory_->path());
    }

    void testJsonHasBodiesAndContacts()
    {
        const QJsonDocument result =
            runWorkshopCommand("run workshop/ramp --json --set bodies.0.width=40cm").parseJson();
        QCOMPARE(result["bodies"][0]["name"].toString(), "Block");
        COMPARE_NEAR(result["bodies"][0]["inertia"].toDouble(), 2 * (0.16 + 0.09) / 12, 1e-15);
        COMPARE_NEAR(result["bodies"][0]["angle"].toDouble(), -30, 1e-7);
        QCOMPARE(result["bodies"][1]["mass"].toDouble(-1), 0.0);
        QCOMPARE(result["contacts"][0]["bodies"].toArray(), (QJsonArray{"Block", "Ramp"}));
        COMPARE_NEAR(result["contacts"][0]["friction"].toDouble(), 0.3 * 2 * 9.81 * std::sqrt(0.75), 1e-7);
        QVERIFY(result["contacts"][0]["sliding"].toBool());
    }

    void testJsonHasLinks()
    {
        const QJsonValue links =
            runWorkshopCommand("run workshop/atwood --json --set bodies.1.mass=1").parseJson()["links"];
        QCOMPARE(links[0]["type"].toString(), "rope");
        QCOMPARE(links[0]["tensions"].toArray().size(), 2);
        COMPARE_NEAR(links[0]["tension"].toDouble(), 9.81, 1e-8);
        COMPARE_NEAR(links[1]["fy"].toDouble(), 3 * 9.81, 1e-8);
    }

    void testDefaultSweepGivesTheAngleOfSlip()
    {
        const QJsonArray points = runWorkshopCommand("sweep workshop/slip-angle --json").parseJson().array();
        QCOMPARE(points.size(), 26);
        for (const QJsonValue point : points) // the rotation of the plank adds 0.2°
            COMPARE_NEAR(point["measured"].toDouble(), std::atan(point["value"].toDouble()) / radiansPerDegree + 0.2,
                         0.05);
    }

    void testDefaultSweepOfTheLoopHasNoSpeedBelowTheCriticalHeight()
    {
        const QJsonArray points = runWorkshopCommand("sweep workshop/loop --json").parseJson().array();
        QCOMPARE(points.size(), 25);
        for (const QJsonValue point : points)
            QCOMPARE(point["measured"].isDouble(), point["value"].toDouble() > 0.05 + 2.5 * 0.45);
    }

    void testDefaultSweepOfTheDoublePendulumMeasuresThePosition()
    {
        const QJsonArray points =
            runWorkshopCommand("sweep workshop/double-pendulum --json --until 0.001").parseJson().array();
        COMPARE_NEAR(points[0].toObject()["measured"].toDouble(), 0.5, 1e-4); // sin 0° + sin 150°
    }

    void testFallenLadderHasNoFriction()
    {
        const QJsonArray points = runWorkshopCommand("sweep workshop/ladder --json").parseJson().array();
        QVERIFY(points[0].toObject()["measured"].toDouble(-1) == 0);
    }

    void testSweepVariesALinkField()
    {
        // A constant force of 1 N extends the spring by 1/k.
        const QJsonArray points =
            runWorkshopCommand("sweep workshop/resonance --json --set links.2.frequency=0 --set links.1.damping=8 "
                               "--vary links.1.stiffness=20:80:3 --measure links.1.extension")
                .parseJson()
                .array();
        QCOMPARE(points.size(), 3);
        for (const QJsonValue point : points)
            COMPARE_NEAR(point["measured"].toDouble(), 1 / point["value"].toDouble(), 1e-7);
    }

    void testMissingKeyIsBadInput_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("expected");
        for (const auto& [options, expected] : std::vector<std::pair<const char*, const char*>>{
                 {"--set bodies.0.radius=1", "The properties of Cart are: mass, width, height"},
                 {"--set bodies.1.speed=1", "There is no bodies.1.speed"},
                 {"--set links.0.stiffness=1", "The properties of Rail 1 are: axis_angle"},
                 {"--set links.3.stiffness=1", "There is no links.3"},
                 {"--set links.1.stifness=1", "The nearest is “stiffness”"},
                 {"--set link.1.stiffness=1", "must have the form"},
                 {"--chart links.0.tension=a.png", "The observables of Rail 1 are: links.0.fx"},
                 {"--chart links.1.tensions=a.png", "must have the form links.0.tensions.0"},
                 {"--chart contacts.0.0.normal=a.png", "must have the form"},
                 {"--chart contacts.0.2.normal=a.png", "There is no bodies.2"}})
            QTest::newRow(options) << options << expected;
    }
    void testMissingKeyIsBadInput()
    {
        QFETCH(QString, options);
        QFETCH(QString, expected);
        const ProcessResult result = runWorkshopCommand("run workshop/resonance " + options);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains(expected), qPrintable(result.standardError));
    }

    void testTableHasAnglesAndLinkForcesButNoFixedBody()
    {
        QCOMPARE(runWorkshopCommand("run workshop/resonance --until 1 --data out.csv").exitCode, 0);
        const QByteArray headings = readFileBytes("out.csv").split('\n')[0];
        QVERIFY2(headings.contains("Angle of Cart (°)") && headings.contains("Tension of Spring 2 (N)") &&
                     !headings.contains("Wall"),
                 headings.data());
    }

    void testSceneAndChartsExport()
    {
        QCOMPARE(
            runWorkshopCommand("run workshop/atwood --scene a.svg --chart link_forces=b.svg --report c.pdf").exitCode,
            0);
        QVERIFY(readFileBytes("a.svg").contains("= 11.4"));
        QVERIFY(readFileBytes("b.svg").contains("Rope 1") && readFileBytes("b.svg").contains("Hinge 2"));
        QVERIFY(readFileBytes("c.pdf").startsWith("%PDF"));
    }

    void testListShowsLinksAndContacts()
    {
        const QByteArray listing = runWorkshopCommand("list workshop").standardOutput;
        for (const char* key : {"links.N.stiffness", "links.N.tensions.K", "contacts.I.J.normal", "bodies.N.width"})
            QVERIFY2(listing.contains(key), key);
    }

private:
    std::optional<QTemporaryDir> directory_;
};

IMPETUS_TEST(WorkshopCommandsTest)
#include "WorkshopCommandsTest.moc"
