#pragma once

#include "balls/WorldParameters.h"

#include <map>
#include <optional>

namespace impetus::balls {

/// The events of one ball from which its measures are computed.
struct BallRecord {
    std::optional<double> firstLandingTime;
    std::optional<double> secondLandingTime; ///< Equals `firstLandingTime` if the ball does not rebound.
    BodyState landingState;                  ///< Immediately before the first landing.
    bool flightDeflected = false;            ///< An impact changed the vertical motion before the first landing.
    bool reboundDeflected = false;           ///< An impact changed it between the first and the second landing.

    /// The trajectory depends on time stepping . No further landing is recorded.
    bool approximate = false;

    int equilibriumCrossingCount = 0; ///< Sign changes of `computeRestoringForce`.
    double equilibriumHeight = 0;     ///< The y of the centre at the last recorded sign change.

    /// True after one crossing in each direction, which only a floating ball makes.
    bool hasOscillated() const { return equilibriumCrossingCount >= 2; }
    void markDeflected();
    void markApproximate();
};

using BallRecords = std::map<BodyId, BallRecord>; ///< By ball id.

/// The vertical force on `ball` without drag, attraction and contacts. Zero at the floating equilibrium.
double computeRestoringForce(const WorldParameters& world, const BodyState& ball);

void recordBallImpact(BodyId firstId, BodyId secondId, BallRecords& records);

/// `ball` is the state before the impact.
void recordWallImpact(const WorldParameters& world, const BodyState& ball, const Wall& wall, double time, bool rebounds,
                      BallRecords& records);

} // namespace impetus::balls
