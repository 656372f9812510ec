#include "render/ExportPainters.h"

#include <QCoreApplication>

namespace impetus {

PaintFunction createChartPainter(Plot plot, ChartFigure::View view)
{
    std::erase_if(plot.series, [&](const Series& series) { return view.isHidden(series); });
    return [plot = std::move(plot), view = std::move(view)](QPainter& painter, QSizeF size) {
        ChartFigure figure;
        figure.setPlot(plot, view,
                       {.theme = &Theme::getPrintTheme(),
                        .size = size,
                        .fontPixelSize = 15,
                        .lineWidth = 2.2,
                        .samplesPerPixel = 4});
        // An offscreen chart still has pending layout requests in the event queue.
        for (int iteration = 0; iteration < 3; ++iteration)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        figure.getScene().render(&painter, QRectF({}, size), QRectF({}, size));
    };
}

SceneLayout prepareViewForExport(SceneViewState& view, QSizeF size)
{
    view.style.theme = &Theme::getPrintTheme();
    view.style.lowQuality = false;
    view.style.fontPixelSize = 14;
    SceneLayout layout(size, view.style);
    view.cameraController.adaptToViewSize(layout.sceneSize);
    return layout;
}

PaintFunction createScenePainter(History history, SceneViewState view)
{
    if (const Snapshot& snapshot = history.currentSnapshot; view.overlay.bounds.x.empty()) {
        view.overlay = snapshot.experiment->lab->createOverlay(snapshot);
        view.trackScene(history, false);
    }
    view.overlay.handles.clear();
    return [history = std::move(history), view = std::move(view)](QPainter& painter, QSizeF size) {
        SceneViewState exportView = view;
        const SceneLayout layout = prepareViewForExport(exportView, size);
        paintScene(painter, exportView.cameraController.getCamera(), layout, history, exportView.overlay,
                   exportView.style);
    };
}

} // namespace impetus
