#include "support/MainWindowFixture.h"

#include "app/BuiltInLabs.h"
#include "gui/controls/ParamControl.h"
#include "gui/gallery/GalleryDialog.h"
#include "gui/window/LabTab.h"
#include "io/Languages.h"
#include "io/MessageFormatter.h"
#include "session/AutosaveLayout.h"

#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QSettings>
#include <QSlider>
#include <QTabWidget>
#include <QWheelEvent>

namespace impetus::test {

TemporarySettings::TemporarySettings()
{
    QCoreApplication::setOrganizationName("Impetus");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("XDG_DATA_HOME", qEnvironmentVariableIsSet("IMPETUS_TEST_DATA")
                                 ? qgetenv("IMPETUS_TEST_DATA")
                                 : QFile::encodeName(directory_.filePath("data")));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, directory_.filePath("settings"));
}

TemporarySettings::~TemporarySettings()
{
    installLanguage(QLocale::c());
}

MainWindowFixture::MainWindowFixture(const QString& source, QSize size)
    : window(getBuiltInLabs(), loadNamedDocument(source, getAllLabs()))
{
    window.setWindowState(Qt::WindowNoState);
    window.resize(size);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    window.activateWindow();
    waitUntilIdle();
}

const Snapshot& MainWindowFixture::waitUntilIdle()
{
    if (!QTest::qWaitFor([&] { return getPlaybackController().isIdle(); }, 300'000))
        qFatal("playback was not idle within the timeout of 300 s");
    QCoreApplication::processEvents();
    return getPlaybackController().getSnapshot();
}

void MainWindowFixture::selectLanguage(const QString& language)
{
    triggerAction(language);
    waitUntilIdle();
}

QWidget* MainWindowFixture::getCurrentTab()
{
    return window.findChild<QTabWidget*>("labs")->currentWidget();
}

QWidget* MainWindowFixture::getControl(const char* parameterId)
{
    QList<ParamControl*> controls = getCurrentTab()->findChildren<ParamControl*>();
    controls.removeIf([&](const ParamControl* control) { return control->property("parameter") != parameterId; });
    if (controls.isEmpty())
        qFatal("the current tab has no ParamControl for the property %s", parameterId);
    return *std::ranges::min_element(controls, {}, &QWidget::isHidden);
}

QSlider* MainWindowFixture::getSlider(const char* parameterId)
{
    return getControl(parameterId)->findChild<QSlider*>();
}

QLineEdit* MainWindowFixture::getField(const char* parameterId)
{
    return getControl(parameterId)->findChild<QLineEdit*>();
}

QString MainWindowFixture::getErrorMessage()
{
    const auto* message = findObject<QLabel>("message");
    return message->isVisible() ? message->text() : QString();
}

void MainWindowFixture::clickButton(const QString& button)
{
    QTest::mouseClick(findObject<QAbstractButton>(button), Qt::LeftButton);
}

void MainWindowFixture::triggerAction(const QString& action)
{
    findObject<QAction>(action)->trigger();
}

void MainWindowFixture::enterValue(const char* parameterId, const QString& text)
{
    getField(parameterId)->selectAll();
    QTest::keyClicks(getField(parameterId), text);
    QTest::keyClick(getField(parameterId), Qt::Key_Return);
    waitUntilIdle();
}

void MainWindowFixture::typeWithoutEntering(const char* parameterId, const QString& text)
{
    getField(parameterId)->setFocus();
    getField(parameterId)->selectAll();
    QTest::keyClicks(getField(parameterId), text);
}

void MainWindowFixture::submitAnswer(const QString& number)
{
    findObject<QLineEdit>("answer")->selectAll();
    QTest::keyClicks(findObject<QLineEdit>("answer"), number);
    clickButton("primaryButton");
    if (getPlaybackController().isPlaying())
        clickButton("primaryButton"); // skips the run
    waitUntilIdle();
}

void MainWindowFixture::openLesson(const QString& name)
{
    chooseGalleryEntry("chooseLesson", [&](const GalleryEntry& entry) {
        return name.toStdString() == entry.lab->id + '/' + entry.preset.id;
    });
}

void MainWindowFixture::triggerMenuAction(const QString& menuName, const QString& actionName)
{
    Q_EMIT findObject<QMenu>(menuName)->aboutToShow();
    triggerAction(actionName);
    waitUntilIdle();
}

ChartView* MainWindowFixture::showChart(const QString& id)
{
    if (!getCurrentTab()->findChild<ChartView*>(id))
        triggerMenuAction("chartsMenu", "pin " + id);
    return getCurrentTab()->findChild<ChartView*>(id);
}

void MainWindowFixture::confirmReplacement()
{
    QVERIFY(findObject<QAbstractButton>("confirm")->isVisible());
    clickButton("confirm");
    waitUntilIdle();
}

void MainWindowFixture::selectPreset(const QString& title)
{
    chooseGalleryEntry("gallery", [&](const GalleryEntry& entry) {
        return entry.lab == &getSession().getLab() && !entry.isLesson && toQString(entry.preset.title) == title;
    });
}

void MainWindowFixture::chooseGalleryEntry(const QString& actionName,
                                           const std::function<bool(const GalleryEntry&)>& isExpected)
{
    triggerAction(actionName);
    const auto* dialog = window.findChild<GalleryDialog*>();
    auto* view = dialog->findChild<QListView*>("entries");
    int row = 0;
    while (row < dialog->getFilter().rowCount() && !isExpected(dialog->getFilter().getEntry(row)))
        ++row;
    const QModelIndex index = view->model()->index(row, 0);
    QVERIFY2(index.isValid(), "the gallery does not list the expected entry");
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    window.activateWindow();
    waitUntilIdle();
}

void MainWindowFixture::selectItem(const QString& comboBoxName, const QString& text)
{
    auto* comboBox = findObject<QComboBox>(comboBoxName);
    QVERIFY2(comboBox->findText(text) >= 0, qPrintable(text));
    comboBox->setCurrentIndex(comboBox->findText(text));
    Q_EMIT comboBox->activated(comboBox->currentIndex());
    waitUntilIdle();
}

void MainWindowFixture::seekTo(double time)
{
    getPlaybackController().seek(getSession().getDocument().getExperiment(), time);
    waitUntilIdle();
}

QPoint MainWindowFixture::mapToPixel(Vec2 position)
{
    return findObject<SceneView>()->getCameraController().getProjection().mapToView(position).toPoint();
}

void moveMouse(QWidget* widget, QPoint point, Qt::MouseButtons buttons)
{
    QMouseEvent moveEvent(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(widget, &moveEvent);
}

void scrollWheel(QWidget* widget)
{
    const QPoint position = widget->mapTo(widget->window(), widget->rect().center());
    QWheelEvent event(position, widget->window()->mapToGlobal(position), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(widget->window()->windowHandle(), &event);
}

void dragMouse(QWidget* widget, const QList<QPoint>& points, const std::function<void()>& afterEachMove)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, points.front());
    for (const QPoint point : points.mid(1)) {
        moveMouse(widget, point, Qt::LeftButton);
        if (afterEachMove)
            afterEachMove();
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, points.back());
}

void runWithDialogHandlers(const std::vector<DialogHandler>& handlers, const std::function<void()>& action)
{
    std::size_t dialogCount = 0;
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->inherits("QProgressDialog"))
            return;
        if (dialogCount++ < handlers.size())
            handlers[dialogCount - 1](dialog);
        else
            dialog->reject();
    });
    pollTimer.start(10);
    action();
    QCOMPARE(dialogCount, handlers.size());
}

