#include "gui/window/RecoveryPrompt.h"
#include "session/AutosaveScanner.h"
#include "support/MainWindowFixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

const DialogHandler clickRestore = clickButtonWithRole(QMessageBox::AcceptRole);
const DialogHandler clickPostpone = clickButtonWithRole(QMessageBox::RejectRole);

/// The content of a QLockFile: process id, program, host name, machine id and boot id.
const QByteArray remoteLock = "4242\nimpetus\nother-pc\n0123456789abcdef\nfedcba9876543210\n";

QDir findNewestAutosaveDirectory()
{
    return autosave::getRootDirectory()
        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)
        .value(0)
        .filePath();
}

/// Enters `height` in a window that is then destroyed without a close event. Returns its autosave directory.
QDir abandonEdit(const QString& height, const QString& source = "stack")
{
    MainWindowFixture(source).enterValue("height", height);
    return findNewestAutosaveDirectory();
}

/// Makes `directory` look as if another host had last written to it at this host's time now + `clockOffset`.
void assignToRemoteHost(const QDir& directory, std::chrono::seconds clockOffset)
{
    writeFileBytes(directory.filePath(autosave::lockFileName), remoteLock);
    for (const QFileInfo& entry : QDir(directory.path()).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        QVERIFY(
            file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTime().addSecs(clockOffset.count()), QFile::FileModificationTime));
    }
}

/// Writes an autosave file as the first release did, with neither a heartbeat nor a file hash.
QDir writeReleasedAutosave(const QString& documentPath)
{
    const QDir directory(autosave::getRootDirectory().filePath("released"));
    directory.mkpath(directory.path());
    QByteArray content = R"({"path": "@", "preset": "", "unsaved": true, "step": 0, "attempts": [], "experiment": )"
                         R"({"format": 1, "lab": "stack", "parameters": {"height": 2.75}}})";
    writeFileBytes(directory.filePath("stack.json"), content.replace('@', documentPath.toUtf8()));
    return directory;
}

void runScans(MainWindowFixture& fixture, int scanCount, const std::vector<DialogHandler>& handlers = {})
{
    runWithDialogHandlers(handlers, [&] {
        for (int scan = 0; scan < scanCount; ++scan)
            fixture.window.offerRecovery();
    });
}

} // namespace

