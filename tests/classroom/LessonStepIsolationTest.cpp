#include "gui/scene/SceneView.h"
#include "support/MainWindowFixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace impetus;
using namespace impetus::test;

/// The editor on four steps that share one run, with a height of 2 m. The last step has no `until`.
struct ChainedLesson : MainWindowFixture {
    ChainedLesson()
    {
        writeFileBytes(getFilePath("chain.json"),
                       R"({"format": 1, "lab": "stack", "parameters": {"height": 2}, "lesson": [
            {"text": "A", "until": 0.1, "number": {"reading": "bodies.0.speed"}},
            {"text": "B", "until": 0.2, "number": {"reading": "bodies.0.speed"}},
            {"text": "C", "until": 0.3, "number": {"reading": "bodies.0.speed"}},
            {"text": "D", "number": {"reading": "bodies.0.speed"}}]})");
        window.openFile(getFilePath("chain.json"));
        triggerAction("editLesson");
        waitUntilIdle();
    }

    const ExperimentDocument& getLesson() { return getSession().getDocument().getContent(); }

    void selectStep(int index)
    {
        auto* list = findObject<QListWidget>("steps");
        list->scrollToItem(list->item(index));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(index)).center());
        waitUntilIdle();
    }

    QString getVisibleText(const char* label)
    {
        return findObject<QLabel>(label)->isVisible() ? findObject<QLabel>(label)->text().replace(QChar::Nbsp, u' ')
                                                      : QString();
    }

    /// Checks that each step named in `names` still has its original scene and is evaluated at its original time.
    void verifyStepsUnchanged(const std::string& names)
    {
        const std::map<std::string, double> expectedTimes{{"A", 0.1}, {"B", 0.2}, {"C", 0.3}, {"D", 0.3}};
        const ExperimentDocument lesson =
            parseExperiment(QByteArray::fromStdString(serialiseDocument(getLesson())), getAllLabs());
        for (const char name : names) {
            const auto step = std::ranges::find(lesson.steps, std::string{name}, &LessonStep::text);
            QVERIFY(step != lesson.steps.end());
            const std::size_t index = step - lesson.steps.begin();
            QVERIFY2(lesson.getStepScene(index) == loadTestExperiment(getFilePath("chain.json")), step->text.c_str());
            QCOMPARE(step->endTime.value_or(lesson.getStepStartTime(index)), expectedTimes.at(step->text));
        }
    }
};

