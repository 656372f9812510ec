#include "rigid/world/World.h"

#include "rigid/world/Coordinator.h"

namespace impetus::rigid {

class World::Implementation {
public:
    explicit Implementation(RunState initialState) : state(std::move(initialState)) {}

    /// A copy that is only sampled, such as a checkpoint, needs no solvers.
    Coordinator& getCoordinator() { return coordinator_ ? *coordinator_ : coordinator_.emplace(state); }

    RunState state;

private:
    std::optional<Coordinator> coordinator_;
};

World::World(std::shared_ptr<const Scene> scene)
    : implementation_(std::make_unique<Implementation>(RunState(std::move(scene))))
{
    implementation_->getCoordinator().start();
}

World::World(const World& other) : implementation_(std::make_unique<Implementation>(other.implementation_->state)) {}
World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept
{
    implementation_ = std::move(other.implementation_);
    return *this;
}

const Scene& World::getScene() const
{
    return *implementation_->state.islands.scene;
}

double World::getStepEndTime() const
{
    return std::min(implementation_->state.islands.queue.getEarliestTime(), implementation_->state.group.getEndTime());
}

bool World::hasEventAtStepEnd() const
{
    const IslandSet& set = implementation_->state.islands;
    return set.queue.getEarliestTime() == getStepEndTime() && set.islands[set.queue.getEarliestIndex()].endsWithEvent;
}

void World::step()
{
    implementation_->getCoordinator().step();
}

Sample World::computeSample(double time, bool includesForces) const
{
    const IslandSet& set = implementation_->state.islands;
    const SteppedGroup& group = implementation_->state.group;
    const Scene& scene = *set.scene;
    Sample sample{set.configuration, std::vector<Vec2>(scene.bodies.size()), includesForces, set.constraintForces, {},
                  set.totals};
    IslandDynamics dynamics(scene, sample.configuration);
    for (const Island& island : set.islands) {
        if (!island.bodies.empty())
            sampleIsland(scene, island, time, dynamics, sample);
    }
    for (const SteppedBody& body : group.bodies) {
        sample.configuration.motions[body.index] = group.getMotionAt(scene, body, time);
        sample.accelerations[body.index] = (body.endVelocity.linear - body.startVelocity.linear) / group.duration;
    }
    sample.totals.energy += group.getEnergyFlowAt(scene, time);
    if (includesForces && !group.bodies.empty())
        sample.pointForces.append_range(group.computePointForces(scene, sample.configuration.motions));
    return sample;
}

Motion World::getMotionAt(int body, double time) const
{
    const RunState& state = implementation_->state;
    if (state.isStepped[body])
        return state.group.getMotionAt(getScene(), state.group.bodies[state.islands.configuration.localIndices[body]],
                                       time);
    return state.islands.getMotionAt(body, time);
}

std::span<const Impact> World::getImpacts() const
{
    return implementation_->state.impacts;
}

const ContactLog& World::getContactLog() const
{
    return implementation_->state.contactLog;
}

const TransitionLog& World::getTransitionLog() const
{
    return implementation_->state.transitionLog;
}

bool World::isStepped(int body) const
{
    return implementation_->state.isStepped[body];
}

bool World::hasUsedTimeStepping() const
{
    return implementation_->state.hasUsedTimeStepping;
}

bool World::touchesMovableBody(int body) const
{
    const Island* island = implementation_->state.islands.getTrajectory(body).island;
    return !island || (hasLastingContact(body) && island->bodies.size() > 1);
}

bool World::hasLastingContact(int body) const
{
    const Island* island = implementation_->state.islands.getTrajectory(body).island;
    return !island || !island->contacts.empty() || island->dormantForces;
}

} // namespace impetus::rigid
