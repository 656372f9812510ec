#include "gui/window/LabTab.h"

#include "gui/charts/ChartGrid.h"
#include "gui/charts/SweepPage.h"
#include "gui/common/InputGuards.h"
#include "gui/common/PersistentSettings.h"
#include "gui/common/TabOrder.h"
#include "gui/common/ThemeManager.h"
#include "gui/common/ThemedIcon.h"
#include "gui/controls/ControlPanel.h"
#include "gui/controls/TransportBar.h"
#include "gui/editor/Inspector.h"
#include "gui/lessons/LessonEditor.h"
#include "gui/lessons/LessonExports.h"
#include "gui/lessons/LessonPanel.h"
#include "gui/pages/BodiesPage.h"
#include "gui/pages/ChecksView.h"
#include "gui/pages/CollisionPage.h"
#include "gui/pages/ScienceView.h"
#include "gui/scene/ScenePanel.h"
#include "io/MessageFormatter.h"
#include "ui_LabTab.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QScreen>
#include <QTabBar>

namespace impetus {

template <typename Page>
Page& LabTab::showPage(const QString& icon, const QString& title)
{
    Page* page = findChild<Page*>();
    if (!page) {
        page = new Page(session_);
        if constexpr (std::is_same_v<Page, SweepPage>) { // selecting another property resets the entered range
            for (QComboBox* comboBox : page->template findChildren<QComboBox*>())
                requirePopupSelection(*comboBox);
        }
        ui_->pages->setPage(page, icon, title);
        orderTabStops(*this);
    }
    ui_->pages->setCurrentWidget(page);
    return *page;
}

LabTab::LabTab(const LabEntry& entry, Session& session, QWidget* parent)
    : QWidget(parent), session_(session), ui_(std::make_unique<Ui::LabTab>()), checksView_(new ChecksView(*entry.lab))
{
    ui_->setupUi(this);
    controls_ = new ControlPanel(session, entry);
    lessonPanel_ = new LessonPanel(session);
    controls_->prependWidget(lessonPanel_);
    scenePanel_ = new ScenePanel(session);
    transport_ = new TransportBar(session);
    sceneView_ = &scenePanel_->getView();
    ui_->splitter->insertWidget(0, controls_);
    ui_->splitter->insertWidget(1, scenePanel_);
    charts_ = new ChartGrid(session);
    ui_->pages->setPage(charts_, "chart", tr("Charts"));
    ui_->pages->setPage(checksView_, "check", ChecksView::formatTabTitle(false));
    ui_->pages->setPage(new ScienceView(*entry.lab), "book", tr("The science"));
    ui_->pages->setPage(new BodiesPage(session), "table", tr("Bodies"));
    if (EditorController* controller = sceneView_->getEditorController())
        setUpInspector(controller->getEditor());
    ui_->pages->setMinimumWidth(200);
    layout()->addWidget(transport_);

    ui_->splitter->setStretchFactor(1, 2);
    ui_->splitter->setStretchFactor(2, 1);
    savedSplitterState_ = QSettings().value(getLabSettingsKey(*entry.lab, "widths")).toByteArray();
    connect(ui_->splitter, &QSplitter::splitterMoved, this, [this] {
        if (!presenting_ && !inLesson_)
            savedSplitterState_ = ui_->splitter->saveState();
    });

    setUpBanner();
    connect(controls_, &ControlPanel::controlsReplaced, this, [this] { orderTabStops(*this); });
    connect(charts_, &ChartGrid::chartsReplaced, this, [this] { orderTabStops(*this); });
    connect(&session.getPlaybackController(), &PlaybackController::collisionFound, this,
            [this](const CollisionRecord& collision) {
                showPage<CollisionPage>("collision", tr("Collision")).showCollision(collision);
            });

    connect(lessonPanel_, &LessonPanel::exitRequested, this,
            [this] { Q_EMIT presetSelected(listLabPresets(session_.getLab()).front()); });
    connect(lessonPanel_, &LessonPanel::finished, this, [this] { exportAnswers(this, session_); });
    connect(lessonPanel_, &LessonPanel::scrollRequested, controls_, &ControlPanel::keepWidgetVisible);
    connect(&session.getDocument(), &Document::changed, this, &LabTab::updatePages);
    connect(scenePanel_, &ScenePanel::layersSelected, this, [this](const std::set<OverlayLayer>& layers) {
        if (editor_)
            editor_->setLayers(layers);
    });

    // Updates the checks 120 ms after a frame: the scene is painted by then, and the values stay readable.
    checksUpdateTimer_.setSingleShot(true);
    checksUpdateTimer_.setInterval(120);
    connect(&checksUpdateTimer_, &QTimer::timeout, this, &LabTab::updateChecks);
    connect(ui_->pages, &QTabWidget::currentChanged, this, &LabTab::updateChecks);
    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this, [this] {
        if (!checksUpdateTimer_.isActive())
            checksUpdateTimer_.start();
    });
    ui_->pages->tabBar()->setAccessibleName(tr("Pages"));
    updatePages();
    orderTabStops(*this);
}

