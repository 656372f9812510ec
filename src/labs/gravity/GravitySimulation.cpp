#include "labs/gravity/GravitySimulation.h"

namespace impetus::gravity {

GravitySimulation::GravitySimulation(const Experiment& experiment)
    : initialBodyCount_(experiment.scene.bodies.size()), options_(experiment.scene.parameters, initialBodyCount_),
      stepper_(AdaptiveStepper(options_))
{
    restart(experiment.scene.createBodyStates());
    const State state = start_.createState(0);
    initialPotential_ = start_.potential;
    expectedMomentum_ = state.momentum;
    expectedAngularMomentum_ = state.angularMomentum;
}

/// The first step has duration 0, so that integration is deferred until `step` is called.
void GravitySimulation::restart(const std::vector<BodyState>& bodies)
{
    start_.setBodies(bodies);
    start_.setCompensated(options_.integrator == Integrator::Adaptive);
    start_.reflections.clear();
    start_.computeAccelerations(options_);
    end_ = start_;
    duration_ = 0;

    if (options_.integrator == Integrator::Adaptive)
        stepper_ = AdaptiveStepper(options_);
    else if (options_.integrator == Integrator::Hierarchical)
        stepper_ = HierarchicalStepper(start_, options_);
    else
        stepper_ = FixedStepper(start_, options_);
    std::visit(
        [&](const auto& stepper) {
            energyAccuracy_ = std::max(energyAccuracy_, stepper.getEnergyAccuracy());
            orbitAccuracy_ = std::max(orbitAccuracy_, stepper.getOrbitAccuracy());
        },
        stepper_);

    // The tracker interpolates within steps, which a hierarchical step is too long for.
    const bool tracksOrbits = bodies.size() <= maxDetailedBodyCount && options_.integrator != Integrator::Hierarchical;
    orbitTracker_ = tracksOrbits ? OrbitTracker(start_, options_.gravity) : OrbitTracker();
}

void GravitySimulation::step()
{
    orbitTracker_.recordStep({start_, end_, duration_});
    std::swap(start_, end_);
    start_.deflections.clear();
    start_.reflections.clear();
    duration_ = std::visit([&](auto& stepper) { return stepper.step(start_, end_); }, stepper_);
}

NBodyState GravitySimulation::computeSystem(double time) const
{
    if (time >= end_.time || time <= start_.time)
        return time >= end_.time ? end_ : start_;
    NBodyState system;
    std::visit(
        [&](const auto& stepper) { stepper.advance(start_, system, time - start_.time - start_.timeCompensation); },
        stepper_);
    return system;
}

State GravitySimulation::getStateAt(double time) const
{
    return time >= end_.time ? end_.createState(time) : computeSystem(time).createState(time);
}

void GravitySimulation::applyEditedScene(double time, const SceneDefinition& scene)
{
    const Parameters& parameters = scene.parameters;
    const std::vector<BodyState> bodies = scene.createBodyStates();
    start_ = computeSystem(time);
    const State before = start_.createState(time);
    start_.time = time;
    start_.timeCompensation = 0;

    // Removed bodies still count, or the integrator would alternate as bodies are added and removed.
    options_ = SolverOptions(parameters, std::max(initialBodyCount_, bodies.size()));
    restart(bodies);
    const State after = start_.createState(time);
    expectedMomentum_ += after.momentum - before.momentum;
    expectedAngularMomentum_ += after.angularMomentum - before.angularMomentum;
}

double GravitySimulation::getEnergyTolerance() const
{
    const double relativeRoundingError = initialPotential_ < 0 ? end_.energyRoundingError / -initialPotential_ : 0;
    return std::max(energyAccuracy_, std::min(relativeRoundingError, 1e-5));
}

void GravitySimulation::addConservationChecks(const State& state, AnalysisResults& results) const
{
    // Both totals may be 0, so the tolerances scale with the sums of the bodies' magnitudes, including free-fall speed.
    const double fallSpeed = state.mass > 0 ? std::sqrt(std::abs(state.energy.potential) / state.mass) : 0;
    double momentumScale = 0;
    double angularMomentumScale = 0;
    for (const BodyState& body : state.bodies) {
        const double momentum = body.mass * (length(body.velocity) + fallSpeed);
        momentumScale += momentum;
        angularMomentumScale += momentum * (length(body.position) + body.radius);
    }
    results.checks.push_back({.id = "momentum",
                              .title = Text::tr("The momentum does not change"),
                              .quantity = Quantity::Momentum,
                              .measured = length(state.momentum - expectedMomentum_),
                              .tolerance = 1e-10 * momentumScale});
    results.checks.push_back({.id = "angular_momentum",
                              .title = Text::tr("The angular momentum stays constant"),
                              .quantity = Quantity::AngularMomentum,
                              .expected = expectedAngularMomentum_,
                              .measured = state.angularMomentum,
                              .tolerance = getEnergyTolerance() * angularMomentumScale});
}

void GravitySimulation::addOrbitResults(const Snapshot& snapshot, const OrbitSelection& selection,
                                        AnalysisResults& results) const
{
    const std::vector<BodyState>& bodies = snapshot.state.bodies;
    const BodyState focus = computeOrbitFocus(selection.subject, selection.primary, bodies, options_.gravity);
    if (const double e = computeKeplerOrbit(selection.subject, focus, options_.gravity).getEccentricity();
        std::isfinite(e))
        results.measures["eccentricity"] = e;
    if (orbitTracker_.isEmpty())
        return;

    NBodyState current;
    current.setBodies(bodies);
    const double elapsed = std::min(duration_, snapshot.state.time - start_.time - start_.timeCompensation);
    const std::optional<PairOrbitRecord> record =
        orbitTracker_.findRecord(selection.subject.id, selection.partner.id,
                                 snapshot.experiment->selectedBodyIds.size() < 2, {start_, current, elapsed});
    if (!record)
        return;
    results.measures["closest_approach"] = record->getClosestApproach();
    if (const std::optional<double> period = record->getPeriod())
        results.measures["period"] = *period;

    // The closed forms hold until the first collision.
    if (snapshot.state.contacts.getCount() > 0)
        return;
    const KeplerOrbit& orbit = record->getInitialOrbit();
    if (options_.collisions != Collisions::None &&
        !(orbit.getPeriapsis() > selection.subject.radius + selection.partner.radius))
        return;
    if (const std::optional<ModelCheck> keplerCheck = record->createKeplerCheck(getEnergyTolerance())) {
        results.checks.push_back(*keplerCheck);
        results.theoreticalValues["period"] = keplerCheck->expected;
    }
    const bool isTwoBodyProblem = std::ranges::all_of(bodies, [&](const BodyState& body) {
        return body.mass == 0 || body.id == selection.subject.id || body.id == selection.partner.id;
    });
    if (isTwoBodyProblem && options_.softening == 0 && options_.gravity > 0) {
        results.theoreticalValues["eccentricity"] = orbit.getEccentricity();
        if (record->hasFuturePeriapsis())
            results.theoreticalValues["closest_approach"] = orbit.getPeriapsis();
    }
}

AnalysisResults GravitySimulation::computeAnalysisResults(const Snapshot& snapshot) const
{
    AnalysisResults results{.methodDescription =
                                std::visit([](const auto& stepper) { return stepper.describeMethod(); }, stepper_)};
    addConservationChecks(snapshot.state, results);
    if (const std::optional<ModelCheck> check =
            checkOrbitErrors(snapshot.state.time < end_.time ? start_ : end_, orbitAccuracy_))
        results.checks.push_back(*check);
    if (const std::optional<OrbitSelection> selection = findOrbitSelection(*snapshot.experiment, snapshot.state))
        addOrbitResults(snapshot, *selection, results);
    return results;
}

} // namespace impetus::gravity
