#include "render/Thumbnail.h"

#include "render/SceneViewState.h"

namespace impetus {

namespace {

/// Records only the trails, which is far cheaper than the curves of the charts.
History recordThumbnailHistory(const ExperimentPtr& experiment)
{
    constexpr double durationFraction = 0.4;
    constexpr int sampleCount = 150;
    constexpr std::size_t maxSimulatedBodyCount = 2000; // one step of a larger system may take longer than the budget
    constexpr std::chrono::milliseconds timeBudget(150);
    SimulationRunner runner(experiment);
    History history;
    const Deadline deadline = Clock::now() + timeBudget;
    for (int index = 0; index <= sampleCount && experiment->scene.bodies.size() <= maxSimulatedBodyCount; ++index) {
        if (Clock::now() > deadline ||
            !runner.advance(durationFraction * experiment->duration * index / sampleCount, deadline))
            break;
        history.trails.appendSample(*experiment, runner.getState());
    }
    history.currentSnapshot = runner.createSnapshot();
    return history;
}

} // namespace

QImage renderThumbnail(const ExperimentPtr& experiment, const Theme& theme, QSize size, double devicePixelRatio)
{
    constexpr double zoom = 0.7; // lines and arrowheads are sized for a whole window
    const History history = recordThumbnailHistory(experiment);
    SceneViewState view = createInitialViewState(*experiment);
    view.style.theme = &theme;
    view.style.isThumbnail = true;
    view.style.readouts.clear();
    for (const OverlayLayer layer : {OverlayLayer::EnergyBars, OverlayLayer::FreeBodyDiagram, OverlayLayer::Grid,
                                     OverlayLayer::Components, OverlayLayer::NetForce})
        view.style.layers.erase(layer);
    const SceneLayout layout(QSizeF(size) / zoom, view.style);
    view.cameraController.setViewSize(layout.sceneSize);
    view.overlay = experiment->lab->createOverlay(history.currentSnapshot);
    view.trackScene(history, false);

    QImage image(size * devicePixelRatio, QImage::Format_RGB32);
    image.fill(theme.background);
    QPainter painter(&image);
    painter.scale(zoom * devicePixelRatio, zoom * devicePixelRatio);
    paintScene(painter, view.cameraController.getCamera(), layout, history, view.overlay, view.style);
    painter.end();
    image.setDevicePixelRatio(devicePixelRatio);
    return image;
}

} // namespace impetus
