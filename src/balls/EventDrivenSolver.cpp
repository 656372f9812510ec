#include "balls/EventDrivenSolver.h"

#include "model/Experiment.h"
#include "physics/Impact.h"

namespace impetus::balls {

namespace {

/// A gap below this many radii counts as a touch.
constexpr double touchTolerance = 4e-10;

} // namespace

EventDrivenSolver::EventDrivenSolver(const WorldParameters& world, SolverState solverState)
    : world_(world), walls_(world.getWalls()), statistics_(std::move(solverState.statistics)),
      currentTime_(solverState.time), predictions_(solverState.balls.size()), grid_(world.boxSize, solverState.balls),
      queue_(solverState.balls.size())
{
    particles_.reserve(solverState.balls.size());
    for (const BodyState& ball : solverState.balls)
        particles_.push_back({ball.position, ball.velocity, currentTime_, ball.radius, ball.mass, ball.id});
    for (int i = 0; i < std::ssize(particles_); ++i)
        predictEvents(i);
}

inline BodyState EventDrivenSolver::getBallAt(int index, double time) const
{
    const ParticleState& particle = particles_[index];
    const double elapsed = time - particle.time;
    const double fallSpeedGain = world_.gravity * elapsed;
    return {particle.id,
            particle.mass,
            particle.radius,
            particle.position + elapsed * Vec2{particle.velocity.x, particle.velocity.y - fallSpeedGain / 2},
            {particle.velocity.x, particle.velocity.y - fallSpeedGain},
            {0, -world_.gravity}};
}

SolverState EventDrivenSolver::getSolverStateAt(double time, bool) const
{
    SolverState solverState{time, {}, statistics_};
    solverState.balls.reserve(particles_.size());
    for (int i = 0; i < std::ssize(particles_); ++i)
        solverState.balls.push_back(getBallAt(i, time));
    return solverState;
}

void EventDrivenSolver::updateParticle(int index, Vec2 position, Vec2 velocity)
{
    ParticleState& particle = particles_[index];
    particle.position = position;
    particle.velocity = velocity;
    particle.time = currentTime_;
    ++particle.collisionCount;
}

void EventDrivenSolver::predictPairCollisions(int index, const BodyState& ball, std::span<int> neighbours)
{
    // Few neighbours are on a collision course. A branchless filter avoids the cost of branch mispredictions.
    std::size_t candidateCount = 0;
    std::size_t touchCount = 0;
    for (const int otherIndex : neighbours) {
        const BodyState partner = getBallAt(otherIndex, currentTime_);
        neighbours[candidateCount] = otherIndex;
        const double contactDistance = ball.radius + partner.radius;
        const TimeOfImpactQuery query(partner.position - ball.position, partner.velocity - ball.velocity,
                                      contactDistance);
        candidateCount += query.hasImpact() ? 1 : 0;
        touchCount += query.clearanceTerm < touchTolerance * square(contactDistance) && otherIndex != index ? 1 : 0;
    }
    touchCount_ += touchCount;
    PredictedEvents& prediction = predictions_[index];
    for (const int otherIndex : neighbours.first(candidateCount)) {
        const BodyState partner = getBallAt(otherIndex, currentTime_);
        const double contactDistance = ball.radius + partner.radius;
        const TimeOfImpactQuery query(partner.position - ball.position, partner.velocity - ball.velocity,
                                      contactDistance);
        const double time = currentTime_ + query.computeTime();
        if (time < prediction.collisionTime &&
            query.closingTerm > contactDistance * computeMinClosingSpeed(ball.velocity, partner.velocity)) {
            prediction.collisionTime = time;
            prediction.partnerIndex = otherIndex;
            prediction.partnerCollisionCount = particles_[otherIndex].collisionCount;
        }
    }
}

/// The first side of `bounds` that the centre of `ball` reaches. Sides are indexed as in `WorldParameters::getWalls`.
inline EventDrivenSolver::BoundaryEvent EventDrivenSolver::findBoundaryEvent(const Aabb& bounds,
                                                                             const BodyState& ball) const
{
    const std::array gaps{ball.position.y - bounds.y.low, ball.position.x - bounds.x.low,
                          bounds.x.high - ball.position.x, bounds.y.high - ball.position.y};
    const auto computeLinearExit = [&](int side, double speed) {
        return BoundaryEvent{speed != 0 ? std::max(0.0, gaps[side]) / std::abs(speed) : infinity, side};
    };
    const auto computeParabolicExit = [&](int side, double normalSign) {
        return BoundaryEvent{gaps[side] < infinity
                                 ? computeGapClosingTime(std::max(0.0, gaps[side]), normalSign * ball.velocity.y,
                                                         normalSign * world_.gravity)
                                 : infinity,
                             side};
    };
    const auto selectEarlier = [](const BoundaryEvent& a, const BoundaryEvent& b) {
        return std::array{a, b}[b.time < a.time ? 1 : 0];
    };
    const BoundaryEvent verticalEvent = world_.gravity == 0
                                            ? computeLinearExit(std::signbit(ball.velocity.y) ? 0 : 3, ball.velocity.y)
                                            : selectEarlier(computeParabolicExit(0, 1), computeParabolicExit(3, -1));
    const BoundaryEvent earliestEvent =
        selectEarlier(verticalEvent, computeLinearExit(std::signbit(ball.velocity.x) ? 1 : 2, ball.velocity.x));
    return {currentTime_ + earliestEvent.time, earliestEvent.side};
}

void EventDrivenSolver::predictEvents(int index)
{
    const BodyState ball = getBallAt(index, currentTime_);
    PredictedEvents& prediction = predictions_[index];
    prediction.collisionTime = infinity;
    prediction.wallEvent =
        findBoundaryEvent(Aabb{{0, world_.boxSize.x}, {0, world_.boxSize.y}}.getInflated(-ball.radius), ball);
    prediction.cellCrossing = findBoundaryEvent(grid_.getCellBounds(index), ball);
    predictPairCollisions(index, ball, grid_.findNeighbours(index, ball.radius));
    enqueueNextEvent(index);
}

/// Replaces the grid if the optimal cell width has changed because the balls have dispersed or clustered.
void EventDrivenSolver::adaptGrid()
{
    CellGrid newGrid(world_.boxSize, getSolverStateAt(currentTime_).balls);
    if (std::abs(std::log2(newGrid.getCellWidth() / grid_.getCellWidth())) < 0.7)
        return;
    grid_ = std::move(newGrid);
    for (int i = 0; i < std::ssize(particles_); ++i)
        predictEvents(i);
}

void EventDrivenSolver::enqueueNextEvent(int index)
{
    const PredictedEvents& prediction = predictions_[index];
    queue_.setTime(index,
                   std::min({prediction.collisionTime, prediction.wallEvent.time, prediction.cellCrossing.time}));
}

void EventDrivenSolver::handleCellCrossing(int index)
{
    PredictedEvents& prediction = predictions_[index];
    const Vec2 inwardNormal = walls_[prediction.cellCrossing.side].normal;
    const BodyState ball = getBallAt(index, currentTime_);
    predictPairCollisions(
        index, ball,
        grid_.moveBall(index, ball.radius, {-static_cast<int>(inwardNormal.x), -static_cast<int>(inwardNormal.y)}));
    prediction.cellCrossing = findBoundaryEvent(grid_.getCellBounds(index), ball);
    enqueueNextEvent(index);
}

/// Gives the balls their velocities after an impact, and predicts their events. If one of them touches a third object,
/// the impact is simultaneous with others; it is then undone, and the result is false.
template <std::size_t Count>
bool EventDrivenSolver::tryApplyImpact(const std::array<int, Count>& indices, const std::array<BodyState, Count>& balls,
                                       const std::array<Vec2, Count>& velocities)
{
    touchCount_ = 0;
    for (std::size_t i = 0; i < Count; ++i) {
        updateParticle(indices[i], balls[i].position, velocities[i]);
        for (const Wall& wall : walls_)
            touchCount_ += wall.computeGap(balls[i]) < touchTolerance * balls[i].radius ? 1 : 0;
    }
    for (const int index : indices)
        predictEvents(index);
    if (touchCount_ <= Count)
        return true;
    for (std::size_t i = 0; i < Count; ++i)
        updateParticle(indices[i], balls[i].position, balls[i].velocity);
    return false;
}

bool EventDrivenSolver::handlePairCollision(int index)
{
    const std::array indices{index, predictions_[index].partnerIndex};
    const std::array balls{getBallAt(indices[0], currentTime_), getBallAt(indices[1], currentTime_)};
    const auto& [first, second] = balls;
    const Vec2 normal = (second.position - first.position) / length(second.position - first.position);
    const auto [impulse, loss] =
        computeImpactResponse(second.velocity - first.velocity, normal, computeReducedMass(first.mass, second.mass),
                              world_.restitution, world_.friction);
    const std::array velocities{first.velocity - impulse / first.mass, second.velocity + impulse / second.mass};
    if (!tryApplyImpact(indices, balls, velocities))
        return false;

    statistics_.dissipated += loss;
    ++statistics_.ballImpactCount;
    statistics_.contacts.addEvent(
        {currentTime_, second.id, first.id, first.position + first.radius * normal, normal, dot(impulse, normal)});
    statistics_.recordMomentum({first.mass, second.mass}, {first.velocity, second.velocity}, velocities, normal);
    recordBallImpact(first.id, second.id, statistics_.records);
    bool isCollapsed = false;
    for (const int ballIndex : indices)
        isCollapsed |= predictions_[ballIndex].collapseDetector.recordCollision(
            world_, currentTime_, dot(first.velocity - second.velocity, normal), particles_[ballIndex].radius,
            particles_.size() > maxSmallSystemBallCount);
    return !isCollapsed;
}

/// A rebound of negligible height is left to the rigid-body engine, which ends it.
bool EventDrivenSolver::handleWallCollision(int index)
{
    const BodyState ball = getBallAt(index, currentTime_);
    const Wall& wall = walls_[predictions_[index].wallEvent.side];
    const double separationSpeed = -world_.wallRestitution * dot(ball.velocity, wall.normal);
    if (wall.isFloor() && world_.gravity > 0 && separationSpeed <= computeFallSpeed(minBounceHeight, world_.gravity))
        return false;
    const auto [impulse, loss] =
        computeImpactResponse(ball.velocity, wall.normal, ball.mass, world_.wallRestitution, world_.friction);
    const Vec2 tangent = perpendicular(wall.normal);
    if (!tryApplyImpact<1>(
            {index}, {ball},
            {separationSpeed * wall.normal + dot(ball.velocity + impulse / ball.mass, tangent) * tangent}))
        return false;

    statistics_.dissipated += loss;
    statistics_.wallImpulse += dot(impulse, wall.normal);
    ++statistics_.wallImpactCount;
    statistics_.contacts.addEvent({currentTime_, ball.id, std::nullopt, ball.position - ball.radius * wall.normal,
                                   wall.normal, dot(impulse, wall.normal)});
    recordWallImpact(world_, ball, wall, currentTime_, separationSpeed > 0, statistics_.records);
    return true;
}

/// A large system is bound by memory latency. Prefetches the balls with upcoming events, and then their partners.
inline void EventDrivenSolver::prefetchNextEvents(int index) const
{
    const auto prefetchParticle = [&](std::size_t ballIndex) {
        hwy::Prefetch(&particles_[ballIndex]);
        hwy::Prefetch(&predictions_[ballIndex]);
        queue_.prefetchEntry(ballIndex);
        grid_.prefetchBall(static_cast<int>(ballIndex));
    };
    prefetchParticle(queue_.getEarliestIndexInSubtree(index, 4));
    prefetchParticle(predictions_[queue_.getEarliestIndexInSubtree(index, 1)].partnerIndex);
}

bool EventDrivenSolver::step()
{
    currentTime_ = queue_.getEarliestTime();
    const auto index = static_cast<int>(queue_.getEarliestIndex());
    const PredictedEvents& prediction = predictions_[index];
    bool canContinue = true;
    if (prediction.wallEvent.time == currentTime_) {
        canContinue = handleWallCollision(index);
    } else if (prediction.cellCrossing.time == currentTime_) {
        handleCellCrossing(index);
    } else if (prediction.partnerCollisionCount == particles_[prediction.partnerIndex].collisionCount) {
        canContinue = handlePairCollision(index);
    } else {
        predictEvents(index);
    }
    prefetchNextEvents(index);
    if (++eventCountSinceGridCheck_ == 20 * particles_.size() && particles_.size() > maxSmallSystemBallCount) {
        eventCountSinceGridCheck_ = 0;
        adaptGrid();
    }
    return canContinue;
}

} // namespace impetus::balls
