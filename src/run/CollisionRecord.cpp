#include "run/CollisionRecord.h"

#include "physics/RootFinding.h"

namespace impetus {

namespace {

CollisionRecord createCollisionRecord(const State& before, const State& after, std::vector<ContactEvent> events)
{
    std::set<BodyId> eventBodyIds;
    for (const ContactEvent& event : events)
        eventBodyIds.insert({event.body, event.otherBody.value_or(event.body)});
    CollisionRecord record{before.time, after.time, std::move(events)};
    for (const BodyState& body : before.bodies) {
        const BodyState* bodyAfter = after.findBody(body.id);
        // A body without an event can be pushed through a sustained contact, by more than its own acceleration
        // explains.
        const double freeChange =
            eventBodyIds.contains(body.id) ? 0 : 2 * (after.time - before.time) * length(body.acceleration);
        if (!bodyAfter || bodyAfter->mass != body.mass ||
            (eventBodyIds.contains(body.id) &&
             std::abs(bodyAfter->angularVelocity - body.angularVelocity) > 1e-7 * std::abs(body.angularVelocity)) ||
            length(bodyAfter->velocity - body.velocity) >
                freeChange + 1e-7 * (length(bodyAfter->velocity) + length(body.velocity)))
            record.bodyChanges.push_back({body, bodyAfter ? std::optional(*bodyAfter) : std::nullopt});
    }
    return record;
}

State computeStateAt(SimulationRunner runner, double time)
{
    runner.advance(time);
    return runner.getState();
}

/// Advances `runner` to the end of the next collision that begins no later than `maxStartTime`.
std::optional<CollisionRecord> advanceToNextCollision(SimulationRunner& runner, double maxStartTime, Deadline deadline)
{
    const std::uint64_t collisionCount = runner.getState().contacts.getCount();
    while (runner.getTime() < maxStartTime && Clock::now() < deadline) {
        const SimulationRunner initialRunner = runner;
        const double stepEndTime =
            std::min(maxStartTime,
                     std::max(runner.getTime(), std::min(runner.getStepEndTime(), runner.getNextDiscontinuityTime())));
        runner.advance(stepEndTime);
        State before = runner.getState();
        if (before.contacts.getCount() > collisionCount) { // the collision is inside the step
            const double time = findSignChange({initialRunner.getTime(), stepEndTime}, [&](double trialTime) {
                return computeStateAt(initialRunner, trialTime).contacts.getCount() > collisionCount ? -1.0 : 1.0;
            });
            before = computeStateAt(
                initialRunner,
                std::max(initialRunner.getTime(),
                         std::min(std::nextafter(time, 0.0), time - 1e-14 * (stepEndTime - initialRunner.getTime()))));
            runner = initialRunner;
            runner.advance(time);
        } else {
            runner.advance(std::nextafter(stepEndTime, infinity));
        }
        State after = runner.getState();
        if (after.contacts.getCount() == collisionCount)
            continue;
        // A soft contact has a finite duration and may never end, so the search stops at `searchEndTime`.
        const double searchEndTime = runner.getTime() + runner.getExperiment()->duration / 20;
        std::vector<ContactEvent> events = after.contacts.findEventsSince(before.contacts);
        while (after.hasActiveSoftContact && runner.getTime() < searchEndTime) {
            runner.advance(
                std::min(searchEndTime, std::nextafter(std::max(runner.getTime(), runner.getStepEndTime()), infinity)));
            const State previous = std::exchange(after, runner.getState());
            events.append_range(after.contacts.findEventsSince(previous.contacts));
        }
        return createCollisionRecord(before, after, std::move(events));
    }
    return std::nullopt;
}

} // namespace

std::optional<double> CollisionRecord::computeRestitution() const
{
    if (events.empty() || bodyChanges.empty() || bodyChanges.size() > 2)
        return std::nullopt;
    const ContactEvent& first = events.front();
    const bool isWithWall = !first.otherBody;
    const auto isAlongFirstNormal = [&](const ContactEvent& event) {
        return !event.otherBody == isWithWall && std::abs(cross(event.normal, first.normal)) < 1e-3;
    };
    if (!std::ranges::all_of(events, isAlongFirstNormal) || (isWithWall && bodyChanges.size() > 1))
        return std::nullopt;
    if (!isWithWall && bodyChanges.size() == 1) // the other body is too heavy to change noticeably
        return bodyChanges[0].after ? std::nullopt : std::optional(0.0);
    double closingSpeed = 0;
    double separationSpeed = 0;
    for (const auto& [before, after] : bodyChanges) {
        if (!after) // a merger
            return 0;
        const Vec2 normal = dot(before.position - first.position, first.normal) > 0 ? first.normal : -first.normal;
        const Vec2 lever = perpendicular(first.position - before.position); // the speeds are of the contact point
        closingSpeed -= dot(before.velocity + before.angularVelocity * lever, normal);
        separationSpeed += dot(after->velocity + after->angularVelocity * lever, normal);
    }
    const bool isApproaching = closingSpeed > 1e-6 * length(bodyChanges.front().before.velocity);
    return isApproaching ? std::optional(separationSpeed / closingSpeed + 0.0) : std::nullopt;
}

CollisionSearchResult findNextCollision(const Timeline& timeline, double time, Deadline deadline)
{
    SimulationRunner runner = timeline.getRunnerBefore(time);
    runner.advance(time);
    const double maxStartTime = time + 20 * runner.getExperiment()->duration;
    std::optional<CollisionRecord> collision = advanceToNextCollision(runner, maxStartTime, deadline);
    const bool isTimedOut = !collision && runner.getTime() < maxStartTime;
    return {std::move(collision), isTimedOut, runner.getTime()};
}

CollisionSearchResult findPreviousCollision(const Timeline& timeline, double time, Deadline deadline)
{
    // Searches backwards over exponentially growing intervals until the collision count is lower, then forwards one
    // collision at a time.
    SimulationRunner currentRunner = timeline.getRunnerBefore(time);
    currentRunner.advance(time);
    const std::uint64_t collisionCount = currentRunner.getState().contacts.getCount();
    double endTime = time;
    for (int exponent = -24; collisionCount > 0 && exponent <= 0; exponent += 2) {
        const double startTime = time - std::ldexp(time, exponent);
        SimulationRunner runner = timeline.getRunnerBefore(startTime);
        std::optional<CollisionRecord> lastCollision;
        for (runner.advance(startTime, deadline); runner.getState().contacts.getCount() < collisionCount;) {
            const std::optional<CollisionRecord> nextCollision = advanceToNextCollision(runner, time, deadline);
            if (!nextCollision || nextCollision->endTime >= time)
                break;
            lastCollision = nextCollision;
        }
        if (Clock::now() >= deadline) // a collision may follow `lastCollision`
            return {.isTimedOut = true, .endTime = endTime};
        if (lastCollision)
            return {lastCollision};
        endTime = startTime;
    }
    return {};
}

} // namespace impetus
