#pragma once

#include "render/CameraController.h"
#include "render/ScenePainter.h"

namespace impetus {

/// Display state of a scene, shared by painting, hit testing and exports.
struct SceneViewState {
    CameraController cameraController;
    SceneOverlay overlay;
    SceneStyle style;
    ExperimentPtr peakForceExperiment; ///< The one whose run `style.peakForce` is from.

    void applyInitialViewport(const Experiment& experiment);
    /// Moves the camera towards the bounds of `overlay` and of the paths of the reference runs, and updates
    /// `style.peakForce`.
    void trackScene(const History& history, bool useEasing);
};

/// The view that `experiment` opens with. Its overlay is empty.
SceneViewState createInitialViewState(const Experiment& experiment);

} // namespace impetus
