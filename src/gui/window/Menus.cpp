#include "gui/window/Menus.h"

#include "gui/charts/ChartDialog.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Exports.h"
#include "gui/common/InputGuards.h"
#include "gui/common/ThemedIcon.h"
#include "gui/lessons/LessonExports.h"
#include "gui/window/ExperimentDialogs.h"
#include "gui/window/FileActions.h"
#include "gui/window/LabTab.h"
#include "gui/window/PresentationModeController.h"
#include "gui/window/Shortcuts.h"
#include "io/Languages.h"
#include "io/MessageFormatter.h"
#include "render/Report.h"
#include "ui_MainWindow.h"

#include <QActionGroup>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace impetus {

namespace {

/// Makes the actions of `menu` mutually exclusive, and calls `handleSelection` with the index of each selection.
void makeActionsExclusive(QMenu* menu, qsizetype currentIndex, const std::function<void(int)>& handleSelection)
{
    auto* group = new QActionGroup(menu);
    const QList<QAction*> actions = menu->actions();
    for (QAction* action : actions)
        group->addAction(action)->setCheckable(true);
    actions[currentIndex]->setChecked(true);
    QObject::connect(group, &QActionGroup::triggered, menu,
                     [=](QAction* action) { handleSelection(static_cast<int>(actions.indexOf(action))); });
}

/// Overload that persists the index under the QSettings `key`, and also calls `handleSelection` with the initial index.
void makeActionsExclusive(QMenu* menu, const QString& key, const std::function<void(int)>& handleSelection)
{
    const int storedIndex = QSettings().value(key).toInt();
    const int currentIndex = storedIndex > 0 && storedIndex < menu->actions().size() ? storedIndex : 0;
    makeActionsExclusive(menu, currentIndex, [=](int index) {
        QSettings().setValue(key, index);
        handleSelection(index);
    });
    handleSelection(currentIndex);
}

} // namespace

QLocale getPreferredLocale()
{
    const QString code = QSettings().value("language").toString();
    const bool isSupported = std::ranges::count(getSupportedLanguages(), code, &Language::code) > 0;
    // Prefers the system locale if its language matches: es_MX keeps its decimal point when Spanish is selected.
    return isSupported && QLocale(code).language() != QLocale::system().language() ? QLocale(code) : QLocale::system();
}

