#include "labs/stack/StackSimulation.h"

#include "physics/Impact.h"

#include <numeric>

namespace impetus::stack {

StackSimulation::StackSimulation(const Experiment& experiment)
    : balls_(experiment.scene.createBodyStates()), analyzer_(experiment)
{
    readParameters(experiment.scene.parameters);
    stackState_.gaps.assign(balls_.size(), experiment.scene.parameters.at("gap"));
    stackState_.gaps[0] = experiment.scene.parameters.at("height");
    stackState_.velocities.assign(balls_.size(), 0);
}

void StackSimulation::readParameters(const Parameters& parameters)
{
    gravity_ = parameters.at("gravity");
    restitution_ = parameters.at("restitution");
    floorRestitution_ = parameters.at("floor_restitution");
}

State StackSimulation::computeState(const StackState& stackState, double time) const
{
    State state{.time = time, .bodies = balls_, .energy = {.dissipated = dissipatedEnergy_}, .contacts = contactLog_};
    double diameterSum = 0;
    double gapSum = 0;
    for (std::size_t i = 0; i < stackState.size(); ++i) {
        BodyState& ball = state.bodies[i];
        gapSum += stackState.gaps[i];
        ball.position = {0, diameterSum + ball.radius + gapSum};
        ball.velocity = {0, stackState.velocities[i]};
        ball.acceleration = {0, i < stackState.restingCount ? 0 : -gravity_};
        diameterSum += 2 * ball.radius;
        state.hasActiveSoftContact |= stackState.gaps[i] < -minOverlap;
        state.energy.potential += ball.mass * gravity_ * gapSum;
    }
    state.updateTotals();
    return state;
}

StackState StackSimulation::computeFreeFlightState(double time) const
{
    StackState stackState = stackState_;
    stackState.advanceFreeFlight(std::min(time - time_, stepDuration_), gravity_);
    return stackState;
}

void StackSimulation::advanceFreeFlight(double duration)
{
    if (analyzer_.hasLaunched())
        analyzer_.recordRise(computeMaxRise(duration));
    stackState_.advanceFreeFlight(duration, gravity_);
    time_ += duration;
}

void StackSimulation::recordCollision(std::size_t contactIndex)
{
    double height = 0;
    for (std::size_t i = 0; i < contactIndex; ++i)
        height += stackState_.gaps[i] + 2 * balls_[i].radius;
    const BodyState& ball = balls_[contactIndex];
    const BodyState* lowerBall = contactIndex > 0 ? &balls_[contactIndex - 1] : nullptr;
    const double impulse =
        computeCollisionImpulse(stackState_.getClosingSpeed(contactIndex),
                                lowerBall ? computeReducedMass(lowerBall->mass, ball.mass) : ball.mass,
                                lowerBall ? restitution_ : floorRestitution_);
    const ContactEvent event{time_,       ball.id, lowerBall ? std::optional(lowerBall->id) : std::nullopt,
                             {0, height}, {0, 1},  impulse};
    contactLog_.addEvent(event);
    analyzer_.recordCollision(event, contactIndex);
}

double StackSimulation::computeMaxRise(double duration) const
{
    const double velocity = stackState_.velocities.back();
    const double ascentTime = velocity > 0 ? std::min(duration, velocity / gravity_) : 0;
    return std::accumulate(stackState_.gaps.begin(), stackState_.gaps.end(), 0.0) +
           (velocity - gravity_ * ascentTime / 2) * ascentTime;
}

AnalysisResults StackSimulation::computeAnalysisResults(const Snapshot& snapshot) const
{
    StackAnalyzer analyzer = analyzer_;
    analyzer.recordRise(computeMaxRise(snapshot.state.time - time_));
    return analyzer.computeResults(snapshot.state, getEnergyTolerance());
}

} // namespace impetus::stack