LabTab::~LabTab() = default;

void LabTab::saveLayout() const
{
    QSettings().setValue(getLabSettingsKey(session_.getLab(), "widths"), savedSplitterState_);
}

void LabTab::showSweep()
{
    showPage<SweepPage>("sweep", tr("Sweep"));
}

void LabTab::showCharts()
{
    ui_->pages->setCurrentWidget(charts_);
}

void LabTab::setPresenting(bool presenting)
{
    presenting_ = presenting;
    QFont presentationFont = window()->font();
    presentationFont.setPixelSize(std::max(20, screen()->size().height() / 40));
    setFont(presenting ? presentationFont : QFont());
    scenePanel_->setControlsHidden(presenting);
    controls_->setPresenting(presenting);
    charts_->setPresenting(presenting);
    updatePages();
    distributeWidths();
}

/// Unless the user has chosen the widths, the scene gets a little more than half.
void LabTab::distributeWidths()
{
    if (!presenting_ && !inLesson_ && ui_->splitter->restoreState(savedSplitterState_))
        return;
    const int availableWidth = width() - 2 * ui_->splitter->handleWidth();
    const int controlsWidth = controls_->isHidden() ? 0 : controls_->computePreferredWidth();
    const int pagesWidth = std::clamp(availableWidth - width() * 51 / 100 - controlsWidth, width() / 5, width() / 3);
    ui_->splitter->setSizes({controlsWidth, availableWidth - controlsWidth - pagesWidth, pagesWidth});
}

void LabTab::resizeEvent(QResizeEvent*)
{
    if (presenting_ || savedSplitterState_.isEmpty() || !isVisible())
        distributeWidths();
}

void LabTab::updatePages()
{
    const Document& document = session_.getDocument();
    if (document.isAuthoring() && !editor_)
        editor_ = new LessonEditor(session_);
    if (const int pageIndex = ui_->pages->indexOf(editor_); document.isAuthoring() && pageIndex < 0) {
        ui_->pages->setPage(editor_, "edit", tr("Lesson"), 0);
        ui_->pages->setCurrentIndex(0);
        orderTabStops(*this);
    } else if (!document.isAuthoring() && pageIndex >= 0) {
        ui_->pages->removeTab(pageIndex);
    }
    if (auto* collisionPage = findChild<CollisionPage*>(); collisionPage && !collisionPage->isCurrent()) {
        if (ui_->pages->currentWidget() == collisionPage)
            showCharts();
        delete collisionPage;
    }

    const bool isRestricted = presenting_ || session_.getVisibleControls();
    if (isRestricted)
        showCharts();
    ui_->pages->tabBar()->setVisible(!isRestricted);
    ui_->pages->setVisible(!isRestricted || charts_->hasCharts());
    if (std::exchange(inLesson_, document.hasLesson()) != document.hasLesson())
        distributeWidths();
}

// Not a focus proxy, which would be a tab stop and trap the keyboard focus in this tab.
void LabTab::focusDefaultWidget()
{
    if (session_.getDocument().hasLesson())
        lessonPanel_->focusDefaultWidget();
    else
        transport_->focusDefaultWidget();
}

void LabTab::handleRemoteNext()
{
    if (session_.getDocument().hasLesson())
        lessonPanel_->triggerPrimaryAction(true);
    else
        session_.getPlaybackController().setPlaying(!session_.getPlaybackController().isPlaying());
}

void LabTab::handleRemotePrevious()
{
    if (session_.getDocument().hasLesson())
        lessonPanel_->goToAdjacentStep(-1);
    else
        session_.reset();
}

