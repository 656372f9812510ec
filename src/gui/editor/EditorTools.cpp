#include "gui/editor/EditorTools.h"

#include "editor/Transforms.h"
#include "gui/editor/EditorPainter.h"
#include "model/Error.h"
#include "model/SceneEdits.h"

namespace impetus {

void AddPartTool::handleMove(const PointerEvent& event)
{
    stroke_.push_back(event.worldPosition);
    modifiers_ = event.modifiers;
    builder_.previewStroke(stroke_, modifiers_);
}

void RubberBandTool::handleRelease()
{
    Aabb region = Aabb::createFromPoint(start_);
    region.expandToInclude(end_);
    Experiment displayed = editor_.getSession().getExperiment();
    displayed.scene = createCurrentScene(getContext().getSnapshot());
    editor::Selection parts = editor::findPartsIn(editor::SceneDraft(std::move(displayed)), region);
    if (replacesSelection_)
        return editor_.setSelection(std::move(parts));
    const editor::Selection& selection = editor_.getSelection();
    std::erase_if(parts.bodyIds, [&](BodyId id) { return std::ranges::contains(selection.bodyIds, id); });
    std::erase_if(parts.linkIds, [&](LinkId id) { return std::ranges::contains(selection.linkIds, id); });
    editor_.toggleSelection(parts);
}

void RubberBandTool::paintFeedback(const PaintContext& context) const
{
    context.painter.setPen(QPen(context.theme.accent, 1, Qt::DashLine));
    context.painter.setBrush(applyAlpha(context.theme.accent, 0.1));
    context.painter.drawRect(QRectF(context.projection.mapToView(start_), context.projection.mapToView(end_)));
}

void SelectionHandleTool::handlePress(const PointerEvent& event)
{
    offset_ = handle_.position - event.worldPosition;
    start_ = editor_.createDraft();
}

void SelectionHandleTool::handleMove(const PointerEvent& event)
{
    using enum editor::Handle::Kind;
    const Text description = handle_.kind == Rotation || handle_.kind == Slope ? Text::tr("Rotate")
                             : handle_.kind == LinkEnd                         ? Text::tr("Move")
                                                                               : Text::tr("Resize");
    editor_.applyEdit(*start_, description, event.worldPosition, [&](editor::SceneDraft& draft) {
        editor::dragHandle(draft, handle_, event.worldPosition + offset_, editor_.getSnapSettings(event.modifiers));
    });
}

void SelectionHandleTool::paintFeedback(const PaintContext& context) const
{
    for (const editor::Handle& handle : editor_.listHandles()) {
        if (handle.kind == handle_.kind && handle.kind != editor::Handle::Kind::Slope)
            paintHandleValue(context, handle);
    }
}

void SelectPartTool::handlePress(const PointerEvent& event)
{
    press_ = event;
    togglesSelection_ |= event.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    part_ = editor_.findPartAt(event.worldPosition);
    if (const BodyState* body = getContext().findBodyAt(event.pixel))
        body_ = *body;
}

void SelectPartTool::beginMove()
{
    DragContext& context = getContext();
    const bool setsVelocity = (press_.modifiers & Qt::ControlModifier) && body_->mass > 0;
    const bool isGrabbed = isGrabbedDuringRun(editor_, *body_) && context.getSnapshot().state.findBody(body_->id);
    if (isGrabbed || setsVelocity)
        context.pausePlayback();
    if (!std::ranges::contains(editor_.getSelection().bodyIds, body_->id))
        editor_.setSelection({{body_->id}}, false);
    if (setsVelocity) {
        velocityTool_.emplace(context, body_);
    } else if (isGrabbed) {
        // The body has moved on since the press, and the same point of it is held.
        const PoseChange change(getPose(*body_), getPose(*context.getSnapshot().state.findBody(body_->id)));
        grab_.emplace(context.getSnapshot(), body_->id, change.transformPoint(press_.worldPosition));
    } else {
        start_ = editor_.createDraft();
    }
}

void SelectPartTool::handleMove(const PointerEvent& event)
{
    if (!body_)
        return;
    if (!std::exchange(hasMoved_, true))
        beginMove();
    const editor::SnapSettings settings = editor_.getSnapSettings(event.modifiers);
    if (velocityTool_)
        return velocityTool_->handleMove(event);
    if (grab_)
        return submitGrabEdits(editor_, *grab_, event.worldPosition, settings);
    editor_.applyEdit(*start_, Text::tr("Move"), event.worldPosition, [&](editor::SceneDraft& draft) {
        // The press may have been on a later frame of the run.
        const Vec2 heldPoint =
            PoseChange(getPose(*body_), getPose(draft.getBody(body_->id))).transformPoint(press_.worldPosition);
        editor::dragSelection(draft, body_->id, heldPoint, event.worldPosition, settings);
    });
}

void SelectPartTool::handleRelease()
{
    if (hasMoved_)
        return;
    if (togglesSelection_)
        editor_.toggleSelection(part_);
    else
        editor_.setSelection(part_);
}

void submitGrabEdits(SceneEditor& sceneEditor, editor::BodyGrab& grab, Vec2 target,
                     const editor::SnapSettings& settings)
{
    try {
        sceneEditor.getSession().submitEdits(grab.moveTo(target, settings), Text::tr("Move"));
    } catch (const Error& error) {
        Q_EMIT sceneEditor.editRejected(error.getMessage(), target);
    }
}

bool isGrabbedDuringRun(SceneEditor& sceneEditor, const BodyState& body)
{
    const PlaybackController& playbackController = sceneEditor.getSession().getPlaybackController();
    return body.mass > 0 && !sceneEditor.isAtStart() && !playbackController.isFinished() &&
           playbackController.getSnapshot().experiment->scene == sceneEditor.getSession().getExperiment().scene;
}

} // namespace impetus
