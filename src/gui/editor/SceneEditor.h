#pragma once

#include "editor/Handles.h"
#include "editor/SelectionEdits.h"
#include "gui/editor/EditorCamera.h"
#include "session/Session.h"

namespace impetus {

/// The state of the editor in one scene view: the selection, the clipboard and the last rejected edit. It applies the
/// functions of the `editor` layer to the document, each as one undo step.
class SceneEditor : public QObject {
    Q_OBJECT

public:
    using Operation = std::function<void(editor::SceneDraft&)>;

    SceneEditor(Session& session, SceneViewState& viewState);

    Session& getSession() const { return session_; }
    EditorCamera& getCamera() { return camera_; }
    Projection getProjection() const { return viewState_.cameraController.getProjection(); }
    /// Alt turns snapping off.
    editor::SnapSettings getSnapSettings(Qt::KeyboardModifiers modifiers = {}) const;

    /// False while presenting, and for a pupil in a lesson step that limits the controls. Bodies can still be moved.
    bool canBuild() const { return !isPresenting_ && !session_.getVisibleControls(); }
    void setPresenting(bool isPresenting);
    /// Whether the view shows the initial scene.
    bool isAtStart() const { return session_.getPlaybackController().getTime() == 0; }
    /// Pauses, and shows the initial scene.
    void returnToStart();

    const editor::Selection& getSelection() const { return selection_; }
    /// With `inspects`, emits `partSelected` at the start of the run. A drag leaves the charts in view.
    void setSelection(editor::Selection selection, bool inspects = true);
    /// Adds each of `parts` to the selection, or removes it if it is there.
    void toggleSelection(const editor::Selection& parts);
    void selectAll();
    /// The link or else the body at `point` in the displayed frame. Empty if there is neither.
    editor::Selection findPartAt(Vec2 point) const;
    /// Empty until the user selects a part, and during a run.
    std::vector<editor::Handle> listHandles() const;

    /// The initial scene with the selection.
    editor::SceneDraft createDraft() const;
    /// Applies `operation` to `draft` and makes the result the document's scene, which restarts the run. If that
    /// fails, emits `editRejected` for `position`, changes nothing, and returns false.
    bool applyEdit(editor::SceneDraft draft, const Text& description, Vec2 position, const Operation& operation);
    /// The same, for the current scene and the position of the selection.
    bool applyEdit(const Text& description, const Operation& operation);
    Vec2 getSelectionPosition() const;

    void copySelection();
    void pasteParts();
    void deleteSelection();
    void mirrorSelection();
    bool canPaste() const { return !copiedParts_.bodies.empty(); }

Q_SIGNALS:
    /// The selection, the clipboard or `canBuild` may have changed.
    void stateChanged();
    /// The user has selected or added a part at the start of the run.
    void partSelected();
    void editRejected(const impetus::Text& reason, impetus::Vec2 position);

private:
    void handleExperimentOpened();
    void handleDocumentChange();

    Session& session_;
    SceneViewState& viewState_;
    editor::Selection selection_;
    std::vector<BodyId> documentSelection_; ///< At most two bodies, which the charts and the force arrows are about.
    bool showsHandles_ = false;
    bool isPresenting_ = false;
    editor::CopiedParts copiedParts_;
    EditorCamera camera_{viewState_};
};

} // namespace impetus
