#include "gui/window/MainWindow.h"

#include "gui/common/Dialogs.h"
#include "gui/common/FocusRing.h"
#include "gui/common/InputGuards.h"
#include "gui/common/ThemedIcon.h"
#include "gui/controls/ControlPanel.h"
#include "gui/gallery/Gallery.h"
#include "gui/window/FileActions.h"
#include "gui/window/LabTab.h"
#include "gui/window/Menus.h"
#include "gui/window/RecoveryPrompt.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "ui_MainWindow.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>
#include <QSettings>
#include <QTabBar>
#include <QVBoxLayout>

namespace impetus {

MainWindow::MainWindow(const LabRegistry& registry, std::optional<LoadedDocument> source)
    : ui_(std::make_unique<Ui::MainWindow>()), labs_(collectLabs(registry)),
      gallery_(std::make_unique<Gallery>(*this, labs_))
{
    ui_->setupUi(this);
    setWindowIcon(createThemedIcon("impetus"));
    menus_ = new Menus(*this, *ui_);
    new FocusRing(this);
    connect(gallery_.get(), &Gallery::entryChosen, this, [this](const GalleryEntry& entry) {
        const bool wasPresenting = ui_->presentationMode->isChecked(); // a change of tab ends that mode
        openPreset(*entry.lab, entry.preset);
        ui_->presentationMode->setChecked(wasPresenting);
    });
    recoveryPrompt_ = new RecoveryPrompt(*this, autosaveManager_);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &MainWindow::handleLogout, Qt::DirectConnection);

    const QSettings settings;
    int initialIndex = 0;
    for (const LabEntry& entry : registry) {
        auto* container = new QWidget;
        (new QVBoxLayout(container))->setContentsMargins({});
        const int index = ui_->labs->addTab(container, {});
        const QKeySequence key = index < 9 ? Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index) : QKeySequence();
        labSlots_.push_back({entry, addAction({}, key, this, [this, index] { ui_->labs->setCurrentIndex(index); })});
        if (source ? source->experiment.lab == entry.lab
                   : settings.value("lab").toString().toStdString() == entry.lab->id)
            initialIndex = index;
    }
    updateTabTitles();
    if (!restoreGeometry(settings.value("geometry").toByteArray()) &&
        screen()->availableSize().height() < height() + 40) {
        resize(size().boundedTo(screen()->availableSize()));
        setWindowState(Qt::WindowMaximized);
    }
    ui_->labs->setCurrentIndex(initialIndex);
    if (source)
        openDocument(std::move(*source));
    connect(ui_->labs, &QTabWidget::currentChanged, this, &MainWindow::handleTabChange);
    handleTabChange(initialIndex);
}

MainWindow::~MainWindow()
{
    // The tabs reference the sessions, so they are destroyed first.
    ui_->labs->disconnect(this);
    for (const LabSlot& labSlot : labSlots_) {
        if (labSlot.session)
            labSlot.session->getDocument().getUndoStack().disconnect(this);
        delete labSlot.tab;
    }
}

void MainWindow::updateTabTitles()
{
    ui_->labs->tabBar()->setAccessibleName(tr("Labs"));
    for (int index = 0; index < std::ssize(labSlots_); ++index) {
        ui_->labs->setTabText(index, toQString(labs_[index]->title));
        labSlots_[index].shortcut->setText(ui_->labs->tabText(index));
    }
}

void MainWindow::setBarsVisible(bool visible)
{
    for (QWidget* childWidget : QList<QWidget*>{menuBar(), ui_->labs->tabBar(), ui_->labs->cornerWidget()})
        childWidget->setVisible(visible);
}

void MainWindow::setQuality(Quality quality)
{
    quality_ = quality;
    for (const LabSlot& labSlot : labSlots_) {
        if (labSlot.tab)
            labSlot.tab->getSceneView().setQuality(quality);
    }
}

