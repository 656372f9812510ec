#include "labs/cradle/ImpactSolver.h"

#include "labs/cradle/ContactConstraints.h"
#include "model/Error.h"

namespace impetus::cradle {

namespace {

struct ImpactContact {
    const PendulumSystem::BallPair* pair = nullptr;
    Vec2 normal;
    double minSeparationSpeed = 0;
    double closingSpeed = 0;
    double separationSpeed = 0; ///< The target after the impulse.
    int lastClosingIteration = -1000;
};

void applyImpulses(const PendulumSystem& pendulums, PendulumSystem::Coordinates& y,
                   const std::vector<ImpactContact*>& contacts, double time, ImpactResult& impacts)
{
    std::vector<ContactConstraint> constraints;
    constraints.reserve(contacts.size());
    for (const ImpactContact* contact : contacts)
        constraints.push_back({contact->pair, contact->normal, contact->closingSpeed + contact->separationSpeed});
    const std::vector<double> impulses = solveConstraints(pendulums, y, constraints);
    std::vector<Vec2> netImpulses(pendulums.size());
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        const ImpactContact& contact = *contacts[i];
        netImpulses[contact.pair->first] -= impulses[i] * contact.normal;
        netImpulses[contact.pair->second] += impulses[i] * contact.normal;
        PendulumSystem::getDissipatedEnergy(y) += impulses[i] * (contact.closingSpeed - contact.separationSpeed) / 2;
        if (contact.closingSpeed > 2 * contact.minSeparationSpeed)
            impacts.contacts.addEvent(pendulums.createContactEvent(*contact.pair, y, time, impulses[i]));
        impacts.maxImpulse = std::max(impacts.maxImpulse, impulses[i]);
    }
    for (std::size_t ballIndex = 0; ballIndex < netImpulses.size(); ++ballIndex) {
        if (netImpulses[ballIndex] != Vec2{})
            pendulums.applyImpulse(y, ballIndex, netImpulses[ballIndex]);
    }
}

} // namespace

ContactTolerances::ContactTolerances(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y)
{
    const double stringLength = pendulums.getGeometry().getStringLength();
    const double angularFrequency = std::sqrt(pendulums.getGravity() / stringLength);
    double maxSquaredSpeed = 0;
    for (std::size_t i = 0; i < pendulums.size(); ++i)
        maxSquaredSpeed =
            std::max(maxSquaredSpeed, squaredLength(pendulums.getBallState(y, i).velocity) +
                                          square(angularFrequency * stringLength * pendulums.getAngle(y, i)));
    speedScale = std::sqrt(maxSquaredSpeed);
    distanceScale = speedScale < angularFrequency * stringLength ? speedScale / angularFrequency : stringLength;
    accelerationScale = pendulums.getGravity() + square(speedScale) / stringLength;
}

ImpactResult resolveImpacts(const PendulumSystem& pendulums, PendulumSystem::Coordinates& y, double time,
                            double restitution, const ContactTolerances& tolerances)
{
    std::vector<PendulumSystem::BallState> balls = pendulums.getBallStates(y);
    std::vector<ImpactContact> contacts;
    ImpactResult impacts;
    for (const PendulumSystem::BallPair& pair : pendulums.getPairs()) {
        const PendulumSystem::ContactGeometry contactGeometry = pendulums.computeContactGeometry(pair, balls);
        const double maxPenetration = ContactTolerances::getMaxPenetration(pendulums.getGeometry(), pair);
        if (contactGeometry.gap > tolerances.getGapTolerance())
            continue;
        const bool isPenetrating = contactGeometry.gap < -maxPenetration / 2;
        contacts.push_back(
            {&pair, contactGeometry.normal, isPenetrating ? tolerances.getSeparationSpeed(maxPenetration) : 0});
        if (isPenetrating)
            impacts.penetratingPairs.push_back(pendulums.getPairIndex(pair));
    }

    // Each iteration propagates the impact by one ball, and solves all closing contacts simultaneously.
    // An inelastic sequence may not terminate; in its limit, the balls that still collide have a common velocity.
    constexpr int iterationsBeforeCollapse = 5000;
    for (int iteration = 1;; ++iteration) {
        const bool collapsed = restitution < 1 && iteration % iterationsBeforeCollapse == 0;
        std::vector<ImpactContact*> closingContacts;
        for (ImpactContact& contact : contacts) {
            contact.closingSpeed =
                dot(balls[contact.pair->first].velocity - balls[contact.pair->second].velocity, contact.normal);
            contact.separationSpeed =
                std::max(collapsed ? 0 : restitution * contact.closingSpeed, contact.minSeparationSpeed);
            contact.lastClosingIteration =
                contact.closingSpeed > tolerances.getSpeedTolerance() ? iteration : contact.lastClosingIteration;
            if (contact.lastClosingIteration >= iteration - (collapsed ? 100 : 0))
                closingContacts.push_back(&contact);
        }
        if (closingContacts.empty())
            return impacts;
        if (iteration > 100 * iterationsBeforeCollapse)
            throw RunError(
                Text::tr("The impact solver did not converge in %1 iterations at restitution %2: the strings "
                         "prevent the balls from separating.")
                    .withArguments(100 * iterationsBeforeCollapse, restitution));
        applyImpulses(pendulums, y, closingContacts, time, impacts);
        balls = pendulums.getBallStates(y);
    }
}

} // namespace impetus::cradle
