#include "labs/gravity/NBodyState.h"

#include "labs/gravity/ForceSum.h"
#include "model/Error.h"
#include "physics/Impact.h"

namespace impetus::gravity {

void NBodyState::resize(std::size_t count)
{
    ids.resize(count);
    for (auto* scalars : {&masses, &radii, &orbitErrors})
        scalars->resize(count);
    const std::vector<double> zeros(2 * count);
    phase = {zeros, zeros, zeros};
}

std::size_t NBodyState::searchIndex(BodyId id) const
{
    const auto found = std::ranges::lower_bound(ids, id);
    return found != ids.end() && *found == id ? found - ids.begin() : size();
}

void NBodyState::setBodies(const std::vector<BodyState>& bodies)
{
    std::vector<double> errors;
    errors.reserve(bodies.size());
    for (const BodyState& body : bodies)
        errors.push_back(contains(body.id) ? orbitErrors[findIndex(body.id)] : 0);
    resize(bodies.size());
    orbitErrors = std::move(errors);
    for (std::size_t i = 0; i < size(); ++i) {
        ids[i] = bodies[i].id;
        masses[i] = bodies[i].mass;
        radii[i] = bodies[i].radius;
        addToPosition(i, bodies[i].position);
        addToVelocity(i, bodies[i].velocity);
        phase.accelerations[i] = bodies[i].acceleration.x;
        phase.accelerations[size() + i] = bodies[i].acceleration.y;
    }
}

void NBodyState::setCompensated(bool isCompensated)
{
    phase.positionCompensation.assign(isCompensated ? 2 * size() : 0, 0);
    phase.velocityCompensation = phase.positionCompensation;
}

void NBodyState::copyBody(std::size_t index, const NBodyState& source, std::size_t sourceIndex)
{
    ids[index] = source.ids[sourceIndex];
    for (const auto scalars : {&NBodyState::masses, &NBodyState::radii, &NBodyState::orbitErrors})
        (this->*scalars)[index] = (source.*scalars)[sourceIndex];
    for (const auto vectors : {&PhaseState::positions, &PhaseState::velocities, &PhaseState::accelerations}) {
        (phase.*vectors)[index] = (source.phase.*vectors)[sourceIndex];
        (phase.*vectors)[size() + index] = (source.phase.*vectors)[source.size() + sourceIndex];
    }
}

NBodyState NBodyState::extractSubsystem(std::span<const std::size_t> indices) const
{
    NBodyState subsystem;
    subsystem.time = time;
    subsystem.resize(indices.size());
    for (std::size_t i = 0; i < indices.size(); ++i)
        subsystem.copyBody(i, *this, indices[i]);
    return subsystem;
}

void NBodyState::joinSubsystems(const NBodyState& first, const NBodyState& second)
{
    resize(first.size() + second.size());
    for (std::size_t i = 0, j = 0; i + j < size();) {
        if (j == second.size() || (i < first.size() && first.ids[i] < second.ids[j])) {
            copyBody(i + j, first, i);
            ++i;
        } else {
            copyBody(i + j, second, j);
            ++j;
        }
    }
    potential = first.potential + second.potential;
    for (const NBodyState* subsystem : {&first, &second}) {
        bindingEnergy += subsystem->bindingEnergy;
        spinAngularMomentum += subsystem->spinAngularMomentum;
        dissipatedEnergy += subsystem->dissipatedEnergy;
        energyRoundingError += subsystem->energyRoundingError;
        maxOrbitError = std::max(maxOrbitError, subsystem->maxOrbitError);
        contacts.addEvents(subsystem->contacts);
        deflections.append_range(subsystem->deflections);
    }
}

void NBodyState::addScaled(std::vector<double>& sums, double factor, const std::vector<double>& terms)
{
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] += factor * terms[i];
}

void NBodyState::addVector(std::vector<double>& sums, std::vector<double>& compensations, std::size_t i,
                           Vec2 term) const
{
    if (compensations.empty()) {
        sums[i] += term.x;
        sums[size() + i] += term.y;
    } else {
        addCompensated(sums[i], compensations[i], term.x);
        addCompensated(sums[size() + i], compensations[size() + i], term.y);
    }
}

bool NBodyState::usesTree(const SolverOptions& options) const
{
    return size() - std::ranges::count(masses, 0.0) >= options.minTreeBodyCount;
}

