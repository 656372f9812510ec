#include "model/IdLookup.h"
#include "run/CollisionRecord.h"
#include "run/History.h"
#include "support/Experiments.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

class ContactEventsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testHeadOnCollision_data()
    {
        QTest::addColumn<QString>("lab");
        QTest::addColumn<QString>("parameters");
        QTest::addColumn<double>("restitution");
        QTest::newRow("event-driven") << "box" << R"("gravity": 0, "width": 10, "restitution": 0.5)" << 0.5;
        QTest::newRow("integrated") << "forces"
                                    << R"("gravity": 0, "width": 10, "restitution": 0.5, "air_density": 1e-12)" << 0.5;
        QTest::newRow("adaptive") << "gravity" << R"("G": 1e-30, "collisions": "bounce")" << 1.0;
        QTest::newRow("merger") << "gravity" << R"("G": 1e-30, "collisions": "merge")" << 0.0;
        QTest::newRow("leapfrog")
            << "gravity" << R"("G": 1e-30, "collisions": "bounce", "integrator": "leapfrog", "time_step": 0.37)" << 1.0;
    }

    /// The gap of 1.6 m closes at 2 m/s, and the reduced mass is 0.75 kg.
    void testHeadOnCollision()
    {
        QFETCH(QString, lab);
        QFETCH(QString, parameters);
        QFETCH(double, restitution);
        const Experiment experiment =
            parseTestExperiment(QString(R"({"format": 1, "lab": "%1", "duration": 2, "parameters": {%2}, "bodies": [
            {"mass": 3, "radius": 0.2, "x": 1, "y": 1, "vx": 2}, {"mass": 1, "radius": 0.2, "x": 3, "y": 1}]})")
                                    .arg(lab, parameters)
                                    .toUtf8());
        const ContactLog contacts = runUntil(experiment, 1.5).state.contacts;
        QCOMPARE(contacts.getCount(), 1U);
        const ContactEvent& event = contacts.getRecentEvents()[0];
        COMPARE_NEAR(event.time, 0.8, 1e-9);
        COMPARE_NEAR(event.position.x, 2.8, 1e-9);
        COMPARE_NEAR(event.impulse, (1 + restitution) * 0.75 * 2, 1e-9);
        COMPARE_NEAR(event.normal.x, event.body == BodyId{1} ? 1 : -1, 1e-12);
        QVERIFY(event.otherBody && event.otherBody != event.body);

        const std::vector<double> marks = computeHistory(makeSharedExperiment(experiment), 1.5, {}).collisionTimes;
        QCOMPARE(marks, std::vector{event.time});
        Timeline timeline;
        timeline.seek(makeSharedExperiment(experiment), 0);
        const CollisionRecord record = findNextCollision(timeline, 0, Deadline::max()).collision.value();
        QCOMPARE(record.bodyChanges.size(), 2U);
        COMPARE_NEAR(record.computeRestitution().value(), restitution, 1e-9);
    }

    void testEventTimeWithIndividualSteps()
    {
        std::vector bodies{makeTestBall(3, 0.2, {1, 1}, {2, 0}), makeTestBall(1, 0.2, {-30, 1}, {33, 0})};
        for (int i = 0; i < 400; ++i)
            bodies.push_back(makeTestBall(1, 0.01, {1.0 * i, 50}));
        const Snapshot snapshot = runUntil(
            makeTestExperiment(
                "gravity", {{"G", 1e-15}, {"collisions", getChoiceValue("gravity", "collisions", "merge")}}, bodies),
            2);
        QCOMPARE(snapshot.state.contacts.getCount(), 1U);
        COMPARE_NEAR(snapshot.state.contacts.getRecentEvents()[0].time, 30.6 / 31, 1e-6);
    }

    void testFloorImpactOfStack()
    {
        for (const char* contact : {"instant", "hertz"}) {
            const Parameters parameters{{"height", 1.25},
                                        {"gravity", 10},
                                        {"floor_restitution", 0.8},
                                        {"contact", getChoiceValue("stack", "contact", contact)}};
            const ContactLog contacts =
                runUntil(makeTestExperiment("stack", parameters, {makeTestBall(2, 0.1)}), 0.7).state.contacts;
            QCOMPARE(contacts.getCount(), 1U);
            const ContactEvent& event = contacts.getRecentEvents()[0];
            QVERIFY(!event.otherBody);
            COMPARE_NEAR(event.time, 0.5, 1e-12);
            COMPARE_NEAR(event.impulse, 1.8 * 2 * 5, 1e-10);
        }
    }

    void testImpactTravelsAlongCradle()
    {
        const Experiment experiment = loadTestExperiment("cradle/one-ball");
        const BodyDefinition& first = experiment.scene.bodies[0];
        const double drop =
            experiment.scene.parameters.at("length") * (1 - std::cos(first.angle * std::numbers::pi / 180));
        const ContactLog contacts = runUntil(experiment, 0.3).state.contacts;
        QCOMPARE(contacts.getCount(), 4U);
        for (int index = 0; const ContactEvent& event : contacts.getRecentEvents()) {
            QVERIFY(event.otherBody == BodyId{index} && event.body == BodyId{index + 1});
            COMPARE_NEAR(event.impulse, first.mass * std::sqrt(2 * 9.81 * drop), 1e-10);
            ++index;
        }
    }

    void testTimelineMarksFollowAnEdit()
    {
        // A ball falls 1.25 m in 0.5 s. Without gravity from 0.25 s, it needs 0.375 s more for the remaining 0.9375 m.
        const Experiment experiment = makeTestExperiment("box", {{"gravity", 10}}, {makeTestBall(1, 0.1, {1, 1.35})});
        Timeline timeline;
        History history;
        history.applySeekResult(timeline.seek(makeSharedExperiment(experiment), 0.7));
        history.applySeekResult(
            timeline.seek(makeSharedExperiment(copyWithTimedEdit(experiment, 0.25, SetParameter{"gravity", 0})), 0.7));
        QCOMPARE(history.collisionTimes.size(), 1U);
        COMPARE_NEAR(history.collisionTimes[0], 0.625, 1e-12);
    }

    void testChartHasDiscontinuityAtTimedEdit()
    {
        const Experiment experiment =
            copyWithTimedEdit(makeTestExperiment("box", {{"gravity", 0}}, {makeTestBall(1, 0.1, {1, 1})}), 0.12345,
                              SetBodyFields{BodyId{0}, {{"vy", 1}}});
        const std::vector<Vec2> points = computeHistory(makeSharedExperiment(experiment), 1, {})
                                             .createPlot(findById(experiment.lab->charts, "velocity"))
                                             .series.at(0)
                                             .points;
        const auto jump = std::ranges::find(points, 1.0, &Vec2::y);
        COMPARE_NEAR(jump[-1].x, 0.12345, 1e-15);
        COMPARE_NEAR(jump[0].x, 0.12345, 1e-15);
    }

    void testLogIsBoundedAndRetainsTheLatestEvents()
    {
        for (const double interval : {0.0, 1.0}) {
            ContactLog log;
            for (int index = 1; index <= 5000; ++index) {
                log.addEvent({.time = index * interval, .impulse = 1.0 * index});
                const std::span<const ContactEvent> events = log.getRecentEvents();
                QVERIFY(events.size() <= ContactLog::maxRetainedCount);
                QVERIFY(events.size() >= std::min<std::size_t>(index, interval > 0 ? ContactLog::minRetainedCount
                                                                                   : ContactLog::maxRetainedCount / 2));
                QCOMPARE(events.back().impulse, index);
            }
            ContactLog copy;
            copy.addEvents(log, 1000);
            QCOMPARE(copy.getCount(), 4000U);
        }
    }
};

IMPETUS_TEST(ContactEventsTest)
#include "ContactEventsTest.moc"