void LabTab::copyViewState(LabTab& other)
{
    sceneView_->restoreViewState(other.sceneView_->getViewState());
    if (other.findChild<SweepPage*>())
        showSweep();
    ui_->pages->setCurrentIndex(0);
    for (int pageIndex = 0; pageIndex < ui_->pages->count(); ++pageIndex) {
        if (ui_->pages->widget(pageIndex)->metaObject() == other.ui_->pages->currentWidget()->metaObject())
            ui_->pages->setCurrentIndex(pageIndex);
    }
}

void LabTab::setUpInspector(SceneEditor& sceneEditor)
{
    inspector_ = new Inspector(sceneEditor);
    ui_->pages->setPage(inspector_, "inspector", tr("Inspector"));
    connect(inspector_, &Inspector::controlsReplaced, this, [this] { orderTabStops(*this); });
    connect(scenePanel_, &ScenePanel::emptySceneRequested, this, &LabTab::emptySceneRequested);
    connect(&sceneEditor, &SceneEditor::partSelected, this, [this, &sceneEditor] {
        if (!sceneEditor.canBuild() || ui_->pages->currentWidget() != charts_)
            return;
        ui_->pages->setCurrentWidget(inspector_);
        returnsToCharts_ = true;
    });
    connect(ui_->pages, &QTabWidget::currentChanged, this, [this] { returnsToCharts_ = false; });
    connect(&session_.getPlaybackController(), &PlaybackController::playingChanged, this, [this](bool isPlaying) {
        if (!isPlaying || !returnsToCharts_)
            return;
        if (inspector_->isAncestorOf(QApplication::focusWidget()))
            sceneView_->setFocus();
        showCharts();
    });
}

void LabTab::setUpBanner()
{
    ui_->banner->hide();
    ui_->dismiss->setIcon(createThemedIcon("close"));
    connect(ui_->dismiss, &QToolButton::clicked, ui_->banner, &QWidget::hide);
    connect(ui_->confirm, &QPushButton::clicked, this, [this] {
        ui_->banner->hide();
        std::exchange(confirm_, {})();
    });
    connect(&session_, &Session::userActionStarted, ui_->banner, &QWidget::hide);
    connect(&session_, &Session::errorOccurred, this, [this](const Text& message) {
        // The banner would resize the scene while the user builds.
        EditorController* controller = sceneView_->getEditorController();
        if (controller &&
            (inspector_->isAncestorOf(QApplication::focusWidget()) || sceneView_->getDragController().isDragging()))
            controller->showMessage(message, controller->getEditor().getSelectionPosition());
        else
            showBanner(message, {});
    });
    connect(&session_, &Session::confirmationRequested, this, &LabTab::showBanner);
}

/// Without `confirm`, the message is an error.
void LabTab::showBanner(const Text& message, const std::function<void()>& confirm)
{
    confirm_ = confirm;
    ui_->confirm->setVisible(confirm != nullptr);
    const QColor color = confirm ? ThemeManager::getTheme().accent : ThemeManager::getTheme().error;
    ui_->banner->setStyleSheet(
        QString("#banner { background: %1; }").arg(applyAlpha(color, 0.2).name(QColor::HexArgb)));
    ui_->message->setFont(font());
    Text resolvedMessage = message;
    resolvedMessage.resolveBodyIndices([&](BodyId id) { return session_.getExperiment().findBodyIndex(id); });
    ui_->message->setText(toQString(resolvedMessage));
    ui_->banner->show();
}

void LabTab::updateChecks()
{
    AnalysisResults results = session_.getPlaybackController().getSnapshot().analysis;
    if (const std::optional<ModelCheck>& renderingCheck = sceneView_->getRenderCheck())
        results.checks.push_back(*renderingCheck);
    const bool hasFailed = ChecksView::hasFailure(results.checks);
    ui_->pages->setPage(checksView_, hasFailed ? "close" : "check", ChecksView::formatTabTitle(hasFailed));
    if (ui_->pages->currentWidget() == checksView_)
        checksView_->showResults(results);
}

void LabTab::showEvent(QShowEvent*)
{
    session_.getPlaybackController().setVisible(true);
}

void LabTab::hideEvent(QHideEvent*)
{
    session_.getPlaybackController().setVisible(false);
}

void LabTab::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        checksUpdateTimer_.start();
}

// Not a shortcut, which would intercept Space before the focused button receives it.
void LabTab::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        session_.getPlaybackController().setPlaying(!session_.getPlaybackController().isPlaying());
    else
        event->ignore();
}

} // namespace impetus
