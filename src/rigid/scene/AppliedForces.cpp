#include "rigid/scene/AppliedForces.h"

namespace impetus::rigid {

EnergyFlow AppliedForces::compute(const Scene& scene, const Configuration& configuration, std::span<const int> bodies,
                                  std::span<const int> loads, double time)
{
    const ForceField* field = scene.environment.field.get();
    forces.resize(bodies.size());
    dragCoefficients.resize(bodies.size());
    if (field) {
        fieldForces.resize(bodies.size());
        field->computeForces(bodies, configuration.motions, fieldForces);
    }
    EnergyFlow power;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Body& body = scene.bodies[bodies[i]];
        const Vec2 velocity = configuration.motions[bodies[i]].velocity.linear;
        double quadraticDrag = body.quadraticDrag;
        forces[i] = {{0, -scene.environment.gravity * body.initialState.mass}};
        if (field) {
            forces[i].linear += fieldForces[i].conservative + fieldForces[i].applied;
            quadraticDrag += fieldForces[i].quadraticDrag;
            power.work += dot(fieldForces[i].applied, velocity);
        }
        dragCoefficients[i] = body.linearDrag + (quadraticDrag > 0 ? quadraticDrag * length(velocity) : 0);
    }
    for (const int load : loads)
        power += scene.loads[load].apply(configuration, time, forces);
    return power;
}

} // namespace impetus::rigid
