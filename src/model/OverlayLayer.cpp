#include "model/OverlayLayer.h"

namespace impetus {

const std::vector<LayerSpec>& getLayerSpecs()
{
    static const std::vector<LayerSpec> specs{
        {OverlayLayer::Velocities, "velocities", Text::tr("Velocity arrows")},
        {OverlayLayer::Accelerations, "accelerations", Text::tr("Acceleration arrows")},
        {OverlayLayer::Components, "components", Text::tr("Components of the arrows")},
        {OverlayLayer::Forces, "forces", Text::tr("Force arrows")},
        {OverlayLayer::NetForce, "net_force", Text::tr("Net force and torque")},
        {OverlayLayer::FreeBodyDiagram, "free_body_diagram", Text::tr("Free-body diagram beside the scene")},
        {OverlayLayer::Labels, "labels", Text::tr("Labels")},
        {OverlayLayer::Trails, "trails", Text::tr("Trails")},
        {OverlayLayer::Strobe, "strobe", Text::tr("Strobe images")},
        {OverlayLayer::SpeedColors, "speed_colors", Text::tr("Colour by speed")},
        {OverlayLayer::CentreOfMass, "centre_of_mass", Text::tr("Centre of mass")},
        {OverlayLayer::Orbit, "orbit", Text::tr("Orbit of the picked body")},
        {OverlayLayer::EqualAreas, "equal_areas", Text::tr("Equal areas in equal times")},
        {OverlayLayer::Grid, "grid", Text::tr("Grid")},
        {OverlayLayer::EnergyBars, "energy_bars", Text::tr("Energy bars")},
        {OverlayLayer::VacuumPath, "vacuum_path", Text::tr("Path in a vacuum")},
        {OverlayLayer::LineOfAim, "line_of_aim", Text::tr("Line of aim")},
    };
    return specs;
}

} // namespace impetus
