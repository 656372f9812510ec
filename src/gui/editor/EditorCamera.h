#pragma once

#include "render/SceneViewState.h"

namespace impetus {

/// Keeps the camera still while the user builds. It then moves only for a body that would be out of view.
class EditorCamera {
public:
    explicit EditorCamera(SceneViewState& viewState) : viewState_(viewState) {}

    bool isHeld() const { return bounds_.has_value(); }
    /// Holds the present view, unless one is held already.
    void holdView();
    /// Lets the camera fit `scene`. An empty one has nothing to fit, and gets a view of 6 m above the floor.
    void resetView(const SceneDefinition& scene);
    /// Replaces SceneViewState::trackScene. Requires `isHeld()`.
    void trackScene(const History& history, bool useEasing);

private:
    SceneViewState& viewState_;
    std::optional<Aabb> bounds_;
    Aabb runBounds_; ///< `bounds_`, and where bodies have left the view since the start of the run.
};

} // namespace impetus
