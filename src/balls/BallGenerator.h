#pragma once

#include "model/Lab.h"

namespace impetus::balls {

/// Distributes balls through the box with Maxwell–Boltzmann velocities. Throws InputError, which states the capacity of
/// the box, if `count` exceeds it.
BodyList generateBalls(const Parameters& parameters);
Parameters inferGeneratorParameters(const std::vector<BodyDefinition>& balls);

double computeRmsSpeed(const std::vector<BodyDefinition>& balls);

} // namespace impetus::balls