// All document state is in the Session, so recreating each LabTab is simpler than retranslating each widget.
void MainWindow::retranslateWidgets()
{
    ui_->presentationMode->setChecked(false);
    ui_->retranslateUi(this);
    gallery_->discardDialog();
    updateTabTitles();
    for (int index = 0; index < std::ssize(labSlots_); ++index) {
        if (const std::unique_ptr<LabTab> oldTab(labSlots_[index].tab); oldTab) {
            oldTab->saveLayout();
            oldTab->getSceneView().getDragController().endAllDrags();
            oldTab->hide();
            setUpTab(index);
            labSlots_[index].tab->copyViewState(*oldTab);
        }
    }
    handleTabChange(ui_->labs->currentIndex());
}

LabTab& MainWindow::getCurrentTab()
{
    return *labSlots_[ui_->labs->currentIndex()].tab;
}

Session& MainWindow::getSession()
{
    return *labSlots_[ui_->labs->currentIndex()].session;
}

int MainWindow::getLabIndex(const Lab& lab) const
{
    return static_cast<int>(std::ranges::find(labs_, &lab) - labs_.begin());
}

void MainWindow::setUpLabSlot(int index, LoadedDocument source)
{
    labSlots_[index].session = std::make_unique<Session>(std::move(source));
    Document& document = labSlots_[index].session->getDocument();
    autosaveManager_.watchSession(*labSlots_[index].session);
    connect(&document, &Document::changed, this, &MainWindow::updateTitleAndMenus);
    connect(&document, &Document::fileStateChanged, this, &MainWindow::updateTitleAndMenus);
    connect(&document.getUndoStack(), &QUndoStack::indexChanged, this, &MainWindow::updateTitleAndMenus);
    setUpTab(index);
}

void MainWindow::setUpTab(int index)
{
    LabSlot& labSlot = labSlots_[index];
    labSlot.tab = new LabTab(labSlot.entry, *labSlot.session);
    labSlot.tab->getSceneView().setQuality(quality_);
    ui_->labs->widget(index)->layout()->addWidget(labSlot.tab);
    connect(labSlot.tab, &LabTab::emptySceneRequested, this, &MainWindow::createDocument);
    labSlot.tab->show();
    connect(labSlot.tab, &LabTab::presetSelected, this,
            [this, index](const Preset& preset) { openPreset(*labs_[index], preset); });
    connect(&labSlot.tab->getControlPanel(), &ControlPanel::galleryRequested, ui_->gallery, &QAction::trigger);
    connect(&labSlot.tab->getControlPanel(), &ControlPanel::adjacentPresetRequested, this,
            &MainWindow::openAdjacentPreset);
}

void MainWindow::handleTabChange(int index)
{
    ui_->presentationMode->setChecked(false);
    const LabSlot& labSlot = labSlots_[index];
    if (!labSlot.session)
        setUpLabSlot(index, loadPreset(*labSlot.entry.lab, listLabPresets(*labSlot.entry.lab).front()));
    if (!ui_->labs->tabBar()->hasFocus() || !isVisible())
        labSlot.tab->focusDefaultWidget();
    updateTitleAndMenus();
}

void MainWindow::openPreset(const Lab& lab, const Preset& preset)
{
    commitPendingInput(*this);
    if (!labSlots_[getLabIndex(lab)].session) // the lab's default preset would be loaded only to be replaced
        return openDocument(loadPreset(lab, preset));
    ui_->labs->setCurrentIndex(getLabIndex(lab));
    Session& session = getSession();
    Document& document = session.getDocument();
    if (document.hasLesson() && document.getPresetId() == preset.id && !document.isModified())
        return; // preserves the existing responses
    LoadedDocument presetDocument = loadPreset(lab, preset);
    ExperimentDocument replacement = presetDocument;
    if (presetDocument.steps.empty() && !document.hasLesson())
        replacement.experiment.referenceRuns = session.getExperiment().referenceRuns; // for comparison across presets
    if (!confirmDiscard(this, session, replacement))
        return;
    session.loadDocument(std::move(presetDocument), preset.title, replacement.experiment.referenceRuns);
    if (document.hasLesson())
        getCurrentTab().focusDefaultWidget();
}

