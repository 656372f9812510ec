#include "rigid/exact/IslandIntegrator.h"

#include <utility>

namespace impetus::rigid {

namespace {

// The error of one step, relative to the island's scales. With contacts it must stay well below the slop. A field may
// have kinks, at which the estimate of the error is too low.
constexpr double contactStepTolerance = 3e-12;
constexpr double fieldStepTolerance = 3e-13;
/// Near a singular position, the estimate of the error is mostly amplified rounding.
constexpr double crossingToleranceFactor = 100;

/// Without contacts, errors matter relative to the whole mechanism, and not to its smallest body.
double getToleranceFactor(const Island& island)
{
    return island.contacts.empty() && island.slackConstraints.empty() ? std::min(300.0, 10.0 * island.bodies.size())
                                                                      : 1;
}

/// A linkage may pass a position at which its rows are dependent, as a parallelogram does when it is flat. The motion
/// is smooth there, but cannot be evaluated. This selects a step that puts the position, `delay` ahead, in the widest
/// gap between the stages, or else one that prepares for that.
double avoidSingularity(double duration, double delay)
{
    constexpr double gapFraction = 0.46;
    if (delay <= 1.2 * gapFraction * duration)
        return delay / gapFraction;
    return std::min(duration, delay - gapFraction * duration);
}

} // namespace

/// Extrapolates the time until the rows are dependent, near which the root of their determinant is linear in time.
double IslandIntegrator::predictSingularity(Island& island, double time)
{
    if (!island.contacts.empty() ||
        island.enforcedRows.size() <= island.bodies.size()) // too few rows for a closed loop
        return infinity;
    const double logDeterminant = dynamics_.computeLogDeterminant();
    const double decrease = std::exchange(island.logDeterminant, logDeterminant) - logDeterminant;
    return decrease > 0 && time > island.startTime ? (time - island.startTime) / std::expm1(decrease / 2) : infinity;
}

void IslandIntegrator::evaluateStart(Island& island, double time)
{
    island.writeState(configuration_.motions, state_);
    slope_.resize(state_.size());
    dynamics_.computeRates(island, time, state_, slope_);
    island.scales = dynamics_.computeScales(island);
    // A light body under a heavy one has the rounding error of its load.
    double maxOwnAcceleration = 0;
    for (std::size_t row = 0; row < island.multipliers.size(); ++row)
        maxOwnAcceleration = std::max(maxOwnAcceleration, std::abs(dynamics_.computeOwnAcceleration(row)));
    // Up to this load, shorter steps keep that error within the tolerance at little cost.
    constexpr double maxRelativeLoad = 1e7;
    roundingError_ = maxOwnAcceleration > maxRelativeLoad * island.scales.acceleration ? 3e-15 * maxOwnAcceleration : 0;
    island.scales.acceleration = std::max(island.scales.acceleration, 1e-4 * maxOwnAcceleration);
}

bool IslandIntegrator::hasDrifted(const Island& island)
{
    const RowSet& rowSet = dynamics_.getRows();
    const double factor = std::max(1.0, getToleranceFactor(island) / 10);
    const std::span<const Twist> velocities = dynamics_.loadVelocities(island);
    for (std::size_t row = 0; row < rowSet.getCount(); ++row) {
        if (std::abs(rowSet.multiply(row, velocities) - rowSet.rows[row].targetRate) >
            (rowSet.rows[row].isUnilateral ? 0.5 : factor / 2) * island.scales.getSpeedTolerance())
            return true;
    }
    for (const auto [constraint, row] : std::views::zip(island.constraints, rowSet.rows)) {
        if (std::abs(row.error) >
            (row.isUnilateral ? 0.5 : factor / 2) * computeSlop(scene_.constraints[constraint], configuration_.motions))
            return true;
    }
    return std::ranges::any_of(std::views::zip(island.contacts, dynamics_.getGeometries()), [](const auto& pair) {
        const auto& [contact, geometry] = pair;
        return std::abs(geometry.gap - contact.restGap) > contact.slop / 2;
    });
}

/// Makes the least change, weighted by mass, after which all rows hold: first of the positions, then of the velocities.
void IslandIntegrator::projectOntoConstraints(const Island& island, double time)
{
    const RowSet& rowSet = dynamics_.getRows();
    projectionRows_.reset(island.inverseMasses);
    for (std::size_t row = 0; row < rowSet.getCount(); ++row)
        projectionRows_.addCopy(rowSet, row).isUnilateral = false;
    projectionSolver_.prepare(projectionRows_);
    const auto computeCorrection = [&](auto getError, double tolerance) {
        std::vector<double> errors(rowSet.getCount());
        std::vector<double> multipliers(errors.size());
        std::vector<Twist> corrections(island.bodies.size());
        std::ranges::transform(std::views::iota(0UZ, errors.size()), errors.begin(), getError);
        if (projectionSolver_.solve(errors, multipliers, tolerance)) {
            for (std::size_t row = 0; row < errors.size(); ++row)
                projectionRows_.applyMultiplier(row, multipliers[row], corrections);
        }
        return corrections;
    };
    const std::vector<Twist> shifts =
        computeCorrection([&](std::size_t row) { return rowSet.rows[row].error; }, 1e-13 * island.scales.length);
    for (const auto [body, shift] : std::views::zip(island.bodies, shifts)) {
        Motion& motion = configuration_.motions[body];
        scene_.bodies[body].setPose(motion, motion.position + shift.linear, motion.angle + shift.angular);
    }
    dynamics_.buildRows(island, time);
    const std::span<const Twist> velocities = dynamics_.loadVelocities(island);
    const std::vector<Twist> changes = computeCorrection(
        [&](std::size_t row) { return rowSet.multiply(row, velocities) - rowSet.rows[row].targetRate; },
        1e-13 * island.scales.speed);
    for (const auto [body, change] : std::views::zip(island.bodies, changes))
        configuration_.motions[body].velocity += change;
}

bool IslandIntegrator::isAtRest(const Island& island) const
{
    for (const auto [index, acceleration] : std::views::zip(island.bodies, dynamics_.getAccelerations())) {
        const Body& body = scene_.bodies[index];
        if (body.computeMaxSpeed(configuration_.motions[index].velocity) > 4 * island.scales.getSpeedTolerance() ||
            body.computeMaxSpeed(acceleration) > 1e-11 * island.scales.acceleration)
            return false;
    }
    return std::ranges::none_of(island.loads, [&](int load) { return scene_.loads[load].angularFrequency != 0; });
}

/// The error estimate does not see the event functions, so they must be smooth on the scale of a step by other means.
double IslandIntegrator::computeMaxDuration(const Island& island) const
{
    double duration = std::max(island.maxDuration, 4 * island.scales.length / island.scales.speed);
    for (const int load : island.loads)
        duration = std::min(duration, 1 / scene_.loads[load].angularFrequency);
    for (const int index : island.bodies) {
        if (scene_.bodies[index].usesRotation && !(island.contacts.empty() && island.slackConstraints.empty()))
            duration = std::min(duration, 0.5 / std::abs(configuration_.motions[index].velocity.angular));
    }
    return std::min(duration, 1e30);
}

void IslandIntegrator::computeTolerances(const Island& island, double duration)
{
    const double stepTolerance =
        scene_.environment.field ? fieldStepTolerance : contactStepTolerance * getToleranceFactor(island);
    const double speed =
        stepTolerance * island.scales.speed + (1e-14 * island.scales.acceleration + roundingError_) * duration;
    const double distance = stepTolerance * island.scales.length + 1e-2 * speed * duration;
    tolerances_.clear();
    for (const int body : island.bodies) {
        const double size = scene_.bodies[body].size;
        tolerances_.insert(tolerances_.end(), {distance, distance, distance / size, speed, speed, speed / size});
    }
    tolerances_.resize(state_.size(), infinity);
}

bool IslandIntegrator::integrateStep(Island& island, double time, std::span<double> constraintForces)
{
    for (const std::vector<int>* list : {&island.constraints, &island.slackConstraints}) {
        for (const int constraint : *list)
            scene_.constraints[constraint].updateSegmentAngles(configuration_);
    }
    evaluateStart(island, time);
    // Near a singular position, even a drift within the tolerance would bend the path onto another branch.
    const double singularityDelay = predictSingularity(island, time);
    if (singularityDelay < 3 * island.proposedDuration || hasDrifted(island)) {
        projectOntoConstraints(island, time);

        evaluateStart(island, time);
    }
    dynamics_.storeForces(island, constraintForces);

    island.startTime = time;
    island.endsWithEvent = false;
    if (isAtRest(island)) {
        for (const int body : island.bodies)
            configuration_.motions[body].velocity = {};
        island.writeState(configuration_.motions, state_);
        state_.back() = dynamics_.getPower().boundaryImpulse;
        island.trajectory.assignConstant(state_);
        island.duration = island.endTime = infinity;
        return true;
    }
    monitor_.recordStart(island, time);
    monitoredRevision_ = island.revision;

    const Dop853::Derivative derivative = [&](double stageTime, std::span<const double> y, std::span<double> rates) {
        dynamics_.computeRates(island, stageTime, y, rates);
    };
    const double minDuration = std::max(1e-9 * island.scales.length / island.scales.speed, 1e-15 * time);
    island.proposedDuration = std::min(island.proposedDuration, computeMaxDuration(island));
    while (island.proposedDuration > minDuration) {
        const double preferredDuration = island.proposedDuration;
        const double duration = avoidSingularity(preferredDuration, singularityDelay);
        computeTolerances(island, duration);
        const double error = method_.tryStep(time, duration, state_, slope_, tolerances_, derivative) /
                             (duration > singularityDelay ? crossingToleranceFactor : 1);
        island.proposedDuration = duration * Dop853::computeStepFactor(error);
        if (duration != preferredDuration)
            island.proposedDuration =
                error <= 1 ? preferredDuration : std::min(island.proposedDuration, 0.8 * preferredDuration);
        if (error <= 1) {
            method_.computeDenseOutput(state_, derivative, island.trajectory);
            island.duration = duration;
            island.endTime = time + duration;
            island.endsWithEvent = island.isRedundant;
            return true;
        }
    }
    island.trajectory.assignConstant(state_);
    island.duration = island.proposedDuration = infinity;
    island.endTime = time;
    island.endsWithEvent = island.isSingular = true;
    return false;
}

void IslandIntegrator::findEvent(Island& island)
{
    if (island.duration == infinity)
        return;
    if (std::exchange(monitoredRevision_, 0) != island.revision) {
        island.moveBodies(scene_, island.startTime, configuration_);
        dynamics_.evaluate(island, island.startTime);
        monitor_.recordStart(island, island.startTime);
    }
    if (const std::optional<double> time = monitor_.findEvent(island, island.endTime)) {
        island.endTime = std::max(*time, std::nextafter(island.startTime, infinity));
        island.endsWithEvent = true;
    }
}

} // namespace impetus::rigid