/// Recovery with several crashed processes, and with a home directory that several hosts share.
class CrashRecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { qputenv("IMPETUS_TEST_DATA", QFile::encodeName(dataDirectory_.emplace().path())); }

    void testRemoteCrashIsOfferedAfterHeartbeatStops_data()
    {
        QTest::addColumn<int>("clockOffset");
        QTest::addColumn<int>("silentScanCount");
        QTest::newRow("just now") << 0 << 15;
        QTest::newRow("45 s ago") << -45 << 15;
        QTest::newRow("75 s ago") << -75 << 5;
        QTest::newRow("remote clock a day ahead") << 86'400 << 15;
    }

    void testRemoteCrashIsOfferedAfterHeartbeatStops()
    {
        QFETCH(int, clockOffset);
        QFETCH(int, silentScanCount);
        const QDir directory = abandonEdit("2.75");
        MainWindowFixture fixture;
        assignToRemoteHost(directory, std::chrono::seconds(clockOffset));
        runScans(fixture, silentScanCount);
        runScans(fixture, 1, {clickRestore});
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.75);
        QVERIFY(!directory.exists("stack.json"));
        QCOMPARE(countAutosaveFiles(": 2.75"), 1);
    }

    void testOpenWindowKeepsScanning()
    {
        MainWindowFixture fixture;
        runScans(fixture, 1);
        assignToRemoteHost(abandonEdit("2.75"), {});
        fixture.window.findChild<RecoveryPrompt*>()->findChild<QTimer*>()->setInterval(1);
        runWithDialogHandlers({clickRestore},
                              [&] { QTRY_VERIFY_WITH_TIMEOUT(fixture.window.isWindowModified(), 60'000); });
    }

    void testRunningRemoteProcessIsSkippedDespiteClockSkew()
    {
        const QDir directory = abandonEdit("2.75");
        MainWindowFixture fixture;
        for (int heartbeat = 0; heartbeat < 10; ++heartbeat) {
            writeFileBytes(directory.filePath(autosave::heartbeatFileName), QByteArray::number(heartbeat));
            assignToRemoteHost(directory, -std::chrono::days(1));
            runScans(fixture, 3);
        }
        QVERIFY(directory.exists("stack.json"));
    }

    void testRunningLocalProcessIsSkippedWithoutHeartbeat()
    {
        MainWindowFixture owner;
        owner.enterValue("height", "2.75");
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 1, 60'000);
        MainWindowFixture fixture;
        runScans(fixture, 40); // no event loop runs, so the heartbeat is not updated
        QVERIFY(findNewestAutosaveDirectory().exists(autosave::lockFileName));
    }

    void testOwnerWritesHeartbeatAndRecreatesRemovedDirectory()
    {
        MainWindowFixture owner;
        owner.enterValue("height", "2.75");
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 1, 60'000);
        QDir directory = findNewestAutosaveDirectory();
        QTRY_VERIFY_WITH_TIMEOUT(readFileBytes(directory.filePath(autosave::heartbeatFileName)).toInt() > 1, 60'000);
        QVERIFY(directory.removeRecursively());
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(": 2.75"), 1, 60'000);
        QVERIFY(directory.exists(autosave::lockFileName));
    }

    void testOwnerThatResumesDuringPromptKeepsItsFiles()
    {
        const QDir directory = abandonEdit("2.75");
        assignToRemoteHost(directory, {});
        MainWindowFixture fixture;
        const DialogHandler discardAfterHeartbeat = [&](QDialog* dialog) {
            writeFileBytes(directory.filePath(autosave::heartbeatFileName), "99");
            clickStandardButton(QMessageBox::Discard)(dialog);
        };
        runScans(fixture, 16, {discardAfterHeartbeat});
        QVERIFY(directory.exists("stack.json"));
    }

    void testEveryCrashInOneLabIsOffered()
    {
        for (const char* height : {"2.25", "2.5", "2.75"})
            abandonEdit(height);
        std::set<double> heights;
        {
            MainWindowFixture fixture;
            runScans(fixture, 20,
                     {clickRestore, clickRestore, clickStandardButton(QMessageBox::Save),
                      chooseFile(fixture.getFilePath("first.json")), clickRestore,
                      clickStandardButton(QMessageBox::Cancel)});
            heights = {loadTestExperiment(fixture.getFilePath("first.json")).scene.parameters.at("height"),
                       fixture.getSession().getParameters().at("height")};
            runWithDialogHandlers({clickStandardButton(QMessageBox::Discard)},
                                  [&] { QVERIFY(fixture.window.close()); });
        }
        MainWindowFixture fixture;
        runScans(fixture, 1, {clickRestore});
        heights.insert(fixture.getSession().getParameters().at("height"));
        QVERIFY(heights == std::set({2.25, 2.5, 2.75}));
    }

    void testUnreadableFileDoesNotBlockOtherAutosaves()
    {
        abandonEdit("2.75");
        const QDir directory = abandonEdit("7", "box");
        writeFileBytes(directory.filePath("cradle.json"), R"({"path": "", "preset":)");
        {
            MainWindowFixture fixture;
            std::array<QString, 2> messages;
            runScans(fixture, 2,
                     {clickButtonWithRole(QMessageBox::AcceptRole, &messages.front()),
                      clickButtonWithRole(QMessageBox::AcceptRole, &messages.back())});
            QVERIFY((messages.front() + messages.back()).contains("cradle.json"));
            for (const auto& [tabIndex, height] : {std::pair(0, 2.75), std::pair(2, 7.0)}) {
                fixture.findObject<QTabWidget>("labs")->setCurrentIndex(tabIndex);
                QCOMPARE(fixture.getSession().getParameters().at("height"), height);
            }
            runWithDialogHandlers(
                {clickStandardButton(QMessageBox::Discard), clickStandardButton(QMessageBox::Discard)},
                [&] { fixture.window.close(); });
        }
        QVERIFY(directory.exists("cradle.json"));
        MainWindowFixture fixture;
        runScans(fixture, 1, {clickStandardButton(QMessageBox::Discard)});
        QCOMPARE(countAutosaveFiles(), 0);
    }

    void testPostponedAutosaveIsOfferedOncePerStart()
    {
        abandonEdit("2.75");
        for (int start = 0; start < 2; ++start) {
            MainWindowFixture fixture;
            runScans(fixture, 40, {clickPostpone});
        }
    }

    void testUndoOfRestorePrompts()
    {
        abandonEdit("2.75");
        MainWindowFixture fixture;
        runScans(fixture, 1, {clickRestore});
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel)}, [&] { fixture.triggerAction("undo"); });
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.75);
    }

    void testRecoveredDocumentDetectsFileChange_data()
    {
        QTest::addColumn<bool>("fileChanged");
        QTest::newRow("changed") << true;
        QTest::newRow("unchanged") << false;
    }

    void testRecoveredDocumentDetectsFileChange()
    {
        QFETCH(bool, fileChanged);
        const QString path = dataDirectory_->filePath("shared.json");
        writeFileBytes(path, R"({"format": 1, "lab": "stack"})");
        abandonEdit("2.75", path);
        if (fileChanged)
            writeFileBytes(path, R"({"format": 1, "lab": "stack", "parameters": {"height": 4}})");
        MainWindowFixture fixture;
        runScans(fixture, 1, {clickRestore});
        runWithDialogHandlers(std::vector(fileChanged ? 1 : 0, clickStandardButton(QMessageBox::Cancel)),
                              [&] { fixture.triggerAction("save"); });
        QCOMPARE(loadTestExperiment(path).scene.parameters.at("height"), fileChanged ? 4 : 2.75);
    }

    void testModifiedLessonIsRecoveredWithItsAnswers()
    {
        {
            MainWindowFixture crashed("stack/lost-energy");
            crashed.triggerAction("editLesson");
            QTest::keyClicks(crashed.findObject<QPlainTextEdit>("stepText"), "Think. ");
            crashed.clickButton("previewLesson");
            crashed.submitAnswer("7.85");
        }
        MainWindowFixture fixture;
        runScans(fixture, 1, {clickRestore});
        QVERIFY(fixture.findObject<QLabel>("question")->text().contains("Think. ") &&
                !fixture.getSession().getDocument().isAuthoring());
        QCOMPARE(fixture.findObject<QLineEdit>("answer")->text(), "7.85");
        runWithDialogHandlers({clickStandardButton(QMessageBox::Discard), clickStandardButton(QMessageBox::Cancel)},
                              [&] { QVERIFY(!fixture.window.close()); });
    }

    void testReleasedAutosaveFromRemoteHostIsOffered()
    {
        MainWindowFixture fixture;
        writeFileBytes(fixture.getFilePath("mine.json"), R"({"format": 1, "lab": "stack"})");
        assignToRemoteHost(writeReleasedAutosave(fixture.getFilePath("mine.json")), -std::chrono::hours(1));
        runScans(fixture, 6, {clickRestore});
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.75);
        QString message;
        runWithDialogHandlers({clickButtonWithRole(QMessageBox::RejectRole, &message)},
                              [&] { fixture.triggerAction("save"); });
        QVERIFY2(message.contains("may have changed"), qPrintable(message));
    }

    void testReleasedAutosaveOfAnswersLeavesLessonFileUnmodified()
    {
        MainWindowFixture fixture;
        const QByteArray lesson = R"({"format": 1, "lab": "stack", "lesson": [{"text": "?", "choices": )"
                                  R"([{"text": "a"}, {"text": "b", "right": true}]}]})";
        writeFileBytes(fixture.getFilePath("lesson.json"), lesson);
        QByteArray content = R"({"path": "@", "preset": "", "unsaved": false, "step": 0, )"
                             R"("attempts": [{"step": 0, "answer": 1}], "experiment": )";
        writeFileBytes(writeReleasedAutosave({}).filePath("stack.json"),
                       content.replace('@', fixture.getFilePath("lesson.json").toUtf8()) + lesson + '}');
        runScans(fixture, 1, {clickRestore});
        QCOMPARE(fixture.findObject<QLabel>("gradingResult")->text(), "✓ Right.");
        QVERIFY(!fixture.window.isWindowModified() && fixture.getSession().getLessonController().hasUnsavedResponses());
    }

    void testInterruptedNumericQuestionIsAskedAgainAndKeepsItsAnswer()
    {
        {
            MainWindowFixture crashed("stack/lost-energy");
            QTest::keyClicks(crashed.findObject<QLineEdit>("answer"), "7.85");
            crashed.clickButton("primaryButton");
        }
        MainWindowFixture fixture;
        runScans(fixture, 1, {clickRestore});
        QCOMPARE(fixture.getSession().getLessonController().getPhase(), LessonController::Phase::Asking);
        QCOMPARE(fixture.getSession().getLessonController().getGradingResult(0)->submittedAnswer, "7.85 J");
    }

    void testRunningReleasedProcessOnRemoteHostIsSkipped()
    {
        MainWindowFixture fixture;
        const QDir directory = writeReleasedAutosave({});
        QLockFile nativeLock(directory.filePath(autosave::lockFileName));
        QVERIFY(nativeLock.tryLock(0));
        assignToRemoteHost(directory, -std::chrono::hours(1));
        runScans(fixture, 40);
        QVERIFY(directory.exists("stack.json") && directory.exists(autosave::lockFileName));
    }

private:
    std::optional<QTemporaryDir> dataDirectory_;
};

IMPETUS_TEST(CrashRecoveryTest)
#include "CrashRecoveryTest.moc"
