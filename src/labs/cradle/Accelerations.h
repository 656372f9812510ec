#pragma once

#include "labs/cradle/ImpactSolver.h"

#include <set>

namespace impetus::cradle {

/// The pairs of rigid balls in sustained contact. The simulation separates such a pair by a series of small
/// impulses, so its gap alone does not distinguish a sustained contact from a slow approach.
class SustainedContacts {
public:
    /// Adds `impacts.penetratingPairs`, and removes the pairs that have since left contact.
    void update(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y, const ImpactResult& impacts,
                const ContactTolerances& tolerances);
    bool contains(std::size_t pairIndex) const { return pairIndices_.contains(pairIndex); }

private:
    std::set<std::size_t> pairIndices_;
};

/// Each ball's acceleration at `y`, from gravity, damping, its string and its contacts. In a sustained rigid contact,
/// the constraint force replaces the small impulses.
std::vector<Vec2> computeAccelerations(const PendulumSystem& pendulums, PendulumSystem::CoordinateView y,
                                       const SustainedContacts& sustainedContacts);

} // namespace impetus::cradle
