#include "run/StallDetector.h"

#include "io/MessageFormatter.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

using namespace std::chrono_literals;

class StallDetectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testProjectionBelow30DaysContinues()
    {
        StallDetector detector;
        for (int second = 0; second < 300; ++second)
            QVERIFY(!detector.recordProgress(1s, second, second + 1, 29 * 86'400));
    }

    void testProjectionAbove30DaysAbortsAfter30Seconds()
    {
        StallDetector detector;
        for (int second = 0; second < 29; ++second)
            QVERIFY(!detector.recordProgress(1s, second, second + 1, 31 * 86'400));
        QVERIFY(toQString(detector.recordProgress(1s, 29, 30, 31 * 86'400).value())
                    .contains("reached 30 s, and at this pace it would need more than a month to reach 31 days"));
    }

    void testLateStallAborts()
    {
        StallDetector detector;
        QVERIFY(!detector.recordProgress(30s, 0, 9.999, 10));
        QVERIFY(detector.recordProgress(30s, 9.999, 9.999, 10));
    }
};

IMPETUS_TEST(StallDetectorTest)
#include "StallDetectorTest.moc"
