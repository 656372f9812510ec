#include "model/PropertyEdits.h"
#include "model/SceneEdits.h"
#include "support/Experiments.h"

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

QByteArray createWorkshopJson(const QByteArray& bodies, const QByteArray& links = {},
                              const QByteArray& otherMembers = {})
{
    return R"({"format": 2, "lab": "workshop", "bodies": [)" + bodies + R"(], "links": [)" + links + "]" +
           otherMembers + "}";
}

QByteArray getBodiesOfEveryShape()
{
    return R"({"name": "cart", "shape": "block", "mass": 2, "width": 0.4, "height": 0.2, "y": 3, "linear_drag": 0.1},
        {"name": "peg", "shape": "hoop", "fixed": true, "mass": 3, "radius": 0.5, "x": 5, "y": 9},
        {"name": "bob", "shape": "point", "mass": 1, "x": 4.5, "y": 7},
        {"name": "Bob", "shape": "ball", "mass": 1, "radius": 0.1, "x": 5.5, "y": 7, "collides": false},
        {"name": "plate", "shape": "polygon", "mass": 1, "angle": 10, "points": [[10, 5], [13, 5], [10, 8]]},
        {"name": "wheel", "shape": "disc", "mass": 1, "inertia": 0.7, "radius": 1, "x": 20, "y": 5, "color": "#102030"},
        {"name": "bowl", "shape": "track", "points": [[30, 5], [32, 5], [33, 6]], "arc_angles": [90]},
        {"name": "tag", "shape": "block", "mass": 1, "width": 0.1, "height": 0.1, "x": 21, "y": 5})";
}

QByteArray getLinksOfEveryType()
{
    return R"({"type": "prismatic", "from": "cart"},
        {"type": "spring", "from": [-1, 3], "to": "cart", "stiffness": 8},
        {"type": "rope", "from": "bob", "to": "Bob", "pulleys": [{"body": "peg", "wrap": "clockwise"}]},
        {"type": "hinge", "from": "plate", "anchor": [10, 8]},
        {"type": "hinge", "from": "wheel", "motor_torque": 0},
        {"type": "weld", "from": "tag", "to": "wheel"},
        {"type": "force", "from": {"body": "cart", "anchor": [0.2, 3]}, "fx": 1, "frequency": 2},
        {"type": "rod", "from": "cart", "to": "plate"},
        {"type": "contact_pair", "from": "cart", "to": "floor", "friction": 0})";
}

Experiment createFullScene(const QByteArray& otherMembers = {})
{
    return parseTestExperiment(createWorkshopJson(getBodiesOfEveryShape(), getLinksOfEveryType(), otherMembers));
}

Experiment saveAndReload(const Experiment& experiment)
{
    return parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment})));
}

Experiment setSceneProperty(const Experiment& experiment, const char* key, double value)
{
    return applyProperties(experiment, {{findPropertyPath(experiment, key), value}});
}

} // namespace

class WorkshopFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEveryShapeAndLinkRoundTrips()
    {
        const Experiment experiment = createFullScene();
        QVERIFY(saveAndReload(experiment) == experiment);
        const QByteArray saved = QByteArray::fromStdString(serialiseDocument({experiment}));
        QVERIFY(!saved.contains("length"));
        QCOMPARE(saved.count("inertia"), 1);
        QCOMPARE(saved.count("anchor"), 2);
        COMPARE_NEAR(length(experiment.scene.bodies[4].position - Vec2{11, 6}), 0, 1e-14);
        QVERIFY(experiment.scene.links[2].from.body == BodyId{2} && experiment.scene.links[2].to.body == BodyId{3});
    }

    void testKeysAndChoicesIgnoreLetterCase()
    {
        const QByteArray bodies = R"({"name": "a", "shape": "disc", "mass": 1, "radius": 1, "y": 2})";
        const QByteArray links = R"({"type": "hinge", "from": "a", "motor_torque": 2})";
        QVERIFY(parseTestExperiment(createWorkshopJson(bodies, links).toUpper()).scene ==
                parseTestExperiment(createWorkshopJson(bodies, links)).scene);
    }

    void testEmptySceneRuns()
    {
        QVERIFY(runUntil(parseTestExperiment(R"({"format": 2, "lab": "workshop"})"), 1).state.bodies.empty());
    }

    void testInvalidBodyIsRejected_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        for (const auto& [body, expected] : std::vector<std::pair<const char*, const char*>>{
                 {R"("name": "cart", "shape": "point", "mass": 1)",
                  "bodies.8.name: “cart” is already the name of bodies.0"},
                 {R"("name": "Floor", "shape": "point", "mass": 1)", "bodies.8.name: The name “Floor” is reserved"},
                 {R"("shape": "point", "mass": 1)", "bodies.8.name: This is missing"},
                 {R"("name": "n", "shape": "point")", "bodies.8.mass: This is missing"},
                 {R"("name": "n", "shape": "disk")", "bodies.8.shape: “disk” is not known. The nearest is “disc”"},
                 {R"("name": "n", "shape": "block", "radius": 1)", "bodies.8: “radius” is not known"},
                 {R"("name": "n", "shape": "polygon", "x": 1)", "bodies.8: “x” is not known"},
                 {R"("name": "n", "shape": "point", "fixed": true, "vx": 1)",
                  "bodies.8.vx: A fixed body does not move"},
                 {R"("name": "n", "shape": "point", "mass": 1, "angular_velocity": 1)",
                  "bodies.8.angular_velocity: A point does not rotate"},
                 {R"("name": "n", "shape": "track", "fixed": false)", "bodies.8.fixed: A track is always fixed"},
                 {R"("name": "n", "shape": "polygon", "points": [[0, 0], [1, 1]])",
                  "bodies.8.points: The array has 2 elements; the minimum is 3"},
                 {R"("name": "n", "shape": "track", "points": [[0, 0], [1, 1]], "arc_angles": [1, 2])",
                  "bodies.8.arc_angles: The array has 2 elements; the maximum is 1"},
                 {R"("name": "n", "shape": "polygon", "mass": 1, "points": [[50, 1], [51, 2], [51, 1], [50, 2]])",
                  "“n”"}})
            QTest::newRow(expected) << body << expected;
    }
    void testInvalidBodyIsRejected()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const QString message = captureErrorMessage(
            [&] { parseTestExperiment(createWorkshopJson(getBodiesOfEveryShape() + ", {" + body.toUtf8() + "}")); });
        QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void testInvalidLinkIsRejected_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("expected");
        for (const auto& [link, expected] : std::vector<std::pair<const char*, const char*>>{
                 {R"("type": "rod", "from": "kart", "to": "bob")",
                  "links.9.from: No body is named “kart”. The nearest name is “cart”"},
                 {R"("type": "rod", "from": "cart", "to": "BOB")", "links.9.to: No body is named “BOB”"},
                 {R"("type": "rod", "from": "cart")", "links.9.to: This is missing"},
                 {R"("type": "rod", "from": "cart", "to": "cart")", "links.9: “from” and “to” are the same body"},
                 {R"("type": "rod", "from": "peg", "to": [0, 0])", "links.9: The link has no effect"},
                 {R"("type": "rod", "from": "cart", "to": "floor")", "links.9.to: This must name a body"},
                 {R"("type": "rod", "from": "cart", "to": "bob", "length": 1)", "links.9: “length” is not known"},
                 {R"("type": "spring", "from": "cart", "to": "bob")", "links.9.stiffness: This is missing"},
                 {R"("type": "hinge", "from": "cart", "motor_speed": 1, "motor_torque": 1)", "links.9: A hinge takes"},
                 {R"("type": "hinge", "from": "bob", "motor_torque": 1)", "links.9: A point does not rotate"},
                 {R"("type": "contact_pair", "from": "floor", "to": "cart")", "links.9: links.8 already sets"},
                 {R"("type": "rope", "from": "bob", "to": "Bob", "pulleys": [{"body": "cart", "wrap": "clockwise"}])",
                  "links.9.pulleys.0.body: “cart” is not circular"}})
            QTest::newRow(expected) << link << expected;
    }
    void testInvalidLinkIsRejected()
    {
        QFETCH(QString, link);
        QFETCH(QString, expected);
        const QString message = captureErrorMessage([&] {
            parseTestExperiment(
                createWorkshopJson(getBodiesOfEveryShape(), getLinksOfEveryType() + ", {" + link.toUtf8() + "}"));
        });
        QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void testOtherLabsRejectLinks()
    {
        QVERIFY(captureErrorMessage([] {
                    parseTestExperiment(R"({"format": 2, "lab": "box", "links": []})");
                }).contains("“links” is not known"));
    }

    void testOmittedFieldHasItsEffectiveValue()
    {
        const Experiment experiment = createFullScene(R"(, "parameters": {"restitution": 0.5})");
        const auto getValue = [&](const char* key) { return findPropertyPath(experiment, key).getValue(experiment); };
        COMPARE_NEAR(getValue("bodies.0.inertia"), 2 * (0.16 + 0.04) / 12, 1e-15);
        COMPARE_NEAR(getValue("links.1.length"), 1, 1e-15);
        COMPARE_NEAR(getValue("links.2.length"), 4 + std::numbers::pi / 2, 1e-12);
        QCOMPARE(getValue("links.8.restitution"), 0.5);
        QVERIFY(std::isnan(getValue("links.4.motor_speed")));
    }

    void testPointsAndAnchorsMoveWithTheirBody()
    {
        const Experiment moved =
            setSceneProperty(setSceneProperty(createFullScene(), "bodies.4.angle", 100), "bodies.4.y", 7);
        // The corner (−1, 2) from the centroid turns by 90° to (−2, −1).
        COMPARE_NEAR(length(std::get<Polygon>(moved.scene.bodies[4].shape).points[2] - Vec2{9, 6}), 0, 1e-13);
        COMPARE_NEAR(length(moved.scene.links[3].from.anchor.value() - Vec2{9, 6}), 0, 1e-13);
        QVERIFY(saveAndReload(moved) == moved);
    }

    void testOneMotorReplacesTheOther()
    {
        const Experiment edited = setSceneProperty(createFullScene(), "links.4.motor_speed", 0);
        QVERIFY(std::get<Hinge>(edited.scene.links[4].type) == Hinge{.motorSpeed = 0});
    }

    void testRemovedBodyTakesItsLinks()
    {
        const Experiment edited = copyWithInitialEdits(createFullScene(), {RemoveBody{BodyId{1}}});
        QCOMPARE(edited.scene.links.size(), 8U);
        QVERIFY(!edited.findLink(LinkId{2}));
        QVERIFY(saveAndReload(edited).scene.links[2].from.body == BodyId{3});
    }

    void testEditWithoutEffectKeepsTheMotion()
    {
        const State expected = runUntil(createFullScene(), 1).state;
        const State edited =
            runUntil(createFullScene(R"(, "interventions": [{"time": 0.5, "body": 0, "set": {"mass": 2}}])"), 1).state;
        QVERIFY(std::abs(expected.bodies[4].angle - 10) > 0.1);
        for (std::size_t i = 0; i < expected.bodies.size(); ++i) {
            COMPARE_NEAR(length(edited.bodies[i].position - expected.bodies[i].position), 0, 1e-7);
            COMPARE_NEAR(edited.bodies[i].angle, expected.bodies[i].angle, 1e-5);
        }
    }

    void testTimedEditsReplayExactly()
    {
        const Experiment experiment =
            createFullScene(R"(, "interventions": [{"time": 0.2, "link": 4, "set": {"motor_torque": 20}},
        {"time": 0.4, "body": 0, "set": {"width": 0.5}}, {"time": 0.6, "parameters": {"gravity": 3}}])");
        const Snapshot end = runUntil(experiment, 1);
        QVERIFY(saveAndReload(experiment) == experiment);
        QVERIFY(runUntil(saveAndReload(experiment), 1).state == end.state);
        QCOMPARE(getFailedChecks(end), QStringList());
        QCOMPARE(std::get<Block>(createCurrentScene(end).bodies[0].shape).width, 0.5);
    }

    void testTimedEditOfAMissingFieldIsRejected()
    {
        for (const char* edit : {R"("body": 0, "set": {"radius": 1})", R"("link": 0, "set": {"stiffness": 1})",
                                 R"("link": 9, "set": {})"}) {
            const QString message = captureErrorMessage(
                [&] { createFullScene(R"(, "interventions": [{"time": 1, )" + QByteArray(edit) + "}]"); });
            QVERIFY2(message.contains("interventions.0") && message.contains("There is no"), qPrintable(message));
        }
    }
};

IMPETUS_TEST(WorkshopFileTest)
#include "WorkshopFileTest.moc"
