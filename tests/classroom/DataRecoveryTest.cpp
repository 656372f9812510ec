#include "app/BuiltInLabs.h"
#include "gui/window/Menus.h"
#include "io/ExperimentFile.h"
#include "support/MainWindowFixture.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSettings>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Runs CrashTestChild's `functionName` in a child process, and kills it `delayMilliseconds` after `isReady` holds.
bool runAndKillChild(const char* functionName, const std::function<bool()>& isReady, int delayMilliseconds = 0)
{
    QProcess childProcess;
    childProcess.start(QCoreApplication::applicationFilePath(), {"CrashTestChild", functionName});
    const bool becameReady = QTest::qWaitFor(isReady, 120'000);
    QTest::qWait(delayMilliseconds);
    childProcess.kill();
    return childProcess.waitForFinished() && becameReady && childProcess.exitStatus() == QProcess::CrashExit;
}

QString getTestDataPath(const QString& name)
{
    return qEnvironmentVariable("IMPETUS_TEST_DATA") + u'/' + name;
}

int countJsonFilesContaining(const QByteArray& text)
{
    int count = 0;
    for (QDirIterator files(getTestDataPath({}), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        count += readFileBytes(files.next()).contains(text) ? 1 : 0;
    return count;
}

void enterNumericAnswer(MainWindowFixture& fixture, const QString& number)
{
    QTest::keyClicks(fixture.findObject<QLineEdit>("answer"), number);
    fixture.clickButton("primaryButton");
    fixture.waitUntilIdle();
}

ExperimentDocument makeLargeBoxDocument(int count)
{
    return {createExperiment(findLab(getAllLabs(), "box"), {{"count", count}, {"size", 0.005}})};
}

/// Returns the JSON path of the first value of `before` that is missing or different in `after`. Ignores added keys.
QString findFirstChangedPath(const QJsonValue& before, const QJsonValue& after)
{
    for (const QString& key : before.toObject().keys()) {
        if (const QString changedPath = key == u"format" ? QString() : findFirstChangedPath(before[key], after[key]);
            !changedPath.isEmpty())
            return key + u'.' + changedPath;
    }
    for (qsizetype i = 0; i < before.toArray().size(); ++i) {
        if (const QString changedPath = findFirstChangedPath(before[i], after[i]); !changedPath.isEmpty())
            return QString::number(i) + u'.' + changedPath;
    }
    return before.isObject() || before.isArray() || before == after ? "" : "value";
}

} // namespace

/// The functions that run in the child process until runAndKillChild kills it.
class CrashTestChild : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editLessonUntilKilled()
    {
        MainWindowFixture fixture(getTestDataPath("mine.json"));
        fixture.enterValue("height", "2.75");
        fixture.findObject<QTabWidget>("labs")->setCurrentIndex(2);
        fixture.triggerAction("newLesson");
        QTest::keyClicks(fixture.findObject<QPlainTextEdit>("stepText"), "Half a quest");
        QTest::qWait(200'000);
    }

    void answerLessonUntilKilled()
    {
        MainWindowFixture fixture("stack/lost-energy");
        fixture.enterValue("height", "3");
        enterNumericAnswer(fixture, "11.8");
        fixture.clickButton("primaryButton");
        fixture.waitUntilIdle();

        QTest::qWait(200'000);
    }

    void saveRepeatedlyUntilKilled()
    {
        const std::array versions{makeLargeBoxDocument(3000), makeLargeBoxDocument(4000)};
        for (int iteration = 0; iteration < 100'000; ++iteration)
            saveExperiment(getTestDataPath("large.json"), versions[iteration % 2]);
    }
};

class DataRecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { qputenv("IMPETUS_TEST_DATA", QFile::encodeName(dataDirectory_.emplace().path())); }

    void testUnsavedChangesAreRecoveredAfterKill()
    {
        saveExperiment(getTestDataPath("mine.json"), {loadTestExperiment("stack")});
        QVERIFY(runAndKillChild("editLessonUntilKilled", [] {
            return countJsonFilesContaining("Half a quest") == 1 && countJsonFilesContaining(": 2.75") == 1;
        }));
        {
            MainWindowFixture postponingFixture;
            runWithDialogHandlers({clickButtonWithRole(QMessageBox::RejectRole)},
                                  [&] { postponingFixture.window.offerRecovery(); });
        }
        MainWindowFixture fixture;
        runWithDialogHandlers({clickButtonWithRole(QMessageBox::AcceptRole)}, [&] { fixture.window.offerRecovery(); });
        fixture.findObject<QTabWidget>("labs")->setCurrentIndex(2);
        QCOMPARE(fixture.findObject<QPlainTextEdit>("stepText")->toPlainText(), "Half a quest");
        fixture.findObject<QTabWidget>("labs")->setCurrentIndex(0);
        QVERIFY(fixture.window.isWindowModified());
        fixture.triggerAction("save");
        QCOMPARE(loadTestExperiment(getTestDataPath("mine.json")).scene.parameters.at("height"), 2.75);

        // The lesson is autosaved again, and a second instance does not offer it while the first is running.
        QCOMPARE(countJsonFilesContaining("Half a quest"), 1);
        MainWindowFixture secondFixture;
        runWithDialogHandlers({}, [&] { secondFixture.window.offerRecovery(); });
    }

    void testAnswersAreRecoveredAfterKill()
    {
        QVERIFY(runAndKillChild("answerLessonUntilKilled",
                                [] { return countJsonFilesContaining(R"("step": 1, "attempts")") == 1; }));
        MainWindowFixture fixture("box");
        runWithDialogHandlers({clickButtonWithRole(QMessageBox::AcceptRole)}, [&] { fixture.window.offerRecovery(); });
        QCOMPARE(fixture.findObject<QLabel>("stepNumber")->text().left(6), "Step 2");
        QVERIFY(!fixture.window.isWindowModified() && !fixture.getSession().getDocument().isAuthoring());
        const std::optional<GradingResult> firstResult = fixture.getSession().getLessonController().getGradingResult(0);
        QVERIFY(firstResult && firstResult->isCorrect && firstResult->question.contains("held 3\u00A0m above"));
        QCOMPARE(firstResult->expectedAnswer, "11.8 J"); // 0.4 kg · 9.81 m/s² · 3 m
    }

    void testDiscardingAnswersPrompts()
    {
        MainWindowFixture fixture("stack/lost-energy");
        enterNumericAnswer(fixture, "7.85");
        QString promptText;
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel, &promptText)},
                              [&] { fixture.clickButton("closeLesson"); });
        QVERIFY(promptText.startsWith("Save your answers") &&
                fixture.getSession().getLessonController().getGradingResult(0));
        runWithDialogHandlers({clickStandardButton(QMessageBox::Save), &QDialog::reject},
                              [&] { QVERIFY(!fixture.window.close()); });
        runWithDialogHandlers(
            {clickStandardButton(QMessageBox::Save), &QDialog::accept, chooseFile(fixture.getFilePath("mine.pdf"))},
            [&] { QVERIFY(fixture.window.close()); });
        QVERIFY(readPdfText(fixture.getFilePath("mine.pdf")).contains("7.85 J"));
        QVERIFY(!fixture.getSession().createAutosaveRecord());
    }

    void testCleanExitRemovesAutosaves()
    {
        {
            MainWindowFixture fixture;
            fixture.enterValue("height", "2.75");
            QTRY_COMPARE_WITH_TIMEOUT(countJsonFilesContaining(": 2.75"), 1, 60'000);
            runWithDialogHandlers({clickStandardButton(QMessageBox::Discard)}, [&] { fixture.window.close(); });
        }
        QCOMPARE(countJsonFilesContaining(""), 0);
    }

    void testSaveIsAtomicUnderKill()
    {
        const std::set versions{serialiseDocument(makeLargeBoxDocument(3000)),
                                serialiseDocument(makeLargeBoxDocument(4000))};
        for (int delay = 0; delay < 12; ++delay) {
            QFile::remove(getTestDataPath("large.json"));
            QVERIFY(runAndKillChild(
                "saveRepeatedlyUntilKilled", [] { return QFile::exists(getTestDataPath("large.json")); }, delay));
            QVERIFY(versions.contains(readFileBytes(getTestDataPath("large.json")).toStdString()));
        }
    }

    void testWindowStartsWithCorruptSettings()
    {
        TestRandom random(1);
        QByteArray randomBytes(3000, 0);
        std::ranges::generate(randomBytes, [&] { return static_cast<char>(random.generateIndex(256)); });
        for (const QVariant& invalidValue :
             QVariantList{-7, 1'000'000, "nonsense", randomBytes, QStringList{"a", ""}, QSize(-1, 0)}) {
            const TemporarySettings temporarySettings;
            for (const char* key :
                 {"lab", "geometry", "theme", "quality", "language", "folder", "recentFiles", "stack/splitter",
                  "stack/more", "stack/3d", "stack/labels", "stack/presentedCharts", "stack/presentedParameters"})
                QSettings().setValue(key, invalidValue);
            if (invalidValue == randomBytes)
                writeFileBytes(QSettings().fileName(), randomBytes);
            QCOMPARE(getPreferredLocale(), QLocale::system());
            MainWindow window(getBuiltInLabs());
            window.show();
            window.findChild<QAction*>("presentationMode")->trigger();
            window.getSession().getPlaybackController().step();
            QTRY_COMPARE(window.getSession().getPlaybackController().getSnapshot().state.time, 0.02);
        }
    }

    void testFormat1FilesRoundTrip_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* lab : {"stack", "cradle", "box", "forces", "gravity"})
            QTest::newRow(lab) << QString(SOURCE_DIRECTORY "/tests/saved/format-1/%1.json").arg(lab);
    }

    void testFormat1FilesRoundTrip()
    {
        QFETCH(QString, path);
        const ExperimentDocument opened = readExperiment(path, getAllLabs());
        QVERIFY(!opened.experiment.timedEdits.empty() && !opened.experiment.referenceRuns.empty() &&
                opened.steps.size() > 2);
        const QJsonDocument before = QJsonDocument::fromJson(readFileBytes(path));
        const QJsonDocument after = QJsonDocument::fromJson(QByteArray::fromStdString(serialiseDocument(opened)));
        QCOMPARE(findFirstChangedPath(before.object(), after.object()), "");
        MainWindowFixture fixture(path);
        fixture.seekTo(opened.experiment.duration);
        QCOMPARE(fixture.getErrorMessage(), "");
        QCOMPARE(fixture.getPlaybackController().getHistory().referenceHistories.size(),
                 opened.experiment.referenceRuns.size());
    }

private:
    std::optional<QTemporaryDir> dataDirectory_;
};

IMPETUS_TEST(CrashTestChild)
IMPETUS_TEST(DataRecoveryTest)
#include "DataRecoveryTest.moc"
