#include "gui/editor/ReadoutRow.h"
#include "support/EditorFixture.h"

#include <QToolButton>

using namespace impetus;
using namespace impetus::test;

namespace {

constexpr double earthGravity = 9.81;

} // namespace

/// Builds textbook problems from an empty scene with imprecise mouse input, and compares each with its closed form.
class EditorProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testBlockOnARampWithItsFreeBodyDiagram()
    {
        EditorFixture fixture;
        fixture.dropPart("ramp", {-0.7, 1.3});
        fixture.dropPart("block", {-1.13, 1.41});
        fixture.clickWidget(fixture.findObject<QWidget>("showsForces"));
        fixture.playUntil(0.5);
        QCOMPARE_LE(fixture.getActionCount(), 6);
        COMPARE_NEAR(fixture.readObservable("bodies.1.acceleration"), earthGravity / 2, 1e-9);
        COMPARE_NEAR(fixture.readObservable("bodies.1.speed"), earthGravity / 2 * 0.5, 1e-9);
        COMPARE_NEAR(fixture.readObservable("bodies.1.normal_force"), earthGravity * std::sqrt(3) / 2, 1e-9);
        QVERIFY(fixture.getView().getLayers().contains(OverlayLayer::Forces));
        QCOMPARE(fixture.getView().getViewState().overlay.freeBodyDiagrams.at(0).body, BodyId{1});
    }

    void testAtwoodMachine()
    {
        EditorFixture fixture;
        fixture.dropPart("pulley", {0, 3.2});
        fixture.dropPart("block", {-0.6, 1.7});
        fixture.dropPart("block", {0.53, 1.9});
        fixture.typeValue("bodies.2.mass", "3");
        fixture.choosePart("rope");
        fixture.dragScene({{-0.57, 1.73}, {-0.4, 3.3}, {0, 3.6}, {0.4, 3.3}, {0.58, 1.87}});
        fixture.playUntil(0.4);
        QCOMPARE_LE(fixture.getActionCount(), 10);
        COMPARE_NEAR(fixture.readObservable("bodies.1.vy"), earthGravity * (3 - 1) / (3 + 1) * 0.4, 1e-9);
        COMPARE_NEAR(fixture.readObservable("links.0.tension"), 2 * 1 * 3 * earthGravity / (3 + 1), 1e-9);
        COMPARE_NEAR(fixture.readObservable("bodies.2.vx"), 0, 1e-9);
    }

    void testMassOnASpringWithItsPeriod()
    {
        EditorFixture fixture;
        fixture.dropPart("block", {0, 2});
        fixture.dropPart("spring", {0.04, 2.03});
        auto* row = fixture.findObject<ReadoutRow>("readout bodies.0.period");
        QVERIFY(row);
        fixture.clickWidget(row->findChild<QToolButton*>());
        fixture.playUntil(3);
        QCOMPARE_LE(fixture.getActionCount(), 5);
        const double stiffness = std::get<Spring>(fixture.getScene().links[0].type).stiffness;
        COMPARE_NEAR(fixture.readObservable("bodies.0.period"), 2 * std::numbers::pi / std::sqrt(stiffness), 1e-7);
        QCOMPARE(fixture.getView().getViewState().style.readouts.at(0).observable.spec->id, "period");
    }

    void testSledAndWeightOverAHeavyPulley()
    {
        EditorFixture fixture;
        fixture.dropPart("table", {-1, 1});
        fixture.dropPart("block", {-1.8, 1.5});
        fixture.dropPart("pulley", {0.55, 1.6});
        fixture.clickWidget(fixture.findObject<QWidget>("fixed"));
        fixture.dropPart("ball", {1.2, 0.8});
        fixture.choosePart("rope");
        for (const Vec2 point : {fixture.getPosition(1), fixture.getPosition(2), fixture.getPosition(3)})
            fixture.clickScene(point);
        fixture.playUntil(0.3);
        // Three masses of 1 kg, of which the disc counts half.
        COMPARE_NEAR(fixture.readObservable("bodies.1.vx"), earthGravity / 2.5 * 0.3, 1e-9);
        COMPARE_NEAR(fixture.readObservable("bodies.1.normal_force"), earthGravity, 1e-9);
    }

    void testSlopeHandleCarriesARollingDisc()
    {
        EditorFixture fixture;
        fixture.dropPart("ramp", {-1, 0.6});
        fixture.dropPart("disc", {-1.5, 1.5});
        fixture.enterValue("friction", "0.5");
        fixture.clickScene({-1.5, 0.3});
        const Vec2 top = fixture.getHandlePosition(editor::Handle::Kind::Slope);
        const Vec2 foot = fixture.getHandlePosition(editor::Handle::Kind::Scale);
        fixture.dragScene({top, foot + 3 * createUnitVector(160 * radiansPerDegree)});
        fixture.playUntil(0.5);
        COMPARE_NEAR(fixture.readObservable("bodies.1.speed"),
                     earthGravity * std::sin(20 * radiansPerDegree) / 1.5 * 0.5, 1e-9);
    }

    void testMovablePulleyHalvesTheTension()
    {
        EditorFixture fixture;
        fixture.dropPart("pulley", {0.5, 3.2});
        fixture.dropPart("disc", {-0.1, 1.5});
        fixture.dropPart("block", {1.1, 2});
        fixture.choosePart("rope");
        fixture.dragScene(
            {{-0.4, 3.3}, {-0.4, 1.4}, {-0.1, 1.15}, {0.2, 1.4}, {0.15, 3.3}, {0.5, 3.55}, {0.9, 3.2}, {1.1, 2}});
        fixture.playUntil(0.2);
        // The disc rises by half of the block's fall and rolls: (1 − 1/2)·g = (1 + 1.5/4)·a.
        COMPARE_NEAR(fixture.readObservable("bodies.2.vy"), -0.5 * earthGravity / 1.375 * 0.2, 1e-9);
    }

    void testYoYoFallsAtTwoThirdsOfGravity()
    {
        const std::vector<std::vector<Vec2>> paths{
            {{-0.24, 2.02}, {-0.4, 3.4}},
            {{0.4, 3.4}, {0.24, 2.02}},
            {{-0.3, 3.4}, {-0.35, 2}, {-0.25, 1.7}, {0, 1.63}, {0.3, 1.8}, {0.3, 2.05}, {0.05, 2.03}}};
        for (const std::vector<Vec2>& path : paths) {
            EditorFixture fixture;
            fixture.dropPart("disc", {0, 2});
            fixture.choosePart("rope");
            fixture.dragScene(path);
            fixture.playUntil(0.4);
            const double speed = 2 * earthGravity / 3 * 0.4;
            const double radius = fixture.getScene().bodies[0].getRadius();
            COMPARE_NEAR(fixture.readObservable("bodies.0.vy"), -speed, 1e-8);
            COMPARE_NEAR(fixture.readObservable("bodies.0.angular_velocity"), std::copysign(speed / radius, path[0].x),
                         1e-7);
            COMPARE_NEAR(fixture.readObservable("links.0.tension"), earthGravity / 3, 1e-8);
        }
    }

    void testBucketUnwindsADrum()
    {
        EditorFixture fixture;
        fixture.dropPart("pulley", {0, 3.2});
        fixture.clickWidget(fixture.findObject<QWidget>("fixed"));
        fixture.dropPart("block", {0.5, 2.2});
        fixture.typeValue("bodies.1.mass", "2");
        fixture.choosePart("rope");
        fixture.dragScene({{0.52, 2.22}, {0.26, 3.17}});
        fixture.playUntil(0.6);
        // I/mr² = 1/4 for a disc of 1 kg and a bucket of 2 kg.
        COMPARE_NEAR(fixture.readObservable("bodies.1.vy"), -earthGravity / 1.25 * 0.6, 1e-8);
        COMPARE_NEAR(fixture.readObservable("bodies.1.vx"), 0, 1e-8);
    }

    void testPendulumKeepsItsLengthWhenPulledAside()
    {
        EditorFixture fixture;
        fixture.dropPart("ball", {0, 1});
        fixture.choosePart("rod");
        fixture.dragScene({{0, 1}, {0.06, 3.01}});
        fixture.dragScene({{0, 1}, {1.8, 2}});
        fixture.playUntil(0.3);
        const double height = 3 - 2 * std::cos(60 * radiansPerDegree) - fixture.readObservable("bodies.0.y");
        COMPARE_NEAR(fixture.readObservable("links.0.length"), 2, 1e-9);
        COMPARE_NEAR(fixture.readObservable("bodies.0.speed"), std::sqrt(2 * earthGravity * height), 1e-8);
    }
};

IMPETUS_TEST(EditorProblemsTest)
#include "EditorProblemsTest.moc"