void MainWindow::showGallery(bool showsLessons)
{
    gallery_->openDialog({&getSession().getLab(), getSession().getDocument().getPresetId()}, showsLessons);
}

void MainWindow::openAdjacentPreset(int direction)
{
    gallery_->chooseAdjacentEntry({&getSession().getLab(), getSession().getDocument().getPresetId()}, direction);
}

/// Returns false if the user declines to discard the document that is open in `lab`.
bool MainWindow::confirmReplace(const Lab& lab)
{
    commitPendingInput(*this);
    Session* existingSession = labSlots_[getLabIndex(lab)].session.get();
    return !existingSession || confirmDiscard(this, *existingSession);
}

void MainWindow::openDocument(LoadedDocument source)
{
    const int index = getLabIndex(*source.experiment.lab);
    const QString path = source.path;
    if (Session* existingSession = labSlots_[index].session.get())
        existingSession->loadDocument(std::move(source), Text::tr("Open"));
    else
        setUpLabSlot(index, std::move(source));
    ui_->labs->setCurrentIndex(index);
    if (!path.isEmpty())
        addRecentFile(path);
}

void MainWindow::createDocument()
{
    if (const Lab& lab = getSession().getLab(); confirmReplace(lab))
        getSession().loadDocument({{createBlankExperiment(lab)}}, Text::tr("New"));
}

void MainWindow::openFile(const QString& path)
{
    try {
        LoadedDocument source = loadFile(path, labs_);
        if (!confirmReplace(*source.experiment.lab))
            return;
        // Reloads `path`, because the confirmation dialog may have saved to it.
        if (Session* existingSession = labSlots_[getLabIndex(*source.experiment.lab)].session.get();
            existingSession && existingSession->getDocument().getPath() == source.path)
            source = loadFile(path, labs_);
        openDocument(std::move(source));
    } catch (const Error& error) {
        showError(this, error.getMessage());
    }
}

void MainWindow::offerRecovery()
{
    recoveryPrompt_->offerAbandonedAutosaves();
}

bool MainWindow::restoreAutosave(const AutosaveRecord& record)
{
    if (!confirmReplace(*record.document.experiment.lab))
        return false;
    openDocument(record.document);
    getSession().getLessonController().restoreProgress(record);
    getSession().getDocument().refreshFileState();
    return true;
}

void MainWindow::updateTitleAndMenus()
{
    const Document& document = getSession().getDocument();
    setWindowTitle(getDisplayName(document).replace("[*]", "[*][*]") + "[*] – Impetus");
    setWindowModified(document.isModified());
    menus_->updateActions();
}

/// Qt 6 sends no close event before a logout. If the desktop allows no dialog, the autosave files keep the work.
void MainWindow::handleLogout(QSessionManager& manager)
{
    commitPendingInput(*this);
    bool hasUnsavedWork = false;
    for (const LabSlot& labSlot : labSlots_) {
        if (labSlot.session) {
            labSlot.session->getDocument().refreshFileState();
            hasUnsavedWork |= labSlot.session->createAutosaveRecord().has_value();
        }
    }
    autosaveManager_.flush();
    if (!hasUnsavedWork || !manager.allowsInteraction())
        return;
    if (close())
        manager.release();
    else
        manager.cancel();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    commitPendingInput(*this);
    for (const LabSlot& labSlot : labSlots_) {
        if (labSlot.session && !confirmDiscard(this, *labSlot.session)) {
            event->ignore();
            return;
        }
        if (labSlot.tab)
            labSlot.tab->saveLayout();
    }
    autosaveManager_.enableDiscardOnExit();
    ui_->presentationMode->setChecked(false);
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("lab", QString::fromStdString(getSession().getLab().id));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls[0].isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Deferred, because a dialog inside the drop handler would block the drag source application.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { openFile(path); });
}

} // namespace impetus
