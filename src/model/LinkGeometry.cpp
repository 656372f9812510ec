#include "model/LinkGeometry.h"

#include <numbers>

namespace impetus {

std::vector<RopeWrap> listRopeWraps(const LinkDefinition& link, const LinkState& linkState, const State& state)
{
    constexpr double angleTolerance = 1e-6; // a rope that only touches its pulley does not wrap a whole turn
    std::vector<RopeWrap> wraps;
    const auto* rope = std::get_if<Rope>(&link.type);
    for (std::size_t i = 0; rope && i < rope->pulleys.size() && 2 * i + 2 < linkState.points.size(); ++i) {
        const BodyState& pulley = *state.findBody(rope->pulleys[i].body);
        const Vec2 start = linkState.points[2 * i + 1] - pulley.position;
        const Vec2 end = linkState.points[2 * i + 2] - pulley.position;
        const double direction = rope->pulleys[i].isClockwise ? -1 : 1;
        const double angle = direction * std::atan2(cross(start, end), dot(start, end));
        wraps.push_back({{pulley.position, pulley.radius},
                         std::atan2(start.y, start.x),
                         direction * (angle < -angleTolerance ? angle + 2 * std::numbers::pi : angle)});
    }
    return wraps;
}

double computePathLength(const LinkDefinition& link, const LinkState& linkState, const State& state)
{
    double pathLength = 0;
    for (std::size_t i = 0; i + 1 < linkState.points.size(); i += 2)
        pathLength += length(linkState.points[i + 1] - linkState.points[i]);
    for (const RopeWrap& wrap : listRopeWraps(link, linkState, state))
        pathLength += wrap.circle.radius * std::abs(wrap.sweepAngle);
    return pathLength;
}

} // namespace impetus
