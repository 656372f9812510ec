#include "gui/editor/EditorController.h"

#include "gui/common/ThemeManager.h"
#include "gui/editor/EditorPainter.h"
#include "gui/editor/EditorTools.h"
#include "io/MessageFormatter.h"

#include <QAccessible>
#include <QLabel>

namespace impetus {

namespace {

QLabel* createSceneLabel(const char* name, QWidget& parent)
{
    auto* label = new QLabel(&parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->hide();
    return label;
}

/// Sets the text, and the size that it needs within `maxWidth`.
void setSceneLabelText(QLabel& label, const QString& text, int maxWidth)
{
    label.setText(text);
    label.ensurePolished();
    const int width = std::min(maxWidth, label.fontMetrics().horizontalAdvance(text) + 24);
    label.resize(width, label.heightForWidth(width));
    label.setVisible(!text.isEmpty());
}

} // namespace

EditorController::EditorController(Session& session, SceneViewState& viewState, QWidget& viewport)
    : viewport_(viewport), viewState_(viewState), editor_(session, viewState),
      hint_(createSceneLabel("editorHint", viewport)), message_(createSceneLabel("editorMessage", viewport))
{
    hint_->setMargin(6);
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setBackgroundRole(QPalette::Base);
    hint_->setAutoFillBackground(true);
    connect(&editor_, &SceneEditor::editRejected, this, &EditorController::showMessage);
    connect(&editor_, &SceneEditor::stateChanged, this, &EditorController::updateHint);
    connect(&session, &Session::userActionStarted, message_, &QWidget::hide);
    connect(&session.getPlaybackController(), &PlaybackController::playingChanged, message_, &QWidget::hide);
    connect(&builder_, &PartBuilder::partChanged, this, [this] {
        isSelectingSeveral_ &= !builder_.getPart();
        handleToolChange();
    });
    connect(&builder_, &PartBuilder::previewChanged, &viewport, qOverload<>(&QWidget::update));
    viewport.installEventFilter(this);
}

void EditorController::setSelectingSeveral(bool isSelectingSeveral)
{
    isSelectingSeveral_ = isSelectingSeveral;
    builder_.setPart(nullptr);
}

void EditorController::handleToolChange()
{
    cursor_.reset();
    message_->hide();
    updateHint();
    Q_EMIT toolChanged();
}

void EditorController::updateHint()
{
    QString text;
    if (const editor::PartSpec* part = builder_.getPart())
        text = toQString(Text::tr("%1: %2").withArguments(part->name, part->hint));
    else if (isSelectingSeveral_)
        text = tr("Click parts, or drag a box around them.");
    else if (editor_.getSession().getExperiment().scene.bodies.empty())
        text = tr("Drag a part from the palette into the scene.");
    if (cursor_)
        text += u' ' + tr("The arrow keys move the cursor, N jumps to a body, and Enter clicks.");
    setSceneLabelText(*hint_, editor_.canBuild() ? text : QString(), viewport_.width() - 16);
    hint_->move((viewport_.width() - hint_->width()) / 2, 6);
    viewport_.update();
}

void EditorController::showMessage(const Text& reason, Vec2 position)
{
    constexpr int gap = 28; // pixels, so that the part stays visible
    Text resolvedReason = reason;
    resolvedReason.resolveBodyIndices(
        [&](BodyId id) { return editor_.getSession().getExperiment().findBodyIndex(id); });
    const Theme& theme = ThemeManager::getTheme();
    message_->setStyleSheet(QString("color: %1; background: %2; border: 2px solid %3; border-radius: 4px; padding: 4px")
                                .arg(theme.foreground.name(), theme.background.name(), theme.error.name()));
    setSceneLabelText(*message_, toQString(resolvedReason),
                      std::min(viewport_.width(), 45 * message_->fontMetrics().averageCharWidth()));
    const QPointF pixel = editor_.getProjection().mapToView(position);
    const double top = pixel.y() - gap - message_->height();
    const auto clampToView = [](double value, int limit) {
        return qRound(std::clamp<double>(value, 0, std::max(0, limit)));
    };
    message_->move(clampToView(pixel.x() - message_->width() / 2.0, viewport_.width() - message_->width()),
                   clampToView(top < 0 ? pixel.y() + gap : top, viewport_.height() - message_->height()));
    QAccessibleEvent alert(message_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool EditorController::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        updateHint();
    if (event->type() == QEvent::Leave)
        handleHover(std::nullopt, {});
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin)
        message_->hide();
    return false;
}

std::unique_ptr<DragTool> EditorController::createForegroundTool(DragContext& context, QPointF pixel)
{
    if (builder_.getPart())
        return std::make_unique<AddPartTool>(context, builder_);
    const std::vector<editor::Handle> handles = editor_.listHandles();
    const auto computeDistance = [&](const editor::Handle& handle) {
        return context.computePixelDistance(pixel, handle.position);
    };
    const auto handle = std::ranges::min_element(handles, {}, computeDistance);
    if (handle == handles.end() || computeDistance(*handle) > DragContext::hitRadius + 3)
        return nullptr;
    // A body can be dragged by its centre, whatever handle is near.
    const BodyState* body = context.findBodyAt(pixel);
    if (body && body->mass > 0 && context.computePixelDistance(pixel, body->position) <= computeDistance(*handle) + 0.5)
        return nullptr;
    return std::make_unique<SelectionHandleTool>(context, editor_, *handle);
}

std::unique_ptr<DragTool> EditorController::createSelectionTool(DragContext& context, QPointF pixel,
                                                                Qt::KeyboardModifiers modifiers)
{
    if (!editor_.findPartAt(*context.getProjection().mapToPlane(pixel)).empty())
        return std::make_unique<SelectPartTool>(context, editor_, isSelectingSeveral_);
    if (editor_.canBuild() && (isSelectingSeveral_ || modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)))
        return std::make_unique<RubberBandTool>(context, editor_, !(modifiers & Qt::ControlModifier));
    return nullptr;
}

void EditorController::handleHover(std::optional<QPointF> pixel, Qt::KeyboardModifiers modifiers)
{
    const std::optional<Vec2> point = pixel ? editor_.getProjection().mapToPlane(*pixel) : cursor_;
    builder_.previewStroke(point ? std::span(&*point, 1) : std::span<const Vec2>(), modifiers);
}

void EditorController::handlePaletteDrag(QPointF globalPosition, Qt::KeyboardModifiers modifiers, bool isDropped)
{
    const QPointF pixel = viewport_.mapFromGlobal(globalPosition);
    const bool isInScene = QRectF(viewport_.rect()).contains(pixel);
    if (!isDropped)
        return handleHover(isInScene ? std::optional(pixel) : std::nullopt, modifiers);
    if (isInScene)
        builder_.dropPart(*editor_.getProjection().mapToPlane(pixel), modifiers);
    else
        builder_.setPart(nullptr);
    focusScene(false);
}

void EditorController::paintMarks(const PaintContext& context) const
{
    if (!editor_.canBuild())
        return;
    paintEditorSelection(context, editor_.getSession().getPlaybackController().getSnapshot(), editor_.getSelection());
    if (builder_.getPart())
        paintPartPreview(context, builder_.getPreview());
    else
        paintSelectionHandles(context, editor_.listHandles());
    if (cursor_)
        paintKeyboardCursor(context, *cursor_);
}

} // namespace impetus
