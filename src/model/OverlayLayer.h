#pragma once

#include "model/Text.h"

#include <string>
#include <vector>

namespace impetus {

/// The parts of a scene that the user can switch on and off.
enum class OverlayLayer {
    Velocities,
    Accelerations,
    Components,
    Forces,
    Labels,
    Trails,
    Strobe,
    SpeedColors,
    CentreOfMass,
    Orbit,
    EqualAreas,
    Grid,
    EnergyBars,
    VacuumPath,
    LineOfAim,
    NetForce,
    FreeBodyDiagram
};

struct LayerSpec {
    OverlayLayer layer;
    std::string id;
    Text label;
};

const std::vector<LayerSpec>& getLayerSpecs();

} // namespace impetus
