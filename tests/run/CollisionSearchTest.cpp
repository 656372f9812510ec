#include "run/CollisionRecord.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

class CollisionSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRestitutionIsMeasuredAtTheContactPoint()
    {
        const Experiment experiment =
            parseTestExperiment(R"({"format": 2, "lab": "workshop", "parameters": {"restitution": 0.6},
        "bodies": [{"name": "a", "shape": "block", "mass": 1, "width": 1, "height": 0.1, "y": 1, "angle": 20}]})");
        Timeline timeline;
        timeline.seek(makeSharedExperiment(experiment), 0, Deadline::max());
        COMPARE_NEAR(findNextCollision(timeline, 0, Deadline::max()).collision.value().computeRestitution().value(),
                     0.6, 1e-6);
    }

    void testTimeoutIsDistinguishedFromAbsenceOfCollisions()
    {
        const Deadline expired = Clock::now();
        Timeline timeline;
        // The gap of 0.8 m to the wall closes at 2 m/s.
        timeline.seek(makeSharedExperiment(makeTestExperiment("box", {{"gravity", 0}, {"width", 2}},
                                                              {makeTestBall(1, 0.2, {1, 1}, {2, 0})})),
                      1);
        COMPARE_NEAR(findNextCollision(timeline, 0, Deadline::max()).collision.value_or(CollisionRecord()).startTime,
                     0.4, 1e-12);
        COMPARE_NEAR(
            findPreviousCollision(timeline, 1, Deadline::max()).collision.value_or(CollisionRecord()).startTime, 0.4,
            1e-12);
        for (const auto& [findCollision, time] :
             {std::pair(&findNextCollision, 0.1), std::pair(&findPreviousCollision, 1.0)}) {
            const CollisionSearchResult result = findCollision(timeline, time, expired);
            QVERIFY(result.isTimedOut && !result.collision);
            QCOMPARE(result.endTime, time);
        }

        const ExperimentPtr atRest =
            makeSharedExperiment(makeTestExperiment("box", {{"gravity", 0}}, {makeTestBall(1, 0.2, {1, 1})}));
        timeline.seek(atRest, 1);
        for (const auto findCollision : {&findNextCollision, &findPreviousCollision}) {
            const CollisionSearchResult result = findCollision(timeline, 1, Deadline::max());
            QVERIFY(!result.isTimedOut && !result.collision);
        }
        QCOMPARE(findNextCollision(timeline, 1, Deadline::max()).endTime, 1 + 20 * atRest->duration);
    }
};

IMPETUS_TEST(CollisionSearchTest)
#include "CollisionSearchTest.moc"
