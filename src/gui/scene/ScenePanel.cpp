#include "gui/scene/ScenePanel.h"

#include "gui/common/Exports.h"
#include "gui/common/PersistentSettings.h"
#include "gui/common/ThemedIcon.h"
#include "gui/editor/PartPalette.h"
#include "gui/scene/AxesMenu.h"
#include "gui/scene/ReadoutMenu.h"
#include "gui/scene/TimelineBar.h"
#include "io/MessageFormatter.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <span>

namespace impetus {

ScenePanel::ScenePanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), toolBar_(new QToolBar), question_(new QLabel), view_(new SceneView(session)),
      timeline_(new TimelineBar(session))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(toolBar_);
    if (EditorController* controller = view_->getEditorController())
        addEditorTools(*controller);
    layout->addWidget(question_);
    layout->addWidget(view_, 1);
    layout->addWidget(timeline_);
    toolBar_->setIconSize({18, 18});
    QFont questionFont;
    questionFont.setBold(true);
    question_->setObjectName("demonstrationQuestion");
    question_->setFont(questionFont);
    question_->setTextFormat(Qt::PlainText);
    question_->setWordWrap(true);
    question_->setContentsMargins(8, 2, 8, 6);
    question_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    if (session.getLab().createBody)
        addDragTools();
    connect(addTool("zoom-in", tr("Zoom in"), QKeySequence::ZoomIn), &QAction::triggered, this,
            [this] { view_->zoomCamera(1.4); });
    connect(addTool("zoom-out", tr("Zoom out"), QKeySequence::ZoomOut), &QAction::triggered, this,
            [this] { view_->zoomCamera(1 / 1.4); });
    connect(addTool("fit", tr("Keep everything in view"), Qt::CTRL | Qt::Key_0), &QAction::triggered, this,
            [this] { view_->fitScene(); });
    QMenu* followMenu = addMenuTool("follow", tr("Follow"));
    connect(followMenu, &QMenu::aboutToShow, this, [this, followMenu] { populateFollowMenu(*followMenu); });
    addLayerMenu();
    QMenu* readoutMenu = addMenuTool("readout", tr("Readouts"));
    connect(readoutMenu, &QMenu::aboutToShow, this,
            [&session, readoutMenu] { populateReadoutMenu(*readoutMenu, session); });
    if (session.getLab().has3d)
        add3dTools();

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar_->addWidget(spacer);
    addImageExportActions(*addMenuTool("export", tr("Export the scene")), session, "scene",
                          [this] { return view_->createExportPainter(); });
    setMinimumWidth(200);
    connect(&session.getDocument(), &Document::changed, this, &ScenePanel::updateFromDocument);
    connect(&session, &Session::experimentOpened, this, [this] { documentLayers_.reset(); });
    updateFromDocument();
}

void ScenePanel::setControlsHidden(bool controlsHidden)
{
    toolBar_->setVisible(!controlsHidden);
    timeline_->setVisible(!controlsHidden);
    if (EditorController* controller = view_->getEditorController())
        controller->getEditor().setPresenting(controlsHidden);
}

QAction* ScenePanel::addTool(const char* icon, const QString& text, const QKeySequence& shortcut)
{
    QAction* action = toolBar_->addAction(createThemedIcon(icon), text);
    action->setObjectName(icon);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    toolBar_->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return action;
}

QMenu* ScenePanel::addMenuTool(const char* icon, const QString& text)
{
    QAction* action = addTool(icon, text);
    auto* menu = new QMenu(this);
    menu->setObjectName(icon);
    action->setMenu(menu);
    qobject_cast<QToolButton*>(toolBar_->widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    return menu;
}

void ScenePanel::populateFollowMenu(QMenu& menu)
{
    constexpr std::size_t maxListedBodyCount = 30; // a double click follows an unlisted body
    const Snapshot& snapshot = session_.getPlaybackController().getSnapshot();
    const auto addTargetAction = [&](const QString& text, std::optional<CameraTarget> target) {
        QAction* action = menu.addAction(text, this, [this, target] {
            view_->moveCamera([&](CameraController& cameraController) {
                target ? cameraController.followTarget(*target) : cameraController.enableAutoFit();
            });
        });
        action->setCheckable(true);
        action->setChecked(view_->getCameraController().getTarget() == target);
    };
    menu.clear();
    addTargetAction(tr("Follow nothing"), std::nullopt);
    addTargetAction(tr("Centre of mass"), CameraTarget{});
    for (const BodyState* body : getDisplayedBodies(*snapshot.experiment, snapshot.state, maxListedBodyCount))
        addTargetAction(toLabelString(snapshot.experiment->getBodyName(body->id)).replace("&", "&&"),
                        CameraTarget{body->id});
}

/// At most one tool is checked. If none is, Tool::Move applies.
void ScenePanel::addDragTools()
{
    const Lab& lab = session_.getLab();
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addDragTool = [&](SceneDragController::Tool tool, const char* icon, const QString& text) {
        QAction* action = group->addAction(addTool(icon, text));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool](bool checked) {
            view_->getDragController().setTool(checked ? tool : SceneDragController::Tool::Move);
        });
    };
    if (lab.hasFreeBodies) {
        addDragTool(SceneDragController::Tool::Add, "add", tr("Add: click in the scene, and drag out the velocity"));
    } else {
        connect(addTool("add", tr("Add a ball")), &QAction::triggered, this, [this] { session_.addBody(); });
    }
    connect(addTool("delete", tr("Delete the picked body, or else the last")), &QAction::triggered, &session_,
            &Session::removeBody);
    if (lab.createGustEdits)
        addDragTool(SceneDragController::Tool::Gust, "wind", tr("Blow: hold the pointer down in the scene"));
    toolBar_->addSeparator();
}

