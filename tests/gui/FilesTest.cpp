#include "app/BuiltInLabs.h"
#include "gui/charts/ChartView.h"
#include "gui/common/Dialogs.h"
#include "gui/common/ProgressDialog.h"
#include "support/MainWindowFixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QJsonObject>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QSplitter>

using namespace impetus;
using namespace impetus::test;

namespace {

void exportChart(MainWindowFixture& fixture, const char* actionName)
{
    fixture.showChart("height")->findChild<QAction*>(actionName)->trigger();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSavedRunReplaysInCli()
    {
        MainWindowFixture fixture;
        fixture.seekTo(0.7);
        fixture.enterValue("gravity", "3");
        fixture.seekTo(2);
        runWithDialogHandlers({chooseFile(fixture.getFilePath("Drop from 1.5 m"))},
                              [&] { fixture.triggerAction("save"); });
        QVERIFY(!fixture.window.isWindowModified());

        const QJsonDocument cliResult =
            runProgram({"run", fixture.getFilePath("Drop from 1.5 m.impetus.json"), "--until", "2", "--json"})
                .parseJson();
        QVERIFY(cliResult["bodies"][1]["y"].toDouble() == fixture.waitUntilIdle().state.bodies[1].position.y);
        QVERIFY(cliResult["energy"]["work"].toDouble() < 0);

        fixture.enterValue("height", "2");
        runWithDialogHandlers({}, [&] { fixture.triggerAction("save"); });
        QVERIFY(readFileBytes(fixture.getFilePath("Drop from 1.5 m.impetus.json")).contains("\"height\": 2,"));
    }

    void testFailedOpenKeepsDocument()
    {
        MainWindowFixture fixture;
        fixture.enterValue("height", "2");
        writeFileBytes(fixture.getFilePath("bad.json"),
                       R"({"format": 1, "lab": "stack", "parameters": {"gravty": 1}})");
        QString message;
        runWithDialogHandlers(
            {chooseFile(fixture.getFilePath("bad.json")), clickStandardButton(QMessageBox::Ok, &message)},
            [&] { fixture.triggerAction("open"); });
        QVERIFY(message.contains("bad.json") && message.contains("gravity"));
        QCOMPARE(fixture.waitUntilIdle().parameters.at("height"), 2.0);
    }

    void testUnsavedChangesPromptBeforeCloseOrOpen()
    {
        MainWindowFixture fixture;
        writeFileBytes(fixture.getFilePath("other.json"),
                       R"({"format": 1, "lab": "stack", "parameters": {"height": 7}})");
        fixture.enterValue("height", "2");
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel)}, [&] { QVERIFY(!fixture.window.close()); });
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel)},
                              [&] { fixture.window.openFile(fixture.getFilePath("other.json")); });
        runWithDialogHandlers({clickStandardButton(QMessageBox::Save), [](QDialog* dialog) { dialog->reject(); }},
                              [&] { QVERIFY(!fixture.window.close()); });
        QCOMPARE(fixture.waitUntilIdle().parameters.at("height"), 2.0);

        runWithDialogHandlers({clickStandardButton(QMessageBox::Save), chooseFile(fixture.getFilePath("kept.json"))},
                              [&] { fixture.window.openFile(fixture.getFilePath("other.json")); });
        QCOMPARE(fixture.waitUntilIdle().parameters.at("height"), 7.0);
        QCOMPARE(parseTestExperiment(readFileBytes(fixture.getFilePath("kept.json"))).scene.parameters.at("height"),
                 2.0);
        runWithDialogHandlers({}, [&] { QVERIFY(fixture.window.close()); });
    }

    void testDroppedFileOpensAndBecomesRecent()
    {
        MainWindowFixture fixture;
        writeFileBytes(fixture.getFilePath("a.json"), R"({"format": 1, "lab": "stack", "parameters": {"count": 5}})");
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(fixture.getFilePath("a.json"))});
        QDragEnterEvent enterEvent({500, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent dropEvent({500, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QCoreApplication::sendEvent(fixture.window.windowHandle(), &enterEvent);
        QCoreApplication::sendEvent(fixture.window.windowHandle(), &dropEvent);
        QTRY_COMPARE(fixture.getPlaybackController().getSnapshot().state.bodies.size(), 5U);

        fixture.selectPreset("Clay");
        Q_EMIT fixture.findObject<QMenu>("fileMenu")->aboutToShow();
        fixture.findObject<QMenu>("recentMenu")->actions().at(0)->trigger();
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 5U);
    }

    void testChartExportHasWhiteBackgroundInDarkTheme()
    {
        MainWindowFixture fixture;
        fixture.triggerAction("darkTheme");
        fixture.seekTo(2);
        const auto setImageSize = [](QDialog* dialog) {
            dialog->findChild<QSpinBox*>("imageWidth")->setValue(640);
            dialog->findChild<QSpinBox*>("imageHeight")->setValue(900);
            dialog->accept();
        };
        runWithDialogHandlers({setImageSize, chooseFile(fixture.getFilePath("a.png"))},
                              [&] { exportChart(fixture, "sizedPng"); });
        QCOMPARE(QImage(fixture.getFilePath("a.png")).size(), QSize(640, 900));
        QCOMPARE(QImage(fixture.getFilePath("a.png")).pixelColor(1, 1), Qt::white);

        runWithDialogHandlers({chooseFile(fixture.getFilePath("a"))}, [&] { exportChart(fixture, "svg"); });
        QVERIFY(readFileBytes(fixture.getFilePath("a.svg")).contains("Tennis ball"));
        runWithDialogHandlers({chooseFile(fixture.getFilePath("a"))},
                              [&] { fixture.findObject<QMenu>("export")->findChild<QAction*>("pdf")->trigger(); });
        QVERIFY(readFileBytes(fixture.getFilePath("a.pdf")).startsWith("%PDF"));
        exportChart(fixture, "copy");
        QCOMPARE(QGuiApplication::clipboard()->image().pixelColor(1, 1), Qt::white);
        fixture.triggerAction("lightTheme");
    }

    void testExportedDataMatchesCli()
    {
        MainWindowFixture fixture;
        runProgram({"run", "stack", "--data", fixture.getFilePath("cli.csv")});
        for (const int dialect : {0, 1}) {
            const auto selectDialect = [&](QDialog* dialog) {
                dialog->findChild<QComboBox*>("dialect")->setCurrentIndex(dialect);
                dialog->accept();
            };
            const QString path = fixture.getFilePath(QString("window%1.csv").arg(dialect));
            runWithDialogHandlers({selectDialect, chooseFile(path)}, [&] { fixture.triggerAction("exportData"); });
            QByteArray expected = readFileBytes(fixture.getFilePath("cli.csv"));
            QCOMPARE(expected.count('\n'), 302);
            QCOMPARE(readFileBytes(path), dialect == 0 ? expected : expected.replace(',', ';').replace('.', ','));
        }
    }

    void testProgressDialogCancelsTask()
    {
        MainWindowFixture fixture;
        QTimer cancelTimer;
        connect(&cancelTimer, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->findChild<QAbstractButton*>()->click();
        });
        cancelTimer.start(10);
        QVERIFY(!runWithProgress(&fixture.window, "", 1, [](const ProgressCallback& progress) {
            for (;;)
                progress(0.5);
        }));
    }

    void testLayoutIsPersisted()
    {
        MainWindowFixture fixture("stack", {1100, 700});
        const int defaultWidth = fixture.findObject<SceneView>()->width();
        dragMouse(fixture.findObject<QSplitter>()->handle(2), {{1, 100}, {-60, 100}});
        fixture.clickButton("moreButton");
        const int sceneWidth = fixture.findObject<SceneView>()->width();
        QVERIFY(sceneWidth < defaultWidth - 50);
        QVERIFY(fixture.window.close());

        MainWindow reopenedWindow(getBuiltInLabs());
        reopenedWindow.resize(1100, 700);
        reopenedWindow.show();
        QTRY_COMPARE(reopenedWindow.findChild<SceneView*>()->width(), sceneWidth);

        QVERIFY(reopenedWindow.findChild<QAbstractButton*>("moreButton")->isChecked());
    }
};

IMPETUS_TEST(FilesTest)
#include "FilesTest.moc"
