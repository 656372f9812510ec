#include "labs/gravity/OrbitError.h"

#include "labs/gravity/ForceSum.h"
#include "physics/Cancellation.h"

#include <array>
#include <ranges>

namespace impetus::gravity {

namespace {

/// A body is checked only about a primary that is this many times as heavy. The total energy covers the rest.
constexpr double minPrimaryMassRatio = 100;

/// The orbital energy of two masses alone is their total energy.
bool isCoveredByTotalEnergy(const NBodyState& system)
{
    return system.size() == 2 && system.masses[0] > 0 && system.masses[1] > 0;
}

struct Primary {
    double mass = 0;
    Vec2 startPosition;
    Vec2 startVelocity;
    Vec2 endPosition;
    Vec2 endVelocity;
    double maxVelocityChange = 0; ///< At any time within the step.
    double tideScale = 1; ///< mass^(−2/3): the tide is strongest where this times the squared distance is least.
};

/// A body's two-body quantities about its primary, per unit of mass.
struct OrbitSample {
    OrbitSample(Vec2 position, Vec2 velocity, Vec2 acceleration, double gravitationalParameter, double softening)
    {
        const double inverseSquare = 1 / (squaredLength(position) + square(softening));
        potentialMagnitude = gravitationalParameter * std::sqrt(inverseSquare);
        energy = squaredLength(velocity) / 2 - potentialMagnitude;
        speed = computeL1Norm(velocity);
        perturbation = computeL1Norm(acceleration + potentialMagnitude * inverseSquare * position);
    }

    double potentialMagnitude;
    double energy;
    double speed;
    double perturbation; ///< The acceleration that the primary does not cause.
};

/// The index at the start of a step of the body at `endIndex`. A step only removes bodies, and keeps their order.
std::size_t findStartIndex(const StepEnds& step, std::size_t endIndex)
{
    return step.start.size() == step.end.size() ? endIndex : step.start.findIndex(step.end.ids[endIndex]);
}

/// Returns the primary with the strongest tide at the start of the step.
const Primary* findPrimary(std::span<const Primary> primaries, double mass, Vec2 position)
{
    const Primary* strongest = nullptr;
    double minScaledDistance = infinity;
    for (const Primary& primary : primaries) {
        const double scaledDistance = primary.tideScale * squaredLength(position - primary.startPosition);
        if (primary.mass >= minPrimaryMassRatio * mass && scaledDistance < minScaledDistance) {
            minScaledDistance = scaledDistance;
            strongest = &primary;
        }
    }
    return strongest;
}

/// Returns the error at the end of the step, given the `error` at its start.
[[gnu::always_inline]] inline double updateOrbitError(double error, const StepEnds& step, std::size_t endIndex,
                                                      std::span<const Primary> primaries, const SolverOptions& options)
{
    const std::size_t startIndex = findStartIndex(step, endIndex);
    const Primary* primary = findPrimary(primaries, step.end.masses[endIndex], step.start.getPosition(startIndex));
    if (!primary)
        return error;
    const auto sampleOrbit = [&](const NBodyState& system, std::size_t i, Vec2 position, Vec2 velocity) {
        return OrbitSample(system.getPosition(i) - position, system.getVelocity(i) - velocity,
                           system.getAcceleration(i), options.gravity * primary->mass, options.softening);
    };
    const OrbitSample start = sampleOrbit(step.start, startIndex, primary->startPosition, primary->startVelocity);
    const OrbitSample end = sampleOrbit(step.end, endIndex, primary->endPosition, primary->endVelocity);

    // The factor covers a perturbation that peaks between the ends of the step.
    const double maxImpulse = 2 * step.duration * std::max(start.perturbation, end.perturbation);
    const double maxWork = std::max(start.speed, end.speed) * (maxImpulse + primary->maxVelocityChange);
    if (error == 0 && std::abs(end.energy - start.energy) <= maxWork) // the usual case needs no division
        return 0;
    // A parabolic orbit has no energy to compare with. In a galaxy, leapfrog's error in the core is a fraction of the
    // potential, and vanishes as the star leaves the core.
    const double scale =
        std::max(std::abs(start.energy), (options.isCollisionless ? 1 : 1e-3) * start.potentialMagnitude);
    error += (end.energy - start.energy) / scale;
    return std::abs(error) > maxWork / scale ? error - std::copysign(maxWork / scale, error) : 0;
}

} // namespace

void accumulateOrbitErrors(const StepEnds& bodies, const StepEnds& primaries, double dominantMass,
                           const SolverOptions& options, NBodyState& end)
{
    std::vector<double>& errors = end.orbitErrors;
    if (end.size() == 0 || options.gravity == 0)
        return;
    const double minPrimaryMass = minPrimaryMassRatio * std::ranges::min(end.masses);
    std::array<Primary, maxDominantCount> storage;
    std::size_t count = 0;
    for (std::size_t i = 0; i < primaries.end.size() && count < storage.size(); ++i) {
        const NBodyState& after = primaries.end;
        if (after.masses[i] <= dominantMass || after.masses[i] < minPrimaryMass)
            continue;
        const BodyState before = primaries.start.getBody(findStartIndex(primaries, i));
        const double maxAcceleration =
            std::max(computeL1Norm(before.acceleration), computeL1Norm(after.getAcceleration(i)));
        storage[count++] = {
            after.masses[i],
            before.position,
            before.velocity,
            after.getPosition(i),
            after.getVelocity(i),
            2 * (computeL1Norm(after.getVelocity(i) - before.velocity) + bodies.duration * maxAcceleration)};
        if (before.mass != after.masses[i]) // after a merger, orbital energy about this primary is not conserved
            storage[count - 1].maxVelocityChange = infinity;
    }
    if (count == 0)
        return;
    for (Primary& primary : std::span(storage).first(count > 1 ? count : 0))
        primary.tideScale = 1 / square(std::cbrt(primary.mass));

    auto deflectedIds = bodies.end.deflections | std::views::transform(&BodyState::id) | std::ranges::to<std::vector>();
    std::ranges::sort(deflectedIds);
    CancelScope::runInParallel(errors.size(), 4096, [&](std::size_t i) {
        if (!std::ranges::binary_search(deflectedIds, bodies.end.ids[i]))
            errors[i] = updateOrbitError(errors[i], bodies, i, std::span(storage).first(count), options);
    });
    for (const double error : errors) {
        if (std::abs(error) > end.maxOrbitError)
            end.maxOrbitError = std::abs(error);
    }
}

void accumulateOrbitErrors(const NBodyState& start, NBodyState& end, double duration, const SolverOptions& options)
{
    const StepEnds step{start, end, duration};
    if (!isCoveredByTotalEnergy(end))
        accumulateOrbitErrors(step, step, findDominantMassThreshold(end.masses), options, end);
}

std::optional<ModelCheck> checkOrbitErrors(const NBodyState& system, double tolerance)
{
    const auto [minMass, maxMass] = std::ranges::minmax(system.masses);
    if (isCoveredByTotalEnergy(system) || maxMass < minPrimaryMassRatio * minMass ||
        !(maxMass > findDominantMassThreshold(system.masses)))
        return std::nullopt;
    return ModelCheck{.id = "orbital_energy",
                      .title = Text::tr("No body’s orbital energy changes unless other bodies disturb it"),
                      .measured = system.maxOrbitError,
                      .tolerance = tolerance};
}

} // namespace impetus::gravity
