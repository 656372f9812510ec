#include "labs/stack/HertzStackSimulation.h"

#include "model/CommonParams.h"
#include "model/Error.h"
#include "physics/Impact.h"

#include <numeric>

namespace impetus::stack {
namespace {

/// The absolute tolerances are multiplied by `toleranceScale`.
OdeSolver createSolver(const std::vector<BodyState>& balls, double toleranceScale)
{
    OdeSolver::Vector tolerances(balls.size(), 1e-15 * toleranceScale);                                        // m
    tolerances.resize(2 * balls.size(), 1e-11 * toleranceScale);                                               // m/s
    tolerances.push_back(1e-13 * square(toleranceScale) * std::ranges::max(balls, {}, &BodyState::mass).mass); // J
    return {tolerances, 1e-11, 1e-9};
}

/// The static force on each contact when the lowest `ballCount` balls are at rest on each other.
std::vector<double> computeContactLoads(const std::vector<BodyState>& balls, std::size_t ballCount, double gravity)
{
    std::vector<double> loads(ballCount);
    double weight = 0;
    for (std::size_t i = ballCount; i-- > 0;)
        loads[i] = weight += balls[i].mass * gravity;
    return loads;
}

} // namespace

std::vector<HertzContact> createHertzContacts(const Parameters& parameters, const std::vector<BodyState>& balls)
{
    const auto createSphere = [&](std::size_t i) { return Sphere{balls[i].mass, balls[i].radius}; };
    const Elasticity material = getElasticity(parameters);
    std::vector contacts{
        HertzContact::createForRigidFloor(createSphere(0), material, parameters.at("floor_restitution"))};
    for (std::size_t i = 1; i < balls.size(); ++i)
        contacts.push_back(
            HertzContact::createForPair(createSphere(i - 1), createSphere(i), material, parameters.at("restitution")));
    return contacts;
}

HertzStackSimulation::HertzStackSimulation(const Experiment& experiment)
    : StackSimulation(experiment), solver_(createSolver(balls_, 1)), inContact_(balls_.size())
{
    applyParameters(experiment.scene.parameters);
    planFlight();
}

double HertzStackSimulation::computeRestEnergy(const Parameters& parameters, const std::vector<BodyState>& balls)
{
    const auto contacts = createHertzContacts(parameters, balls);
    const auto loads = computeContactLoads(balls, balls.size(), parameters.at("gravity"));
    double energy = 0;
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const double staticOverlap = contacts[i].computeStaticOverlap(loads[i]);
        energy += contacts[i].computeStoredEnergy(staticOverlap) - loads[i] * staticOverlap;
    }
    return energy;
}

void HertzStackSimulation::applyParameters(const Parameters& parameters)
{
    readParameters(parameters);
    contacts_ = createHertzContacts(parameters, balls_);
    restEnergy_ = computeRestEnergy(parameters, balls_);
    minContactDuration_ = infinity;
    for (const HertzContact& contact : contacts_)
        minContactDuration_ = std::min(minContactDuration_, contact.computeDuration(1));

    // Below 1 m/s the tolerances scale with the speed that the total energy allows, so the relative accuracy is
    // independent of the drop height.
    const State state = computeCompressedState(stackState_, time_);
    const double speed = std::sqrt(2 * (state.energy.getTotal() - restEnergy_) / state.mass);
    solver_ = createSolver(balls_, speed > 0 ? std::min(1.0, speed) : 1);
}

void HertzStackSimulation::computeDerivatives(std::span<const double> y, std::span<double> rates) const
{
    const std::size_t ballCount = balls_.size();
    double forceFromAbove = 0;
    rates.back() = 0;
    for (std::size_t i = ballCount; i-- > 0;) {
        const double closingSpeed = (i > 0 ? y[ballCount + i - 1] : 0) - y[ballCount + i];
        const HertzContact::Response lowerResponse = contacts_[i].computeResponse(-y[i], closingSpeed);
        rates[i] = -closingSpeed;
        rates[ballCount + i] = (lowerResponse.force - forceFromAbove) / balls_[i].mass - gravity_;
        rates.back() += lowerResponse.lossPower;
        forceFromAbove = lowerResponse.force;
    }
}