QString readPdfText(const QString& path)
{
    QProcess process;
    process.start("pdftotext", {"-layout", path, "-"});
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).normalized(QString::NormalizationForm_KC).simplified();
}

DialogHandler chooseFile(const QString& path)
{
    return [path](QDialog* dialog) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
    };
}

DialogHandler chooseChartObservables(const QStringList& yLabels, const QString& xLabel)
{
    return [=](QDialog* dialog) {
        for (QListWidgetItem* item : dialog->findChild<QListWidget*>("curves")->findItems({}, Qt::MatchContains))
            item->setCheckState(yLabels.contains(item->text()) ? Qt::Checked : Qt::Unchecked);
        dialog->findChild<QComboBox*>("xObservable")->setCurrentText(xLabel);
        dialog->accept();
    };
}

DialogHandler clickStandardButton(int standardButton, QString* message)
{
    return [=](QDialog* dialog) {
        const auto* messageBox = qobject_cast<QMessageBox*>(dialog);
        if (message)
            *message = messageBox->text();
        messageBox->button(static_cast<QMessageBox::StandardButton>(standardButton))->click();
    };
}

DialogHandler clickButtonWithRole(QMessageBox::ButtonRole role, QString* message)
{
    return [=](QDialog* dialog) {
        const auto* messageBox = qobject_cast<QMessageBox*>(dialog);
        QVERIFY(messageBox);
        if (message)
            *message = messageBox->text() + u' ' + messageBox->informativeText();
        for (QAbstractButton* button : messageBox->buttons()) {
            if (messageBox->buttonRole(button) == role)
                button->click();
        }
    };
}

int countAutosaveFiles(const QByteArray& text)
{
    int count = 0;
    QDirIterator files(autosave::getRootDirectory().path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext())
        count += readFileBytes(files.next()).contains(text) ? 1 : 0;
    return count;
}

} // namespace impetus::test
