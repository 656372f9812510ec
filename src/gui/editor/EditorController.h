#pragma once

#include "gui/editor/PartBuilder.h"
#include "gui/scene/DragTools.h"

class QKeyEvent;
class QLabel;

namespace impetus {

/// Connects a scene view to the editor: it chooses the drag tools, takes the keys, paints the marks, and shows the
/// hint and the reason for a rejected edit.
class EditorController : public QObject {
    Q_OBJECT

public:
    EditorController(Session& session, SceneViewState& viewState, QWidget& viewport);

    SceneEditor& getEditor() { return editor_; }
    PartBuilder& getBuilder() { return builder_; }

    /// While set, a click adds a part to the selection, and a drag on the background draws a rubber band.
    bool isSelectingSeveral() const { return isSelectingSeveral_; }
    void setSelectingSeveral(bool isSelectingSeveral);
    /// Whether a click adds a part or changes a multiple selection.
    bool hasActiveTool() const { return builder_.getPart() || isSelectingSeveral_; }
    /// With `showsCursor`, also shows a cursor that the arrow keys move and Enter clicks.
    void focusScene(bool showsCursor);

    /// The tool for the chosen part, or for a handle at `pixel`. It takes precedence over a velocity arrow.
    std::unique_ptr<DragTool> createForegroundTool(DragContext& context, QPointF pixel);
    /// The tool for the part or the background at `pixel`. Null if a drag there moves the camera.
    std::unique_ptr<DragTool> createSelectionTool(DragContext& context, QPointF pixel, Qt::KeyboardModifiers modifiers);
    /// `pixel` is empty when the pointer leaves the scene.
    void handleHover(std::optional<QPointF> pixel, Qt::KeyboardModifiers modifiers);
    /// Adds the chosen part at `globalPosition`, or only previews it there. Outside the scene, a drop cancels it.
    void handlePaletteDrag(QPointF globalPosition, Qt::KeyboardModifiers modifiers, bool isDropped);
    /// Returns whether `event` was handled.
    bool handleKeyPress(const QKeyEvent& event);
    void paintMarks(const PaintContext& context) const;

    /// Shows `reason` beside `position` until the next edit.
    void showMessage(const Text& reason, Vec2 position);

Q_SIGNALS:
    void toolChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleCursorKey(const QKeyEvent& event);
    bool handleCommandKey(const QKeyEvent& event);
    bool handleTransformKey(const QKeyEvent& event);
    void nudgeSelection(Vec2 direction);
    void selectNextLink(int direction);
    void handleToolChange();
    void updateHint();

    QWidget& viewport_;
    SceneViewState& viewState_;
    SceneEditor editor_;
    PartBuilder builder_{editor_};
    bool isSelectingSeveral_ = false;
    std::optional<Vec2> cursor_;
    QLabel* hint_;
    QLabel* message_;
};

} // namespace impetus