double HertzStackSimulation::computeContactForce(std::span<const double> y, std::size_t contactIndex) const
{
    const auto velocities = y.subspan(balls_.size());
    return contacts_[contactIndex]
        .computeResponse(-y[contactIndex],
                         (contactIndex > 0 ? velocities[contactIndex - 1] : 0) - velocities[contactIndex])
        .force;
}

bool HertzStackSimulation::isTopBallReleased(const Vector& end) const
{
    const std::size_t topIndex = balls_.size() - 1;
    return inContact_[topIndex] && computeContactForce(solver_.getStart(), topIndex) > 0 &&
           computeContactForce(end, topIndex) == 0;
}

StackState HertzStackSimulation::unpackStackState(const Vector& y) const
{
    const auto velocities = y.begin() + balls_.size();
    return {{y.begin(), velocities}, {velocities, y.end() - 1}};
}

State HertzStackSimulation::getStateAt(double time) const
{
    const Vector y = inFreeFlight_ ? Vector() : solver_.interpolate(time - time_);
    const StackState stackState = inFreeFlight_ ? computeFreeFlightState(time) : unpackStackState(y);
    State state = computeCompressedState(stackState, time);
    if (inFreeFlight_)
        return state;
    state.hasActiveSoftContact |= std::ranges::contains(inContact_, true);
    state.energy.dissipated = y.back();
    Vector derivatives(y.size());
    computeDerivatives(y, derivatives);
    for (std::size_t i = 0; i < balls_.size(); ++i)
        state.bodies[i].acceleration.y = derivatives[balls_.size() + i];
    return state;
}

double HertzStackSimulation::computeMaxRise(double duration) const
{
    return inFreeFlight_ ? StackSimulation::computeMaxRise(duration) : computeMaxRiseDuringContact(duration);
}

double HertzStackSimulation::computeMaxRiseDuringContact(double duration) const
{
    const auto getTopVelocity = [&](OdeSolver::View y) { return y[2 * balls_.size() - 1]; };
    const double apexTime =
        getTopVelocity(solver_.getStart()) > 0 ? solver_.findEvent(getTopVelocity).value_or(duration) : duration;
    const Vector y = solver_.interpolate(std::min(apexTime, duration));
    return std::accumulate(y.begin(), y.begin() + balls_.size(), 0.0);
}

double HertzStackSimulation::getNextDiscontinuityTime(double time) const
{
    return inFreeFlight_ ? getStepEndTime() : time + minContactDuration_ / 40;
}

void HertzStackSimulation::step()
{
    if (inFreeFlight_) {
        advanceFreeFlight(stepDuration_);
        stackState_.gaps[nextContactIndex_] = 0;
        inContact_[nextContactIndex_] = true;
        recordCollision(nextContactIndex_);
        planContactStep();
        return;
    }
    finishContactStep(stepDuration_);
    settleRestingBalls();
    planNextStep();
}

void HertzStackSimulation::applyEditedScene(double time, const SceneDefinition& scene)
{
    const Parameters& parameters = scene.parameters;
    if (inFreeFlight_)
        advanceFreeFlight(std::min(time - time_, stepDuration_));
    else
        finishContactStep(time - time_);
    time_ = time;
    applyParameters(parameters);
    analyzer_.handleParameterEdit(parameters);
    stackState_.restingCount = 0; // the static overlaps depend on gravity
    planNextStep();
}

void HertzStackSimulation::planNextStep()
{
    if (std::all_of(stackState_.gaps.begin() + stackState_.restingCount, stackState_.gaps.end(),
                    [](double gap) { return gap >= 0; }))
        planFlight();
    else
        planContactStep();
}

