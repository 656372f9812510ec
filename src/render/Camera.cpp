#include "render/Camera.h"

namespace impetus {
namespace {

double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vec3 computeOffset(Vec2 centre, Vec3 point)
{
    return {point.x - centre.x, point.y - centre.y, point.z};
}

} // namespace

void Camera::fitBounds(const Aabb& box, QSizeF viewSize)
{
    const double margin = perspective ? 1.35 : 1.12;
    centre = box.getCentre();
    span = std::max(1e-12, margin * std::max(box.y.getSpan(), box.x.getSpan() * viewSize.height() / viewSize.width()));
}

Projection::Projection(const Camera& camera, QSizeF viewSize)
    : viewSize_(viewSize), centre_(camera.centre), perspective_(camera.perspective),
      scale_(viewSize.height() / camera.span),
      distance_(1.7 * camera.span) // a field of view of about 33°, which barely distorts spheres
{
    if (!perspective_)
        return;
    const double sinYaw = std::sin(camera.yaw);
    const double cosYaw = std::cos(camera.yaw);
    const double sinPitch = std::sin(camera.pitch);
    const double cosPitch = std::cos(camera.pitch);
    right_ = {cosYaw, 0, -sinYaw};
    up_ = {-sinPitch * sinYaw, cosPitch, -sinPitch * cosYaw};
    back_ = {cosPitch * sinYaw, sinPitch, cosPitch * cosYaw};
}

double Projection::computePerspectiveDepth(Vec3 point) const
{
    return 1 - dot(computeOffset(centre_, point), back_) / distance_;
}

QPointF Projection::projectDirection(Vec3 direction) const
{
    return {dot(direction, right_), -dot(direction, up_)};
}

QPointF Projection::mapToPerspectiveView(Vec3 point) const
{
    return QPointF(viewSize_.width(), viewSize_.height()) / 2 +
           getPixelsPerMetre(point) * projectDirection(computeOffset(centre_, point));
}

std::optional<QLineF> Projection::mapToView(Vec3 from, Vec3 to) const
{
    if (!isInFront(from) && !isInFront(to))
        return std::nullopt;
    if (!isInFront(from) || !isInFront(to)) {
        const double fraction = (nearPlaneDepth - computeDepth(from)) / (computeDepth(to) - computeDepth(from));
        const Vec3 intersection{std::lerp(from.x, to.x, fraction), std::lerp(from.y, to.y, fraction),
                                std::lerp(from.z, to.z, fraction)};
        (isInFront(from) ? to : from) = intersection;
    }
    return QLineF(mapToView(from), mapToView(to));
}

std::optional<Vec2> Projection::mapToPlane(QPointF pixel) const
{
    const Vec2 offset = Vec2{pixel.x() - viewSize_.width() / 2, viewSize_.height() / 2 - pixel.y()} / scale_;
    if (!perspective_)
        return centre_ + offset;
    const Vec2 eye = distance_ * Vec2{back_.x, back_.y};
    const Vec2 ray = offset.x * Vec2{right_.x, right_.y} + offset.y * Vec2{up_.x, up_.y} - eye;
    const double rayZ = offset.x * right_.z + offset.y * up_.z - distance_ * back_.z;
    const double rayParameter = -distance_ * back_.z / rayZ;
    if (std::abs(back_.z) < 0.05 || !(rayParameter > nearPlaneDepth && rayParameter < 100))
        return std::nullopt;
    return centre_ + eye + rayParameter * ray;
}

Aabb Projection::getVisibleBounds() const
{
    const Vec2 halfExtent = Vec2{viewSize_.width(), viewSize_.height()} / (2 * scale_);
    return {{centre_.x - halfExtent.x, centre_.x + halfExtent.x}, {centre_.y - halfExtent.y, centre_.y + halfExtent.y}};
}

double Projection::computeHorizonY() const
{
    return viewSize_.height() / 2 - scale_ * distance_ * back_.y / up_.y;
}

} // namespace impetus
