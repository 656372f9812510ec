#include "labs/cradle/MultirateSolver.h"

namespace impetus::cradle {
namespace {

constexpr double initialStepDuration = 1e-6;

/// Bounds the cost of `interpolate`.
constexpr int maxSubstepCount = 200;

} // namespace

void MultirateSolver::Group::advance(const PendulumSystem& pendulums, double maxElapsed)
{
    const double maxDuration = maxElapsed - interval.high;
    solver.step(maxDuration, [&](double, auto y, auto rates) { pendulums.computeRates(selection, y, rates); });
    interval = {interval.high, solver.getDuration() < maxDuration ? interval.high + solver.getDuration() : maxElapsed};
}

void MultirateSolver::Group::interpolateBall(std::size_t localIndex, double elapsed, Coordinates& y) const
{
    solver.interpolate(elapsed < interval.high ? elapsed - interval.low : infinity, 4 * localIndex,
                       std::span(y).subspan(4 * selection.ballIndices[localIndex], 4));
}

MultirateSolver::MultirateSolver(Coordinates start, Coordinates absoluteTolerances, double relativeTolerance)
    : absoluteTolerances_(std::move(absoluteTolerances)), relativeTolerance_(relativeTolerance), end_(std::move(start))
{
}

MultirateSolver::Group MultirateSolver::createGroup(PendulumSystem::Selection selection, const Coordinates& start,
                                                    double initialStep) const
{
    const auto gather = [&](PendulumSystem::CoordinateView y) {
        Coordinates components;
        components.reserve(4 * selection.ballIndices.size() + 2);
        for (const std::size_t i : selection.ballIndices)
            components.append_range(y.subspan(4 * i, 4));
        components.append_range(y.last(2));
        return components;
    };
    Coordinates y = gather(start);
    if (!selection.contacts.empty()) // the free group carries the sums so far
        PendulumSystem::getDissipatedEnergy(y) = PendulumSystem::getExternalImpulse(y) = 0;
    OdeSolver solver(gather(absoluteTolerances_), relativeTolerance_, initialStep);
    solver.restart(0, y);
    return {std::move(selection), std::move(solver)};
}

void MultirateSolver::createGroups(const PendulumSystem& pendulums, const Coordinates& start,
                                   std::span<const std::size_t> contactPairIndices)
{
    isInContactGroup_.assign(pendulums.size(), false);
    for (const std::size_t pairIndex : contactPairIndices) {
        const PendulumSystem::BallPair& pair = pendulums.getPairs()[pairIndex];
        isInContactGroup_[pair.first] = isInContactGroup_[pair.second] = true;
    }
    PendulumSystem::Selection freeBalls;
    PendulumSystem::Selection contactBalls;
    localIndices_.clear();
    for (std::size_t i = 0; i < pendulums.size(); ++i) {
        std::vector<std::size_t>& ballIndices = (isInContactGroup_[i] ? contactBalls : freeBalls).ballIndices;
        localIndices_.push_back(ballIndices.size());
        ballIndices.push_back(i);
    }
    for (const std::size_t pairIndex : contactPairIndices) {
        const PendulumSystem::BallPair& pair = pendulums.getPairs()[pairIndex];
        contactBalls.contacts.push_back({pairIndex, localIndices_[pair.first], localIndices_[pair.second]});
    }
    const auto getNextStep = [](const std::optional<Group>& group) {
        return group ? group->solver.getProposedDuration() : initialStepDuration;
    };
    freeGroup_ = createGroup(std::move(freeBalls), start, getNextStep(freeGroup_));
    contactGroup_ = contactPairIndices.empty()
                        ? std::nullopt
                        : std::optional(createGroup(std::move(contactBalls), start, getNextStep(contactGroup_)));
    initialContactGroup_ = contactGroup_;
}

void MultirateSolver::step(const PendulumSystem& pendulums, const Coordinates& start,
                           std::span<const std::size_t> contactPairIndices, std::span<const Event> events,
                           double maxDuration)
{
    if (!freeGroup_ || contactGroup_ || !contactPairIndices.empty() || start != end_)
        createGroups(pendulums, start, contactPairIndices);
    std::vector<const Event*> freeEvents;
    std::vector<const Event*> contactEvents;
    for (const Event& event : events)
        (isInContactGroup_[event.ballIndices[0]] || isInContactGroup_[event.ballIndices[1]] ? contactEvents
                                                                                            : freeEvents)
            .push_back(&event);

    endsAtDiscontinuity_ = false;
    freeGroup_->interval = {0, 0};
    freeGroup_->advance(pendulums, maxDuration);
    duration_ = freeGroup_->interval.high;
    truncateAtFirstEvent(freeEvents, 0);
    freeDuration_ = duration_;
    const bool freeStepEndsAtDiscontinuity = endsAtDiscontinuity_;
    for (int substep = 0; contactGroup_ && substep < maxSubstepCount; ++substep) {
        contactGroup_->advance(pendulums, freeDuration_);
        duration_ = contactGroup_->interval.high;
        endsAtDiscontinuity_ = freeStepEndsAtDiscontinuity && duration_ == freeDuration_;
        if (truncateAtFirstEvent(contactEvents, contactGroup_->interval.low) || duration_ == freeDuration_)
            break;
    }
    end_ = combineGroups(contactGroup_, duration_);
    freeGroup_->solver.truncateStep(duration_);
}

bool MultirateSolver::truncateAtFirstEvent(std::span<const Event* const> events, double startTime)
{
    bool hasEvent = false;
    for (const Event* event : events) {
        const auto evaluateAt = [&](double elapsed) { // `end_` serves as scratch space until the step is complete
            for (const std::size_t i : event->ballIndices)
                (isInContactGroup_[i] ? contactGroup_ : freeGroup_)->interpolateBall(localIndices_[i], elapsed, end_);
            return event->evaluate(end_);
        };
        const EventValue atEnd = evaluateAt(duration_);
        if (!(atEnd.value < std::max(0.0, 2 * atEnd.rate * (duration_ - startTime))))
            continue;
        const auto getValue = [&](double elapsed) { return evaluateAt(elapsed).value; };
        const auto getRate = [&](double elapsed) { return evaluateAt(elapsed).rate; };
        const std::optional<double> eventTime = event->kind == Event::Kind::ContactChange ? duration_
                                                : atEnd.rate == 0
                                                    ? findSignChange({startTime, duration_}, getValue)
                                                    : findGapClosure({startTime, duration_}, getValue, getRate);
        if (!eventTime)
            continue;
        endsAtDiscontinuity_ =
            event->kind == Event::Kind::Discontinuity || (endsAtDiscontinuity_ && *eventTime == duration_);
        duration_ = *eventTime;
        hasEvent = true;
    }
    return hasEvent;
}

MultirateSolver::Coordinates MultirateSolver::combineGroups(const std::optional<Group>& contactGroup,
                                                            double elapsed) const
{
    Coordinates y(end_.size());
    for (const std::optional<Group>* group : {&freeGroup_, &contactGroup}) {
        if (!*group)
            continue;
        const auto& [selection, solver, interval] = **group;
        const Coordinates components = solver.interpolate(elapsed < interval.high ? elapsed - interval.low : infinity);
        for (std::size_t localIndex = 0; localIndex < selection.ballIndices.size(); ++localIndex)
            std::copy_n(&components[4 * localIndex], 4, &y[4 * selection.ballIndices[localIndex]]);
        PendulumSystem::getDissipatedEnergy(y) += components[components.size() - 2];
        PendulumSystem::getExternalImpulse(y) += components.back();
    }
    return y;
}

MultirateSolver::Coordinates MultirateSolver::interpolate(const PendulumSystem& pendulums, double elapsed) const
{
    if (elapsed >= duration_)
        return end_;
    std::optional<Group> contactGroup = initialContactGroup_;
    while (contactGroup && contactGroup->interval.high < elapsed)
        contactGroup->advance(pendulums, freeDuration_);
    return combineGroups(contactGroup, elapsed);
}

} // namespace impetus::cradle
