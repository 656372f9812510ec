#pragma once

#include "model/Lab.h"

namespace impetus::balls {

/// The walls, a handle that resizes the box, and the paths that the launch of the selected ball suggests.
SceneOverlay createBoxOverlay(const Snapshot& snapshot);

/// The horizontal distance that the selected ball would fly from its start under its weight alone, without walls.
std::optional<double> computeVacuumRange(const Experiment& experiment, const State& state);

/// A chart of a vector quantity: each ball's y component in that ball's colour, and the selected ball's x component.
ChartSpec createComponentChart(std::string id, const Text& title, Quantity quantity, std::string xId, std::string yId);
ChartSpec createVelocityChart();

} // namespace impetus::balls
