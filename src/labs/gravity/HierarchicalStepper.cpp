#include "labs/gravity/HierarchicalStepper.h"

#include "labs/gravity/AdaptiveStepper.h"
#include "labs/gravity/CharacteristicScales.h"
#include "labs/gravity/ContinuousCollision.h"
#include "labs/gravity/EncounterSearch.h"
#include "labs/gravity/FixedStepper.h"
#include "labs/gravity/ForceSum.h"
#include "labs/gravity/OrbitError.h"

namespace impetus::gravity {

namespace {

/// The adaptive method takes a system that has no more bodies than this, besides those that are always fast.
constexpr std::size_t maxLeafBodyCount = 6;

/// Head-on pairs that are closer than this fraction of the length scale go to the adaptive method.
constexpr double singularFraction = 1e-3;

// Work, in units of one body's step.
constexpr double workPerLevel = 30;
constexpr double workPerAdaptiveBodyStep = 4;

/// One top-level step with all the steps nested in it.
class NestedStep {
public:
    NestedStep(const EncounterCriteria& criteria, double lengthScale, double maxWork)
        : criteria_(criteria), lengthScale_(lengthScale), maxWork_(maxWork)
    {
    }

    double getWork() const { return work_; }

    /// Advances an isolated system, and sets its accelerations and potential energy.
    void advance(NBodyState& system, double duration, bool isNested)
    {
        if (system.size() == 0 || work_ > maxWork_)
            return;
        const auto dominantCount = static_cast<std::size_t>(
            std::ranges::count_if(system.masses, [&](double mass) { return mass > criteria_.dominantMass; }));
        if (system.size() <= dominantCount + maxLeafBodyCount)
            return advanceAdaptively(system, duration);

        const std::size_t outerPromotedCount = promotedIds_.size();
        std::vector<std::uint8_t> isFast = flagFastBodies(system, duration);
        do {
            if (!std::ranges::contains(isFast, 0) &&
                std::cmp_less_equal(std::ranges::count(flagFastBodies(system, 0), 0), maxLeafBodyCount)) {
                advanceAdaptively(system, duration);
                break;
            }
            work_ += isNested ? workPerLevel + system.size() : 0;
        } while (!advanceSplit(system, duration, isFast) && work_ <= maxWork_);
        promotedIds_.resize(outerPromotedCount);
    }

private:
    std::vector<std::uint8_t> flagFastBodies(const NBodyState& system, double duration) const
    {
        std::vector<std::uint8_t> isFast = findFastBodies(system, duration, criteria_);
        for (const BodyId id : promotedIds_) {
            if (system.contains(id))
                isFast[system.findIndex(id)] = 1;
        }
        return isFast;
    }

    void advanceAdaptively(NBodyState& system, double duration)
    {
        if (system.size() > AdaptiveStepper::maxBodyCount)
            throwTooManyCollisions(system.size());
        const SolverOptions options = criteria_.options.withDirectSum();
        system.setCompensated(true);
        system.computeAccelerations(options);
        AdaptiveStepper stepper(options, lengthScale_);
        work_ += workPerAdaptiveBodyStep * promotedIds_.size();
        NBodyState end;
        // A step that ends the interval or has no duration is not counted: no shorter interval would save it.
        for (double remaining = duration; remaining > 0 && work_ <= maxWork_; std::swap(system, end)) {
            const double stepDuration = stepper.step(system, end, remaining);
            remaining -= stepDuration;
            work_ += stepDuration > 0 && remaining > 0 ? workPerAdaptiveBodyStep * system.size() : 0;
        }
        system.setCompensated(false);
    }

    /// Returns false, with more bodies flagged and `world` unchanged, if a collision sent a fast body to a slow one.
    bool advanceSplit(NBodyState& system, double duration, std::vector<std::uint8_t>& isFast)
    {
        std::array<std::vector<std::size_t>, 2> indices;
        for (std::size_t i = 0; i < system.size(); ++i)
            indices[isFast[i]].push_back(i);
        NBodyState slow = system.extractSubsystem(indices[0]);
        NBodyState fast = system.extractSubsystem(indices[1]);
        const NBodyState fastStart = fast;

        computeKickAccelerations(slow, fast);
        const NBodyState slowStart = slow;
        applyKick(slow, fast, duration / 6);
        std::vector<double> internalAccelerations =
            advanceBetweenKicks(slow, fast, duration / 2, fastStart.phase.accelerations);
        computeMiddleAccelerations(slow, fast, duration);
        applyKick(slow, fast, duration * 2 / 3);
        internalAccelerations = advanceBetweenKicks(slow, fast, duration / 2, std::move(internalAccelerations));
        if (work_ > maxWork_ || flagDeflectionTargets(slowStart, fast, duration, indices[0], isFast))
            return false;
        computeKickAccelerations(slow, fast);
        applyKick(slow, fast, duration / 6);
        NBodyState::addScaled(fast.phase.accelerations, 1, internalAccelerations);

        accumulateOrbitErrors({slowStart, slow, duration}, {fastStart, fast, duration}, criteria_.dominantMass,
                              criteria_.options, slow);
        system.joinSubsystems(slow, fast);
        system.time += duration;
        return true;
    }

