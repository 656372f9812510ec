#include "support/MainWindowFixture.h"

#include <QFileDialog>

using namespace impetus;
using namespace impetus::test;

namespace {

QByteArray makeStackFile(int height)
{
    return R"({"format": 1, "lab": "stack", "parameters": {"height": )" + QByteArray::number(height) + "}}";
}

/// Rewrites `path` and restores its modification time.
void rewriteKeepingTimestamp(const QString& path, const QByteArray& content)
{
    const QDateTime modificationTime = QFileInfo(path).lastModified();
    writeFileBytes(path, content);
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(modificationTime, QFile::FileModificationTime));
}

} // namespace

/// A window that shows a file with a height of 3 m.
struct WindowWithFile : MainWindowFixture {
    WindowWithFile()
    {
        writeFileBytes(filePath, makeStackFile(3));
        window.openFile(filePath);
    }

    QString filePath = getFilePath("shared.json");
};

/// A document's file is changed or deleted by another program.
class FileConflictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSaveOverChangedFilePrompts_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("save") << "save";
        QTest::newRow("quit") << "quit";
    }

    void testSaveOverChangedFilePrompts()
    {
        QFETCH(QString, action);
        WindowWithFile fixture;
        fixture.enterValue("height", "2.75");
        rewriteKeepingTimestamp(fixture.filePath, makeStackFile(4)); // same size too
        const auto saveWithHandlers = [&](std::vector<DialogHandler> handlers) {
            if (action == u"quit")
                handlers.insert(handlers.begin(), clickStandardButton(QMessageBox::Save));
            runWithDialogHandlers(handlers, [&] { fixture.triggerAction(action); });
        };
        QString message;
        saveWithHandlers({clickButtonWithRole(QMessageBox::RejectRole, &message)});
        QVERIFY2(message.contains("shared.json") && message.contains("has changed on disk"), qPrintable(message));
        saveWithHandlers({clickButtonWithRole(QMessageBox::AcceptRole), &QDialog::reject});
        QCOMPARE(readFileBytes(fixture.filePath), makeStackFile(4));
        QVERIFY(fixture.window.isVisible() && fixture.window.isWindowModified());

        saveWithHandlers({clickButtonWithRole(QMessageBox::DestructiveRole)});
        QCOMPARE(loadTestExperiment(fixture.filePath).scene.parameters.at("height"), 2.75);
        QVERIFY(!fixture.window.isWindowModified());
    }

    void testSaveAsResolvesConflictAndKeepsBothVersions()
    {
        WindowWithFile fixture;
        fixture.enterValue("height", "2.75");
        fixture.triggerAction("save");
        writeFileBytes(fixture.filePath, makeStackFile(4));
        runWithDialogHandlers(
            {clickButtonWithRole(QMessageBox::AcceptRole), chooseFile(fixture.getFilePath("mine.json"))},
            [&] { fixture.triggerAction("save"); });
        QCOMPARE(readFileBytes(fixture.filePath), makeStackFile(4));
        QCOMPARE(loadTestExperiment(fixture.getFilePath("mine.json")).scene.parameters.at("height"), 2.75);
        runWithDialogHandlers({}, [&] { QVERIFY(fixture.window.close()); });
    }

    void testSaveAsOntoOwnChangedFilePrompts()
    {
        WindowWithFile fixture;
        writeFileBytes(fixture.filePath, makeStackFile(4));
        const DialogHandler chooseSameFile = [&](QDialog* dialog) {
            qobject_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            chooseFile(fixture.filePath)(dialog);
        };
        runWithDialogHandlers({chooseSameFile, clickStandardButton(QMessageBox::Cancel)},
                              [&] { fixture.triggerAction("saveAs"); });
        QCOMPARE(readFileBytes(fixture.filePath), makeStackFile(4));
    }

    void testRewriteWithSameContentIsNoConflict()
    {
        WindowWithFile fixture;
        QVERIFY(QFile::remove(fixture.filePath));
        writeFileBytes(fixture.filePath, makeStackFile(3));
        for (const char* height : {"2.75", "2.5"}) {
            fixture.enterValue("height", height);
            runWithDialogHandlers({}, [&] { fixture.triggerAction("save"); });
        }
        QCOMPARE(loadTestExperiment(fixture.filePath).scene.parameters.at("height"), 2.5);
    }

    void testLostFileMakesDocumentUnsaved_data()
    {
        QTest::addColumn<bool>("deleted");
        QTest::newRow("deleted") << true;
        QTest::newRow("replaced") << false;
    }

    void testLostFileMakesDocumentUnsaved()
    {
        QFETCH(bool, deleted);
        WindowWithFile fixture;
        if (deleted)
            QVERIFY(QFile::remove(fixture.filePath));
        else
            rewriteKeepingTimestamp(fixture.filePath, makeStackFile(4));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window.isWindowModified(), 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(R"("height": 3,)"), 1, 60'000);

        writeFileBytes(fixture.filePath, makeStackFile(3));
        QTRY_VERIFY_WITH_TIMEOUT(!fixture.window.isWindowModified(), 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 0, 60'000);
    }

    void testQuitAfterDeletionPromptsAndRecreatesFile()
    {
        WindowWithFile fixture;
        QVERIFY(QFile::remove(fixture.filePath));
        QString message;
        runWithDialogHandlers({clickButtonWithRole(QMessageBox::AcceptRole, &message)},
                              [&] { QVERIFY(fixture.window.close()); });
        QVERIFY2(message.contains("no longer exists"), qPrintable(message));
        QCOMPARE(loadTestExperiment(fixture.filePath).scene.parameters.at("height"), 3.0);
    }

    void testUndoToEarlierOpeningDetectsLaterSave()
    {
        WindowWithFile fixture;
        fixture.window.openFile(fixture.filePath);
        fixture.enterValue("height", "2.75");
        fixture.triggerAction("save");
        fixture.triggerAction("undo");
        runWithDialogHandlers({clickStandardButton(QMessageBox::Discard)}, [&] { fixture.triggerAction("undo"); });
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel)}, [&] { fixture.triggerAction("save"); });
        QCOMPARE(loadTestExperiment(fixture.filePath).scene.parameters.at("height"), 2.75);
    }
};

IMPETUS_TEST(FileConflictTest)
#include "FileConflictTest.moc"
