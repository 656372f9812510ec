#pragma once

#include "editor/BodyGrab.h"
#include "gui/editor/PartBuilder.h"
#include "gui/scene/DragTools.h"

namespace impetus {

/// Passes a click or a drag to the PartBuilder.
class AddPartTool : public DragTool {
public:
    AddPartTool(DragContext& context, PartBuilder& builder) : DragTool(context), builder_(builder) {}
    Qt::CursorShape getCursor() const override { return Qt::CrossCursor; }
    void handlePress(const PointerEvent& event) override { handleMove(event); }
    void handleMove(const PointerEvent& event) override;
    void handleRelease() override { builder_.addStroke(stroke_, modifiers_); }

private:
    PartBuilder& builder_;
    std::vector<Vec2> stroke_;
    Qt::KeyboardModifiers modifiers_;
};

/// Adds the parts in a rectangle to the selection.
class RubberBandTool : public DragTool {
public:
    RubberBandTool(DragContext& context, SceneEditor& sceneEditor, bool replacesSelection)
        : DragTool(context), editor_(sceneEditor), replacesSelection_(replacesSelection)
    {
    }
    Qt::CursorShape getCursor() const override { return Qt::CrossCursor; }
    void handlePress(const PointerEvent& event) override { start_ = end_ = event.worldPosition; }
    void handleMove(const PointerEvent& event) override { end_ = event.worldPosition; }
    void handleRelease() override;
    void paintFeedback(const PaintContext& context) const override;

private:
    SceneEditor& editor_;
    bool replacesSelection_;
    Vec2 start_;
    Vec2 end_;
};

/// Drags a handle of the selection. Each move starts again from the scene at the press, so no error accumulates.
class SelectionHandleTool : public DragTool {
public:
    SelectionHandleTool(DragContext& context, SceneEditor& sceneEditor, editor::Handle handle)
        : DragTool(context), editor_(sceneEditor), handle_(std::move(handle))
    {
    }
    void handlePress(const PointerEvent& event) override;
    void handleMove(const PointerEvent& event) override;
    void paintFeedback(const PaintContext& context) const override;

private:
    SceneEditor& editor_;
    editor::Handle handle_;
    Vec2 offset_;
    std::optional<editor::SceneDraft> start_;
};

/// A click selects a part. A drag moves the selection at the start of a run, grabs the body during one, and with Ctrl
/// sets its velocity.
class SelectPartTool : public DragTool {
public:
    /// With `togglesSelection`, a click adds the part to the selection or removes it, as with Shift or Ctrl.
    SelectPartTool(DragContext& context, SceneEditor& sceneEditor, bool togglesSelection)
        : DragTool(context), editor_(sceneEditor), togglesSelection_(togglesSelection)
    {
    }
    Qt::CursorShape getCursor() const override { return Qt::OpenHandCursor; }
    void handlePress(const PointerEvent& event) override;
    void handleMove(const PointerEvent& event) override;
    void handleRelease() override;

private:
    void beginMove();

    SceneEditor& editor_;
    bool togglesSelection_;
    PointerEvent press_;
    editor::Selection part_;
    std::optional<BodyState> body_;
    bool hasMoved_ = false;
    // At most one of these is set.
    std::optional<editor::SceneDraft> start_;
    std::optional<editor::BodyGrab> grab_;
    std::optional<VelocityTool> velocityTool_;
};

/// Moves the point that `grab` holds towards `target`, by timed edits.
void submitGrabEdits(SceneEditor& sceneEditor, editor::BodyGrab& grab, Vec2 target,
                     const editor::SnapSettings& settings);

/// Whether moving `body` changes the run from the displayed time on, and not its start.
bool isGrabbedDuringRun(SceneEditor& sceneEditor, const BodyState& body);

} // namespace impetus
