#include "gui/charts/ChartView.h"
#include "gui/controls/ParamControl.h"
#include "gui/lessons/LessonEditor.h"
#include "gui/window/LabTab.h"
#include "io/ExperimentFile.h"
#include "support/MainWindowFixture.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

#include <numbers>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Returns the theoretical answers to the numeric questions of the built-in `lesson`, in order, in display units.
std::vector<double> getExpectedAnswers(const QString& lesson)
{
    constexpr double g = 9.81;
    constexpr double degree = std::numbers::pi / 180;
    const auto computePeriod = [](double length) { return 2 * std::numbers::pi * std::sqrt(length / g); };
    const std::map<QString, std::vector<double>> answersByLesson{
        {"stack/how-high", {square(2.99 / 1.01)}},
        {"stack/lost-energy", {0.4 * g * 2, 0.64 * 2}},
        {"cradle/two-in-two-out", {2 * std::asin(std::sin(15 * degree) / 5) / degree}},
        {"cradle/pendulum", {computePeriod(0.25), computePeriod(1)}},
        {"box/velocity-and-acceleration", {0.5 + 1.5 * 2, 2 * 2}},
        {"box/hit-on-a-wall", {4 - 0.3, 3.8 - 2 * 0.5}},
        {"box/projectiles", {5 * std::sqrt(2 * 2 / g), 4}},
        {"box/collisions", {2.0 / 4, 2 - 4 * 0.25 / 2, 2 - 3 * 1}},
        {"forces/heavy-and-light", {g}},
        {"forces/falling-through-air", {std::sqrt(0.1 * g / 0.057)}},
        {"gravity/kepler", {8}},
        {"gravity/poor-integrator", {1}},
        {"workshop/friction",
         {2 * g * std::sin(30 * degree), g * (std::sin(30 * degree) - 0.3 * std::cos(30 * degree))}},
        {"workshop/tension", {0.5 * g / 2.5, 2 * 1.5 * g / 2.5}},
        {"workshop/apparent-weight", {60 * (g + 2)}},
        {"workshop/height-and-speed", {std::sqrt(2 * g * (1.25 - 0.95)), 4 * 4 / (2 * 0.3 * g)}},
        {"workshop/momentum", {2 * 1.8 / 3, (2 * square(1.8) - 3 * square(1.2)) / 2}},
        {"workshop/torque", {(4 * 1 + 8 * 1.5) * g / (2 * std::sin(30 * degree))}},
        {"workshop/spin", {4 * 3 / (20 * square(0.6) / 2), 3.5 * 5 / 7}},
        {"workshop/period", {2 * std::numbers::pi / std::sqrt(30.0), computePeriod(1)}},
    };
    return answersByLesson.contains(lesson) ? answersByLesson.at(lesson) : std::vector<double>();
}

QString getVisibleLabelText(MainWindowFixture& fixture, const char* label)
{
    return fixture.findObject<QLabel>(label)->isVisible()
               ? fixture.findObject<QLabel>(label)->text().replace(QChar::Nbsp, u' ')
               : QString();
}

