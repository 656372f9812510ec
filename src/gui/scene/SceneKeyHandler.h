#pragma once

#include "render/SceneViewState.h"
#include "session/Session.h"

class QKeyEvent;

namespace impetus {

/// Keyboard equivalents of the scene's pointer operations.
class SceneKeyHandler {
public:
    SceneKeyHandler(Session& session, SceneViewState& viewState) : session_(session), viewState_(viewState) {}

    /// Returns whether `event` was handled.
    bool handleKeyPress(const QKeyEvent& event);

private:
    void selectNextBody(int direction, bool isSecondary);
    void activateNextToolPoint();
    void moveSelection(Vec2 direction);
    void adjustVelocity(Vec2 direction);

    Session& session_;
    SceneViewState& viewState_;
};

} // namespace impetus
