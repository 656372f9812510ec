#include "gui/controls/ParamControl.h"
#include "gui/pages/BodyTable.h"
#include "support/MainWindowFixture.h"

#include <QComboBox>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSignalSpy>
#include <QSlider>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

void dragSliderToMaximum(MainWindowFixture& fixture, const char* parameter)
{
    QSlider* slider = fixture.getSlider(parameter);
    const int y = slider->height() / 2;
    const int handleX = 8 + (slider->width() - 16) * slider->value() / slider->maximum();
    dragMouse(slider, {{handleX, y}, {handleX + 20, y}, {handleX + 40, y}, {slider->width(), y}},
              [&] { fixture.waitUntilIdle(); });
    fixture.waitUntilIdle();
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void testEveryParameterHasOneControl()
    {
        for (const Lab* lab : getAllLabs()) {
            MainWindowFixture fixture(QString::fromStdString(lab->id));
            const auto controls = fixture.window.findChildren<ParamControl*>();
            for (const ParamSpec& spec : lab->parameters)
                QCOMPARE(
                    std::ranges::count_if(
                        controls, [&](auto* control) { return &control->getSpec() == &spec && !control->isHidden(); }),
                    1);
        }
    }

    void testSliderDragIsOneUndoStep()
    {
        MainWindowFixture fixture;
        dragSliderToMaximum(fixture, "height");
        QCOMPARE(fixture.getField("height")->text(), "3");
        QCOMPARE(fixture.getPlaybackController().getSnapshot().state.bodies[0].position.y, 3.12);
        fixture.seekTo(1);
        QCOMPARE(fixture.getPlaybackController().getSnapshot().analysis.measures.at("first_impact_time"),
                 std::sqrt(6 / 9.81));

        QCOMPARE(fixture.getSession().getDocument().getUndoStack().count(), 1);
        fixture.triggerAction("undo");
        QCOMPARE(fixture.waitUntilIdle().state.bodies[0].position.y, 1.12);
        QCOMPARE(fixture.getField("height")->text(), "1");
        fixture.triggerAction("redo");
        QCOMPARE(fixture.waitUntilIdle().state.bodies[0].position.y, 3.12);
    }

    void testGuiStateMatchesCliAtAnySpeed()
    {
        for (const QString speed : {"10×", "5×"}) {
            MainWindowFixture fixture;
            dragSliderToMaximum(fixture, "height");
            fixture.enterValue("gravity", "3,71");
            fixture.findObject<QComboBox>("speed")->setCurrentText(speed);
            fixture.clickButton("play");
            QTRY_VERIFY_WITH_TIMEOUT(fixture.getPlaybackController().isFinished(), 60'000);
            QCOMPARE(fixture.findObject<QLabel>("simulationTime")->text(), "3.000 s");

            const QJsonDocument cliResult =
                runProgram({"run", "stack", "--set", "height=3", "--set", "gravity=3.71", "--json"}).parseJson();
            const State& guiState = fixture.waitUntilIdle().state;
            for (const int i : {0, 1}) {
                QVERIFY(guiState.bodies[i].position.y == cliResult["bodies"][i]["y"].toDouble());
                QVERIFY(guiState.bodies[i].velocity.y == cliResult["bodies"][i]["vy"].toDouble());
            }
            QVERIFY(guiState.energy.dissipated == cliResult["energy"]["dissipated"].toDouble());
        }
    }

    void testFieldAcceptsBothSeparatorsInDisplayUnit()
    {
        for (const char* language : {"en", "de"}) {
            QLocale::setDefault(QLocale(language));
            MainWindowFixture fixture;
            for (const char* input : {"8.87", "1", "8,87"})
                fixture.enterValue("gravity", input);
            QCOMPARE(fixture.getSession().getParameters().at("gravity"), 8.87);
            QCOMPARE(fixture.getControl("gravity")->findChild<QComboBox*>()->currentText(), "Venus");
            fixture.enterValue("gap", "25");
            QCOMPARE(fixture.getSession().getParameters().at("gap"), 0.025);
        }
    }

    void testInvalidValueIsReportedAndIgnored()
    {
        MainWindowFixture fixture;
        fixture.enterValue("restitution", "75");
        QCOMPARE(fixture.getErrorMessage(), "Ball restitution: 75 is out of range. It must be from 0 to 1.");
        QCOMPARE(fixture.getField("restitution")->text(), "0.85");
        fixture.enterValue("height", "tall");
        QVERIFY(fixture.getErrorMessage().contains("“tall” is not a number"));
        QVERIFY(!fixture.getSession().getDocument().isModified());
        fixture.enterValue("height", "2");
        QCOMPARE(fixture.getErrorMessage(), "");
    }

    void testRoundedFieldIsNotWrittenBack()
    {
        MainWindowFixture fixture;
        QTest::keyClick(fixture.getField("mass_ratio"), Qt::Key_Return);
        QVERIFY(!fixture.getSession().getDocument().isModified());
    }

    void testNamedValueSetsGravity()
    {
        MainWindowFixture fixture;
        QTest::keyClick(fixture.getControl("gravity")->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(fixture.waitUntilIdle().parameters.at("gravity"), 1.62);
    }

    void testTimedEditIsRecordedAndSurvivesReset()
    {
        MainWindowFixture fixture;
        fixture.seekTo(0.2);
        dragSliderToMaximum(fixture, "gravity");
        QCOMPARE(fixture.getPlaybackController().getTime(), 0.2);
        QCOMPARE(fixture.getSession().getExperiment().timedEdits.size(), 1U);
        fixture.seekTo(0.25);
        QCOMPARE(fixture.getPlaybackController().getSnapshot().state.bodies[0].velocity.y, -9.81 * 0.2 - 30 * 0.05);

        fixture.clickButton("replay");
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.0);
        QCOMPARE(fixture.getField("gravity")->text(), "9.81");
        fixture.seekTo(0.25);
        fixture.clickButton("reset");
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.0);
        QCOMPARE(fixture.getField("gravity")->text(), "30");
        QVERIFY(fixture.getSession().getExperiment().timedEdits.empty());
    }

    void testUndoRestoresModifiedPreset()
    {
        MainWindowFixture fixture;
        fixture.enterValue("count", "4");
        fixture.confirmReplacement();
        runWithDialogHandlers({clickStandardButton(QMessageBox::Discard)}, [&] { fixture.selectPreset("Clay"); });
        QCOMPARE(fixture.getPlaybackController().getSnapshot().parameters.at("restitution"), 0.0);
        fixture.triggerAction("undo");
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 4U);
        QVERIFY(fixture.window.isWindowModified());
    }

    void testBodyTableEditsOneBall()
    {
        MainWindowFixture fixture;
        fixture.clickButton("moreButton");
        fixture.findObject<QTabWidget>("pages")->setCurrentIndex(3);
        auto* table = fixture.findObject<BodyTable>();
        table->edit(table->model()->index(1, 1));
        auto* editor = table->findChild<QLineEdit*>();
        QTest::keyClicks(editor, "0,31");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(fixture.getPlaybackController().getSnapshot().state.bodies[1].mass, 0.31);
        QCOMPARE(fixture.getPlaybackController().getSnapshot().state.bodies[1].radius, 0.033);
        QCOMPARE(fixture.getField("mass_ratio")->text(), "0.5");
    }

    void testStepAdvancesOneFrameAtSelectedSpeed()
    {
        MainWindowFixture fixture;
        fixture.findObject<QComboBox>("speed")->setCurrentText("1/10000×");
        fixture.clickButton("step");
        QCOMPARE(fixture.waitUntilIdle().state.time, 2e-6);
    }

    void testSlowMotionAtImpactShowsCallouts()
    {
        MainWindowFixture fixture;
        fixture.findObject<QAbstractButton>("slowAtImpacts")->click();
        int slowStepCount = 0;
        std::size_t maxCalloutCount = 0;
        while (fixture.getPlaybackController().getTime() < 0.5) {
            fixture.clickButton("step");
            maxCalloutCount = std::max(
                maxCalloutCount, fixture.getSession().getLab().createOverlay(fixture.waitUntilIdle()).callouts.size());
            slowStepCount += std::abs(fixture.getPlaybackController().getTime() - std::sqrt(2 / 9.81)) < 0.004 ? 1 : 0;
        }
        QVERIFY(slowStepCount > 100);
        QCOMPARE(maxCalloutCount, 2U);
    }

    void testHiddenOrPausedTabEmitsNoFrames()
    {
        MainWindowFixture fixture;
        QSignalSpy frameSpy(&fixture.getPlaybackController(), &PlaybackController::frameReady);
        QTest::keyClick(fixture.findObject<SceneView>(), Qt::Key_Space);
        QVERIFY(frameSpy.wait());
        const auto countFramesDuringWait = [&] {
            fixture.waitUntilIdle();
            frameSpy.clear();
            QTest::qWait(100);
            return frameSpy.size();
        };
        fixture.window.hide();
        QCOMPARE(countFramesDuringWait(), 0);
        fixture.window.show();
        QVERIFY(frameSpy.wait());
        fixture.clickButton("play");
        QCOMPARE(countFramesDuringWait(), 0);
    }

    void testNoClippingOnSmallScreen()
    {
        for (const Lab* lab : getAllLabs()) {
            MainWindowFixture fixture(QString::fromStdString(lab->id), {1024, 700});
            fixture.clickButton("moreButton");
            fixture.waitUntilIdle();
            QCOMPARE(fixture.window.size(), QSize(1024, 700));
            QVERIFY(std::ranges::any_of(fixture.window.findChildren<QScrollArea*>(), &QWidget::isVisible));
            for (const QScrollArea* area : fixture.window.findChildren<QScrollArea*>())
                QVERIFY(!area->isVisible() || area->widget()->width() <= area->viewport()->width());
        }
    }
};

IMPETUS_TEST(ControlsTest)
#include "ControlsTest.moc"
