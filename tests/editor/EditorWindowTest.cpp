#include "gui/controls/PropertyControl.h"
#include "gui/editor/Inspector.h"
#include "gui/editor/PartPalette.h"
#include "support/EditorFixture.h"

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Checks that `action` changes the scene in one undo step, which restores it exactly.
void verifyOneUndoStep(EditorFixture& fixture, const std::function<void()>& action)
{
    const SceneDefinition before = fixture.getScene();
    const int undoIndex = fixture.getUndoIndex();
    action();
    const SceneDefinition after = fixture.getScene();
    QCOMPARE(fixture.getEditorMessage(), "");
    QVERIFY(after != before);
    QCOMPARE(fixture.getUndoIndex(), undoIndex + 1);
    fixture.triggerAction("undo");
    QVERIFY(fixture.getScene() == before);
    fixture.triggerAction("redo");
    QVERIFY(fixture.getScene() == after);
    fixture.waitUntilIdle();
}

} // namespace

class EditorWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEveryPartLandsInOneStepWithoutMovingTheView()
    {
        EditorFixture fixture;
        QVERIFY(fixture.findObject<QLabel>("editorHint")->isVisible());
        const QPoint pixel = fixture.mapToPixel({2, 3});
        fixture.dropPart("block", {0, 2});
        for (const editor::PartSpec& part : editor::getPartSpecs()) {
            verifyOneUndoStep(fixture, [&] { fixture.dropPart(QString::fromStdString(part.id), {0, 2}); });
            QVERIFY2(fixture.mapToPixel({2, 3}) == pixel, part.id.c_str());
            const std::string saved = serialiseDocument({fixture.getExperiment()});
            QVERIFY2(parseTestExperiment(QByteArray::fromStdString(saved)).scene.bodies.size() ==
                         fixture.getScene().bodies.size(),
                     part.id.c_str());
            fixture.triggerAction("undo");
        }
        QVERIFY(!fixture.findObject<QLabel>("editorHint")->isVisible());
    }

    void testViewStaysWhenADemonstrationIsEdited()
    {
        MainWindowFixture fixture("workshop/ramp");
        fixture.waitUntilIdle();
        const QPoint pixel = fixture.mapToPixel({4, 2});
        fixture.clickButton("part-ball");
        QTest::mouseClick(fixture.findObject<SceneView>()->viewport(), Qt::LeftButton, {}, fixture.mapToPixel({3, 2}));
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 3U);
        QCOMPARE(fixture.mapToPixel({4, 2}), pixel);
    }

    void testViewStaysWhenAPartIsChosenAfterASliderEdit()
    {
        MainWindowFixture fixture("workshop/ramp");
        fixture.waitUntilIdle();
        fixture.getSession().editExperiment({"Mass"}, [](Experiment& experiment) {
            experiment = applyProperties(experiment, {{findPropertyPath(experiment, "bodies.0.mass"), 3}});
        });
        fixture.waitUntilIdle();
        const QPoint pixel = fixture.mapToPixel({4, 2});
        fixture.clickButton("part-force");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.mapToPixel({4, 2}), pixel);
    }

    void testInspectorListsTheForcesOfEachContact()
    {
        MainWindowFixture fixture("workshop/ladder");
        fixture.waitUntilIdle();
        fixture.findObject<SceneView>()->getEditorController()->getEditor().setSelection({{BodyId{0}}}, true);
        fixture.waitUntilIdle();
        const auto readRow = [&](const QString& key) {
            const auto* row = fixture.findObject<Inspector>()->findChild<QWidget*>("readout " + key);
            return row ? row->findChild<QLabel*>("value")->text().simplified() : QString();
        };
        QCOMPARE(readRow("contacts.0.floor.normal"), "98.10 N");
        QCOMPARE(readRow("contacts.0.1.normal"), "27.01 N"); // mg (cot 60° − 0.08/3) / 2
        QCOMPARE(readRow("bodies.0.normal_force"), "");
        QCOMPARE(readRow("bodies.0.acceleration"), "0 m/s²");
    }

    void testDraggedBarSwingsAndTheViewStaysDuringTheRun()
    {
        EditorFixture fixture;
        const QPoint pixel = fixture.mapToPixel({2, 3});
        fixture.choosePart("block");
        fixture.dragScene({{-1, 2.95}, {1, 3.05}});
        fixture.dropPart("hinge", {-1, 3});
        fixture.dragScene({{0.7, 3}, {0.2, 1.8}});
        QCOMPARE(fixture.getScene().bodies[0].angle, -45.0);
        fixture.clickWidget(fixture.findObject<QWidget>("play"));
        fixture.getSession().pauseAtTime(0.5);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.mapToPixel({2, 3}), pixel);
    }

    void testEachEditOfSeveralPartsIsOneUndoStep()
    {
        using enum editor::Handle::Kind;
        EditorFixture fixture;
        for (const double x : {-2.0, -1.0, 0.0})
            fixture.dropPart("block", {x, 2});
        fixture.dragScene({{-2.6, 2.6}, {-0.6, 1.5}}, Qt::ShiftModifier);
        QCOMPARE(fixture.getEditor().getSelection().bodyIds, (std::vector{BodyId{0}, BodyId{1}}));
        fixture.clickScene({0, 2}, Qt::ControlModifier);
        QCOMPARE(fixture.getEditor().getSelection().size(), 3U);
        verifyOneUndoStep(fixture, [&] { fixture.dragScene({{-1, 2}, {-1.5, 1}, {-1, 1.5}}); });
        COMPARE_NEAR(length(fixture.getPosition(2) - Vec2{0, 1.5}), 0, 1e-12);
        const Vec2 arm = fixture.getHandlePosition(Rotation) - Vec2{-1, 1.5};
        verifyOneUndoStep(fixture,
                          [&] { fixture.dragScene({Vec2{-1, 1.5} + arm, Vec2{-1, 1.5} - perpendicular(arm)}); });
        COMPARE_NEAR(length(fixture.getPosition(0) - Vec2{-1, 2.5}), 0, 1e-12);
        const Vec2 corner = fixture.getHandlePosition(Scale);
        verifyOneUndoStep(fixture, [&] { fixture.dragScene({corner, corner - Vec2{0, 1}}); });
        QCOMPARE_LT(std::get<Block>(fixture.getScene().bodies[2].shape).width, 0.3);
        fixture.pressKey(Qt::Key_C, Qt::ControlModifier);
        verifyOneUndoStep(fixture, [&] { fixture.pressKey(Qt::Key_V, Qt::ControlModifier); });
        QCOMPARE(fixture.getExperiment().getBodyAppearance(BodyId{5}).name, "Block 6");
        fixture.pressKey(Qt::Key_A, Qt::ControlModifier);
        verifyOneUndoStep(fixture, [&] { fixture.pressKey(Qt::Key_Delete); });
        QVERIFY(fixture.getScene().bodies.empty());
    }

    void testInspectorEditsAndPins()
    {
        EditorFixture fixture;
        fixture.dropPart("block", {0, 0.2});
        verifyOneUndoStep(fixture, [&] { fixture.typeValue("bodies.0.height", "50 cm"); });
        COMPARE_NEAR(fixture.getPosition(0).y, 0.25, 1e-12);
        verifyOneUndoStep(fixture, [&] { fixture.typeValue("bodies.0.angle", "90"); });
        COMPARE_NEAR(fixture.getPosition(0).y, 0.2, 1e-12);
        auto* inspector = fixture.findObject<Inspector>();
        fixture.clickWidget(inspector->findChild<PropertyControl*>()->findChild<QToolButton*>("pin"));
        QCOMPARE(fixture.getExperiment().dashboard.controls.back().property.getKey(fixture.getExperiment()),
                 "bodies.0.mass");
        auto* name = fixture.findObject<QLineEdit>("partName");
        name->selectAll();
        QTest::keyClicks(name, "<b>Crate");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(fixture.getExperiment().getBodyAppearance(BodyId{0}).name, "<b>Crate");
        verifyOneUndoStep(fixture, [&] { fixture.clickWidget(fixture.findObject<QWidget>("collides")); });
        verifyOneUndoStep(fixture, [&] { fixture.clickWidget(fixture.findObject<QWidget>("fixed")); });
        QVERIFY(fixture.getScene().bodies[0].isFixed && !fixture.getScene().bodies[0].collides);
        fixture.triggerAction("delete");
        QCOMPARE(fixture.getExperiment().dashboard.controls.size(),
                 fixture.getSession().getLab().defaultControlIds.size());
    }

    void testRejectedEditIsExplainedAtThePartAndLosesNothing()
    {
        EditorFixture fixture;
        fixture.dropPart("block", {2, 2});
        fixture.dropPart("spring", {2, 2});
        fixture.clickScene({2, 2});
        const Experiment before = fixture.getExperiment();
        const int undoIndex = fixture.getUndoIndex();
        const auto verifyMessage = [&](const char* text, Vec2 position) {
            QVERIFY2(fixture.getEditorMessage().contains(text), qPrintable(fixture.getEditorMessage()));
            const QRect area = fixture.findObject<QLabel>("editorMessage")->geometry();
            QVERIFY(area.adjusted(0, -40, 0, 40).contains(fixture.mapToPixel(position)));
            QVERIFY(fixture.getExperiment() == before && fixture.getUndoIndex() == undoIndex);
        };
        fixture.clickWidget(fixture.findObject<QWidget>("fixed"));
        verifyMessage("Spring 1", {2, 2});
        fixture.typeValue("bodies.0.y", "-1");
        verifyMessage("below the floor", {2, 2});
        fixture.dropPart("hinge", {-2, 1});
        verifyMessage("start on a body", {-2, 1});
        fixture.choosePart("polygon");
        for (const Vec2 point : {Vec2{-2, 1}, Vec2{-1, 2}, Vec2{-1, 1}, Vec2{-2, 2}, Vec2{-2, 1}})
            fixture.clickScene(point);
        verifyMessage("intersects itself", {-2, 1});
        fixture.pressKey(Qt::Key_Backspace);
        fixture.clickScene({-2, 1});
        QCOMPARE(std::get<Polygon>(fixture.getScene().bodies[1].shape).points.size(), 3U);
    }

    void testGrabbedPendulumKeepsItsRodAndBooksTheWork()
    {
        EditorFixture fixture;
        fixture.dropPart("ball", {0, 2});
        fixture.dropPart("rod", {0, 2});
        fixture.seekTo(0.5);
        fixture.dragScene({{0, 2}, {0.9, 2.1}, {1.3, 3}});
        QCOMPARE(fixture.getPlaybackController().getTime(), 0.5);
        COMPARE_NEAR(length(fixture.waitUntilIdle().state.bodies[0].position - Vec2{1, 3}), 0, 0.02);
        const double height = fixture.readObservable("bodies.0.y") - 2;
        fixture.seekTo(2);
        const Snapshot end = fixture.waitUntilIdle();
        COMPARE_NEAR(fixture.readObservable("links.0.length"), 1, 1e-8);
        COMPARE_NEAR(end.state.energy.work, 9.81 * height, 1e-8);
        QCOMPARE(getFailedChecks(end), QStringList());
        const std::string saved = serialiseDocument({fixture.getExperiment()});
        QVERIFY(runUntil(parseTestExperiment(QByteArray::fromStdString(saved)), 2).state == end.state);
    }

    void testGrabbedWeightPullsTheOtherUp()
    {
        EditorFixture fixture;
        fixture.dropPart("pulley", {0, 3.2});
        fixture.dropPart("block", {-0.5, 1.5});
        fixture.dropPart("block", {0.5, 1.5});
        fixture.choosePart("rope");
        fixture.dragScene({{-0.5, 1.5}, {0, 3.2}, {0.5, 1.5}});
        fixture.seekTo(1);
        fixture.dragScene({{0.25, 1.5}, {0.25, 0.7}});
        fixture.seekTo(1.1);
        COMPARE_NEAR(fixture.readObservable("bodies.1.y"), 2.3, 0.02);
        QCOMPARE(getFailedChecks(fixture.waitUntilIdle()), QStringList());
    }

    void testKeyboardBuildsAndEdits()
    {
        EditorFixture fixture;
        const auto choosePart = [&](const char* name) {
            fixture.findObject<QWidget>(name)->setFocus(Qt::TabFocusReason);
            fixture.pressKey(Qt::Key_Space);
        };
        choosePart("part-block");
        fixture.pressKey(Qt::Key_Return);
        choosePart("part-rod");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            fixture.pressKey(key);
        COMPARE_NEAR(length(*fixture.getScene().links[0].to.anchor - fixture.getPosition(0) - Vec2{0, 1}), 0, 1e-12);
        fixture.pressKey(Qt::Key_Escape);
        fixture.pressKey(Qt::Key_L);
        verifyOneUndoStep(fixture, [&] { fixture.pressKey(Qt::Key_Delete); });
        QVERIFY(fixture.getScene().links.empty());
        fixture.pressKey(Qt::Key_N);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_T, Qt::Key_S, Qt::Key_M})
            verifyOneUndoStep(fixture, [&] { fixture.pressKey(key, Qt::ShiftModifier); });
        QCOMPARE(fixture.getScene().bodies[0].angle, 5.0);
    }

    void testTouchBuildsSelectsAndDeletes()
    {
        EditorFixture fixture;
        const std::unique_ptr<QPointingDevice> device(QTest::createTouchDevice());
        QWindow* window = fixture.window.windowHandle();
        const auto touchPath = [&](const QList<QPoint>& points) {
            QTest::touchEvent(window, device.get()).press(0, points.front(), window);
            for (const QPoint point : points.mid(1))
                QTest::touchEvent(window, device.get()).move(0, point, window);
            QTest::touchEvent(window, device.get()).release(0, points.back(), window);
            fixture.waitUntilIdle();
        };
        const auto mapScene = [&](Vec2 point) {
            return fixture.getView().viewport()->mapTo(&fixture.window, fixture.mapToPixel(point));
        };
        const auto mapWidget = [&](const QWidget* widget) {
            return widget->mapTo(&fixture.window, widget->rect().center());
        };
        const auto mapAction = [&](const char* name) {
            return mapWidget(qobject_cast<QWidget*>(fixture.findObject<QAction>(name)->associatedObjects().back()));
        };
        touchPath({mapWidget(fixture.findObject<QWidget>("part-ball")), mapScene({-1, 2.5}), mapScene({-1, 2})});
        touchPath({mapWidget(fixture.findObject<QWidget>("part-block"))});
        touchPath({mapScene({1, 2})});
        QCOMPARE(fixture.getScene().bodies.size(), 2U);
        touchPath({mapScene({2, 3})});
        QVERIFY(fixture.getEditor().getSelection().empty());
        touchPath({mapAction("select")});
        touchPath({mapScene({-2, 3}), mapScene({-1, 2}), mapScene({0, 1})});
        touchPath({mapScene({1, 2})});
        QCOMPARE(fixture.getEditor().getSelection().size(), 2U);
        touchPath({mapAction("delete")});
        QVERIFY(fixture.getScene().bodies.empty());
    }

    void testLayoutNamesAndPresentation()
    {
        EditorFixture fixture;
        fixture.dropPart("block", {0, 1});
        QCOMPARE_GE(2 * fixture.getView().width(), fixture.window.width());
        QCOMPARE_GE(fixture.getView().height(), fixture.window.height() * 0.6);
        auto* palette = fixture.findObject<PartPalette>();
        for (const QWidget* parent : std::initializer_list<QWidget*>{palette, fixture.findObject<Inspector>()}) {
            for (QWidget* widget : parent->findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus))
                    QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                             qPrintable(widget->objectName()));
            }
        }
        fixture.triggerAction("presentationMode");
        QVERIFY(!palette->isVisible() && fixture.getEditor().listHandles().empty());
        QTest::keyClick(&fixture.getView(), Qt::Key_Delete);
        QCOMPARE(fixture.getScene().bodies.size(), 1U);
        fixture.triggerAction("presentationMode");
        QVERIFY(palette->isVisible());
    }
};

IMPETUS_TEST(EditorWindowTest)
#include "EditorWindowTest.moc"
