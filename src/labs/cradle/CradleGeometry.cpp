#include "labs/cradle/CradleGeometry.h"

namespace impetus::cradle {

CradleGeometry::CradleGeometry(const Parameters& parameters, const std::vector<BodyState>& balls)
    : stringLength_(parameters.at("length")), gap_(parameters.at("gap"))
{
    for (const BodyState& ball : balls) {
        pivots_.push_back(radii_.empty() ? 0 : pivots_.back() + radii_.back() + ball.radius + gap_);
        radii_.push_back(ball.radius);
    }
}

double CradleGeometry::computeContactAngle(std::size_t i, double angle, int side) const
{
    const std::size_t leftIndex = side > 0 ? i : i - 1;
    if (std::abs(angle) > 90) // above its pivot, the ball does not constrain its neighbour
        return -side * 180;
    if (gap_ == 0)
        return angle;
    // Mirrored so that the neighbour is on the right. Intersects its arc with the circle around ball `i` whose radius
    // is the contact distance.
    const Vec2 centre =
        stringLength_ * getStringDirection(side * angle * degree) - Vec2{getPivotSpacing(leftIndex, leftIndex + 1), 0};
    const double cosine =
        (square(stringLength_) + squaredLength(centre) - square(getContactDistance(leftIndex, leftIndex + 1))) /
        (2 * stringLength_ * impetus::length(centre));
    if (!(std::abs(cosine) < 1))
        return -side * 180;
    return side * (std::atan2(centre.x, -centre.y) + std::acos(cosine)) / degree;
}

} // namespace impetus::cradle
