#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::test;

namespace {

Parameters createBoxParameters(double gravity, double restitution)
{
    return {{"width", 20},
            {"height", 20},
            {"gravity", gravity},
            {"restitution", restitution},
            {"wall_restitution", restitution}};
}

/// A ball at 2 m/s that hits two others at once, each at 30° to its path.
std::vector<BodyState> createSplitShot()
{
    return {makeTestBall(1, 0.5, {3, 5}, {2, 0}), makeTestBall(1, 0.5, {6, 5.5}), makeTestBall(1, 0.5, {6, 4.5})};
}

} // namespace

/// Simultaneous impacts and lasting contacts in the labs of balls.
class BallContactsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// With momentum and energy kept, the first ball returns at a fifth of its speed.
    void testSymmetricHitIsSymmetricInAnyOrder()
    {
        const double bounce = getChoiceValue("gravity", "collisions", "bounce");
        const std::vector<std::pair<const char*, Parameters>> labs{
            {"box", createBoxParameters(0, 1)},
            {"gravity", {{"G", 0}, {"collisions", bounce}}},
            {"gravity",
             {{"G", 0},
              {"collisions", bounce},
              {"integrator", getChoiceValue("gravity", "integrator", "leapfrog")},
              {"time_step", 0.01}}}};
        for (const auto& [lab, parameters] : labs) {
            std::vector<BodyState> balls = createSplitShot();
            for (std::size_t first = 0; first < balls.size(); ++first) {
                const State state = runUntil(makeTestExperiment(lab, parameters, balls), 2).state;
                COMPARE_NEAR(length(state.bodies[first].velocity - Vec2{-0.4, 0}), 0, 1e-9);
                COMPARE_NEAR(state.bodies[(first + 1) % 3].velocity.x, 1.2, 1e-9);
                QCOMPARE(state.contacts.getCount(), 2);
                std::ranges::rotate(balls, balls.end() - 1);
            }
        }
    }

    void testStickingRowCountsEachPairOnce()
    {
        std::vector balls{makeTestBall(1, 0.5, {1, 5}, {3, 0})};
        for (int i = 0; i < 5; ++i)
            balls.push_back(makeTestBall(1, 0.5, {3.0 + i, 5}));
        const State state = runUntil(makeTestExperiment("box", createBoxParameters(0, 0), balls), 3).state;
        QCOMPARE(state.contacts.getCount(), 5);
        for (const BodyState& ball : state.bodies)
            COMPARE_NEAR(ball.velocity.x, 0.5, 1e-9);
    }

    void testElasticColumnAndBedLoseNothing()
    {
        std::vector<BodyState> column(5);
        for (int i = 0; i < 4; ++i)
            column[i] = makeTestBall(1, 0.5, {5, 0.5 + i});
        column.back() = makeTestBall(500, 0.5, {5, 6});
        std::vector<BodyState> bed(40); // its lowest row spans the box
        for (int i = 0; i < 39; ++i)
            bed[i] = makeTestBall(1, 0.5, {0.5 + i / 2.0, 0.5 + i % 2 * std::sqrt(0.75)});
        bed.back() = makeTestBall(3, 0.5, {7.3, 4});
        for (const std::vector<BodyState>& balls : {column, bed}) {
            const Experiment experiment = makeTestExperiment("box", createBoxParameters(9.81, 1), balls);
            const double energy = runUntil(experiment, 0).state.energy.getTotal();
            const State state = runUntil(experiment, 1.5).state;
            QVERIFY(state.contacts.getCount() > 4);
            COMPARE_NEAR(state.energy.getTotal(), energy, 1e-6 * energy);
        }
    }

    void testRestingTowerFollowsAWeakWind()
    {
        Parameters parameters = createBoxParameters(9.81, 0.3);
        parameters.insert({{"wind_x", 1e-3}, {"air_density", 0}});
        const std::vector balls{makeTestBall(2, 0.5, {5, 0.5}), makeTestBall(2, 0.5, {5, 1.5}),
                                makeTestBall(2, 0.5, {5, 2.5})};
        const State state = runUntil(makeTestExperiment("forces", parameters, balls), 2).state;
        COMPARE_NEAR(state.bodies[2].position.x, 5.001, 1e-9);
    }

    void testDistantBallsChangeNothing_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {30, 31, 50, 51, 300, 301})
            QTest::addRow("%d", count) << count;
    }
    void testDistantBallsChangeNothing()
    {
        QFETCH(int, count);
        Parameters parameters = createBoxParameters(9.81, 0.5);
        parameters["width"] = 1000;
        std::vector balls{makeTestBall(1, 0.1, {1, 0.1}, {1, 0}), makeTestBall(1, 0.1, {2, 0.1}),
                          makeTestBall(1, 0.1, {2.2, 0.1})};
        const State alone = runUntil(makeTestExperiment("box", parameters, balls), 2).state;
        while (std::ssize(balls) < count)
            balls.push_back(makeTestBall(1, 0.1, {20.0 + 2 * balls.size(), 1}));
        const State withOthers = runUntil(makeTestExperiment("box", parameters, balls), 2).state;
        for (int i = 0; i < 3; ++i)
            COMPARE_NEAR(withOthers.bodies[i].position.x, alone.bodies[i].position.x, 1e-9);
    }
};

IMPETUS_TEST(BallContactsTest)
#include "BallContactsTest.moc"
