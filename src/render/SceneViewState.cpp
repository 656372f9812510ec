#include "render/SceneViewState.h"

#include "model/Lab.h"
#include "render/DiagramFigure.h"

namespace impetus {

namespace {

Aabb computeTrailBounds(const History& history, const Aabb& region)
{
    Aabb bounds;
    for (const Trails::Row& row : history.trails.getRowsUntil(history.currentSnapshot.state.time)) {
        for (const Trails::TrailPoint& point : row.points) {
            const BodyState* body = history.currentSnapshot.state.findBody(point.body);
            if (body && region.contains(point.position))
                bounds.expandToInclude(Aabb::createFromPoint(point.position).getInflated(body->radius));
        }
    }
    return bounds;
}

/// Leaves room for the arrow of a weight below the lowest body, and for that of a normal force above the highest.
CameraController::Framing selectFraming(const SceneOverlay& overlay, const SceneStyle& style)
{
    const bool showsForces = style.isLayerVisible(OverlayLayer::Forces);
    const bool showsFloor = overlay.hasFloor && overlay.bounds.y.low <= overlay.floorHeight;
    return {showsForces ? 0.2 : showsFloor ? 0.04 : 0, showsForces ? 0.12 : 0, showsFloor};
}

/// The least peak force at which the arrows end within a view that fits `bounds`. It shortens them to no
/// less than half, as a body may be at the very edge.
double computeFittingPeakForce(const SceneOverlay& overlay, const Aabb& bounds, QSizeF viewSize)
{
    Camera camera;
    camera.fitBounds(bounds, viewSize);
    const double largestForce = findLargestForce(overlay.freeBodyDiagrams);
    double peakForce = largestForce;
    for (const FreeBodyDiagram& diagram : overlay.freeBodyDiagrams) {
        for (const FreeBodyDiagram::Force& force : diagram.forces) {
            const double roomFraction =
                0.47 - std::copysign(1, force.value.y) * (force.position.y - camera.centre.y) / camera.span;
            peakForce =
                std::max(peakForce, std::abs(force.value.y) / std::max(0.5, roomFraction / peakForceHeightFraction));
        }
    }
    return peakForce;
}

} // namespace

void SceneViewState::applyInitialViewport(const Experiment& experiment)
{
    cameraController.enableAutoFit();
    if (const InitialViewport& viewport = experiment.initialViewport; viewport.span > 0)
        cameraController.followTarget({viewport.followedBodyId}, viewport.span);
}

void SceneViewState::trackScene(const History& history, bool useEasing)
{
    Aabb bounds = overlay.bounds;
    for (const History::ReferenceHistory& reference : history.referenceHistories) {
        if (!overlay.hasWalls)
            bounds.expandToInclude(reference.paths.getPathBounds());
    }
    if (overlay.trailRegion)
        bounds.expandToInclude(computeTrailBounds(history, *overlay.trailRegion));
    const ExperimentPtr& experiment = history.currentSnapshot.experiment;
    if (experiment && experiment->lab->hasRigidBodies)
        cameraController.setFraming(selectFraming(overlay, style));
    // One spike, as in a jam, must not shrink the arrows for the rest of the run.
    constexpr double maxPeakRatio = 40;
    const double previousPeak = std::exchange(peakForceExperiment, experiment) == experiment ? style.peakForce : 0;
    style.peakForce = std::min(std::max(previousPeak, findLargestForce(overlay.freeBodyDiagrams)),
                               maxPeakRatio * overlay.typicalForce);
    style.fittingPeakForce = std::min(std::max(previousPeak > 0 ? style.fittingPeakForce : 0,
                                               computeFittingPeakForce(overlay, cameraController.applyFraming(bounds),
                                                                       cameraController.getProjection().getViewSize())),
                                      2 * style.peakForce);
    cameraController.trackBounds(bounds, history.currentSnapshot.state, useEasing);
    style.cameraTarget = cameraController.getTarget();
}

SceneViewState createInitialViewState(const Experiment& experiment)
{
    SceneViewState view{
        .style = {.layers = experiment.dashboard.layers, .readouts = getAvailableDashboard(experiment).readouts}};
    view.applyInitialViewport(experiment);
    return view;
}

} // namespace impetus
