#pragma once

#include "model/Snapshot.h"
#include "physics/Kepler.h"

namespace impetus::gravity {

/// Returns the body with the strongest tide on `body` among those at least as massive, or among the others if there are
/// none. Null if no other body has a mass.
const BodyState* findPrimaryBody(const BodyState& body, const std::vector<BodyState>& bodies);

KeplerOrbit computeKeplerOrbit(const BodyState& body, const BodyState& primary, double gravity);

/// The bodies within this fraction of an orbit's radius count as inside it.
inline constexpr double enclosedFraction = 0.75;

/// The distance from the primary within which other bodies, such as a second star, stay inside the body's whole orbit.
double computeEnclosedRadius(const BodyState& body, const BodyState& primary, const std::vector<BodyState>& bodies,
                             double gravity);

/// Whether `other` has a mass and is within `radius` of the primary.
bool isCompanion(const BodyState& other, const BodyState& primary, double radius);

/// The primary and its companions, as one body at their centre of mass. It has the primary's id.
BodyState computeBarycentre(const BodyState& primary, const std::vector<BodyState>& bodies, double radius);

/// Returns the barycentre of all bodies that stay inside the orbit of `body`.
BodyState computeOrbitFocus(const BodyState& body, const BodyState& primary, const std::vector<BodyState>& bodies,
                            double gravity);

/// The pair of bodies that the measures and the distance chart refer to.
struct OrbitSelection {
    const BodyState& subject; ///< The first selected body, or body 1 by default, as body 0 is usually a sun.
    const BodyState& partner; ///< The second selected body, or `primary` by default.
    const BodyState& primary; ///< The primary of `subject`.
};

std::optional<OrbitSelection> findOrbitSelection(const Experiment& experiment, const State& state);

} // namespace impetus::gravity
