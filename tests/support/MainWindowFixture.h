#pragma once

#include "gui/charts/ChartView.h"
#include "gui/gallery/GalleryEntry.h"
#include "gui/window/MainWindow.h"
#include "support/Experiments.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QTemporaryDir>

class QDialog;
class QLineEdit;
class QSlider;

namespace impetus::test {

/// Redirects QSettings and XDG_DATA_HOME to a temporary directory, so that the user's files are not modified.
class TemporarySettings {
public:
    TemporarySettings();
    /// Resets the language to English.
    ~TemporarySettings();
    QString getFilePath(const QString& name) const { return directory_.filePath(name); }

private:
    QTemporaryDir directory_;
};

/// A MainWindow with empty settings, and helpers that simulate user input.
class MainWindowFixture : public TemporarySettings {
public:
    explicit MainWindowFixture(const QString& source = "stack", QSize size = {1366, 720});

    MainWindow window;

    Session& getSession() { return window.getSession(); }
    PlaybackController& getPlaybackController() { return getSession().getPlaybackController(); }

    /// Waits until playback has no pending computation, processes events, and returns the current snapshot.
    const Snapshot& waitUntilIdle();

    /// Finds the child object `name` in the current tab, or else in `window`.
    template <typename Child>
    Child* findObject(const QString& name = {})
    {
        auto* child = getCurrentTab()->findChild<Child*>(name);
        return child ? child : window.findChild<Child*>(name);
    }

    /// The pinned control of a property's key, or else the one under "More".
    QWidget* getControl(const char* parameterId);
    QSlider* getSlider(const char* parameterId);
    QLineEdit* getField(const char* parameterId);
    QString getErrorMessage();

    void clickButton(const QString& button);
    void triggerAction(const QString& action);
    void enterValue(const char* parameterId, const QString& text);
    /// Types `text` into the field of `parameterId` without pressing Enter.
    void typeWithoutEntering(const char* parameterId, const QString& text);
    /// Submits `number` as the answer to the current step, and waits for the grading result.
    void submitAnswer(const QString& number);
    /// Selects a lesson, named LAB/LESSON, in the gallery.
    void openLesson(const QString& name);
    /// Returns the view of the chart `id`, which it first pins if the dashboard lacks it.
    ChartView* showChart(const QString& id);
    /// Opens the menu `menuName`, and triggers its action `actionName`.
    void triggerMenuAction(const QString& menuName, const QString& actionName);
    /// Accepts the request to replace the bodies that were placed by hand.
    void confirmReplacement();
    /// Selects a demonstration of the current lab in the gallery.
    void selectPreset(const QString& title);
    /// Opens the gallery with the action `actionName`, and clicks the first entry for which `isExpected` is true.
    void chooseGalleryEntry(const QString& actionName, const std::function<bool(const GalleryEntry&)>& isExpected);
    void seekTo(double time);
    /// Selects the item `text` in the combo box `comboBoxName`.
    void selectItem(const QString& comboBoxName, const QString& text);
    QPoint mapToPixel(Vec2 position);

    QWidget* getCurrentTab();
    /// Triggers the menu action of `language`.
    void selectLanguage(const QString& language);
};

/// Presses the left button at the first of `points`, moves through the others, and releases it at the last.
void dragMouse(QWidget* widget, const QList<QPoint>& points, const std::function<void()>& afterEachMove = {});
void moveMouse(QWidget* widget, QPoint point, Qt::MouseButtons buttons = {});

/// Sends a wheel event of one step down, at the centre of `widget`, to its window.
void scrollWheel(QWidget* widget);

using DialogHandler = std::function<void(QDialog*)>;

/// Calls `action`, and passes each modal dialog that opens to the next of `handlers`. Fails the test if the dialog
/// count differs from `handlers.size()`.
void runWithDialogHandlers(const std::vector<DialogHandler>& handlers, const std::function<void()>& action);
/// Returns the text of the PDF file `path`, with whitespace collapsed to single spaces.
QString readPdfText(const QString& path);

DialogHandler chooseFile(const QString& path);
/// Ticks only the curves `yLabels` in the chart dialog, selects `xLabel`, and accepts.
DialogHandler chooseChartObservables(const QStringList& yLabels, const QString& xLabel);
DialogHandler clickStandardButton(int standardButton, QString* message = nullptr);
/// `message` receives the text and the informative text of the message box.
DialogHandler clickButtonWithRole(QMessageBox::ButtonRole role, QString* message = nullptr);

/// Returns the number of autosave files, of any process, that contain `text`.
int countAutosaveFiles(const QByteArray& text = {});

} // namespace impetus::test
