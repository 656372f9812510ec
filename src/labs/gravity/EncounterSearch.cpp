#include "labs/gravity/EncounterSearch.h"

#include "physics/AabbTree.h"
#include "physics/Cancellation.h"

namespace impetus::gravity {

namespace {

/// The error that one pair may cause in one step, as a fraction of its relative speed. It is an upper bound: on a
/// circular orbit it allows about 110 steps per revolution, and the true error is far smaller.
constexpr double maxPairError = 2e-6;

/// Bodies count as touching within this multiple of the sum of their radii.
constexpr double contactMargin = 1.001;

/// A sufficient condition that needs no square root: the pair keeps half its distance, and is weak even there.
bool isPairNegligible(const KinematicState& pair, double gravitationalParameter, double minDistance, double duration)
{
    const double squaredDistance = squaredLength(pair.position);
    const double maxDisplacement =
        duration * (computeL1Norm(pair.velocity) + duration * computeL1Norm(pair.acceleration));
    return squaredDistance > 4 * square(std::max(maxDisplacement, minDistance)) &&
           square(8 / maxPairError * gravitationalParameter * square(duration)) <
               squaredDistance * square(squaredDistance);
}

bool isPairUnresolved(const NBodyState& system, std::size_t i, std::size_t j, double duration,
                      const EncounterCriteria& criteria)
{
    const SolverOptions& options = criteria.options;
    const KinematicState pair = system.getRelativeState(i, j);
    const double gravitationalParameter = options.gravity * (system.masses[i] + system.masses[j]);
    const double contactDistance = contactMargin * (system.radii[i] + system.radii[j]);
    if (isPairNegligible(pair, gravitationalParameter, std::max(contactDistance, criteria.singularDistance), duration))
        return false;

    const double squaredSpeed = squaredLength(pair.velocity);
    const double closingTerm = -dot(pair.position, pair.velocity);
    const double closestTime = closingTerm > 0 ? std::min(duration, closingTerm / squaredSpeed) : 0;
    const double velocityChange = duration * computeL1Norm(pair.acceleration);
    const double distance = length(pair.position);
    // The deviation is capped: a body that exceeds the cap is near a massive body, as are the bodies it can encounter.
    const double maxDeviation =
        std::min(velocityChange * duration / 2, 0.01 * (distance + duration * std::sqrt(squaredSpeed)));
    const double minDistance = std::max(0.0, length(pair.position + closestTime * pair.velocity) - maxDeviation);

    if (options.collisions != Collisions::None && minDistance <= contactDistance &&
        (options.collisions == Collisions::Merge || closingTerm >= -velocityChange * distance))
        return true;
    const double squaredDistance = square(minDistance) + square(options.softening);
    const bool isHeadOn = square(cross(pair.position, pair.velocity)) <= 0.01 * gravitationalParameter * distance;
    if (squaredDistance <= (isHeadOn ? square(criteria.singularDistance) : 0))
        return true;

    // Near the periapsis of an eccentric orbit, the energy is a small difference of large terms and needs more
    // precision.
    const double energyFraction =
        gravitationalParameter > 0 ? std::abs(squaredSpeed * distance / gravitationalParameter - 2) : 1;
    const double maxError = maxPairError * std::clamp(energyFraction, 1e-4, 1.0);

    // The step covers the angle x of the encounter, and changes the velocity by the fraction y²/x. The relative error
    // of that change is x⁴, or 1 if x > 1.
    const double squaredStep = square(duration) / squaredDistance;
    const double y2 = gravitationalParameter * squaredStep / std::sqrt(squaredDistance);
    const double x2 = squaredSpeed * squaredStep + y2;
    return x2 > 1 ? square(y2) > square(maxError) * x2 : square(y2 * x2) * x2 > square(maxError);
}

/// For each body, a box that overlaps those of all bodies with which it can form an unresolved pair.
std::vector<Aabb> computeEncounterBoxes(const NBodyState& system, double duration, const EncounterCriteria& criteria)
{
    Vec2 meanVelocity;
    for (std::size_t i = 0; i < system.size(); ++i)
        meanVelocity += system.getVelocity(i) / static_cast<double>(system.size());
    const double collisionMargin = criteria.options.collisions == Collisions::None ? 0 : contactMargin;

    std::vector<Aabb> boxes(system.size());
    for (std::size_t i = 0; i < system.size(); ++i) {
        // The error is at most y², and ∛(m₁ + m₂) is at most ∛m₁ + ∛m₂.
        const double range = std::cbrt(criteria.options.gravity * system.masses[i] * square(duration) / maxPairError);
        boxes[i] = Aabb::createFromPoint(system.getPosition(i));
        boxes[i].expandToInclude(system.getPosition(i) + duration * (system.getVelocity(i) - meanVelocity));
        boxes[i] =
            boxes[i].getInflated(std::max({range, collisionMargin * system.radii[i], criteria.singularDistance}) +
                                 computeL1Norm(system.getAcceleration(i)) * square(duration) / 2);
    }
    return boxes;
}

} // namespace

std::vector<std::uint8_t> findFastBodies(const NBodyState& system, double duration, const EncounterCriteria& criteria)
{
    std::vector<std::size_t> dominant;
    std::vector<std::size_t> light;
    std::vector<std::size_t> massless;
    for (std::size_t i = 0; i < system.size(); ++i)
        (system.masses[i] > criteria.dominantMass ? dominant : system.masses[i] > 0 ? light : massless).push_back(i);

    // Test particles have a tree of their own, so that they are never tested against each other.
    const std::vector<Aabb> boxes =
        light.empty() ? std::vector<Aabb>() : computeEncounterBoxes(system, duration, criteria);
    const auto buildTree = [&](const std::vector<std::size_t>& indices) {
        std::vector<Aabb> selected(boxes.empty() ? 0 : indices.size());
        std::ranges::transform(std::span(indices).first(selected.size()), selected.begin(),
                               [&](std::size_t i) { return boxes[i]; });
        return AabbTree(selected);
    };
    const AabbTree lightTree = buildTree(light);
    const AabbTree masslessTree = buildTree(massless);

    std::vector<std::uint8_t> isFast(system.size());
    CancelScope::runInParallel(system.size(), 1024, [&](std::size_t i) {
        CancelScope::throwIfCancelled();
        const auto isUnresolved = [&](std::size_t j) {
            return j != i && isPairUnresolved(system, i, j, duration, criteria);
        };
        const auto searchTree = [&](const AabbTree& tree, const std::vector<std::size_t>& indices) {
            return !boxes.empty() &&
                   tree.hasMatchingOverlap(boxes[i], [&](std::size_t k) { return isUnresolved(indices[k]); });
        };
        isFast[i] = system.masses[i] > criteria.dominantMass || std::ranges::any_of(dominant, isUnresolved) ||
                    searchTree(lightTree, light) || (system.masses[i] > 0 && searchTree(masslessTree, massless));
    });
    return isFast;
}

} // namespace impetus::gravity
