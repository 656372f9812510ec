#include "labs/stack/RigidStackSimulation.h"

#include "physics/Impact.h"

namespace impetus::stack {
namespace {

// Inelastic balls under compression can collide infinitely often in a finite time (inelastic collapse). In the limit
// they have a common velocity. These thresholds reach that limit in a finite number of collisions.

/// A closing gap up to this value, in metres, is treated as 0.
constexpr double minGap = 1e-14;

/// A closing speed below this fraction of the ball's speed is dominated by rounding error.
constexpr double minClosingSpeedFraction = 1e-12;

/// A heavy ball needs about √(load / mass) passes to rebound from a light one, which `validateStack` limits to 10⁴.
/// An inelastic collision sequence with twenty times as many passes is treated as collapsed.
constexpr int maxInelasticPassCount = 200'000;

} // namespace

RigidStackSimulation::RigidStackSimulation(const Experiment& experiment) : StackSimulation(experiment)
{
    updateRestingCount();
    planStep();
}

void RigidStackSimulation::step()
{
    if (stepDuration_ > 0) {
        advanceFreeFlight(stepDuration_);
        stackState_.gaps[nextContactIndex_] = 0;
        nextContactIndex_ = findClosingContact(0).value_or(nextContactIndex_);
        passCount_ = 0;
    }
    resolveContact(nextContactIndex_);
    updateRestingCount();

    // Simultaneous contacts are resolved in repeated passes from the floor upwards.
    stepDuration_ = 0;
    if (const auto contactAbove = findClosingContact(nextContactIndex_ + 1)) {
        nextContactIndex_ = *contactAbove;
    } else if (const auto lowestContact = findClosingContact(0)) {
        nextContactIndex_ = *lowestContact;
        ++passCount_;
    } else {
        planStep();
    }
}

void RigidStackSimulation::applyEditedScene(double time, const SceneDefinition& scene)
{
    const Parameters& parameters = scene.parameters;
    advanceFreeFlight(std::min(time - time_, stepDuration_));
    time_ = time;
    readParameters(parameters);
    analyzer_.handleParameterEdit(parameters);
    planStep();
}

void RigidStackSimulation::planStep()
{
    const StackState::CollisionEvent collision = stackState_.findNextCollision(gravity_);
    stepDuration_ = collision.delay;
    nextContactIndex_ = collision.contactIndex;
}

std::optional<std::size_t> RigidStackSimulation::findClosingContact(std::size_t startIndex) const
{
    for (std::size_t i = startIndex; i < stackState_.size(); ++i) {
        if (stackState_.gaps[i] <= minGap && stackState_.getClosingSpeed(i) > 0)
            return i;
    }
    return std::nullopt;
}

void RigidStackSimulation::resolveContact(std::size_t contactIndex)
{
    if (stackState_.gaps[contactIndex] > 0) { // closing the gap lowers all the balls above
        for (const BodyState& ball : std::span(balls_).subspan(contactIndex))
            dissipatedEnergy_ += ball.mass * gravity_ * stackState_.gaps[contactIndex];
    }
    stackState_.gaps[contactIndex] = 0;
    const double closingSpeed = stackState_.getClosingSpeed(contactIndex);
    const double roundingSpeed = minClosingSpeedFraction * std::abs(stackState_.velocities[contactIndex]);
    const double minBounceSpeed = computeFallSpeed(minBounceHeight, gravity_);
    const bool isInelastic = restitution_ < 1 || floorRestitution_ < 1;

    // The first collision at each contact determines the measures, so no cutoff applies to it.
    if (contactIndex >= firstUncollidedContact_ && closingSpeed > 0) {
        firstUncollidedContact_ = contactIndex + 1;
        applyCollisionImpulse(contactIndex);
        return;
    }
    if (contactIndex == stackState_.restingCount && closingSpeed <= minBounceSpeed)
        mergeVelocities(contactIndex, minBounceSpeed);
    else if (isInelastic && passCount_ > maxInelasticPassCount)
        mergeVelocities(contactIndex, infinity);
    else if (closingSpeed <= roundingSpeed)
        mergeVelocities(contactIndex, roundingSpeed);
    else
        applyCollisionImpulse(contactIndex);
}

void RigidStackSimulation::applyCollisionImpulse(std::size_t contactIndex)
{
    recordCollision(contactIndex);
    auto& velocities = stackState_.velocities;
    const double closingSpeed = stackState_.getClosingSpeed(contactIndex);
    const double upperMass = balls_[contactIndex].mass;
    if (contactIndex == 0) {
        velocities[0] = floorRestitution_ * closingSpeed;
        dissipatedEnergy_ += computeCollisionLoss(closingSpeed, upperMass, floorRestitution_);
    } else {
        const double lowerMass = balls_[contactIndex - 1].mass;
        const double mass = computeReducedMass(lowerMass, upperMass);
        const double impulse = computeCollisionImpulse(closingSpeed, mass, restitution_);
        velocities[contactIndex - 1] -= impulse / lowerMass;
        velocities[contactIndex] += impulse / upperMass;
        dissipatedEnergy_ += computeCollisionLoss(closingSpeed, mass, restitution_);
    }
    if (contactIndex + 1 == stackState_.size())
        analyzer_.recordLaunch(velocities.back());
}

/// Gives a common velocity to both sides of `contactIndex`, and to neighbours in contact whose closing speed is at most
/// `maxClosingSpeed`.
void RigidStackSimulation::mergeVelocities(std::size_t contactIndex, double maxClosingSpeed)
{
    auto& velocities = stackState_.velocities;
    std::size_t beginIndex = contactIndex; // the merged balls are [beginIndex, endIndex)
    std::size_t endIndex = contactIndex + 1;
    double mass = balls_[contactIndex].mass;
    double velocity = velocities[contactIndex];
    bool onFloor = false;

    const auto mergeBall = [&](std::size_t ballIndex) {
        const double ballMass = balls_[ballIndex].mass;
        dissipatedEnergy_ += computeCollisionLoss(velocities[ballIndex] - velocity,
                                                  onFloor ? ballMass : computeReducedMass(mass, ballMass), 0);
        mass += ballMass;
        velocity += onFloor ? 0 : (velocities[ballIndex] - velocity) * ballMass / mass;
    };
    const auto canMerge = [&](std::size_t candidateIndex, double closingSpeed) {
        return candidateIndex == contactIndex ||
               (stackState_.gaps[candidateIndex] == 0 && closingSpeed >= 0 && closingSpeed <= maxClosingSpeed);
    };
    for (;;) {
        if (beginIndex > 0 && canMerge(beginIndex, velocities[beginIndex - 1] - velocity)) {
            mergeBall(--beginIndex);
        } else if (beginIndex == 0 && !onFloor && canMerge(0, -velocity)) {
            dissipatedEnergy_ += computeCollisionLoss(velocity, mass, 0);
            velocity = 0;
            onFloor = true;
        } else if (endIndex < stackState_.size() && canMerge(endIndex, velocity - velocities[endIndex])) {
            mergeBall(endIndex++);
        } else {
            break;
        }
    }
    std::fill(velocities.begin() + beginIndex, velocities.begin() + endIndex, velocity);
    if (onFloor || maxClosingSpeed == infinity) // otherwise the velocities change only by rounding
        analyzer_.recordImpulse(endIndex - 1);
}

void RigidStackSimulation::updateRestingCount()
{
    std::size_t& count = stackState_.restingCount;
    for (count = 0; count < stackState_.size() && stackState_.gaps[count] == 0 && stackState_.velocities[count] == 0;)
        ++count;
}

} // namespace impetus::stack
