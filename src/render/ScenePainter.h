#pragma once

#include "render/BodyPainter.h"
#include "render/CameraTarget.h"
#include "render/MeasurementTools.h"
#include "run/History.h"

#include <set>

namespace impetus {

struct SceneStyle {
    const Theme* theme = &Theme::getLightTheme();
    std::set<OverlayLayer> layers;
    std::vector<LabelledObservable> readouts;
    std::optional<CameraTarget> cameraTarget;
    MeasurementTools measurementTools;
    bool lowQuality = false;
    bool isOnPaper = false;   ///< Space is not dark.
    bool isThumbnail = false; ///< Leaves out the text and the tools.
    int fontPixelSize = 12;
    double peakForce = 0;        ///< The largest force of the free-body diagrams so far, which their scale must fit.
    double fittingPeakForce = 0; ///< Up to twice as large, so that the arrows end within the scene.

    bool isLayerVisible(OverlayLayer layer) const { return layers.contains(layer); }
};

/// The parts of a view: the scene in the top left corner, the free-body diagram and the energy bars right of it, and
/// the readouts below them.
struct SceneLayout {
    SceneLayout(QSizeF viewSize, const SceneStyle& style);

    QSizeF sceneSize;
    QRectF diagramRect;
    QRectF energyBarsRect;
    QRectF readoutsRect;
    int readoutColumnCount = 1;
    double readoutHeight = 0;
};

/// Paints a lab's scene, for the window and for exports. Returns the projected bodies; for a large system, only the
/// selected, named and large ones.
std::vector<ProjectedBody> paintScene(QPainter& painter, const Camera& camera, const SceneLayout& layout,
                                      const History& history, const SceneOverlay& overlay, const SceneStyle& style);

} // namespace impetus