void replaceFieldText(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

/// Clicks the primary button, and clicks it again to skip the run if one has started.
void submitAndSkipRun(MainWindowFixture& fixture)
{
    fixture.clickButton("primaryButton");
    if (fixture.findObject<QPushButton>("primaryButton")->text() == u"Skip ahead")
        fixture.clickButton("primaryButton");
    fixture.waitUntilIdle();
}

void submitPrediction(MainWindowFixture& fixture, const QString& number)
{
    replaceFieldText(fixture.findObject<QLineEdit>("answer"), number);
    submitAndSkipRun(fixture);
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEveryLabHasTwoLessons()
    {
        for (const Lab* lab : getAllLabs()) {
            QVERIFY(listLabLessons(*lab).size() >= 2);
            for (const Preset& lesson : listLabLessons(*lab)) // no preset has the same name
                QVERIFY(
                    !loadNamedDocument(QString::fromStdString(lab->id + '/' + lesson.id), getAllLabs()).steps.empty());
        }
    }

    void testBuiltInLessonCompletes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("wrongAnswerIndex"); // 0 selects the correct answer
        for (const Lab* lab : getAllLabs()) {
            for (const Preset& lesson : listLabLessons(*lab)) {
                for (const int wrongAnswerIndex : {0, 1, 2})
                    QTest::addRow("%s %d", lesson.id.c_str(), wrongAnswerIndex)
                        << QString::fromStdString(lab->id + '/' + lesson.id) << wrongAnswerIndex;
            }
        }
    }

    void testBuiltInLessonCompletes()
    {
        QFETCH(QString, name);
        QFETCH(int, wrongAnswerIndex);
        MainWindowFixture fixture;
        fixture.openLesson(name);
        const std::vector<LessonStep> steps = fixture.getSession().getDocument().getContent().steps;
        const std::vector<double> expectedAnswers = getExpectedAnswers(name);
        std::size_t numericQuestionCount = 0;
        for (const LessonStep& step : steps) {
            fixture.waitUntilIdle();
            QCOMPARE(getVisibleLabelText(fixture, "reason"), "");
            std::set<std::string> visibleKeys;
            for (const ParamControl* control : fixture.getCurrentTab()->findChildren<ParamControl*>()) {
                if (control->isVisible())
                    visibleKeys.insert(control->property("parameter").toString().toStdString());
            }
            QCOMPARE(visibleKeys, step.visibleControls->parameters);
            const bool isWritten = std::holds_alternative<WrittenQuestion>(step.question);
            if (isWritten)
                replaceFieldText(fixture.findObject<QPlainTextEdit>("writtenAnswer"), "Because.");
            const auto* question = std::get_if<ChoiceQuestion>(&step.question);
            if (question)
                fixture.clickButton(
                    QString("choice%1").arg((question->correctIndex + wrongAnswerIndex) % question->choices.size()));
            if (std::holds_alternative<NumberQuestion>(step.question))
                replaceFieldText(fixture.findObject<QLineEdit>("answer"),
                                 QString::number(expectedAnswers.at(numericQuestionCount++) *
                                                 std::array{1.0, 0.8, 1.25}[wrongAnswerIndex]));
            submitAndSkipRun(fixture);
            QVERIFY2(!step.hasQuestion() || isWritten ||
                         getVisibleLabelText(fixture, "gradingResult").startsWith(wrongAnswerIndex == 0 ? u'✓' : u'✗'),
                     qPrintable(getVisibleLabelText(fixture, "reason")));
            QCOMPARE(!getVisibleLabelText(fixture, "reply").isEmpty(), question && wrongAnswerIndex != 0);
            QVERIFY(!getVisibleLabelText(fixture, "reason").isEmpty());
            QVERIFY(
                !(getVisibleLabelText(fixture, "question") + getVisibleLabelText(fixture, "reason")).contains(u'{'));
            QCOMPARE(fixture.getPlaybackController().getTime(), step.endTime.value_or(0));
            if (&step != &steps.back())
                fixture.clickButton("primaryButton");
        }
        QCOMPARE(numericQuestionCount, expectedAnswers.size());
        QVERIFY(!fixture.window.isWindowModified());
    }

    void testWrittenAnswerIsRecordedAndReportedButNotGraded()
    {
        MainWindowFixture fixture("box/projectiles");
        for (int step = 0; step < 4; ++step)
            fixture.clickButton("nextStep");
        fixture.clickButton("primaryButton");
        QCOMPARE(fixture.getErrorMessage(), "Write your answer first.");
        auto* field = fixture.findObject<QPlainTextEdit>("writtenAnswer");
        replaceFieldText(field, "At 45 <b>deg</b> {range}");

        // A draft survives a slider move, a step change and a crash.
        fixture.enterValue("bodies.0.direction", "45");
        fixture.clickButton("previousStep");
        fixture.clickButton("nextStep");
        QCOMPARE(field->toPlainText(), "At 45 <b>deg</b> {range}");
        writeAutosaveRecord(fixture.getFilePath("autosave.json"), *fixture.getSession().createAutosaveRecord());
        const AutosaveRecord record = readAutosaveRecord(fixture.getFilePath("autosave.json"), getAllLabs());
        QCOMPARE(record.responses.at(4).writtenAnswer, "At 45 <b>deg</b> {range}");

        submitAndSkipRun(fixture);
        QCOMPARE(getVisibleLabelText(fixture, "gradingResult"), "Compare your answer with this one:");
        const DialogHandler acceptName = [](QDialog* dialog) { dialog->accept(); };
        runWithDialogHandlers({acceptName, chooseFile(fixture.getFilePath("answers.pdf"))},
                              [&] { fixture.clickButton("primaryButton"); });
        const QString report = readPdfText(fixture.getFilePath("answers.pdf"));
        QVERIFY2(report.contains("At 45 <b>deg</b> {range}") && report.contains("Right: 0 of 4"), qPrintable(report));
    }

    void testResultIsRevealedAtStepEndTime()
    {
        MainWindowFixture fixture("stack/how-high");
        fixture.clickButton("primaryButton");
        QCOMPARE(fixture.getErrorMessage(), "Make your prediction first.");
        fixture.clickButton("choice1");
        fixture.clickButton("primaryButton");
        QVERIFY(fixture.getPlaybackController().isPlaying());
        QCOMPARE(getVisibleLabelText(fixture, "gradingResult"), "");
        QTRY_COMPARE_WITH_TIMEOUT(getVisibleLabelText(fixture, "gradingResult"), "✓ Right.", 60'000);
        QCOMPARE(fixture.getPlaybackController().getTime(), 0.903);
        QVERIFY(!fixture.getPlaybackController().isPlaying());
    }

    void testPresentationAdvancesWithoutAnswers()
    {
        MainWindowFixture fixture("box/hit-on-a-wall");
        fixture.triggerAction("presentationMode");
        for (int pressCount = 0; pressCount < 20; ++pressCount) {
            fixture.window.getCurrentTab().handleRemoteNext();
            fixture.waitUntilIdle();
        }
        QCOMPARE(getVisibleLabelText(fixture, "stepNumber"), "Step 4 of 4");
        QCOMPARE(getVisibleLabelText(fixture, "gradingResult"), "The answer is: 2.8 m");
    }

    void testQuestionAndAnswerTrackParameters()
    {
        MainWindowFixture fixture("stack/lost-energy");
        submitPrediction(fixture, "7,85 J");
        QCOMPARE(getVisibleLabelText(fixture, "gradingResult"), "✓ Right.");
        fixture.enterValue("height", "3");
        QVERIFY(getVisibleLabelText(fixture, "question").contains("held 3 m above"));
        QCOMPARE(getVisibleLabelText(fixture, "gradingResult"), "");
        submitPrediction(fixture, "7.85");
        QCOMPARE(getVisibleLabelText(fixture, "gradingResult"), "✗ Not quite. The answer is: 11.8 J");
        fixture.enterValue("height", "1");
        submitPrediction(fixture, "five");
        QVERIFY(fixture.getErrorMessage().contains("“five” is not a number"));
    }

    void testAuthorSaveAndCompleteLesson()
    {
        MainWindowFixture fixture("stack/two-ideal");
        const QString path = fixture.getFilePath("drop.json");
        fixture.triggerAction("newLesson");
        replaceFieldText(fixture.findObject<QLineEdit>("lessonTitle"), "Falling");
        replaceFieldText(fixture.findObject<QPlainTextEdit>("stepText"), "When does it land from {height}?");
        fixture.selectItem("kind", "a number");
        fixture.selectItem("observable", "First impact");
        fixture.enterValue("height", "5");
        QCOMPARE(getVisibleLabelText(fixture, "observableValue"), "At the time on show: –");
        fixture.seekTo(2);
        QCOMPARE(getVisibleLabelText(fixture, "observableValue"), "At the time on show: 1.010 s");
        fixture.seekTo(0);
        fixture.clickButton("addStep");
        fixture.findObject<QAbstractButton>("hasOwnScene")->click();
        fixture.enterValue("gravity", "1.62");
        replaceFieldText(fixture.findObject<QPlainTextEdit>("stepText"), "And on the Moon?");
        fixture.selectItem("kind", "a choice");
        const QList<QLineEdit*> choices = fixture.findObject<LessonEditor>()->findChildren<QLineEdit*>("choiceText");
        replaceFieldText(choices[0], "Sooner");
        replaceFieldText(choices[1], "Later");
        replaceFieldText(fixture.findObject<QLineEdit>("choiceReply"), "The pull is weaker.");
        fixture.findObject<LessonEditor>()->findChildren<QRadioButton*>("correctChoice")[1]->click();
        fixture.findObject<QAbstractButton>("restrictControls")->click();
        fixture.clickButton("moveStepUp");
        fixture.triggerAction("undo");
        runWithDialogHandlers({chooseFile(path)}, [&] { fixture.triggerAction("save"); });

        MainWindowFixture pupil(path);
        QCOMPARE(getVisibleLabelText(pupil, "question"), "When does it land from 5 m?");
        submitPrediction(pupil, "1.01"); // √(2·5/9.81)
        QCOMPARE(getVisibleLabelText(pupil, "gradingResult"), "✓ Right.");
        pupil.clickButton("primaryButton");
        QCOMPARE(pupil.waitUntilIdle().parameters.at("gravity"), 1.62);
        QVERIFY(!pupil.getControl("gravity")->isVisible());
        pupil.clickButton("choice0");
        submitAndSkipRun(pupil);
        QCOMPARE(getVisibleLabelText(pupil, "reply"), "The pull is weaker.");

        const DialogHandler enterPupilName = [](QDialog* dialog) {
            qobject_cast<QInputDialog*>(dialog)->setTextValue("8b <3");
            dialog->accept();
        };
        runWithDialogHandlers({enterPupilName, chooseFile(pupil.getFilePath("mine.pdf"))},
                              [&] { pupil.clickButton("primaryButton"); });
        for (const char* expectedText :
             {"Falling", "8b <3", "Right: 1 of 2", "1.01 s", "Sooner", "The answer is: Later"})
            QVERIFY2(readPdfText(pupil.getFilePath("mine.pdf")).contains(expectedText), expectedText);
    }

    void testEditorReportsIncompleteStep()
    {
        MainWindowFixture fixture("stack/two-ideal");
        fixture.triggerAction("newLesson");
        replaceFieldText(fixture.findObject<QPlainTextEdit>("stepText"), "From {hight}?");
        QVERIFY(getVisibleLabelText(fixture, "validationMessage").contains("{hight} stands for no value"));
        replaceFieldText(fixture.findObject<QPlainTextEdit>("stepText"), "From {height}?");
        QCOMPARE(getVisibleLabelText(fixture, "validationMessage"), "");
        fixture.selectItem("kind", "a choice");
        QVERIFY(getVisibleLabelText(fixture, "validationMessage").contains("no words yet"));
    }

    void testStepsKeepScenesAfterMoveOrDelete()
    {
        MainWindowFixture fixture("stack/how-high");
        fixture.triggerAction("editLesson");
        fixture.clickButton("deleteStep");
        fixture.clickButton("moveStepDown");
        fixture.clickButton("moveStepDown");
        // The order is now the original steps 3, 4, 2 and 5. Original step 3 shared the scene of step 2.
        const ExperimentDocument lesson = parseExperiment(
            QByteArray::fromStdString(serialiseDocument(fixture.getSession().getDocument().getContent())),
            getAllLabs());
        QVERIFY(lesson == fixture.getSession().getDocument().getContent());
        QCOMPARE(lesson.experiment.title, "How high does the top ball go?");
        const std::array ratios{0.01, 1 / 3.0, 0.01, 0.1};
        for (std::size_t step = 0; step < ratios.size(); ++step)
            QCOMPARE(lesson.getStepScene(step).scene.bodies[1].mass / lesson.getStepScene(step).scene.bodies[0].mass,
                     ratios[step]);
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel)}, [&] { fixture.clickButton("closeLesson"); });
        QVERIFY(fixture.getSession().getDocument().hasLesson());
    }

    void testAnswersAppearOnlyInAnswerKey()
    {
        MainWindowFixture fixture("stack/lost-energy");
        runWithDialogHandlers({chooseFile(fixture.getFilePath("sheet.pdf"))},
                              [&] { fixture.triggerAction("saveWorksheet"); });
        runWithDialogHandlers({chooseFile(fixture.getFilePath("key.pdf"))},
                              [&] { fixture.triggerAction("saveAnswerKey"); });
        const QString worksheetText = readPdfText(fixture.getFilePath("sheet.pdf"));
        const QString answerKeyText = readPdfText(fixture.getFilePath("key.pdf"));
        QVERIFY(worksheetText.contains("A ball of 0.4 kg") && worksheetText.contains("a) It is destroyed"));
        for (const char* answer : {"7.85 J", "1.28 m", "never destroyed", "thermal energy"})
            QVERIFY2(answerKeyText.contains(answer) && !worksheetText.contains(answer), answer);
    }

    void testLessonTextIsNotInterpretedAsMarkup()
    {
        const TemporarySettings temporarySettings;
        const QString markup = "<img src='/etc/hostname'> <a href='file:x'>x<y</a> {nothing} %1";
        writeFileBytes(
            temporarySettings.getFilePath("a.json"),
            QString(
                R"({"format": 1, "lab": "box", "title": "@", "lesson": [{"text": "@", "reason": "@", "choices": [{"text": "@", "reply": "@"}, {"text": "@", "right": true}]}]})")
                .replace(u'@', markup)
                .toUtf8());
        MainWindowFixture fixture(temporarySettings.getFilePath("a.json"));
        fixture.clickButton("choice0");
        submitAndSkipRun(fixture);
        int matchingLabelCount = 0;
        for (const QLabel* label : fixture.getCurrentTab()->findChildren<QLabel*>()) {
            matchingLabelCount += label->text().contains(markup) ? 1 : 0;
            QVERIFY(!label->text().contains("<img") || label->textFormat() == Qt::PlainText);
        }
        QCOMPARE(matchingLabelCount, 8);
        runWithDialogHandlers({chooseFile(fixture.getFilePath("key.pdf"))},
                              [&] { fixture.triggerAction("saveAnswerKey"); });
        QVERIFY(readPdfText(fixture.getFilePath("key.pdf")).contains(markup));
    }

    void testInvalidLessonIsRejectedWithJsonPath()
    {
        const std::map<const char*, const char*> expectedErrors{
            {R"("scene": "other.json")", "lesson.0.scene: This must be an object"},
            {R"("scene": {"lab": "box"})", "lesson.0.scene.lab: "},
            {R"("scene": {"lesson": []})", "lesson.0.scene.lesson: The key “lesson”"},
            {R"("choices": [{"text": "a"}, {"text": "b"}])", "lesson.0.choices: A question requires"},
            {R"("number": {"reading": "lunch_speed"})",
             "lesson.0.number.reading: “lunch_speed” is not known. The nearest is “launch_speed”"},
            {R"("number": {"reading": "collisions", "tolerance": 5})", "lesson.0.number.tolerance: 5 is out of range"},
            {R"("show": {"charts": ["hight"]})", "lesson.0.show.charts.0: "},
        };
        for (const auto& [step, message] : expectedErrors) {
            const QByteArray file =
                R"({"format": 1, "lab": "stack", "lesson": [{"text": "", )" + QByteArray(step) + "}]}";
            const QString errorMessage = captureErrorMessage([&] { parseTestExperiment(file); });
            QVERIFY2(errorMessage.startsWith(message), qPrintable(errorMessage));
        }
    }
};

IMPETUS_TEST(LessonsTest)
#include "LessonsTest.moc"
