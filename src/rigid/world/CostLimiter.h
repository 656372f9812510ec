#pragma once

#include "rigid/exact/Island.h"

namespace impetus::rigid {

/// Decides when a cluster is too large or too costly for exact integration. It looks only at the cluster and its own
/// history, so a distant body changes nothing, and it counts work, not time, so every PC decides alike.
class CostLimiter {
public:
    /// With a lasting contact between its bodies, a neighbourhood of more than this is stepped.
    static constexpr std::size_t maxNeighbourhoodSize = 300;
    /// The number of contact points above which a cluster that loses energy is stepped.
    static constexpr std::size_t maxContactCount = 400;
    /// A stepped component with more loaded pairs than this would soon be too costly again.
    static constexpr std::size_t maxReleasedPairCount = 25;
    /// Time stepping would take energy from a lossless cluster, so that stays exact for longer.
    static constexpr std::size_t maxLosslessContactCount = 3000;

    explicit CostLimiter(std::size_t bodyCount) : accounts_(bodyCount) {}

    static bool isLossless(const Scene& scene, const Island& cluster);

    /// Adds the cost of an event, in about nanoseconds, to a leaky bucket that the bodies share. Returns whether it
    /// overflows.
    bool chargeEvent(const Scene& scene, const Island& cluster, double time, double solverCost,
                     std::span<const Motion> motions);
    /// Whether the bucket holds more than a few bounces would put in.
    bool isBusy(std::span<const int> bodies, double time) const { return computeDebt(bodies, time) > 1e7; }
    /// The time for which a cluster whose bucket overflowed should be stepped.
    static double computeSteppingDuration(const Scene& scene, std::span<const int> bodies,
                                          std::span<const Motion> motions);

private:
    struct Account {
        double debt = 0;
        double time = 0;
        double leakRate = 0;
    };

    double computeDebt(std::span<const int> bodies, double time) const;

    std::vector<Account> accounts_;
};

} // namespace impetus::rigid
