#include "gui/editor/EditorCamera.h"

namespace impetus {

void EditorCamera::holdView()
{
    if (bounds_)
        return;
    // The camera adds a margin to the bounds that it fits.
    const Projection projection = viewState_.cameraController.getProjection();
    const Aabb visibleBounds = projection.getVisibleBounds();
    Camera camera;
    camera.fitBounds(visibleBounds, projection.getViewSize());
    const double margin = (1 - visibleBounds.y.getSpan() / camera.span) / 2;
    const auto shrinkRange = [=](Range range) {
        return Range{range.interpolateValue(margin), range.interpolateValue(1 - margin)};
    };
    bounds_ = {shrinkRange(visibleBounds.x), shrinkRange(visibleBounds.y)};
}

void EditorCamera::resetView(const SceneDefinition& scene)
{
    constexpr Aabb emptySceneBounds{{-3, 3}, {-0.1, 3.6}};
    bounds_ = scene.bodies.empty() ? std::optional(emptySceneBounds) : std::nullopt;
    runBounds_ = {};
}

void EditorCamera::trackScene(const History& history, bool useEasing)
{
    const State& state = history.currentSnapshot.state;
    CameraController& cameraController = viewState_.cameraController;
    if (state.time == 0 || runBounds_.x.empty())
        runBounds_ = *bounds_;
    const QSizeF viewSize = cameraController.getProjection().getViewSize();
    Camera camera;
    camera.fitBounds(*bounds_, viewSize);
    const Aabb visibleBounds = Projection(camera, viewSize).getVisibleBounds();
    for (const BodyState& body : state.bodies) {
        if (viewState_.overlay.bounds.contains(body.position) && !visibleBounds.contains(body.position))
            runBounds_.expandToInclude(body.position);
    }

    // The usual tracking also scales the force arrows. Its camera is discarded.
    const CameraController heldController = cameraController;
    const Aabb overlayBounds = std::exchange(viewState_.overlay.bounds, runBounds_);
    viewState_.trackScene(history, useEasing);
    viewState_.overlay.bounds = overlayBounds;
    cameraController = heldController;
    cameraController.setFraming({});
    // `isCloseUp` bypasses the bounds that the controller holds after a slider edit, which would widen the view.
    cameraController.trackBounds(runBounds_, state, useEasing, true);
}

} // namespace impetus