void HertzStackSimulation::planFlight()
{
    const StackState::CollisionEvent collision = stackState_.findNextCollision(gravity_);
    inFreeFlight_ = true;
    stepDuration_ = collision.delay;
    nextContactIndex_ = collision.contactIndex;
}

void HertzStackSimulation::planContactStep()
{
    inFreeFlight_ = false;
    stackState_.restingCount = 0;
    Vector start = stackState_.gaps;
    start.append_range(stackState_.velocities);
    start.push_back(dissipatedEnergy_);
    solver_.restart(time_, start);
    solver_.step(minContactDuration_, [this](double, auto y, auto rates) { computeDerivatives(y, rates); });

    // End the step when the top ball's contact force reaches 0, before gravity reduces the launch speed.
    if (!analyzer_.hasLaunched() && isTopBallReleased(solver_.getEnd()))
        solver_.truncateStep(solver_.findEvent(
            [&](OdeSolver::View y) { return computeContactForce(y, balls_.size() - 1) > 0 ? 1.0 : -1.0; }));
    stepDuration_ = solver_.getDuration();
}

void HertzStackSimulation::finishContactStep(double duration)
{
    const std::size_t ballCount = balls_.size();
    const Vector end = solver_.interpolate(duration);
    if (analyzer_.hasLaunched())
        analyzer_.recordRise(computeMaxRiseDuringContact(duration));
    time_ += duration;
    std::copy_n(end.begin(), ballCount, stackState_.gaps.begin());
    std::copy_n(end.begin() + ballCount, ballCount, stackState_.velocities.begin());
    dissipatedEnergy_ = end.back();

    if (isTopBallReleased(end))
        analyzer_.recordLaunch(stackState_.velocities.back());
    for (std::size_t i = 0; i < ballCount; ++i) {
        if (-stackState_.gaps[i] > balls_[i].radius + (i > 0 ? balls_[i - 1].radius : 0)) {
            throw RunError(
                Text::tr("Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase"
                         " Young’s modulus or decrease the drop height.")
                    .withArguments(i + 1, formatQuantity(-stackState_.gaps[i], Quantity::Length)));
        }
        const bool isInContact = stackState_.gaps[i] < (inContact_[i] ? 0 : -minOverlap);
        if (isInContact && !inContact_[i])
            recordCollision(i);
        inContact_[i] = isInContact;
    }
    if (analyzer_.hasLaunched())
        analyzer_.recordRise(StackSimulation::computeMaxRise(0));
}

/// Sets the balls in contact with the floor to static equilibrium once their residual oscillation is negligible.
void HertzStackSimulation::settleRestingBalls()
{
    std::size_t restingCount = 0;
    for (; restingCount < stackState_.size() && stackState_.gaps[restingCount] < 0; ++restingCount) {
        if (std::abs(stackState_.velocities[restingCount]) > computeFallSpeed(minBounceHeight, gravity_))
            return;
    }
    if (restingCount == 0)
        return;

    const auto loads = computeContactLoads(balls_, restingCount, gravity_);
    StackState settled = stackState_;
    for (std::size_t i = 0; i < restingCount; ++i) {
        settled.gaps[i] = -contacts_[i].computeStaticOverlap(loads[i]);
        settled.velocities[i] = 0;
        if (std::abs(settled.gaps[i] - stackState_.gaps[i]) > minBounceHeight)
            return;
    }
    settled.restingCount = restingCount;
    dissipatedEnergy_ += computeCompressedState(stackState_, time_).energy.getTotal() -
                         computeCompressedState(settled, time_).energy.getTotal();
    stackState_ = std::move(settled);
}

State HertzStackSimulation::computeCompressedState(const StackState& stackState, double time) const
{
    State state = computeState(stackState, time);
    state.energy.potential -= restEnergy_;
    for (std::size_t i = 0; i < stackState.size(); ++i)
        state.energy.potential += contacts_[i].computeStoredEnergy(-stackState.gaps[i]);
    return state;
}

} // namespace impetus::stack
