#pragma once

#include "balls/BallRecord.h"
#include "model/ContactLog.h"

namespace impetus::balls {

/// Above this count, the event-driven solver adapts its grid, and gives up on dense clusters sooner.
inline constexpr std::size_t maxSmallSystemBallCount = 50;

/// Energies, counts and impulses accumulated during a run.
struct RunStatistics {
    double dissipated = 0;
    double work = 0;
    ContactLog contacts; ///< Of the whole run, unlike the two counts, which restart at a timed edit.
    std::uint64_t ballImpactCount = 0;
    std::uint64_t wallImpactCount = 0;
    double wallImpulse = 0;        ///< Of the impacts, and of the lasting contacts.
    bool usedTimeStepping = false; ///< Whether any island was advanced by time stepping, which is approximate.

    // Momentum along the contact normal, in the latest collision or in the first that violated conservation.
    double momentumBefore = 0;
    double momentumAfter = 0;
    std::optional<double> momentumTolerance; ///< Empty before the first collision of two balls alone.

    BallRecords records; ///< Empty above `maxDetailedBodyCount` balls.

    void recordMomentum(std::array<double, 2> masses, const std::array<Vec2, 2>& before,
                        const std::array<Vec2, 2>& after, Vec2 normal);
};

/// The balls at `time`, and the statistics accumulated until then.
struct SolverState {
    double time = 0;
    std::vector<BodyState> balls;
    RunStatistics statistics;
    std::vector<Vec2> contactForces; ///< By ball index. Empty if they are all 0, or were not asked for.
};

/// For velocities `first` and `second`, a closing speed below this threshold is rounding error.
inline double computeMinClosingSpeed(Vec2 first, Vec2 second)
{
    return 1e-14 * (std::abs(first.x) + std::abs(first.y) + std::abs(second.x) + std::abs(second.y));
}

/// The outcome of an instantaneous impact with restitution and Coulomb friction.
struct ImpactResponse {
    Vec2 impulse; ///< On the ball that the normal points to.
    double loss = 0;
};

/// `velocity` is relative, and `mass` is the reduced mass.
ImpactResponse computeImpactResponse(Vec2 velocity, Vec2 normal, double mass, double restitution, double friction);

/// Detects inelastic collapse: many consecutive collisions with a very short free path.
class CollapseDetector {
public:
    /// Returns whether the count of consecutive short free paths exceeds its limit.
    bool recordCollision(const WorldParameters& world, double time, double closingSpeed, double radius,
                         bool isLargeSystem);

private:
    double lastCollisionTime_ = -infinity;
    int shortPathCount_ = 0;
};

} // namespace impetus::balls
