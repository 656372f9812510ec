#pragma once

#include "balls/CellGrid.h"
#include "balls/CollisionResponse.h"
#include "physics/EventQueue.h"

namespace impetus::balls {

/// Event-driven dynamics of any number of balls in free flight, without a time step. All balls have the same
/// acceleration, so their relative motion is linear. A step ends at the next event of any ball.
class EventDrivenSolver {
public:
    EventDrivenSolver(const WorldParameters& world, SolverState solverState);

    double getStepEndTime() const { return queue_.getEarliestTime(); }
    bool isCollisionAtStepEnd() const { return true; }
    /// Returns false at a lasting contact or at simultaneous impacts, which this solver cannot simulate.
    bool step();
    SolverState getSolverStateAt(double time, bool includesContactForces = false) const;
    const RunStatistics& getStatistics() const { return statistics_; }

private:
    /// The data that collision prediction reads, packed into one cache line.
    struct alignas(64) ParticleState {
        Vec2 position;
        Vec2 velocity;
        double time = 0; ///< The time at which `position` and `velocity` apply.
        double radius = 0;
        double mass = 0;
        BodyId id{};
        std::uint32_t collisionCount = 0;
    };

    struct BoundaryEvent {
        double time = infinity;
        int side = 0;
    };

    /// One ball's next event of each kind.
    struct alignas(64) PredictedEvents {
        double collisionTime = infinity;
        int partnerIndex = 0;
        std::uint32_t partnerCollisionCount = 0; ///< The prediction is stale if the partner's count differs.
        BoundaryEvent wallEvent;
        BoundaryEvent cellCrossing;
        CollapseDetector collapseDetector;
    };

    BodyState getBallAt(int index, double time) const;
    void updateParticle(int index, Vec2 position, Vec2 velocity);
    template <std::size_t Count>
    bool tryApplyImpact(const std::array<int, Count>& indices, const std::array<BodyState, Count>& balls,
                        const std::array<Vec2, Count>& velocities);
    void predictEvents(int index);
    void predictPairCollisions(int index, const BodyState& ball, std::span<int> neighbours);
    BoundaryEvent findBoundaryEvent(const Aabb& bounds, const BodyState& ball) const;
    void adaptGrid();
    void prefetchNextEvents(int index) const;
    void enqueueNextEvent(int index);
    void handleCellCrossing(int index);
    bool handlePairCollision(int index);
    bool handleWallCollision(int index);

    WorldParameters world_;
    std::array<Wall, 4> walls_;
    RunStatistics statistics_;
    double currentTime_;
    std::vector<ParticleState> particles_;
    std::vector<PredictedEvents> predictions_;
    CellGrid grid_;
    EventQueue queue_;
    std::size_t touchCount_ = 0; ///< Of the walls and neighbours that were seen since the last impact began.
    std::size_t eventCountSinceGridCheck_ = 0;
};

} // namespace impetus::balls
