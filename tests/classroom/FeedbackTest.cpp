#include "support/MainWindowFixture.h"

#include <QLabel>
#include <QLineEdit>

using namespace impetus;
using namespace impetus::test;

class FeedbackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testWrongSignIsNamed_data()
    {
        QTest::addColumn<QString>("bodyFieldId");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("expectedResultPrefix");
        QTest::addColumn<QString>("reply");
        QTest::newRow("magnitude") << "acceleration" << "9.81" << "✓" << "";
        QTest::newRow("negative magnitude") << "acceleration" << "-9.81" << "✗" << "never negative";
        QTest::newRow("wrong magnitude") << "acceleration" << "-5" << "✗" << "";
        QTest::newRow("component") << "vy" << "-98.1 cm/s" << "✓" << "";
        QTest::newRow("reversed component") << "vy" << "0.981" << "✗" << "which direction counts as positive";
    }
    void testWrongSignIsNamed()
    {
        QFETCH(QString, bodyFieldId);
        QFETCH(QString, answer);
        QFETCH(QString, expectedResultPrefix);
        QFETCH(QString, reply);
        const QTemporaryDir directory;
        const QString path = directory.filePath("lesson.json");
        writeFileBytes(path, QString(R"({"format": 1, "lab": "stack",
                                "lesson": [{"text": "?", "until": 0.1, "number": {"reading": "bodies.0.%1"}}]})")
                                 .arg(bodyFieldId)
                                 .toUtf8());
        MainWindowFixture fixture(path);
        QTest::keyClicks(fixture.findObject<QLineEdit>("answer"), answer);
        fixture.clickButton("primaryButton");
        QTRY_VERIFY(fixture.findObject<QLabel>("gradingResult")->isVisible());
        QVERIFY(fixture.findObject<QLabel>("gradingResult")->text().startsWith(expectedResultPrefix));
        const auto* replyLabel = fixture.findObject<QLabel>("reply");
        QCOMPARE(replyLabel->isVisible(), !reply.isEmpty());
        QVERIFY(replyLabel->text().contains(reply));
    }

    void testTimedOutCollisionSearchShowsTheTimeReached()
    {
        // The search interval is 20 times `duration`, 10¹⁴ orbits, which no machine simulates before the timeout.
        const QTemporaryDir directory;
        const QString path = directory.filePath("orbit.json");
        writeFileBytes(
            path,
            R"({"format": 1, "lab": "gravity", "duration": 3e13, "parameters": {"G": 1, "collisions": "merge"}, "bodies": [
                        {"mass": 1, "radius": 0.1, "x": 0, "y": 0}, {"mass": 0, "radius": 0.1, "x": 1, "y": 0, "vy": 1}]})");
        MainWindowFixture fixture(path);
        fixture.clickButton("next-collision");
        const double reachedTime = fixture.waitUntilIdle().state.time;
        QVERIFY2(fixture.getErrorMessage().contains("timed out"), qPrintable(fixture.getErrorMessage()));
        QVERIFY(reachedTime > 0);
    }
};

IMPETUS_TEST(FeedbackTest)
#include "FeedbackTest.moc"