    /// The potential energy of all these pairs is added to `slow`.
    void computeKickAccelerations(NBodyState& slow, NBodyState& fast) const
    {
        const SolverOptions& options = criteria_.options;
        slow.potential = computeSlowGravity(slow.getAttractedSet(options), fast.getAttractedSet(options),
                                            criteria_.dominantMass, options);
    }

    /// The force gradient is included by evaluating the forces at positions that are displaced by a·h²/24.
    void computeMiddleAccelerations(NBodyState& slow, NBodyState& fast, double duration) const
    {
        computeKickAccelerations(slow, fast);
        std::array positions{slow.phase.positions, fast.phase.positions};
        for (NBodyState* subsystem : {&slow, &fast})
            NBodyState::addScaled(subsystem->phase.positions, square(duration) / 24, subsystem->phase.accelerations);
        computeKickAccelerations(slow, fast);
        slow.phase.positions = std::move(positions[0]);
        fast.phase.positions = std::move(positions[1]);
    }

    static void applyKick(NBodyState& slow, NBodyState& fast, double duration)
    {
        slow.applyKick(duration);
        fast.applyKick(duration);
    }

    /// Takes and returns the accelerations within `fast`, which its encounter search needs.
    std::vector<double> advanceBetweenKicks(NBodyState& slow, NBodyState& fast, double duration,
                                            std::vector<double> accelerations)
    {
        slow.applyDrift(duration);
        fast.phase.accelerations = std::move(accelerations);
        advance(fast, duration, true);
        return fast.phase.accelerations;
    }

    /// Flags the slow bodies that have an encounter on the path of a fast body after its collision.
    bool flagDeflectionTargets(const NBodyState& slowStart, const NBodyState& fast, double duration,
                               std::span<const std::size_t> slowIndices, std::vector<std::uint8_t>& isFast)
    {
        if (fast.deflections.empty() || slowIndices.empty())
            return false;
        std::vector<BodyState> bodies = slowStart.createState(0).bodies;
        for (BodyState body : fast.deflections) {
            body.position += slowStart.time * body.velocity;
            bodies.push_back(body);
        }
        NBodyState testSystem;
        testSystem.setBodies(bodies);
        const std::vector<std::uint8_t> isTarget = findFastBodies(testSystem, duration, criteria_);
        for (std::size_t i = 0; i < slowIndices.size(); ++i) {
            if (isTarget[i]) {
                isFast[slowIndices[i]] = 1;
                promotedIds_.push_back(slowStart.ids[i]);
            }
        }
        return std::ranges::contains(std::span(isTarget).first(slowIndices.size()), 1);
    }

    EncounterCriteria criteria_;
    double lengthScale_;
    double maxWork_;
    double work_ = 0;
    /// The targets of deflected bodies. They stay fast in all nested steps, which avoids repeating those steps.
    std::vector<BodyId> promotedIds_;
};

} // namespace

HierarchicalStepper::HierarchicalStepper(const NBodyState& system, const SolverOptions& options)
    : options_(options), usesTree_(system.usesTree(options)),
      lengthScale_(CharacteristicScales(system.createState(0).bodies, options.gravity).size / std::sqrt(system.size())),
      nextDuration_(chooseFixedStep(system, options))
{
}

// The duration is chosen for speed alone: the nested steps should cost about as much as the top level.
double HierarchicalStepper::step(NBodyState& start, NBodyState& end)
{
    // Thousands of bodies can overlap at the start, which the adaptive method would resolve one pair at a time.
    if (std::exchange(isFirstStep_, false) && options_.collisions != Collisions::None) {
        driftAndCollide(start, std::numeric_limits<double>::min(), options_);
        start.computeAccelerations(options_);
    }
    const double targetWork = std::max<double>(start.size(), 500);
    const double maxWork = 16 * targetWork + 20'000;
    for (;; nextDuration_ /= 4) {
        const double duration = nextDuration_;
        const double work = tryAdvance(start, end, duration, maxWork);
        if (work > maxWork)
            continue;
        nextDuration_ = std::min(maxStepDuration, duration * std::clamp(std::cbrt(targetWork / work), 0.5, 2.0));
        return duration;
    }
}

void HierarchicalStepper::advance(const NBodyState& start, NBodyState& end, double duration) const
{
    tryAdvance(start, end, duration, infinity);
}

double HierarchicalStepper::tryAdvance(const NBodyState& start, NBodyState& end, double duration, double maxWork) const
{
    NestedStep nested({options_, findDominantMassThreshold(start.masses), singularFraction * lengthScale_},
                      lengthScale_, maxWork);
    end = start;
    end.time = end.timeCompensation = 0; // nested steps can be shorter than the rounding of the absolute time
    end.contacts = {};
    nested.advance(end, duration, false);
    end.contacts.shiftTimes(start.time);
    const ContactLog newContacts = std::exchange(end.contacts, start.contacts);
    end.contacts.addEvents(newContacts);
    end.requireFinite();
    end.time = start.time;
    end.timeCompensation = start.timeCompensation;
    addCompensated(end.time, end.timeCompensation, duration);
    return nested.getWork();
}

Text HierarchicalStepper::describeMethod() const
{
    return usesTree_ ? Text::tr("Individual steps, tree") : Text::tr("Individual steps, direct sum");
}

} // namespace impetus::gravity
