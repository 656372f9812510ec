#include "gui/lessons/LessonEditor.h"
#include "gui/pages/BodyTable.h"
#include "gui/window/LabTab.h"
#include "io/MessageFormatter.h"
#include "support/MainWindowFixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSessionManager>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Replaces the stack lab's document by the route named `route`. `path` is a recent file of that lab.
void replaceDocument(MainWindowFixture& fixture, const QString& route, const QString& path)
{
    if (route == u"demonstration") {
        fixture.selectPreset("Clay");
    } else if (route == u"lesson") {
        fixture.openLesson("stack/how-high");
    } else if (route == u"open") {
        fixture.triggerAction("open");
    } else if (route == u"recent") {
        Q_EMIT fixture.findObject<QMenu>("fileMenu")->aboutToShow();
        fixture.findObject<QMenu>("recentMenu")->actions().at(0)->trigger();
    } else if (route == u"drop") {
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enterEvent({500, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent dropEvent({500, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QCoreApplication::sendEvent(fixture.window.windowHandle(), &enterEvent);
        QCoreApplication::sendEvent(fixture.window.windowHandle(), &dropEvent);
        QTest::qWait(20);
    } else {
        fixture.triggerAction(route);
    }
}

void expectPrompt(const QString& expectedText, QMessageBox::StandardButton button, const std::function<void()>& action)
{
    QString message;
    runWithDialogHandlers({clickStandardButton(button, &message)}, action);
    QVERIFY2(message.startsWith(expectedText), qPrintable(message));
}

} // namespace

/// Every action that replaces an unsaved document or unsaved answers prompts first.
class UnsavedChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testWheelOverSpeedListChangesSelection() // shows that scrollWheel reaches a combo box
    {
        MainWindowFixture fixture;
        auto* speed = fixture.findObject<QComboBox>("speed");
        speed->setCurrentIndex(0);
        scrollWheel(speed);
        QCOMPARE(speed->currentIndex(), 1);
    }

    void testClosedListIgnoresWheelAndKeys_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"kind", "observable", "sweptProperty"})
            QTest::newRow(name) << name;
    }

    void testClosedListIgnoresWheelAndKeys()
    {
        QFETCH(QString, name);
        MainWindowFixture fixture;
        if (name == u"sweptProperty") {
            fixture.triggerAction("sweep");
        } else {
            fixture.triggerAction("newLesson");
            fixture.selectItem("kind", "a number");
            fixture.selectItem("kind", name == u"kind" ? "a choice" : "a number");
        }
        fixture.waitUntilIdle();
        auto* comboBox = fixture.findObject<QComboBox>(name);
        if (auto* editor = fixture.findObject<LessonEditor>())
            editor->ensureWidgetVisible(comboBox);
        const int index = comboBox->currentIndex();
        const ExperimentDocument expected = fixture.getSession().getDocument().getContent();
        comboBox->setFocus();
        runWithDialogHandlers({}, [&] {
            scrollWheel(comboBox);
            QCOMPARE(comboBox->currentIndex(), index);
            for (const Qt::Key key :
                 {Qt::Key_PageDown, Qt::Key_End, Qt::Key_PageUp, Qt::Key_Home, Qt::Key_A, Qt::Key_C, Qt::Key_Down}) {
                QTest::keyClick(comboBox, key);
                QCOMPARE(comboBox->currentIndex(), index);
            }
        });
        QVERIFY(fixture.getSession().getDocument().getContent() == expected);
        QVERIFY(comboBox->view()->isVisible());
        QTest::keyClick(comboBox->view(), Qt::Key_Down);
        QTest::keyClick(comboBox->view(), Qt::Key_Return);
        QCOMPARE(comboBox->currentIndex(), index + 1);
    }

    void testReplacingEditedDocumentPrompts_data()
    {
        QTest::addColumn<QString>("route");
        QTest::addColumn<bool>("entered");
        for (const char* route : {"demonstration", "lesson", "open", "recent", "drop", "quit"}) {
            QTest::addRow("%s, value entered", route) << route << true;
            QTest::addRow("%s, value only typed", route) << route << false;
        }
    }

    void testReplacingEditedDocumentPrompts()
    {
        QFETCH(QString, route);
        QFETCH(bool, entered);
        MainWindowFixture fixture;
        const QString path = fixture.getFilePath("other.json");
        writeFileBytes(path, R"({"format": 1, "lab": "stack", "parameters": {"height": 7}})");
        fixture.window.openFile(path);
        fixture.selectPreset(toQString(listLabPresets(fixture.getSession().getLab()).front().title));
        const auto replaceWithHandlers = [&](std::vector<DialogHandler> handlers) {
            if (route == u"open")
                handlers.insert(handlers.begin(), chooseFile(path));
            runWithDialogHandlers(handlers, [&] { replaceDocument(fixture, route, path); });
        };
        if (entered)
            fixture.enterValue("height", "2.75");
        else
            fixture.typeWithoutEntering("height", "2.75");

        replaceWithHandlers({clickStandardButton(QMessageBox::Cancel)});
        replaceWithHandlers({clickStandardButton(QMessageBox::Save), &QDialog::reject});
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.75);
        QCOMPARE(fixture.getSession().getDocument().getPresetId(), "basketball-tennis");
        QVERIFY(fixture.window.isVisible() && fixture.window.isWindowModified());

        replaceWithHandlers({clickStandardButton(QMessageBox::Save), chooseFile(fixture.getFilePath("mine.json"))});
        QCOMPARE(loadTestExperiment(fixture.getFilePath("mine.json")).scene.parameters.at("height"), 2.75);
        QVERIFY(route == u"quit" ? !fixture.window.isVisible()
                                 : fixture.getSession().getParameters().at("height") != 2.75);
    }

    void testValueTypedInBodyTableIsSavedAtQuit()
    {
        MainWindowFixture fixture;
        fixture.findObject<QTabWidget>("pages")->setCurrentIndex(3);
        auto* table = fixture.findObject<BodyTable>();
        table->edit(table->model()->index(1, 1));
        QTest::keyClicks(table->findChild<QLineEdit*>(), "0.31");
        runWithDialogHandlers({clickStandardButton(QMessageBox::Save), chooseFile(fixture.getFilePath("mine.json"))},
                              [&] { fixture.triggerAction("quit"); });
        QCOMPARE(loadTestExperiment(fixture.getFilePath("mine.json")).scene.bodies[1].mass, 0.31);
    }

    void testReferenceRunsSurvivePresetChangeAndStayUnsaved()
    {
        MainWindowFixture fixture;
        fixture.triggerAction("storeReferenceRun");
        runWithDialogHandlers({}, [&] {
            fixture.selectPreset("Clay");
            fixture.triggerAction("undo");
            fixture.triggerAction("redo");
        });
        QCOMPARE(fixture.getSession().getExperiment().referenceRuns.size(), 1U);
        QVERIFY(fixture.window.isWindowModified());
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(R"("kept")"), 1, 60'000);
        expectPrompt("Save your changes", QMessageBox::Cancel, [&] { fixture.openLesson("stack/how-high"); });
        expectPrompt("Save your changes", QMessageBox::Cancel, [&] { fixture.triggerAction("quit"); });
        fixture.triggerAction("clearReferenceRuns");
        QVERIFY(!fixture.window.isWindowModified());
    }

    void testUndoPastLessonOpeningPromptsForAnswers()
    {
        MainWindowFixture fixture;
        fixture.openLesson("stack/lost-energy");
        fixture.submitAnswer("7.85");
        expectPrompt("Save your answers", QMessageBox::Cancel, [&] { fixture.triggerAction("undo"); });
        QVERIFY(fixture.getSession().getLessonController().getGradingResult(0));
        expectPrompt("Save your answers", QMessageBox::Discard, [&] { fixture.triggerAction("undo"); });
        QVERIFY(!fixture.getSession().getDocument().hasLesson());
    }

    void testUndoOfTrialKeepsAnswersWithoutPrompt()
    {
        MainWindowFixture fixture("stack/lost-energy");
        fixture.submitAnswer("7.85");
        fixture.enterValue("height", "3");
        runWithDialogHandlers({}, [&] { fixture.triggerAction("undo"); });
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.0);
        QVERIFY(fixture.getSession().getLessonController().hasUnsavedResponses());
    }

    void testRedoPastOpeningPromptsForAnswersAndChanges()
    {
        MainWindowFixture fixture("stack/lost-energy");
        fixture.clickButton("closeLesson");
        fixture.triggerAction("undo");
        fixture.submitAnswer("7.85");
        expectPrompt("Save your answers", QMessageBox::Cancel, [&] { fixture.triggerAction("redo"); });
        QVERIFY(fixture.getSession().getDocument().hasLesson());

        MainWindowFixture edited;
        edited.enterValue("height", "2.75");
        expectPrompt("Save your changes", QMessageBox::Discard, [&] { edited.selectPreset("Clay"); });
        runWithDialogHandlers({}, [&] { edited.triggerAction("undo"); });
        expectPrompt("Save your changes", QMessageBox::Cancel, [&] { edited.triggerAction("redo"); });
        QCOMPARE(edited.getSession().getParameters().at("height"), 2.75);
    }

    void testChangesOlderThanUndoLimitStayUnsaved()
    {
        MainWindowFixture fixture;
        fixture.enterValue("height", "2.75");
        const QUndoStack& stack = fixture.getSession().getDocument().getUndoStack();
        for (int edit = 0; edit < stack.undoLimit(); ++edit)
            fixture.enterValue("gravity", QString::number(1 + edit % 2));
        while (stack.canUndo())
            fixture.triggerAction("undo");
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.75);
        expectPrompt("Save your changes", QMessageBox::Cancel, [&] { fixture.selectPreset("Clay"); });
    }

    void testModifiedLessonWithAnswersPromptsForBoth()
    {
        MainWindowFixture fixture("stack/lost-energy");
        fixture.triggerAction("editLesson");
        QTest::keyClicks(fixture.findObject<QPlainTextEdit>("stepText"), "Think. ");
        fixture.clickButton("previewLesson");
        fixture.submitAnswer("7.85");
        QString firstPrompt;
        QString secondPrompt;
        runWithDialogHandlers({clickStandardButton(QMessageBox::Discard, &firstPrompt),
                               clickStandardButton(QMessageBox::Cancel, &secondPrompt)},
                              [&] { QVERIFY(!fixture.window.close()); });
        QVERIFY(firstPrompt.startsWith("Save your changes") && secondPrompt.startsWith("Save your answers"));
        // Undo would restore the earlier question, to which the answer does not belong.
        expectPrompt("Save your answers", QMessageBox::Cancel, [&] { fixture.triggerAction("undo"); });
        QVERIFY(fixture.getSession().getLessonController().getGradingResult(0));
    }

    void testOpeningLessonEditorPromptsForAnswersOnce()
    {
        MainWindowFixture fixture("stack/lost-energy");
        fixture.submitAnswer("7.85");
        expectPrompt("Save your answers", QMessageBox::Cancel, [&] { fixture.triggerAction("editLesson"); });
        QVERIFY(!fixture.getSession().getDocument().isAuthoring() &&
                !fixture.findObject<QAction>("editLesson")->isChecked());
        expectPrompt("Save your answers", QMessageBox::Discard, [&] { fixture.triggerAction("editLesson"); });
        QVERIFY(fixture.getSession().getDocument().isAuthoring());
        runWithDialogHandlers({}, [&] { QVERIFY(fixture.window.close()); });
    }

    void testAnswerIsUnsavedBeforeItsRunEnds()
    {
        MainWindowFixture fixture("stack/how-high");
        fixture.clickButton("choice1");
        fixture.clickButton("primaryButton");
        fixture.clickButton("nextStep");
        expectPrompt("Save your answers", QMessageBox::Cancel, [&] { fixture.triggerAction("quit"); });
        QVERIFY(fixture.getSession().getLessonController().getGradingResult(0)->isCorrect);
    }

    void testRunWithoutPredictionKeepsEarlierAnswer()
    {
        MainWindowFixture fixture("stack/lost-energy");
        fixture.submitAnswer("7.85");
        fixture.enterValue("height", "3");
        fixture.findObject<QLineEdit>("answer")->clear();
        fixture.window.getCurrentTab().handleRemoteNext();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.findObject<QLabel>("gradingResult")->text(),
                 "The answer is: 11.8 J"); // 0.4 kg · 9.81 m/s² · 3 m
        QCOMPARE(fixture.getSession().getLessonController().getGradingResult(0)->submittedAnswer, "7.85 J");
    }

    void testLogoutWithoutInteractionAutosavesTypedValue()
    {
        MainWindowFixture fixture;
        fixture.typeWithoutEntering("height", "2.75");
        auto* manager = qGuiApp->findChild<QSessionManager*>();
        QVERIFY(manager && !manager->allowsInteraction());
        Q_EMIT qGuiApp->commitDataRequest(*manager);
        QCOMPARE(countAutosaveFiles(": 2.75"), 1);
    }
};

IMPETUS_TEST(UnsavedChangesTest)
#include "UnsavedChangesTest.moc"
