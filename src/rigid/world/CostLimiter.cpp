#include "rigid/world/CostLimiter.h"

namespace impetus::rigid {

namespace {

/// About the time in which the fastest body moves by its size.
double computeTimeScale(const Scene& scene, std::span<const int> bodies, std::span<const Motion> motions)
{
    double timeScale = 1;
    for (const int index : bodies) {
        const Body& body = scene.bodies[index];
        timeScale = std::min({timeScale, body.size / body.computeMaxSpeed(motions[index].velocity),
                              std::sqrt(body.size / scene.environment.gravity)});
    }
    return timeScale;
}

} // namespace

bool CostLimiter::isLossless(const Scene& scene, const Island& cluster)
{
    const auto isBetweenMovableBodies = [&](const Contact& contact) {
        return !scene.bodies[contact.feature.getBodyA()].isFixed() &&
               !scene.bodies[contact.feature.getBodyB()].isFixed();
    };
    if (std::ranges::none_of(cluster.contacts, isBetweenMovableBodies) && !scene.environment.coefficients.isLossless())
        return false;
    return std::ranges::all_of(cluster.contacts,
                               [](const Contact& contact) { return contact.coefficients.isLossless(); });
}

double CostLimiter::computeDebt(std::span<const int> bodies, double time) const
{
    double debt = 0;
    for (const int body : bodies)
        debt = std::max(debt, accounts_[body].debt - accounts_[body].leakRate * (time - accounts_[body].time));
    return debt;
}

bool CostLimiter::chargeEvent(const Scene& scene, const Island& cluster, double time, double solverCost,
                              std::span<const Motion> motions)
{
    constexpr double singularityCost = 1e8; // so that few attempts precede time stepping
    const double cost = solverCost + 3000.0 * (1 + cluster.bodies.size() + cluster.contacts.size()) +
                        (scene.couplesBodies() ? 30 * square(cluster.bodies.size()) : 0) +
                        (cluster.isSingular ? singularityCost : 0);
    const double allowance = isLossless(scene, cluster) ? 20 : cluster.bodies.size() <= 6 ? 4 : 1;
    const double capacity = 1.5e8 * allowance;
    const double leakRate = 2e7 * allowance / computeTimeScale(scene, cluster.bodies, motions);
    const double debt = computeDebt(cluster.bodies, time) + cost;
    for (const int body : cluster.bodies)
        accounts_[body] = {debt > capacity ? 0.9 * capacity : debt, time, leakRate};
    return debt > capacity;
}

double CostLimiter::computeSteppingDuration(const Scene& scene, std::span<const int> bodies,
                                            std::span<const Motion> motions)
{
    return 5 * computeTimeScale(scene, bodies, motions);
}

} // namespace impetus::rigid