Menus::Menus(MainWindow& window, Ui::MainWindow& ui) : QObject(&window), window_(window), ui_(ui)
{
    setUpFileMenu();
    setUpEditMenu();
    setUpViewMenu();
    setUpLanguageMenu();
    setUpToolsMenu();
    setUpLessonsMenu();
    connectAction(ui_.shortcuts, [this] { showShortcuts(window_); });
    connectAction(ui_.about, [this] {
        QMessageBox::about(&window_, tr("About Impetus"),
                           tr("Impetus %1: mechanics labs for the classroom.\n\nFree software under the GNU General "
                              "Public License, version 3 or later. It comes with no warranty.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void Menus::connectAction(QAction* command, const std::function<void()>& handler)
{
    connect(command, &QAction::triggered, this, [this, handler] {
        commitPendingInput(window_);
        handler();
    });
}

void Menus::updateActions()
{
    Document& document = getSession().getDocument();
    const QUndoStack& stack = document.getUndoStack();
    const auto updateHistoryAction = [&](QAction* action, bool enabled, const QString& disabledText,
                                         const QString& textTemplate, int index) {
        action->setEnabled(enabled);
        action->setText(enabled ? textTemplate.arg(toQString(document.getEditDescription(index)).replace("&", "&&"))
                                : disabledText);
    };
    updateHistoryAction(ui_.undo, stack.canUndo(), tr("&Undo"), tr("&Undo: %1"), stack.index() - 1);
    updateHistoryAction(ui_.redo, stack.canRedo(), tr("&Redo"), tr("&Redo: %1"), stack.index());
    for (QAction* action :
         {ui_.editLesson, ui_.worksheetMenu->menuAction(), ui_.answerKeyMenu->menuAction(), ui_.saveAnswers})
        action->setEnabled(document.hasLesson());
    for (QAction* action : {ui_.editReferenceRuns, ui_.clearReferenceRuns})
        action->setEnabled(!document.getExperiment()->referenceRuns.empty());
    ui_.crossPlot->setEnabled(!getSession().getVisibleControls());
    ui_.newLesson->setEnabled(!document.hasLesson());
    ui_.notes->setEnabled(!document.hasLesson() || document.isAuthoring());
    ui_.editLesson->setChecked(document.isAuthoring());
}

void Menus::setUpFileMenu()
{
    ui_.open->setIcon(createThemedIcon("open"));
    ui_.save->setIcon(createThemedIcon("save"));
    ui_.exportData->setIcon(createThemedIcon("export"));
    const auto createReportDocument = [this] {
        return createReport(getSession().getPlaybackController().getHistory(),
                            window_.getCurrentTab().getSceneView().getViewState());
    };
    ui_.gallery->setIcon(createThemedIcon("gallery"));
    connectAction(ui_.gallery, [this] { window_.showGallery(); });
    connectAction(ui_.nextDemonstration, [this] { window_.openAdjacentPreset(1); });
    connectAction(ui_.previousDemonstration, [this] { window_.openAdjacentPreset(-1); });
    // So that their shortcuts work while the menu bar is hidden for presenting.
    window_.addActions({ui_.gallery, ui_.nextDemonstration, ui_.previousDemonstration});
    connectAction(ui_.newExperiment, [this] { window_.createDocument(); });
    connectAction(ui_.open, [this] {
        if (const QString path = askOpenPath(&window_, tr("Open experiment"), getExperimentFileFilter());
            !path.isEmpty())
            window_.openFile(path);
    });
    connectAction(ui_.save, [this] { saveDocument(&window_, getSession().getDocument()); });
    connectAction(ui_.saveAs, [this] { saveDocumentAs(&window_, getSession().getDocument()); });
    connectAction(ui_.exportData, [this] { exportData(&window_, getSession()); });
    connectAction(ui_.exportCharts, [this] { exportAllCharts(&window_, getSession()); });
    connectAction(ui_.exportAnimation, [this] {
        exportAnimation(&window_, getSession(), window_.getCurrentTab().getSceneView().getViewState());
    });
    connectAction(ui_.exportReport,
                  [=, this] { exportDocumentAsPdf(&window_, getSession(), "report", createReportDocument()); });
    connectAction(ui_.print, [=, this] { printDocument(&window_, getSession(), createReportDocument()); });
    connectAction(ui_.quit, [this] { window_.close(); });
    connect(ui_.fileMenu, &QMenu::aboutToShow, this, [this] {
        ui_.recentMenu->clear();
        for (const QString& path : getRecentFiles())
            connectAction(ui_.recentMenu->addAction(QDir::toNativeSeparators(path).replace("&", "&&")),
                          [this, path] { window_.openFile(path); });
        ui_.recentMenu->setEnabled(!ui_.recentMenu->isEmpty());
    });
}

void Menus::setUpEditMenu()
{
    ui_.undo->setIcon(createThemedIcon("undo"));
    ui_.redo->setIcon(createThemedIcon("redo"));
    ui_.redo->setShortcuts({ui_.redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    connectAction(ui_.undo, [this] {
        if (confirmHistoryMove(&window_, getSession(), Document::HistoryDirection::Undo))
            getSession().getDocument().getUndoStack().undo();
    });
    connectAction(ui_.redo, [this] {
        if (confirmHistoryMove(&window_, getSession(), Document::HistoryDirection::Redo))
            getSession().getDocument().getUndoStack().redo();
    });
    connectAction(ui_.notes, [this] { editNotes(&window_, getSession()); });

    auto* toolBar = new QToolBar;
    toolBar->setIconSize({18, 18});
    toolBar->layout()->setContentsMargins({});
    ui_.storeReferenceRun->setIcon(createThemedIcon("keep"));
    toolBar->addActions({ui_.storeReferenceRun, ui_.undo, ui_.redo, ui_.gallery, ui_.open, ui_.save});
    ui_.labs->setCornerWidget(toolBar);
}

void Menus::setUpViewMenu()
{
    makeActionsExclusive(ui_.themeMenu, "theme", [this](int index) {
        window_.getThemeManager().setPreference(static_cast<ThemeManager::ThemePreference>(index));
    });
    makeActionsExclusive(ui_.qualityMenu, "quality",
                         [this](int index) { window_.setQuality(static_cast<Quality>(index)); });
    connectAction(ui_.goToScene, [this] {
        window_.setAttribute(Qt::WA_KeyboardFocusChange);
        window_.getCurrentTab().getSceneView().setFocus(Qt::ShortcutFocusReason);
    });
}

void Menus::setUpLanguageMenu()
{
    const bool hasExplicitLanguage =
        QLocale() != QLocale::system() || !QSettings().value("language").toString().isEmpty();
    qsizetype currentIndex = 0;
    for (const Language& language : getSupportedLanguages()) {
        if (hasExplicitLanguage && QLocale(language.code).language() == QLocale().language())
            currentIndex = ui_.languageMenu->actions().size();
        ui_.languageMenu->addAction(language.name)->setObjectName(language.code);
    }
    makeActionsExclusive(ui_.languageMenu, currentIndex, [this](int index) {
        commitPendingInput(window_);
        QSettings().setValue("language", index > 0 ? getSupportedLanguages()[index - 1].code : QString());
        installLanguage(getPreferredLocale());
        window_.retranslateWidgets();
    });
}

void Menus::setUpToolsMenu()
{
    connectAction(ui_.storeReferenceRun, [this] { getSession().storeReferenceRun(); });
    connectAction(ui_.editReferenceRuns, [this] { editReferenceRuns(&window_, getSession()); });
    connectAction(ui_.clearReferenceRuns, [this] { getSession().clearReferenceRuns(); });
    connectAction(ui_.sweep, [this] { window_.getCurrentTab().showSweep(); });
    connectAction(ui_.crossPlot, [this] {
        window_.getCurrentTab().showCharts();
        editChartDefinition(&window_, getSession(),
                            createDefaultCrossPlot(getSession().getPlaybackController().getSnapshot()));
    });
    for (QAction* toolAction : {ui_.ruler, ui_.protractor})
        connectAction(toolAction, [this] {
            window_.getCurrentTab().getSceneView().showMeasurementTools(ui_.ruler->isChecked(),
                                                                        ui_.protractor->isChecked());
        });
    connect(ui_.toolsMenu, &QMenu::aboutToShow, this, [this] {
        ui_.ruler->setChecked(!window_.getCurrentTab().getSceneView().getMeasurementTools().ruler.empty());
        ui_.protractor->setChecked(!window_.getCurrentTab().getSceneView().getMeasurementTools().protractor.empty());
    });
    new PresentationModeController(window_, *ui_.presentationMode);
}

void Menus::setUpLessonsMenu()
{
    connectAction(ui_.chooseLesson, [this] { window_.showGallery(true); });
    connectAction(ui_.newLesson, [this] {
        const LessonStep firstStep{.layers = window_.getCurrentTab().getSceneView().getLayers()};
        getSession().getDocument().editLesson({getSession().getExperiment(), {firstStep}}, 0, Text::tr("New lesson"));
    });
    connectAction(ui_.editLesson, [this] {
        const bool opensEditor = !getSession().getDocument().isAuthoring();
        if (!opensEditor || confirmLessonEdit(&window_, getSession()))
            getSession().getLessonController().setAuthoring(opensEditor);
        updateActions(); // the action has toggled itself even if the user cancelled
    });
    connectAction(ui_.printWorksheet,
                  [this] { exportLessonDocument(&window_, getSession(), LessonDocumentKind::Worksheet, true); });
    connectAction(ui_.saveWorksheet,
                  [this] { exportLessonDocument(&window_, getSession(), LessonDocumentKind::Worksheet, false); });
    connectAction(ui_.printAnswerKey,
                  [this] { exportLessonDocument(&window_, getSession(), LessonDocumentKind::AnswerKey, true); });
    connectAction(ui_.saveAnswerKey,
                  [this] { exportLessonDocument(&window_, getSession(), LessonDocumentKind::AnswerKey, false); });
    connectAction(ui_.saveAnswers, [this] { exportAnswers(&window_, getSession()); });
}

} // namespace impetus