/// Editing one step does not change the scene or the evaluation time of any other step.
class LessonStepIsolationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSceneEditChangesOnlyItsStep_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("edit");
        for (int index = 0; index < 4; ++index) {
            for (const char* edit : {"parameter", "timed edit", "selection", "reference run"})
                QTest::addRow("%s at step %d", edit, index + 1) << index << edit;
        }
    }

    void testSceneEditChangesOnlyItsStep()
    {
        QFETCH(int, index);
        QFETCH(QString, edit);
        ChainedLesson fixture;
        const ExperimentDocument original = fixture.getLesson();
        fixture.selectStep(index);
        if (edit == u"selection") {
            QTest::keyClick(fixture.findObject<SceneView>(), Qt::Key_N);
        } else if (edit == u"reference run") {
            fixture.triggerAction("storeReferenceRun");
        } else {
            fixture.seekTo(edit == u"timed edit" ? 0.05 : 0);
            fixture.enterValue("gravity", "1.62");
        }
        QVERIFY(fixture.getLesson().getStepScene(index) != original.experiment);
        fixture.verifyStepsUnchanged(std::string("ABCD").erase(index, 1));
        for (int earlierIndex = 0; earlierIndex < index; ++earlierIndex)
            QVERIFY(fixture.getLesson().steps[earlierIndex] == original.steps[earlierIndex]);
        QCOMPARE(fixture.getLesson().steps[index].endTime, original.steps[index].endTime.value_or(0.3));
        QVERIFY(fixture.getVisibleText("affectedSteps")
                    .contains(QString("Step %1 runs its own").arg(std::min(index + 2, 4))));
        fixture.triggerAction("undo");
        QVERIFY(fixture.getLesson() == original);
    }

    void testEditorShowsWhetherStepContinuesRun()
    {
        ChainedLesson fixture;
        QCOMPARE(fixture.getVisibleText("stepStart"), "Step 1 runs its own scene from the start.");
        fixture.selectStep(2);
        QCOMPARE(fixture.getVisibleText("stepStart"), "Step 3 continues the run of step 2 from 0.2 s.");
        QCOMPARE(fixture.findObject<QListWidget>("steps")->item(2)->text(), "↳ 3. C");
        fixture.enterValue("height", "5");
        QVERIFY(fixture.findObject<QAbstractButton>("hasOwnScene")->isChecked());
        QCOMPARE(fixture.findObject<QListWidget>("steps")->item(2)->text(), "3. C");

        fixture.findObject<QAbstractButton>("hasOwnScene")->click();
        QCOMPARE(fixture.getLesson().getStepStartTime(2), 0.2);
        fixture.verifyStepsUnchanged("ABCD");
        fixture.findObject<QLineEdit>("endTime")->selectAll();
        QTest::keyClicks(fixture.findObject<QLineEdit>("endTime"), "0.15\r");
        QCOMPARE(fixture.getVisibleText("stepStart"), "Step 3 runs the scene of step 2 from the start.");
    }

    void testRejoiningPreviousRunKeepsNextStepsScene()
    {
        ChainedLesson fixture;
        fixture.enterValue("height", "5");
        fixture.selectStep(1);
        fixture.findObject<QAbstractButton>("hasOwnScene")->click();
        QCOMPARE(fixture.getLesson().getStepScene(1).scene.parameters.at("height"), 5.0);
        fixture.verifyStepsUnchanged("CD");
    }

    void testTitleEditKeepsStepsChained()
    {
        ChainedLesson fixture;
        fixture.selectStep(1);
        const DialogHandler typeTitle = [](QDialog* dialog) {
            dialog->findChild<QLineEdit*>("title")->setText("Falling");
            dialog->accept();
        };
        runWithDialogHandlers({typeTitle}, [&] { fixture.triggerAction("notes"); });
        QCOMPARE(fixture.getLesson().experiment.title, "Falling");
        QVERIFY(std::ranges::none_of(fixture.getLesson().steps,
                                     [](const LessonStep& step) { return step.scene.has_value(); }));
    }

    void testChangingEndTimeKeepsNextQuestionsTime()
    {
        ChainedLesson fixture;
        fixture.selectStep(2);
        fixture.findObject<QLineEdit>("endTime")->selectAll();
        QTest::keyClicks(fixture.findObject<QLineEdit>("endTime"), "0.25\r");
        fixture.verifyStepsUnchanged("ABD");
        QVERIFY(fixture.getVisibleText("affectedSteps").contains("Step 4 continues the run of step 3 from 0.25 s."));
    }

    void testInsertedStepChangesNoOther()
    {
        for (int index = 0; index < 4; ++index) {
            ChainedLesson fixture;
            fixture.selectStep(index);
            fixture.clickButton("addStep");
            fixture.selectItem("kind", "a number");
            fixture.verifyStepsUnchanged("ABCD");
            fixture.enterValue("height", "5");
            fixture.verifyStepsUnchanged("ABCD");
        }
    }

    void testMovingOrDeletingStepChangesNoOther()
    {
        ChainedLesson fixture;
        for (int index = 0; index < 4; ++index) {
            for (const QString button : {"moveStepUp", "moveStepDown", "deleteStep"}) {
                fixture.selectStep(index);
                if (!fixture.findObject<QAbstractButton>(button)->isEnabled())
                    continue; // the first step cannot move up, nor the last down
                fixture.clickButton(button);
                fixture.verifyStepsUnchanged(std::string("ABCD").erase(index, button == "deleteStep" ? 1 : 0));
                fixture.triggerAction("undo");
            }
        }
        fixture.selectStep(1);
        fixture.clickButton("deleteStep");
        QVERIFY(fixture.getVisibleText("affectedSteps").contains("Step 2 continues the run of step 1 from 0.1 s."));
    }

    void testTypedValueStaysWithItsStep()
    {
        for (const char* button : {"nextStep", "moveStepDown", "addStep"}) {
            ChainedLesson fixture;
            fixture.typeWithoutEntering("height", "5");
            fixture.findObject<QAbstractButton>(button)->click();
            QTest::keyClick(fixture.getField("height"), Qt::Key_Return);
            const auto stepA = std::ranges::find(fixture.getLesson().steps, "A", &LessonStep::text);
            QCOMPARE(fixture.getLesson()
                         .getStepScene(stepA - fixture.getLesson().steps.begin())
                         .scene.parameters.at("height"),
                     5.0);
            fixture.verifyStepsUnchanged("BCD");
        }
    }
};

IMPETUS_TEST(LessonStepIsolationTest)
#include "LessonStepIsolationTest.moc"
