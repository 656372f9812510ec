#pragma once

#include "balls/WorldParameters.h"
#include "model/Lab.h"

namespace impetus::balls {

// Parameter tables and Lab callbacks shared by the labs that simulate balls in a box.

/// `width`, `height`, `gravity`, the two restitutions, and the generator parameters `count`, `seed`, `size`, `spread`,
/// `mass` and `speed`.
std::vector<ParamSpec> createBoxParams(Vec2 boxSize, double ballRadius, std::size_t maxBallCount,
                                       double maxSliderBallCount);
std::vector<ParamSpec> createBallFields();
std::vector<ObservableSpec> createFlightMeasures();

/// Sets only the fields that the parameters of `createBoxParams` determine.
WorldParameters createBoxWorld(const Parameters& parameters);

void validateBoxExperiment(const Experiment& experiment);
void resolveOverlapsInBox(const Parameters& parameters, std::vector<BodyDefinition>& bodies,
                          const std::set<BodyId>& placedIds);

/// A ball at rest with the mass and radius of the selected ball, or in an empty box those of the generator.
BodyDefinition createNewBall(const Snapshot& snapshot, std::optional<Vec2> position);

} // namespace impetus::balls
