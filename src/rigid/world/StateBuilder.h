#pragma once

#include "model/State.h"
#include "rigid/world/World.h"

namespace impetus::rigid {

/// The defined bodies, in their order.
std::vector<BodyState> createBodyStates(const Scene& scene, const Sample& sample);

/// The state at `time` in the current step, with all forces. Its potential energy is that of gravity and the springs.
State createState(const World& world, double time);

} // namespace impetus::rigid
