#pragma once

#include "physics/Range.h"

#include <QLineF>
#include <QSizeF>

#include <optional>

namespace impetus {

/// The camera's centre, zoom and orientation.
struct Camera {
    Vec2 centre;
    double span = 1; ///< Metres from the bottom of the view to its top, at the centre.
    bool perspective = false;
    double yaw = 0.55;   ///< Radians around the vertical, in perspective.
    double pitch = 0.25; ///< Radians above the horizontal.

    /// Sets `centre` and `span` so that `box` fits, with a margin, into `viewSize`.
    void fitBounds(const Aabb& box, QSizeF viewSize);
};

/// Maps between world coordinates and view pixels, in 2D or in perspective.
class Projection {
public:
    Projection(const Camera& camera, QSizeF viewSize);

    QSizeF getViewSize() const { return viewSize_; }
    bool isPerspective() const { return perspective_; }

    /// Distance in front of the eye, as a fraction of the distance to the camera's centre. Always 1 in 2D.
    double computeDepth(Vec3 point) const { return perspective_ ? computePerspectiveDepth(point) : 1; }
    bool isInFront(Vec3 point) const { return computeDepth(point) >= nearPlaneDepth; }
    double getPixelsPerMetre(Vec3 point) const { return scale_ / computeDepth(point); }
    QPointF mapToView(Vec3 point) const
    {
        return perspective_ ? mapToPerspectiveView(point)
                            : QPointF(viewSize_.width() / 2 + scale_ * (point.x - centre_.x),
                                      viewSize_.height() / 2 - scale_ * (point.y - centre_.y));
    }

    /// Projects the segment, clipped to the near plane.
    std::optional<QLineF> mapToView(Vec3 from, Vec3 to) const;

    /// The point of the plane z = 0 under `pixel`; empty if the plane is behind the eye or edge-on.
    std::optional<Vec2> mapToPlane(QPointF pixel) const;

    /// The region of the plane z = 0 that is visible in 2D.
    Aabb getVisibleBounds() const;

    /// Projects a world direction to screen axes: x to the right and y downwards.
    QPointF projectDirection(Vec3 direction) const;

    /// The horizon's y coordinate in pixels, in perspective.
    double computeHorizonY() const;

private:
    static constexpr double nearPlaneDepth = 0.05;

    double computePerspectiveDepth(Vec3 point) const;
    QPointF mapToPerspectiveView(Vec3 point) const;

    QSizeF viewSize_;
    Vec2 centre_;
    bool perspective_;
    double scale_;
    double distance_;
    Vec3 right_{1, 0, 0};
    Vec3 up_{0, 1, 0};
    Vec3 back_{0, 0, 1};
};

} // namespace impetus
