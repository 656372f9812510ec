#include "run/History.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

namespace {

using EventKind = TransitionEvent::Kind;

std::vector<TransitionEvent> recordTransitions(const QByteArray& members, double endTime)
{
    const Experiment experiment =
        parseTestExperiment(QByteArray(R"({"format": 2, "lab": "workshop", )" + members + "}").replace('\'', '"'));
    return computeHistory(makeSharedExperiment(experiment), endTime, [](double) {}).transitions;
}

std::vector<EventKind> listEventKinds(const std::vector<TransitionEvent>& events)
{
    return {std::from_range, events | std::views::transform(&TransitionEvent::kind)};
}

} // namespace

class TransitionEventsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSkiddingBallSticksWhenItRolls()
    {
        const auto events = recordTransitions(R"('parameters': {'friction': 0.2},
            'bodies': [{'name': 'a', 'shape': 'ball', 'mass': 1, 'radius': 0.1, 'y': 0.1, 'vx': 5}])",
                                              3);
        QVERIFY(listEventKinds(events) == std::vector{EventKind::Stick});
        COMPARE_NEAR(events[0].time, 2 * 5 / (7 * 0.2 * 9.81), 1e-8);
        QVERIFY(!events[0].otherBody);
    }

    void testBlockSlipsWhenThePullExceedsStaticFriction()
    {
        // The pull is 10 N·(1 − cos 2πt), and friction holds up to 0.5·m·g.
        const auto events = recordTransitions(R"('parameters': {'friction': 0.3, 'static_friction': 0.5}, 'bodies': [
            {'name': 'table', 'shape': 'block', 'fixed': true, 'width': 20, 'height': 1, 'y': 0.5},
            {'name': 'a', 'shape': 'block', 'mass': 2, 'width': 1, 'height': 0.1, 'y': 1.05}], 'links': [
            {'type': 'force', 'from': 'a', 'fx': 10}, {'type': 'force', 'from': 'a', 'fx': -10, 'frequency': 1}])",
                                              0.5);
        QVERIFY(listEventKinds(events) == std::vector{EventKind::Slip});
        COMPARE_NEAR(events[0].time, std::acos(1 - 0.981) / (2 * std::numbers::pi), 1e-8);
        QVERIFY(events[0].body == BodyId{1} && events[0].otherBody == BodyId{0});
    }

    void testBlockLiftsOffWhenThePullExceedsItsWeight()
    {
        const auto events = recordTransitions(R"(
            'bodies': [{'name': 'a', 'shape': 'block', 'mass': 1, 'width': 1, 'height': 0.2, 'y': 0.1}],
            'links': [{'type': 'force', 'from': 'a', 'fy': -20, 'frequency': 1}])",
                                              0.6);
        QVERIFY(listEventKinds(events) == std::vector{EventKind::LiftOff});
        COMPARE_NEAR(events[0].time, std::acos(-9.81 / 20) / (2 * std::numbers::pi), 1e-7);
    }

    void testRopeGoesSlackAndThenTaut()
    {
        // With v² = 3.5·g·L at the bottom, the tension vanishes 30° above the pivot. The flight from there ends at the
        // bottom after 4·v·sin 60°/g, with v² = g·L/2.
        const auto events = recordTransitions("'bodies': [{'name': 'a', 'shape': 'point', 'mass': 1, 'y': 2, 'vx': " +
                                                  QByteArray::number(std::sqrt(3.5 * 9.81), 'g', 17) +
                                                  "}], 'links': [{'type': 'rope', 'from': 'a', 'to': [0, 3]}]",
                                              1.6);
        QVERIFY(listEventKinds(events) == (std::vector{EventKind::Slack, EventKind::Taut}));
        COMPARE_NEAR(events[1].time - events[0].time, 4 * std::sqrt(9.81 / 2) * std::sqrt(0.75) / 9.81, 1e-6);
        QVERIFY(events[0].link == LinkId{0});
    }

    void testBouncesAreNoTransitions()
    {
        QVERIFY(recordTransitions(R"('parameters': {'restitution': 0.7, 'friction': 0.3},
            'bodies': [{'name': 'a', 'shape': 'ball', 'mass': 1, 'radius': 0.1, 'y': 1}])",
                                  5)
                    .empty());
    }

    void testLongRunKeepsBoundedEventsOverItsWholeSpan()
    {
        Snapshot sample = runUntil(loadTestExperiment("workshop"), 0);
        History history;
        for (int index = 1; index <= 7000; ++index) {
            sample.state.time = index;
            sample.state.transitions.addEvent({sample.state.time, index % 2 == 0 ? EventKind::Slip : EventKind::Stick});
            if (index % 10 == 0)
                history.appendSample(sample);
        }
        QCOMPARE(sample.state.transitions.getRecentEvents().size(), TransitionLog::maxRetainedCount);
        QVERIFY(history.transitions.size() <= History::maxTransitionCount);
        QVERIFY(std::ranges::adjacent_find(history.transitions, std::greater_equal(), &TransitionEvent::time) ==
                history.transitions.end());
        QVERIFY(history.transitions.front().time < 20 && history.transitions.back().time == 7000);
    }
};

IMPETUS_TEST(TransitionEventsTest)
#include "TransitionEventsTest.moc"
