#pragma once

#include "gui/scene/DragTools.h"

namespace impetus {

class EditorController;

/// Chooses a DragTool for each mouse or touch pointer by hit testing, and groups simultaneous drags into one undo step.
class SceneDragController {
public:
    enum class Tool { Move, Add, Gust };

    /// `editor` is null unless the lab has rigid bodies.
    SceneDragController(Session& session, SceneViewState& viewState, EditorController* editor)
        : context_{session, viewState}, editor_(editor)
    {
    }

    Tool getTool() const { return tool_; }
    void setTool(Tool tool) { tool_ = tool; }
    Qt::CursorShape getCursorAt(QPointF pixel);
    const BodyState* findBodyAt(QPointF pixel) const { return context_.findBodyAt(pixel); }

    /// Returns whether a drag started at `pixel`.
    bool beginDrag(int pointerId, QPointF pixel, Qt::KeyboardModifiers modifiers);
    void updateDrag(int pointerId, QPointF pixel, Qt::KeyboardModifiers modifiers);
    void endDrag(int pointerId, Qt::KeyboardModifiers modifiers);

    /// Ends the drags of all pointers without resuming playback.
    void endAllDrags();

    void paintFeedback(const PaintContext& context) const;

    bool hasDrag(int pointerId) const { return drags_.contains(pointerId); }
    bool isDragging() const { return !drags_.empty(); }
    /// The id of the body whose position or velocity is being dragged.
    std::optional<BodyId> getDraggedBodyId() const;

private:
    struct Drag {
        std::unique_ptr<DragTool> tool;
        QPointF startPixel;
        bool hasMoved = false;
    };

    /// Returns null if there is nothing to drag at `pixel`.
    std::unique_ptr<DragTool> createDragTool(QPointF pixel, Qt::KeyboardModifiers modifiers);
    const BodyState* findVelocityArrowAt(QPointF pixel) const;

    DragContext context_;
    EditorController* editor_;
    Tool tool_ = Tool::Move;
    std::map<int, Drag> drags_;
};

} // namespace impetus
