#pragma once

#include "gui/scene/SceneView.h"
#include "support/MainWindowFixture.h"

namespace impetus::test {

/// A window with an empty Workshop scene. Its functions send real input events, and count the user's actions.
class EditorFixture : public MainWindowFixture {
public:
    EditorFixture();

    int getActionCount() const { return actionCount_; }
    const Experiment& getExperiment() { return getSession().getExperiment(); }
    const SceneDefinition& getScene() { return getExperiment().scene; }
    Vec2 getPosition(int bodyIndex) { return getScene().bodies[bodyIndex].position; }
    SceneView& getView() { return *findObject<SceneView>(); }
    SceneEditor& getEditor() { return getView().getEditorController()->getEditor(); }
    int getUndoIndex() { return getSession().getDocument().getUndoStack().index(); }
    /// The text of the label beside a part. Empty if it is hidden.
    QString getEditorMessage();
    Vec2 getHandlePosition(editor::Handle::Kind kind);
    /// The observable `key` in the displayed frame, or NaN.
    double readObservable(const char* key);

    // Each of these is one action.

    /// Drags the part `id` from the palette to `position`.
    void dropPart(const QString& id, Vec2 position);
    /// The widget must be on screen without scrolling.
    void clickWidget(QWidget* widget);
    void choosePart(const QString& id) { clickWidget(findObject<QWidget>("part-" + id)); }
    void clickScene(Vec2 position, Qt::KeyboardModifiers modifiers = {});
    void dragScene(const std::vector<Vec2>& path, Qt::KeyboardModifiers modifiers = {});
    /// Types `text` into the inspector's field of the property `key`.
    void typeValue(const char* key, const QString& text);
    /// Presses Play, waits until the run has started, and then pauses at `time`.
    void playUntil(double time);
    /// Sends `key` to the widget that has the focus.
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

private:
    void finishAction();

    int actionCount_ = 0;
};

} // namespace impetus::test
