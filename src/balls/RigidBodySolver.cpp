#include "balls/RigidBodySolver.h"

#include "physics/Impact.h"
#include "physics/RootFinding.h"
#include "rigid/world/StateBuilder.h"

namespace impetus::balls {

namespace {

class BallForceField : public rigid::ForceField {
public:
    BallForceField(const WorldParameters& world, std::vector<BodyState> balls) : world_(world), balls_(std::move(balls))
    {
    }

    void computeForces(std::span<const int> bodies, std::span<const rigid::Motion> motions,
                       std::span<Force> forces) const override
    {
        std::vector<BodyState> attractingBalls;
        for (const auto [index, force] : std::views::zip(bodies, forces)) {
            BodyState ball = balls_[index];
            ball.position = motions[index].position;
            const Forces parts = world_.computeForces(ball);
            force = {parts.weight + parts.buoyancy + Vec2{0, getUniformGravity(world_) * ball.mass}, parts.wind,
                     parts.dragFactor};
            if (couplesBodies())
                attractingBalls.push_back(ball);
        }
        std::vector<Vec2> attractions;
        world_.computeAttraction(attractingBalls, attractions);
        for (const auto [force, attraction] : std::views::zip(forces, attractions))
            force.conservative += attraction;
    }

    bool couplesBodies() const override { return world_.attraction > 0; }

    /// That of a light ball that floats.
    double getMaxFrequency(int body) const override
    {
        if (!world_.hasBuoyancy || world_.waterLevel == 0)
            return 0;
        const double draught =
            std::sqrt(balls_[body].mass / (world_.waterDensity * std::numbers::pi * balls_[body].radius));
        return std::sqrt(2 * world_.gravity / draught);
    }

    /// The part of the weight that the engine applies itself.
    static double getUniformGravity(const WorldParameters& world) { return world.hasWeight ? world.gravity : 0; }

private:
    WorldParameters world_;
    std::vector<BodyState> balls_;
};

std::shared_ptr<const rigid::Scene> compileScene(const WorldParameters& world, const SolverState& solverState)
{
    rigid::Environment environment{.gravity = BallForceField::getUniformGravity(world),
                                   .coefficients = {world.friction, world.friction, world.restitution},
                                   .allowsRotation = false};
    for (const Wall& wall : world.getWalls())
        environment.boundaries.push_back(
            {wall.normal, wall.offset, {world.friction, world.friction, world.wallRestitution}});
    if (!world.isBallistic())
        environment.field = std::make_shared<BallForceField>(world, solverState.balls);
    return std::make_shared<const rigid::Scene>(std::move(environment), createBodyDefinitions(solverState.balls),
                                                std::span<const LinkDefinition>(), solverState.time);
}

} // namespace

RigidBodySolver::RigidBodySolver(const WorldParameters& world, SolverState solverState)
    : world_(world), statistics_(std::move(solverState.statistics)), engine_(compileScene(world, solverState)),
      stepStartTime_(solverState.time)
{
}

BodyState RigidBodySolver::getBallAt(int index, double time) const
{
    BodyState ball = engine_.getScene().bodies[index].initialState;
    const rigid::Motion motion = engine_.getMotionAt(index, time);
    ball.position = motion.position;
    ball.velocity = motion.velocity.linear;
    return ball;
}

SolverState RigidBodySolver::getSolverStateAt(double time, bool includesContactForces) const
{
    const rigid::Scene& scene = engine_.getScene();
    const rigid::Sample sample = engine_.computeSample(time, includesContactForces);
    SolverState solverState{time, rigid::createBodyStates(scene, sample), statistics_};
    RunStatistics& statistics = solverState.statistics;
    statistics.dissipated += sample.totals.energy.dissipated;
    statistics.work += sample.totals.energy.work;
    statistics.wallImpulse += sample.totals.boundaryImpulse;
    statistics.contacts.addEvents(engine_.getContactLog());
    recordEquilibriumCrossings(time, statistics.records);
    solverState.contactForces.resize(includesContactForces ? scene.bodies.size() : 0);
    for (const rigid::PointForce& force : sample.pointForces) {
        solverState.contactForces[force.bodyA] += rotate(force.load, force.normal);
        solverState.contactForces[force.bodyB] -= rotate(force.load, force.normal);
    }
    return solverState;
}

void RigidBodySolver::recordEquilibriumCrossings(double endTime, BallRecords& records) const
{
    if (!world_.hasBuoyancy || world_.waterLevel == 0 || world_.attraction > 0)
        return;
    for (const auto& [index, record] : std::views::zip(std::views::iota(0), records | std::views::values)) {
        const auto getForce = [&](double time) { return computeRestoringForce(world_, getBallAt(index, time)); };
        const double sign = getForce(stepStartTime_) > 0 ? 1 : -1;
        if (engine_.touchesMovableBody(index)) { // a load shifts the equilibrium
            record.equilibriumCrossingCount = 0;
        } else if (!record.hasOscillated() && sign * getForce(endTime) < 0) {
            ++record.equilibriumCrossingCount;
            record.equilibriumHeight =
                getBallAt(index,
                          findSignChange({stepStartTime_, endTime}, [&](double time) { return sign * getForce(time); }))
                    .position.y;
        }
    }
}

void RigidBodySolver::recordImpacts()
{
    const rigid::Scene& scene = engine_.getScene();
    for (const rigid::Impact& impact : engine_.getImpacts()) {
        const bool hitsWall = scene.isBoundary(impact.bodyB);
        ++(hitsWall ? statistics_.wallImpactCount : statistics_.ballImpactCount);
        if (impact.isIsolated && !hitsWall)
            statistics_.recordMomentum(
                {scene.bodies[impact.bodyA].initialState.mass, scene.bodies[impact.bodyB].initialState.mass},
                impact.velocitiesBefore, impact.velocitiesAfter, impact.normal);
        if (statistics_.records.empty())
            continue;
        BodyState ball = getBallAt(impact.bodyA, stepStartTime_);
        if (!hitsWall) {
            recordBallImpact(ball.id, scene.bodies[impact.bodyB].initialState.id, statistics_.records);
            continue;
        }
        const bool rebounds = dot(ball.velocity, impact.normal) > computeFallSpeed(minBounceHeight / 2, world_.gravity);
        ball.velocity = impact.velocitiesBefore[0];
        const Forces forces = world_.computeForces(ball);
        ball.acceleration =
            (forces.weight + forces.wind + forces.buoyancy + forces.computeDrag(ball.velocity)) / ball.mass;
        recordWallImpact(world_, ball, world_.getWalls()[impact.bodyB - scene.getWorldIndex() - 1], stepStartTime_,
                         rebounds, statistics_.records);
    }
}

bool RigidBodySolver::step()
{
    recordEquilibriumCrossings(getStepEndTime(), statistics_.records);
    stepStartTime_ = getStepEndTime();
    engine_.step();
    statistics_.usedTimeStepping |= engine_.hasUsedTimeStepping();
    for (int index = 0; BallRecord& record : statistics_.records | std::views::values) {
        if (engine_.isStepped(index++))
            record.markApproximate();
    }
    recordImpacts();

    // Each change of solver takes time in proportion to the ball count, so at least that much passes between two.
    const std::uint64_t interval = 1000 + 4ULL * engine_.getScene().definedBodyCount;
    return ++stepCount_ % interval != 0 || !world_.isBallistic() ||
           std::ranges::any_of(std::views::iota(0, engine_.getScene().definedBodyCount),
                               [&](int body) { return engine_.hasLastingContact(body); });
}

} // namespace impetus::balls
