#pragma once

#include "model/State.h"

namespace impetus {

/// The part of a rope that lies on the rim of a pulley.
struct RopeWrap {
    Arc circle;
    double startAngle = 0; ///< In radians.
    double sweepAngle = 0; ///< In radians, anticlockwise, and less than one turn.
};

/// One wrap for each pulley of `link`, between the straight segments of `linkState`.
std::vector<RopeWrap> listRopeWraps(const LinkDefinition& link, const LinkState& linkState, const State& state);

/// The length of the shortest path of a spring, a rod or a rope. For a slack rope, it is less than the rest length.
double computePathLength(const LinkDefinition& link, const LinkState& linkState, const State& state);

} // namespace impetus
