#include "rigid/stepping/TimeStepper.h"

#include "model/Error.h"
#include "model/Units.h"
#include "physics/Cancellation.h"
#include "rigid/stepping/PairListing.h"

#include <numeric>
#include <utility>

namespace impetus::rigid {

namespace {

/// Keeps the entries that stand for fixed bodies in different cache lines.
constexpr int fixedEntrySpacing = 16;

// The limits of a step in a large group. See docs/engine.md.
constexpr double maxRelativeTravel = 0.3;    ///< In thicknesses.
constexpr double maxRelativeDuration = 0.06; ///< In units of √(thickness / acceleration).
constexpr double maxPhaseAdvance = 0.2;      ///< Of an oscillation, in radians.

} // namespace

/// Small groups take finer steps, so that a result changes little when an island first exceeds the exact solver.
void TimeStepper::selectDurations(double time)
{
    group_.coarseness = std::clamp(std::sqrt(group_.bodies.size() / 1000.0), 0.15, 1.0);
    double squaredTravelRate = 0; // in thicknesses per second
    double minThickness = infinity;
    double maxFrequency = 0;
    maxSpeed_ = maxMass_ = 0;
    minMass_ = infinity;
    for (const SteppedBody& body : group_.bodies) {
        const Body& properties = scene_.bodies[body.index];
        const double squaredSpeed =
            squaredLength(body.startVelocity.linear) +
            (properties.usesRotation ? square(body.startVelocity.angular * properties.size) : 0);
        if (!(squaredSpeed < 1e30))
            throw RunError(
                Text::tr("The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.")
                    .withArguments(Text::fromBodyIndex(properties.initialState.id),
                                   formatQuantity(time, Quantity::Time)));
        maxSpeed_ = std::max(maxSpeed_, squaredSpeed);
        if (squaredSpeed > squaredTravelRate * square(properties.thickness))
            squaredTravelRate = squaredSpeed / square(properties.thickness);
        minThickness = std::min(minThickness, properties.thickness);
        minMass_ = std::min(minMass_, properties.initialState.mass);
        maxMass_ = std::max(maxMass_, properties.initialState.mass);
        if (scene_.environment.field)
            maxFrequency = std::max(maxFrequency, scene_.environment.field->getMaxFrequency(body.index));
        double stiffness = 0;
        for (const Load& load :
             properties.loads | std::views::transform([&](int index) { return scene_.loads[index]; })) {
            const auto getMobility = [&](const Attachment& end) {
                return scene_.bodies[end.body].inverseMass.linear +
                       scene_.bodies[end.body].inverseMass.angular * squaredLength(end.offset);
            };
            const double mobility = getMobility(load.from) + getMobility(load.to);
            stiffness += load.stiffness * mobility + square(load.damping * mobility) + square(load.angularFrequency);
        }
        maxFrequency = stiffness > 0 ? std::max(maxFrequency, std::sqrt(stiffness)) : maxFrequency;
    }
    maxSpeed_ = std::sqrt(maxSpeed_);
    const double acceleration = std::max(group_.maxAcceleration, scene_.environment.gravity);
    const double limit = std::max(
        1e-14 * time, group_.coarseness * std::min({maxRelativeTravel / std::sqrt(squaredTravelRate),
                                                    maxRelativeDuration * std::sqrt(minThickness / acceleration),
                                                    maxPhaseAdvance / maxFrequency, 1.0}));
    group_.restCheckInterval = std::min(2 * std::sqrt(minThickness / acceleration), 300 * limit);
    // No contact has acted on the first half of a first step, so that is short.
    group_.startTime = time;
    group_.duration = group_.maxDuration > 0 ? std::min(group_.maxDuration, limit) : limit / 16;
    group_.nextDuration = std::min(1.5 * group_.duration, limit);
    context_.duration = group_.duration;
    context_.horizon = (group_.duration + group_.nextDuration) / 2;
    context_.inverseHorizon = 1 / context_.horizon;
    context_.margin =
        std::min(maxContactMargin, 0.02 * group_.coarseness + 2 * context_.horizon * std::sqrt(squaredTravelRate));
    context_.allowedOverlap = 2e-3 * square(group_.coarseness);
}

void TimeStepper::driftToMiddle()
{
    const auto drift = [&](int first, int end) {
        bool isValid = true;
        for (const SteppedBody& body : std::span(group_.bodies).subspan(first, end - first)) {
            const Body& properties = scene_.bodies[body.index];
            Motion& motion = configuration_.motions[body.index];
            motion.velocity = body.startVelocity;
            properties.setPose(motion, body.position + group_.duration / 2 * motion.velocity.linear,
                               body.angle + group_.duration / 2 * motion.velocity.angular);
            isValid &= isListingValid(body, properties, motion, context_.horizon);
        }
        return isValid;
    };
    std::vector<std::uint8_t> isValid(group_.partitions.size());
    if (group_.needsListing)
        drift(0, static_cast<int>(group_.bodies.size()));
    else
        group_.forEachPartition([&](std::size_t i) {
            isValid[i] = drift(group_.partitions[i].firstBody, group_.partitions[i].endBody) ? 1 : 0;
        });
    if (group_.needsListing || std::ranges::contains(isValid, 0))
        listPairs(scene_, configuration_, context_.horizon, group_);
    indices_.assign_range(group_.bodies | std::views::transform(&SteppedBody::index));
    if (!scene_.loads.empty())
        scene_.collectLinks(indices_, &Body::loads, loads_);
    for (const int body : std::span(indices_).first(scene_.constraints.empty() ? 0 : indices_.size())) {
        for (const int constraint : scene_.bodies[body].constraints)
            scene_.constraints[constraint].updateSegmentAngles(configuration_);
    }
}

/// Gives each body the first half of its applied impulse, so that impacts see the velocities at the middle of the step.
void TimeStepper::loadContext()
{
    const std::size_t bodyCount = group_.bodies.size();
    const std::size_t entryCount = bodyCount + fixedEntrySpacing * (group_.partitions.size() + 1);
    appliedForces_.compute(scene_, configuration_, indices_, loads_, group_.startTime + group_.duration / 2);
    batches_.resize(group_.partitions.size());
    accelerations_.resize(bodyCount);
    context_.positions.resize(bodyCount);
    context_.bounds.resize(bodyCount);
    context_.colourMasks.resize(entryCount); // each batch leaves its own at 0
    context_.velocities.resize(bodyCount);
    context_.velocities.resize(entryCount);
    context_.inverseMasses.resize(bodyCount);
    context_.inverseMasses.resize(entryCount);
    context_.hasRotation = scene_.environment.allowsRotation;
    std::vector<double> squaredAccelerations(group_.partitions.size());
    group_.forEachPartition([&](std::size_t partition) {
        double maxSquaredAcceleration = 0;

        for (int i = group_.partitions[partition].firstBody; i < group_.partitions[partition].endBody; ++i) {
            SteppedBody& body = group_.bodies[i];
            const Body& properties = scene_.bodies[body.index];
            body.force = appliedForces_.forces[i];
            Twist acceleration = properties.inverseMass.apply(body.force);
            maxSquaredAcceleration = std::max(maxSquaredAcceleration, squaredLength(acceleration.linear));

            // Drag acts on the velocity at the end of the step, which is stable at any strength.
            if (const double dragRate = appliedForces_.dragCoefficients[i] * properties.inverseMass.linear;
                dragRate > 0)
                acceleration.linear =
                    (acceleration.linear - dragRate * body.startVelocity.linear) / (1 + dragRate * group_.duration);
            accelerations_[i] = acceleration;
            context_.positions[i] = body.position + group_.duration / 2 * body.startVelocity.linear;
            if (properties.usesRotation)
                context_.bounds[i] = scene_.computeBounds(body.index, configuration_.motions[body.index]);
            context_.velocities[i] = packVelocity(body.startVelocity + group_.duration / 2 * acceleration);
            context_.inverseMasses[i] = {static_cast<float>(properties.inverseMass.linear),
                                         static_cast<float>(properties.inverseMass.angular)};
        }
        squaredAccelerations[partition] = maxSquaredAcceleration;
    });
    group_.maxAcceleration = std::sqrt(std::ranges::max(squaredAccelerations));

    const double speedGain = group_.maxAcceleration * group_.duration;
    context_.minImpactSpeed = 3 * speedGain + 1e-3 * maxSpeed_;
    context_.minSlipSpeed = 0.02 * speedGain + 1e-5 * maxSpeed_;
}

void TimeStepper::applyImpacts()
{
    // Inelastic impacts decay in a few passes, and the contacts then remove the closing speeds that are left.
    const int maxPassCount = scene_.environment.coefficients.restitution > 0.9 ? 60
                             : group_.bodies.size() < 400                      ? 8
                                                                               : 2;
    std::vector<std::uint8_t> hasImpact(batches_.size(), 1);
    for (int pass = 0; pass < maxPassCount && std::ranges::contains(hasImpact, 1); ++pass) {
        group_.forEachPartition([&](std::size_t partition) {
            if (pass == 0)
                batches_[partition].findPoints(
                    scene_, configuration_.motions, group_.partitions[partition].pairs, context_,
                    static_cast<int>(group_.bodies.size() + fixedEntrySpacing * (partition + 1)));
            hasImpact[partition] = batches_[partition].applyImpacts(scene_, context_) ? 1 : 0;
        });
    }
}

void TimeStepper::addHalfKick(const SteppedGroup::Partition& partition)
{
    for (int i = partition.firstBody; i < partition.endBody; ++i) {
        // A body without contacts keeps the precision of its velocity.
        SteppedBody& body = group_.bodies[i];
        const Twist halfKick = group_.duration / 2 * accelerations_[i];
        const Twist middle = body.startVelocity + halfKick;
        body.endVelocity =
            middle + halfKick + (unpackVelocity(context_.velocities[i]) - unpackVelocity(packVelocity(middle)));
        freeVelocities_[i] = context_.velocities[i] = packVelocity(body.endVelocity);
    }
}

void TimeStepper::solveStacks()
{
    const std::vector<Stack> stacks = findStacks(batches_, group_.bodies.size());
    stackSolvers_.resize(std::min(stacks.size(), batches_.size() - 1));
    CancelScope::runOnFixedThreads(stackSolvers_.size(), [&](std::size_t solver) {
        const auto getFirstStack = [&](std::size_t index) { return index * stacks.size() / stackSolvers_.size(); };
        for (std::size_t i = getFirstStack(solver); i < getFirstStack(solver + 1); ++i)
            stackSolvers_[solver].solve(stacks[i], context_);
    });
}

bool TimeStepper::iterate(std::size_t pointCount)
{
    const std::size_t maxIterationCount = std::clamp<std::size_t>(80'000 / (pointCount + 1), 18, 1000);
    const double maxResidual =
        minMass_ * group_.bodies.size() * square(0.005 * square(group_.coarseness) * context_.minSlipSpeed);
    previousVelocities_.resize(group_.bodies.size());
    previousVelocities_.resize(context_.velocities.size()); // with the spare entries at 0
    directions_.resize(context_.velocities.size());
    std::vector<float> residuals(batches_.size());
    float previousResidual = 0;
    float previousExtrapolation = 0;
    float extrapolation = 0;
    for (std::size_t iteration = 1;; ++iteration) {
        group_.forEachPartition([&](std::size_t partition) {
            const auto& [first, end, pairs] = group_.partitions[partition];
            const std::span velocities = std::span(context_.velocities).subspan(first, end - first);
            if (iteration == 1) {
                std::ranges::copy(velocities, previousVelocities_.begin() + first);
                std::fill_n(directions_.begin() + first, velocities.size(), PackedVelocity());
            } else {
                extrapolateVelocities(velocities, &previousVelocities_[first], &directions_[first],
                                      previousExtrapolation, extrapolation);
            }
            residuals[partition] =
                sweepContacts(batches_[partition].getBlocks(), context_.velocities.data(), extrapolation);
        });
        const float residual = std::ranges::fold_left(residuals, links_.sweep(context_, extrapolation), std::plus());
        if (!(residual > maxResidual) || iteration == maxIterationCount)
            return !(residual > maxResidual);
        previousExtrapolation =
            std::exchange(extrapolation, residual < previousResidual ? residual / previousResidual : 0);
        previousResidual = residual;
    }
}

void TimeStepper::finishStep(std::span<double> constraintForces)
{
    const double duration = group_.duration;

    std::vector<PackedVelocity>& meanVelocities = previousVelocities_;
    std::vector<EnergyFlow> flows(batches_.size());
    std::vector<double> squaredTravelRates(batches_.size());
    group_.forEachPartition([&](std::size_t partition) {
        EnergyFlow flow;
        double squaredTravelRate = 0;
        for (int i = group_.partitions[partition].firstBody; i < group_.partitions[partition].endBody; ++i) {
            SteppedBody& body = group_.bodies[i];
            const Twist change = unpackVelocity(context_.velocities[i]) - unpackVelocity(freeVelocities_[i]);
            meanVelocities[i] = packVelocity(body.endVelocity + 0.5 * (change - duration * accelerations_[i]));
            body.endVelocity += change;
            const Twist mean = 0.5 * (body.startVelocity + body.endVelocity);
            squaredTravelRate = std::max(squaredTravelRate, squaredLength(body.endVelocity.linear) /
                                                                square(scene_.bodies[body.index].thickness));
            if (!loads_.empty())
                configuration_.motions[body.index].velocity = mean;
            if (appliedForces_.dragCoefficients[i] > 0)
                flow.dissipated += duration * dot(body.force.linear - scene_.bodies[body.index].initialState.mass *
                                                                          accelerations_[i].linear,
                                                  mean.linear);
            if (scene_.environment.field)
                flow.work += duration * dot(appliedForces_.fieldForces[i].applied, mean.linear);
        }
        flows[partition] = flow;
        squaredTravelRates[partition] = squaredTravelRate;
    });
    endTravelRate_ = std::sqrt(std::ranges::max(squaredTravelRates));
    std::vector<double> contactWorks(batches_.size());
    group_.forEachPartition([&](std::size_t partition) {
        contactWorks[partition] = computeContactWork(batches_[partition].getBlocks(), meanVelocities.data());
        batches_[partition].storeForces(context_);
    });
    // Constraints that add energy are a numerical error, which is left for the energy check to show.
    group_.energyFlow = links_.finish(context_, meanVelocities, constraintForces);
    group_.energyFlow.dissipated =
        std::max(0.0, std::ranges::fold_left(contactWorks, group_.energyFlow.dissipated, std::minus()));
    for (const int load : loads_) {
        const EnergyFlow power =
            scene_.loads[load].evaluate(configuration_.motions, group_.startTime + duration / 2).power;
        group_.energyFlow += {duration * power.dissipated, duration * power.work};
    }
    group_.impacts.clear();
    group_.maxOverlap = 0;
    for (const auto& [batch, flow] : std::views::zip(batches_, flows)) {
        group_.energyFlow += {flow.dissipated + batch.getImpactLoss(), flow.work};
        group_.impacts.append_range(batch.getImpacts());
        group_.maxOverlap = std::max(group_.maxOverlap, batch.getMaxOverlap());
    }
}

void TimeStepper::prepareStep(double time)
{
    selectDurations(time);
    driftToMiddle();
}

void TimeStepper::trySolveStep(std::span<double> constraintForces)
{
    loadContext();
    applyImpacts();
    freeVelocities_.resize(group_.bodies.size());

    group_.forEachPartition([&](std::size_t partition) {
        addHalfKick(group_.partitions[partition]);
        batches_[partition].packBlocks(context_);
        warmStartContacts(batches_[partition].getBlocks(), context_.velocities.data());
    });
    links_.warmStart(scene_, configuration_, indices_, group_.startTime + group_.duration / 2, constraintForces,
                     context_);
    solveStacks();
    const std::size_t pointCount =
        std::ranges::fold_left(batches_ | std::views::transform(&ContactBatch::getPointCount), 0UZ, std::plus());
    // The iteration needs about as many sweeps as the mass ratio, so a small pile of unequal bodies is solved directly.
    if (!iterate(pointCount) && maxMass_ > 100 * minMass_ && pointCount == batches_.front().getPointCount() &&
        pointCount <= 400 && links_.isEmpty())
        batches_.front().solveDirectly(freeVelocities_, context_, directSolver_);
    finishStep(constraintForces);
}

void TimeStepper::solveStep(std::span<double> constraintForces)
{
    // A light body that is squeezed out can travel past the contacts that were solved. The step is then shortened.
    constexpr int maxRetryCount = 4;
    trySolveStep(constraintForces);
    for (int retry = 0; retry < maxRetryCount && endTravelRate_ * context_.horizon > 1.5 * context_.margin; ++retry) {
        group_.maxDuration = group_.duration * context_.margin / (2 * endTravelRate_ * context_.horizon);
        prepareStep(group_.startTime);
        trySolveStep(constraintForces);
    }
}

} // namespace impetus::rigid
