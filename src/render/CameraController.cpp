#include "render/CameraController.h"

namespace impetus {

Aabb CameraController::applyFraming(Aabb bounds) const
{
    const double widthLimitedSpan = bounds.x.getSpan() * viewSize_.height() / viewSize_.width();
    const double span = std::max(bounds.y.getSpan(), widthLimitedSpan);
    bounds.y = {bounds.y.low - framing_.bottomMargin * span, bounds.y.high + framing_.topMargin * span};
    if (framing_.isAlignedToBottom)
        bounds.y.expandToInclude(bounds.y.low + widthLimitedSpan);
    return bounds;
}

/// The held bounds stay until the target leaves the view, or is too small to be seen.
Aabb CameraController::applyHeldBounds(const Aabb& targetBounds, double time)
{
    if (heldBounds_ && heldBounds_->getMaxExtent() > 10 * targetBounds.getMaxExtent())
        heldBounds_.reset();
    if (!heldBounds_)
        return targetBounds;
    Camera heldCamera;
    heldCamera.fitBounds(applyFraming(*heldBounds_), viewSize_);
    const Aabb visibleBounds = Projection(heldCamera, viewSize_).getVisibleBounds();
    // An edit that needs more room gets some to spare, so that the next one is visible again.
    const double spare = time == 0 ? 0.3 * targetBounds.getMaxExtent() : 0;
    for (Range Aabb::* axis : {&Aabb::x, &Aabb::y}) {
        if ((targetBounds.*axis).low < (visibleBounds.*axis).low)
            (*heldBounds_.*axis).low = (targetBounds.*axis).low - spare;
        if ((targetBounds.*axis).high > (visibleBounds.*axis).high)
            (*heldBounds_.*axis).high = (targetBounds.*axis).high + spare;
    }
    return *heldBounds_;
}

void CameraController::trackBounds(Aabb targetBounds, const State& state, bool useEasing, bool isCloseUp)
{
    if (!isCloseUp)
        targetBounds = wideBounds_ = applyHeldBounds(targetBounds, state.time);
    const auto interpolateRange = [](Range from, Range to) {
        constexpr double fractionPerFrame = 0.12;
        return Range{std::lerp(from.low, to.low, fractionPerFrame), std::lerp(from.high, to.high, fractionPerFrame)};
    };
    const bool hasSimilarScale = trackedBounds_.getMaxExtent() < 100 * targetBounds.getMaxExtent() &&
                                 targetBounds.getMaxExtent() < 100 * trackedBounds_.getMaxExtent();
    if (useEasing && !trackedBounds_.x.empty() && hasSimilarScale && trackedBounds_ != targetBounds) {
        trackedBounds_ = {interpolateRange(trackedBounds_.x, targetBounds.x),
                          interpolateRange(trackedBounds_.y, targetBounds.y)};
        for (const BodyState& body : state.bodies) {
            if (targetBounds.x.contains(body.position.x) && targetBounds.y.contains(body.position.y))
                trackedBounds_.expandToInclude(body.position);
        }
    } else {
        trackedBounds_ = targetBounds;
    }

    followBody(state);
    updateZoom();
}

void CameraController::followBody(const State& state)
{
    if (target_)
        camera_.centre = target_->resolveBody(state).position;
}

void CameraController::holdBounds()
{
    if (!wideBounds_.x.empty())
        heldBounds_ = wideBounds_;
}

void CameraController::adaptToViewSize(QSizeF viewSize)
{
    const QSizeF previousSize = viewSize_;
    setViewSize(viewSize);
    camera_.span *=
        std::max(1.0, (previousSize.width() / previousSize.height()) / (viewSize_.width() / viewSize_.height()));
    if (!trackedBounds_.x.empty())
        updateZoom();
}

void CameraController::updateZoom()
{
    if (minSpan_ > 0)
        camera_.span = minSpan_ * std::max(1.0, viewSize_.height() / viewSize_.width());
    if (autoFit_)
        camera_.fitBounds(applyFraming(trackedBounds_), viewSize_);
}

void CameraController::enableAutoFit()
{
    minSpan_ = 0;
    autoFit_ = true;
    heldBounds_.reset();
    target_.reset();
}

void CameraController::followTarget(CameraTarget target, double span)
{
    autoFit_ = false;
    target_ = target;
    minSpan_ = span;
}

void CameraController::zoomCamera(double factor, QPointF pivot)
{
    minSpan_ = 0;
    autoFit_ = false;
    const double sceneSize = std::max(trackedBounds_.x.getSpan(), trackedBounds_.y.getSpan());
    const std::optional<Vec2> before = getProjection().mapToPlane(pivot);
    camera_.span = std::clamp(camera_.span / factor, 1e-7 * sceneSize, 1e3 * sceneSize);
    const std::optional<Vec2> after = getProjection().mapToPlane(pivot);
    if (before && after && !target_)
        camera_.centre += *before - *after;
}

void CameraController::panCamera(QPointF pixelDelta)
{
    autoFit_ = false;
    target_.reset();
    const double horizontalScale = camera_.perspective ? std::cos(camera_.yaw) : 1;
    camera_.centre += camera_.span / viewSize_.height() * Vec2{-horizontalScale * pixelDelta.x(), pixelDelta.y()};
}

void CameraController::orbitCamera(QPointF pixelDelta)
{
    constexpr double radiansPerPixel = 0.008;
    setOrientation(camera_.yaw - radiansPerPixel * pixelDelta.x(), camera_.pitch + radiansPerPixel * pixelDelta.y());
}

void CameraController::setOrientation(double yaw, double pitch)
{
    camera_.yaw = yaw;
    camera_.pitch = std::clamp(pitch, 0.0, 1.45); // above the floor, and less than π/2
}

} // namespace impetus
