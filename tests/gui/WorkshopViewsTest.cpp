#include "gui/scene/TimelineBar.h"
#include "support/MainWindowFixture.h"

#include <QInputDialog>
#include <QToolTip>

using namespace impetus;
using namespace impetus::test;

namespace {

/// A ball of 2 kg skids at 5 m/s on a table, rolls after 2·v/(7·μ·g), and leaves the table's edge later.
void openSkiddingBall(MainWindowFixture& fixture)
{
    const QString path = fixture.getFilePath("skid.json");
    writeFileBytes(path,
                   R"({"format": 2, "lab": "workshop", "duration": 2, "parameters": {"friction": 0.2}, "picked": [0],
        "bodies": [{"name": "<b>Ball", "shape": "ball", "mass": 2, "radius": 0.1, "y": 5.1, "vx": 5},
                   {"name": "Table", "shape": "block", "fixed": true, "width": 6, "height": 5, "x": 2, "y": 2.5}]})");
    fixture.window.openFile(path);
    fixture.waitUntilIdle();
}

} // namespace

class WorkshopViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testTimelineMarkNamesItsEventAndJumpsToIt()
    {
        MainWindowFixture fixture("workshop");
        openSkiddingBall(fixture);
        fixture.seekTo(1.5);
        auto* slider = fixture.findObject<TimelineSlider>();
        const double rollTime = 2 * 5 / (7 * 0.2 * 9.81);
        const QPoint mark = slider->mapToMark({rollTime}).toPoint();
        QHelpEvent hover(QEvent::ToolTip, mark, slider->mapToGlobal(mark));
        QCoreApplication::sendEvent(slider, &hover);
        QVERIFY2(QToolTip::text().contains("“&lt;b&gt;Ball” stops slipping on “Table”"), qPrintable(QToolTip::text()));

        QTest::mouseClick(slider, Qt::LeftButton, {}, mark + QPoint(3, 0));
        const State state = fixture.waitUntilIdle().state;
        COMPARE_NEAR(state.time, rollTime, 1e-8);
        QVERIFY(!state.contactStates.at(0).isSliding);

        QTest::keyClick(slider, Qt::Key_Right, Qt::ControlModifier);
        COMPARE_NEAR(fixture.waitUntilIdle().state.bodies[0].position.x, 5, 1e-6);
        QVERIFY(slider->accessibleDescription().contains("lifts off “Table”"));
        QTest::keyClick(slider, Qt::Key_Left, Qt::ControlModifier);
        COMPARE_NEAR(fixture.waitUntilIdle().state.time, rollTime, 1e-8);
        QCOMPARE(fixture.getPlaybackController().getHistory().transitions.size(), 2U);
    }

    void testEditRemovesTheMarksOfTheOldRun()
    {
        MainWindowFixture fixture("workshop");
        openSkiddingBall(fixture);
        fixture.seekTo(0.9);
        fixture.seekTo(0);
        fixture.enterValue("friction", "0.4");
        fixture.seekTo(0.9);
        const std::vector<TransitionEvent> events = fixture.getPlaybackController().getHistory().transitions;
        QCOMPARE(events.size(), 1U);
        COMPARE_NEAR(events[0].time, 2 * 5 / (7 * 0.4 * 9.81), 1e-8);
    }

    void testTypedAxesShowComponentsAndKeepTheRun()
    {
        MainWindowFixture fixture("workshop");
        openSkiddingBall(fixture);
        fixture.seekTo(0.3);
        const DialogHandler enterAngle = [](QDialog* dialog) {
            qobject_cast<QInputDialog*>(dialog)->setDoubleValue(30);
            dialog->accept();
        };
        runWithDialogHandlers({enterAngle}, [&] { fixture.triggerAction("axes angle"); });
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.3);
        auto* view = fixture.findObject<SceneView>();
        QVERIFY(view->getLayers().contains(OverlayLayer::Components));
        QVERIFY2(view->getAccessibleSummary().contains("Weight: x −9.81"), qPrintable(view->getAccessibleSummary()));
        QVERIFY(!fixture.window.isWindowModified());
    }

    void testDiagramBesideTheSceneIsExported()
    {
        MainWindowFixture fixture("workshop");
        openSkiddingBall(fixture);
        fixture.triggerAction("free_body_diagram");
        const QString path = fixture.getFilePath("report.pdf");
        runWithDialogHandlers({chooseFile(path)}, [&] { fixture.triggerAction("exportReport"); });
        const QString text = readPdfText(path);
        QVERIFY2(text.contains("Forces on “<b>Ball”") && text.contains("19.6 N") && text.contains("3.92 N"),
                 qPrintable(text));
    }
};

IMPETUS_TEST(WorkshopViewsTest)
#include "WorkshopViewsTest.moc"
