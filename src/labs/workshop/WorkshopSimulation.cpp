#include "labs/workshop/WorkshopSimulation.h"

#include "model/Error.h"
#include "rigid/world/StateBuilder.h"
#include "rigid/world/Validation.h"

namespace impetus::workshop {

std::shared_ptr<const rigid::Scene> compileScene(const SceneDefinition& scene, double time)
{
    const Parameters& values = scene.parameters;
    rigid::Environment environment{values.at("gravity"),
                                   {values.at("friction"), values.at("static_friction"), values.at("restitution"),
                                    values.at("tangential_restitution")}};
    if (values.at("floor") != 0)
        environment.boundaries.push_back({{0, 1}, 0, environment.coefficients});
    return std::make_shared<const rigid::Scene>(std::move(environment), scene.bodies.getItems(), scene.links.getItems(),
                                                time);
}

WorkshopSimulation::WorkshopSimulation(const Experiment& experiment)
    : world_(compileScene(experiment.scene)), measures_(experiment.scene)
{
}

void WorkshopSimulation::step()
{
    measures_.advanceTo(world_, world_.getStepEndTime());
    world_.step();
}

State WorkshopSimulation::getStateAt(double time) const
{
    State state = rigid::createState(world_, time);
    state.energy.dissipated += energyBeforeEdit_.dissipated;
    state.energy.work += energyBeforeEdit_.work;
    state.contacts = contactsBeforeEdit_;
    state.contacts.addEvents(world_.getContactLog());
    return state;
}

AnalysisResults WorkshopSimulation::computeAnalysisResults(const Snapshot& snapshot) const
{
    // The potential energy is 0 at y = 0, so a scene about that height can move with a total near 0.
    AnalysisResults results;
    for (const BodyState& body : snapshot.state.bodies)
        results.energyScale +=
            body.mass * world_.getScene().environment.gravity * (std::abs(body.position.y) + body.radius);
    results.methodDescription =
        hasUsedTimeStepping() ? Text::tr("Large groups of touching bodies advance in time steps, which is approximate.")
                              : Text::tr("The motion is integrated between exactly located events.");
    measures_.addResults(world_, snapshot.state.time, results);
    return results;
}

void WorkshopSimulation::applyEditedScene(double time, const SceneDefinition& scene)
{
    const State before = getStateAt(time);
    std::shared_ptr<const rigid::Scene> compiled;
    try {
        const auto getName = [&](int index) { return Text("bodies.%1").withArguments(index); };
        rigid::validateShapes(scene.bodies.getItems(), getName);
        compiled = compileScene(scene, time);
        rigid::validatePositions(*compiled, getName, hasUsedTimeStepping() ? 0.5 : rigid::inputTolerance);
    } catch (const InputError& error) {
        throw RunError(Text::tr("The change at %1 cannot be made. %2")
                           .withArguments(formatQuantity(time, Quantity::Time), error.getMessage()));
    }
    energyBeforeEdit_ = before.energy;
    contactsBeforeEdit_ = before.contacts;
    usedTimeSteppingBeforeEdit_ = hasUsedTimeStepping();
    measures_.advanceTo(world_, time);
    measures_.setScene(scene);
    world_ = rigid::World(std::move(compiled));
}

double WorkshopSimulation::getEnergyTolerance() const
{
    return hasUsedTimeStepping() ? rigid::steppedEnergyTolerance : rigid::exactEnergyTolerance;
}

void validateWorkshopExperiment(const Experiment& experiment)
{
    const auto getName = [&](int index) {
        return Text("“%1”").withArguments(experiment.getBodyName(experiment.getBodyId(index)));
    };
    rigid::validateShapes(experiment.scene.bodies.getItems(), getName);
    const std::shared_ptr<const rigid::Scene> scene = compileScene(experiment.scene);
    rigid::validatePositions(*scene, getName);
    rigid::validateVelocities(*scene);
}

} // namespace impetus::workshop
