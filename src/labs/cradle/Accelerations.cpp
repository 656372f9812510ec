#include "labs/cradle/Accelerations.h"

#include "labs/cradle/ContactConstraints.h"

namespace impetus::cradle {

namespace {

/// Whether the normal speed is within the range that the separating impulses of a sustained contact produce.
bool isNormalSpeedNegligible(const PendulumSystem& pendulums, const PendulumSystem::BallPair& pair, double closingSpeed,
                             const ContactTolerances& tolerances)
{
    return std::abs(closingSpeed) <=
           3 * tolerances.getSeparationSpeed(ContactTolerances::getMaxPenetration(pendulums.getGeometry(), pair));
}

/// The rigid contacts that can transmit a force. Each `requiredChange` is the closing acceleration without such forces.
std::vector<ContactConstraint> findContacts(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                            const SustainedContacts& sustainedContacts,
                                            const std::vector<Vec2>& accelerations, const ContactTolerances& tolerances)
{
    const std::vector<PendulumSystem::BallState> balls = pendulums.getBallStates(y);
    std::vector<ContactConstraint> contacts;
    for (const PendulumSystem::BallPair& pair : pendulums.getPairs()) {
        if (pair.hertzContact)
            break;
        const PendulumSystem::ContactGeometry contact = pendulums.computeContactGeometry(pair, balls);
        const bool inContact =
            contact.gap <= tolerances.getGapTolerance() || sustainedContacts.contains(pendulums.getPairIndex(pair));
        if (!inContact || !isNormalSpeedNegligible(pendulums, pair, contact.closingSpeed, tolerances))
            continue;
        const double slidingSpeed = cross(contact.normal, balls[pair.second].velocity - balls[pair.first].velocity);
        contacts.push_back(
            {&pair, contact.normal,
             dot(accelerations[pair.first] - accelerations[pair.second], contact.normal) -
                 square(slidingSpeed) / pendulums.getGeometry().getContactDistance(pair.first, pair.second)});
    }
    return contacts;
}

/// The accelerations due to non-negative contact forces that leave no closing acceleration above `tolerance`.
/// This linear complementarity problem is solved by Murty's least-index pivoting.
std::vector<Vec2> solveContactAccelerations(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                            const std::vector<ContactConstraint>& contacts, double tolerance)
{
    std::vector<bool> isActive(contacts.size());
    std::vector<Vec2> accelerations;
    const std::size_t maxPivotCount = 1 + square(contacts.size() + 1); // redundant contacts can cycle
    for (std::size_t pivotCount = 0; pivotCount < maxPivotCount; ++pivotCount) {
        std::vector<ContactConstraint> activeContacts;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            if (isActive[i])
                activeContacts.push_back(contacts[i]);
        }
        const std::vector<double> forces = solveConstraints(pendulums, y, activeContacts);
        accelerations.assign(pendulums.size(), {});
        for (std::size_t i = 0; i < forces.size(); ++i) {
            const auto& [pair, normal, requiredChange] = activeContacts[i];
            accelerations[pair->first] -= pendulums.computeVelocityChange(y, pair->first, forces[i] * normal);
            accelerations[pair->second] += pendulums.computeVelocityChange(y, pair->second, forces[i] * normal);
        }

        std::size_t violatedIndex = 0;
        for (auto force = forces.begin(); violatedIndex < contacts.size(); ++violatedIndex) {
            const auto& [pair, normal, requiredChange] = contacts[violatedIndex];
            const double change = dot(accelerations[pair->second] - accelerations[pair->first], normal);
            if (isActive[violatedIndex] ? *force++ < 0 : requiredChange - change > tolerance)
                break;
        }
        if (violatedIndex == contacts.size())
            break;
        isActive[violatedIndex].flip();
    }
    return accelerations;
}

} // namespace

void SustainedContacts::update(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                               const ImpactResult& impacts, const ContactTolerances& tolerances)
{
    pairIndices_.insert_range(impacts.penetratingPairs);
    if (pairIndices_.empty())
        return;
    const std::vector<PendulumSystem::BallState> balls = pendulums.getBallStates(y);
    std::erase_if(pairIndices_, [&](std::size_t pairIndex) {
        const PendulumSystem::BallPair& pair = pendulums.getPairs()[pairIndex];
        return !isNormalSpeedNegligible(pendulums, pair, pendulums.computeContactGeometry(pair, balls).closingSpeed,
                                        tolerances);
    });
}

std::vector<Vec2> computeAccelerations(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                       const SustainedContacts& sustainedContacts)
{
    std::vector<Vec2> accelerations = pendulums.computeUnconstrainedAccelerations(y);
    const ContactTolerances tolerances(pendulums, y);
    const std::vector<ContactConstraint> contacts =
        findContacts(pendulums, y, sustainedContacts, accelerations, tolerances);
    const std::vector<Vec2> contactAccelerations =
        solveContactAccelerations(pendulums, y, contacts, 1e-12 * tolerances.accelerationScale);
    std::ranges::transform(accelerations, contactAccelerations, accelerations.begin(), std::plus());
    return accelerations;
}

} // namespace impetus::cradle
