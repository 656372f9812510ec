#include "labs/gravity/OrbitSelection.h"

namespace impetus::gravity {

const BodyState* findPrimaryBody(const BodyState& body, const std::vector<BodyState>& bodies)
{
    // In a galaxy, the nearest star has the strongest tide, and is no primary.
    const double minPrimaryMass = (bodies.size() > maxDetailedBodyCount ? 100 : 1) * body.mass;
    const BodyState* primary = nullptr;
    std::pair<bool, double> bestRank{false, -1};
    for (const BodyState& other : bodies) {
        const double squaredDistance = squaredLength(other.position - body.position);
        const std::pair rank{other.mass >= minPrimaryMass, square(other.mass / squaredDistance) / squaredDistance};
        if (other.id != body.id && other.mass > 0 && rank > bestRank) {
            bestRank = rank;
            primary = &other;
        }
    }
    return primary;
}

KeplerOrbit computeKeplerOrbit(const BodyState& body, const BodyState& primary, double gravity)
{
    return {body.position - primary.position, body.velocity - primary.velocity, gravity * (body.mass + primary.mass)};
}

bool isCompanion(const BodyState& other, const BodyState& primary, double radius)
{
    return other.id != primary.id && other.mass > 0 &&
           squaredLength(other.position - primary.position) < square(radius);
}

BodyState computeBarycentre(const BodyState& primary, const std::vector<BodyState>& bodies, double radius)
{
    BodyState barycentre = primary;
    for (const BodyState& other : bodies) {
        if (!isCompanion(other, primary, radius))
            continue;
        barycentre.mass += other.mass;
        barycentre.position += other.mass / barycentre.mass * (other.position - barycentre.position);
        barycentre.velocity += other.mass / barycentre.mass * (other.velocity - barycentre.velocity);
    }
    return barycentre;
}

double computeEnclosedRadius(const BodyState& body, const BodyState& primary, const std::vector<BodyState>& bodies,
                             double gravity)
{
    // Use the periapsis: a comet that is currently outside the planets' orbits may later pass inside them.
    const double radius = enclosedFraction * length(body.position - primary.position);
    const double periapsis =
        computeKeplerOrbit(body, computeBarycentre(primary, bodies, radius), gravity).getPeriapsis();
    return std::min(radius, enclosedFraction * periapsis);
}

BodyState computeOrbitFocus(const BodyState& body, const BodyState& primary, const std::vector<BodyState>& bodies,
                            double gravity)
{
    return computeBarycentre(primary, bodies, computeEnclosedRadius(body, primary, bodies, gravity));
}

std::optional<OrbitSelection> findOrbitSelection(const Experiment& experiment, const State& state)
{
    const std::vector<BodyId>& selectedIds = experiment.selectedBodyIds;
    const BodyState* subject = state.findBody(selectedIds.empty() ? experiment.getBodyId(1) : selectedIds[0]);
    if (!subject)
        return std::nullopt;
    const BodyState* primary = findPrimaryBody(*subject, state.bodies);
    const BodyState* partner = selectedIds.size() > 1 ? state.findBody(selectedIds[1]) : primary;
    return partner && primary ? std::optional(OrbitSelection{*subject, *partner, *primary}) : std::nullopt;
}

} // namespace impetus::gravity
