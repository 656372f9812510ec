#pragma once

#include "model/State.h"
#include "render/Camera.h"
#include "render/CameraTarget.h"

namespace impetus {

/// Controls the scene's camera. Fits the tracked bounds automatically until the user pans, zooms or sets a target.
class CameraController {
public:
    /// How a fit places the tracked bounds in the view.
    struct Framing {
        double bottomMargin = 0; ///< As a fraction of the height that the bounds need.
        double topMargin = 0;
        bool isAlignedToBottom = false; ///< Whether spare height goes above the bounds, and not on both sides.
    };

    const Camera& getCamera() const { return camera_; }
    Projection getProjection() const { return {camera_, viewSize_}; }
    void setViewSize(QSizeF viewSize) { viewSize_ = viewSize.expandedTo({1, 1}); }

    void setFraming(const Framing& framing) { framing_ = framing; }
    /// Returns `bounds` with the margins that an automatic fit adds.
    Aabb applyFraming(Aabb bounds) const;

    /// Call once per frame. With `useEasing`, interpolates towards `targetBounds`, but keeps every body inside
    /// `targetBounds` visible. A close-up ignores the held bounds.
    void trackBounds(Aabb targetBounds, const State& state, bool useEasing, bool isCloseUp = false);

    /// Moves with the target, if there is one, and does not zoom.
    void followBody(const State& state);
    /// Stops automatic zooming in, so that the effect of an edit stays visible. `enableAutoFit` ends that.
    void holdBounds();
    /// Changes the view size, and zooms out as far as needed to keep all that is visible in view.
    void adaptToViewSize(QSizeF viewSize);

    void enableAutoFit();
    /// If `span` > 0, also zooms so that the shorter side of the view covers `span` metres.
    void followTarget(CameraTarget target, double span = 0);
    const std::optional<CameraTarget>& getTarget() const { return target_; }

    void zoomCamera(double factor, QPointF pivot);
    void panCamera(QPointF pixelDelta);
    void orbitCamera(QPointF pixelDelta);
    void setOrientation(double yaw, double pitch);
    void setPerspective(bool perspective) { camera_.perspective = perspective; }

private:
    Aabb applyHeldBounds(const Aabb& targetBounds, double time);
    void updateZoom();

    Camera camera_;
    QSizeF viewSize_{1, 1};
    Framing framing_;
    Aabb trackedBounds_;
    Aabb wideBounds_; ///< The last target that was no close-up.
    std::optional<Aabb> heldBounds_;
    bool autoFit_ = true;
    double minSpan_ = 0; ///< Minimum span on both axes; reset to 0 by zoomCamera and enableAutoFit.
    std::optional<CameraTarget> target_;
};

} // namespace impetus