/// Adds the commands that touch needs in place of keys, and the palette below them.
void ScenePanel::addEditorTools(EditorController& controller)
{
    SceneEditor* sceneEditor = &controller.getEditor();
    auto* palette = new PartPalette(controller);
    layout()->addWidget(palette);
    const auto addCommand = [&](const char* icon, const QString& text, void (SceneEditor::*command)()) {
        QAction* action = addTool(icon, text);
        connect(action, &QAction::triggered, sceneEditor, command);
        return action;
    };
    QAction* newAction = addTool("new", tr("Empty scene"));
    qobject_cast<QToolButton*>(toolBar_->widgetForAction(newAction))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(newAction, &QAction::triggered, this, &ScenePanel::emptySceneRequested);
    QAction* selectAction = addTool("select", tr("Select several parts"));
    selectAction->setCheckable(true);
    connect(selectAction, &QAction::triggered, &controller, [this, &controller, selectAction](bool isChecked) {
        controller.setSelectingSeveral(isChecked);
        if (isChecked)
            controller.focusScene(toolBar_->widgetForAction(selectAction)->hasFocus());
    });
    connect(&controller, &EditorController::toolChanged, selectAction,
            [&controller, selectAction] { selectAction->setChecked(controller.isSelectingSeveral()); });
    QAction* copyAction = addCommand("copy", tr("Copy"), &SceneEditor::copySelection);
    QAction* pasteAction = addCommand("paste", tr("Paste"), &SceneEditor::pasteParts);
    QAction* mirrorAction = addCommand("mirror", tr("Mirror"), &SceneEditor::mirrorSelection);
    QAction* deleteAction = addCommand("delete", tr("Delete"), &SceneEditor::deleteSelection);
    toolBar_->addSeparator();
    const auto updateActions = [=, actions = toolBar_->actions()] {
        for (QAction* action : actions)
            action->setVisible(sceneEditor->canBuild());
        palette->setVisible(sceneEditor->canBuild());
        for (QAction* action : {copyAction, mirrorAction})
            action->setEnabled(!sceneEditor->getSelection().bodyIds.empty());
        pasteAction->setEnabled(sceneEditor->canPaste());
        deleteAction->setEnabled(!sceneEditor->getSelection().empty());
    };
    connect(sceneEditor, &SceneEditor::stateChanged, this, updateActions);
    updateActions();
}

void ScenePanel::addLayerMenu()
{
    QMenu* menu = addMenuTool("layers", tr("Layers"));
    for (const LayerSpec& spec : getLayerSpecs()) {
        if (!session_.getLab().layers.contains(spec.layer))
            continue;
        QAction* action = layerActions_[spec.layer] = menu->addAction(toQString(spec.label));
        action->setObjectName(QString::fromStdString(spec.id));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, layer = spec.layer] {
            std::set<OverlayLayer> layers = view_->getLayers();
            if (layers.erase(layer) == 0)
                layers.insert(layer);
            view_->showLayers(layers);
            session_.getDocument().setLayers(layers);
            Q_EMIT layersSelected(layers);
        });
    }
    if (session_.getLab().hasRigidBodies)
        addAxesMenu(*menu, session_, [action = layerActions_.at(OverlayLayer::Components)] {
            if (!action->isChecked())
                action->trigger();
        });
}

void ScenePanel::updateFromDocument()
{
    const Experiment& experiment = session_.getExperiment();
    question_->setText(toQString(Text::fromContentString(experiment.question)).simplified().left(300));
    question_->setVisible(!experiment.question.empty() && !session_.getDocument().hasLesson());
    toolBar_->findChild<QAction*>("readout")->setEnabled(!session_.getVisibleControls());
    const std::set<OverlayLayer> layers = session_.getDisplayedDashboard().layers;
    if (std::exchange(documentLayers_, layers) == layers)
        return;
    for (const auto& [layer, action] : layerActions_)
        action->setChecked(layers.contains(layer));
    view_->showLayers(layers);
}

void ScenePanel::add3dTools()
{
    toolBar_->addSeparator();
    QAction* perspectiveAction = addTool("cube", tr("Switch between 2D and 3D"), Qt::CTRL | Qt::Key_3);
    perspectiveAction->setIconText(tr("3D"));
    perspectiveAction->setCheckable(true);
    qobject_cast<QToolButton*>(toolBar_->widgetForAction(perspectiveAction))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    QMenu* cameraMenu = addMenuTool("camera", tr("Camera"));
    const auto addCameraPreset = [&](const QString& text, double yaw, double pitch) {
        cameraMenu->addAction(text, this, [=, this] {
            perspectiveAction->setChecked(true);
            view_->moveCamera([&](CameraController& cameraController) { cameraController.setOrientation(yaw, pitch); });
        });
    };
    addCameraPreset(tr("From a corner"), Camera().yaw, Camera().pitch);
    addCameraPreset(tr("From the front"), 0, 0.08);
    addCameraPreset(tr("From the side"), 1.3, 0.15);
    addCameraPreset(tr("From above"), 0.3, 1.1);

    connect(perspectiveAction, &QAction::toggled, this, [this](bool checked) {
        view_->moveCamera([&](CameraController& cameraController) { cameraController.setPerspective(checked); });
    });
    persistCheckedState(perspectiveAction, session_.getLab(), "3d");
}

} // namespace impetus
