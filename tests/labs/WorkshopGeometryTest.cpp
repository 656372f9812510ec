#include "model/PropertyEdits.h"
#include "model/SceneComparison.h"
#include "support/WorkshopScenes.h"

using namespace impetus;
using namespace impetus::test;

namespace {

/// A 3-4-5 ramp that rises to the right. The crate is 2.5 m up the incline, and a rope leads over a pulley.
const char* const rampWithPulley = R"("bodies": [
    {"name": "ramp", "shape": "polygon", "fixed": true, "points": [[0, 0], [4, 0], [4, 3]]},
    {"name": "crate", "shape": "block", "mass": 2, "width": 0.4, "height": 0.2, "x": 1.94, "y": 1.58, "angle": 36.86989764584402},
    {"name": "pulley", "shape": "disc", "fixed": true, "radius": 0.1, "x": 4.24, "y": 3.18},
    {"name": "weight", "shape": "point", "mass": 3, "x": 4.34, "y": 2.18},
    {"name": "bystander", "shape": "ball", "mass": 1, "radius": 0.1, "x": -2, "y": 0.1}],
    "links": [{"type": "rope", "from": "crate", "to": "weight", "pulleys": [{"body": "pulley", "wrap": "clockwise"}]}])";

const char* const doublePendulum = R"("parameters": {"floor": false}, "bodies": [
    {"name": "upper", "shape": "point", "mass": 1, "y": -1}, {"name": "lower", "shape": "point", "mass": 1, "y": -3}],
    "links": [{"type": "rod", "from": [0, 0], "to": "upper"}, {"type": "rod", "from": "lower", "to": "upper"}])";

double getPropertyValue(const Experiment& experiment, const std::string& key)
{
    return findPropertyPath(experiment, key).getValue(experiment);
}

} // namespace

class WorkshopGeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSlopeCarriesTheCrateThePulleyAndTheWeight()
    {
        const Experiment original = parseWorkshopScene(rampWithPulley);
        COMPARE_NEAR(getPropertyValue(original, "bodies.0.slope"), std::atan(0.75) / radiansPerDegree, 1e-12);
        for (const double slope : {20.0, 45.0, 70.0}) {
            const Experiment tilted = copyWithValues(original, {{"bodies.0.slope", slope}});
            COMPARE_NEAR(getPropertyValue(tilted, "bodies.0.slope"), slope, 1e-12);
            QVERIFY(tilted.scene.bodies[4] == original.scene.bodies[4]);
            const Snapshot end = runUntil(tilted, 0.2);
            const Vec2 direction = createUnitVector(slope * radiansPerDegree);
            COMPARE_NEAR(readObservable(end, "bodies.3.ay"), -9.81 * (3 - 2 * direction.y) / 5, 1e-8);
            COMPARE_NEAR(readObservable(end, "bodies.1.normal_force"), 2 * 9.81 * direction.x, 1e-8);
            const Experiment restored =
                copyWithValues(tilted, {{"bodies.0.slope", std::atan(0.75) / radiansPerDegree}});
            QVERIFY(isSameSceneWithinRounding(restored.scene, original.scene));
            QVERIFY(parseTestExperiment(QByteArray::fromStdString(serialiseDocument({tilted}))) == tilted);
        }
    }

    void testSlopeCarriesTheAnchorOfASpring()
    {
        const Experiment original = parseWorkshopScene(R"("bodies": [
            {"name": "ramp", "shape": "polygon", "fixed": true, "points": [[0, 0], [0, 3], [4, 0]]},
            {"name": "ball", "shape": "ball", "mass": 2, "radius": 0.1, "x": 2.06, "y": 1.58}],
            "links": [{"type": "spring", "from": [0.06, 3.08], "to": "ball", "stiffness": 50}])");
        const Snapshot end = runUntil(copyWithValues(original, {{"bodies.0.slope", 30}}), 0.4);
        COMPARE_NEAR(readObservable(end, "links.0.extension"), 9.81 / 50 * (1 - std::cos(5 * 0.4)), 1e-8);
    }

    void testOnlyARampHasASlope()
    {
        const Experiment experiment = parseWorkshopScene(rampWithPulley);
        QVERIFY(captureErrorMessage([&] {
                    copyWithValues(experiment, {{"bodies.1.slope", 10}});
                }).contains("There is no bodies.1.slope"));
        QVERIFY(!captureErrorMessage([&] { copyWithValues(experiment, {{"bodies.0.slope", 90}}); }).isEmpty());
    }

    void testEachRodOfAChainKeepsItsOwnAngleAndLength()
    {
        const Experiment experiment = copyWithValues(
            parseWorkshopScene(doublePendulum), {{"links.0.angle", 90}, {"links.0.length", 3}, {"links.1.angle", -30}});
        COMPARE_NEAR(length(experiment.scene.bodies[0].position - Vec2{3, 0}), 0, 1e-12);
        COMPARE_NEAR(length(experiment.scene.bodies[1].position - Vec2{2, -std::numbers::sqrt3}), 0, 1e-12);
        COMPARE_NEAR(getPropertyValue(copyWithValues(experiment, {{"links.0.angle", 10}}), "links.1.angle"), -30,
                     1e-12);
    }

    void testHingeAngleAndLengthMoveTheBodyAboutItsPivot()
    {
        const Experiment experiment = copyWithValues(parseWorkshopScene(R"("bodies": [
            {"name": "bar", "shape": "block", "mass": 1, "width": 0.1, "height": 1, "y": 1.5}],
            "links": [{"type": "hinge", "from": "bar", "anchor": [0, 2]}])"),
                                                     {{"links.0.angle", 90}, {"links.0.length", 0.2}});
        COMPARE_NEAR(length(experiment.scene.bodies[0].position - Vec2{0.2, 2}), 0, 1e-12);
        COMPARE_NEAR(experiment.scene.bodies[0].angle, 90, 1e-12);
        QVERIFY(experiment.scene.links[0].from.anchor == Vec2(0, 2));
    }

    void testLengthInAClosedLoopIsRejected()
    {
        const Experiment experiment =
            parseWorkshopScene(R"("bodies": [{"name": "lamp", "shape": "point", "mass": 1, "y": 1}],
            "links": [{"type": "rod", "from": [-1, 2], "to": "lamp"}, {"type": "rod", "from": [1, 2], "to": "lamp"}])");
        QVERIFY(
            captureErrorMessage([&] { copyWithValues(experiment, {{"links.0.length", 2}}); }).contains("both ends"));
    }

    void testReleaseHeightMovesTheBallAlongItsTrack()
    {
        const Experiment original = parseWorkshopScene(R"("parameters": {"floor": false}, "bodies": [
            {"name": "bowl", "shape": "track", "points": [[-2, 2], [2, 2]], "arc_angles": [180]},
            {"name": "ball", "shape": "ball", "mass": 1, "radius": 0.5, "x": -0.9, "y": 0.8}])");
        for (const double height : {0.6, 1.1, 1.9}) {
            const Vec2 position =
                copyWithValues(original, {{"bodies.1.release_height", height}}).scene.bodies[1].position;
            COMPARE_NEAR(length(position - Vec2{-std::sqrt(2.25 - square(2 - height)), height}), 0, 1e-12);
        }
        for (const double height : {0.4, 2.1})
            QVERIFY(captureErrorMessage([&] {
                        copyWithValues(original, {{"bodies.1.release_height", height}});
                    }).contains("does not reach"));
    }

    void testResizedBodyStaysOnItsSupportAndCarriesItsLoad()
    {
        const Experiment stack = copyWithValues(parseWorkshopScene(R"("bodies": [
            {"name": "lower", "shape": "block", "mass": 1, "width": 1, "height": 0.2, "y": 0.1},
            {"name": "upper", "shape": "ball", "mass": 1, "radius": 0.1, "y": 0.3}])"),
                                                {{"bodies.0.height", 0.6}, {"bodies.1.radius", 0.3}});
        COMPARE_NEAR(stack.scene.bodies[0].position.y, 0.3, 1e-12);
        COMPARE_NEAR(stack.scene.bodies[1].position.y, 0.9, 1e-12);
        const Experiment ramp = copyWithValues(parseWorkshopScene(rampWithPulley), {{"bodies.1.height", 0.6}});
        COMPARE_NEAR(length(ramp.scene.bodies[1].position - Vec2{1.82, 1.74}), 0, 1e-12);
    }
};

IMPETUS_TEST(WorkshopGeometryTest)
#include "WorkshopGeometryTest.moc"