void NBodyState::requireFinite() const
{
    const auto isInRange = [](double value) { return std::abs(value) < 1e90; };
    for (const std::vector<double>* values : {&phase.positions, &phase.velocities}) {
        if (const auto found = std::ranges::find_if_not(*values, isInRange); found != values->end())
            throw RunError(Text::tr("The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or "
                                    "increase softening.")
                               .withArguments(Text::fromBodyIndex(
                                   ids[static_cast<std::size_t>(found - values->begin()) % size()])));
    }
}

void NBodyState::computeAccelerations(const SolverOptions& options)
{
    requireFinite();
    potential = computeGravity(getAttractedSet(options).points, options, phase.accelerations);
}

void NBodyState::recordMerger(std::size_t i, std::size_t j, double delay)
{
    const KinematicState relativeState = getRelativeState(i, j);
    const Vec2 direction = relativeState.position == Vec2{} ? -relativeState.velocity : relativeState.position;
    const Vec2 normal = direction == Vec2{} ? Vec2{1, 0} : direction / length(direction);
    const double closingSpeed = std::max(0.0, -dot(relativeState.velocity, normal));
    contacts.addEvent({time + delay, ids[j], ids[i], getPosition(i) + radii[i] * normal, normal,
                       computeCollisionImpulse(closingSpeed, computeReducedMass(masses[i], masses[j]), 0)});
}

void NBodyState::recordDeflection(std::size_t i)
{
    deflections.push_back(getBody(i));
    deflections.back().position -= time * getVelocity(i);
}

void NBodyState::mergeBodies(std::size_t i, std::size_t j, double delay)
{
    if (masses[j] > masses[i])
        std::swap(i, j);
    recordMerger(i, j, delay);
    const KinematicState relativeState = getRelativeState(i, j);
    const double massFraction = masses[j] / (masses[i] + masses[j]);
    const double reducedMass = massFraction * masses[i];
    dissipatedEnergy += reducedMass * squaredLength(relativeState.velocity) / 2;
    spinAngularMomentum += reducedMass * cross(relativeState.position, relativeState.velocity);
    addToPosition(i, massFraction * relativeState.position);
    addToVelocity(i, massFraction * relativeState.velocity);
    phase.accelerations[i] += massFraction * relativeState.acceleration.x;
    phase.accelerations[size() + i] += massFraction * relativeState.acceleration.y;
    radii[i] = std::cbrt(radii[i] * square(radii[i]) + radii[j] * square(radii[j]));
    masses[i] += std::exchange(masses[j], 0);
    ids[j] = mergedId;
    recordDeflection(i);
}

void NBodyState::removeMergedBodies()
{
    const std::vector<BodyId> originalIds = ids;
    const auto compactArray = [&](auto& values) {
        std::size_t writeIndex = 0;
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (originalIds[i < originalIds.size() ? i : i - originalIds.size()] != mergedId)
                values[writeIndex++] = values[i];
        }
        values.resize(writeIndex);
    };
    compactArray(ids);
    for (auto* values : {&masses, &radii, &orbitErrors, &phase.positions, &phase.velocities, &phase.accelerations,
                         &phase.positionCompensation, &phase.velocityCompensation})
        compactArray(*values);
}

State NBodyState::createState(double stateTime) const
{
    State state{.time = stateTime,
                .energy = {.potential = potential + bindingEnergy, .dissipated = dissipatedEnergy},
                .contacts = contacts};
    state.bodies.reserve(size());
    for (std::size_t i = 0; i < size(); ++i)
        state.bodies.push_back(getBody(i));
    state.updateTotals();
    state.angularMomentum += spinAngularMomentum;
    return state;
}

MinimumTimescale::MinimumTimescale(const NBodyState& system, const SolverOptions& options, double distanceFloor)
{
    system.forEachInteractingPair([&](std::size_t i, std::size_t j) {
        const KinematicState relativeState = system.getRelativeState(i, j);
        const double squaredDistance =
            std::max(square(distanceFloor), squaredLength(relativeState.position) + square(options.softening));
        const double distance = std::sqrt(squaredDistance);
        const double gravitationalParameter = options.gravity * (system.masses[i] + system.masses[j]);
        const double squaredRate =
            (squaredLength(relativeState.velocity) * distance + gravitationalParameter) / (squaredDistance * distance);
        minDistance = std::min(minDistance, distance);
        maxRate = std::max(maxRate, squaredRate);
    });
    maxRate = std::sqrt(maxRate);
}

} // namespace impetus::gravity
