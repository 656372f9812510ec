#include "model/TransitionLog.h"

#include <algorithm>

namespace impetus {

void TransitionLog::addEvent(const TransitionEvent& event)
{
    using enum TransitionEvent::Kind;
    constexpr double timeTolerance = 1e-7; // seconds; the engine may resolve one physical event in several steps
    const auto isReversed = [&](const TransitionEvent& earlier) {
        const auto [first, second] = std::minmax(earlier.kind, event.kind);
        return event.time - earlier.time < timeTolerance && earlier.body == event.body &&
               earlier.otherBody == event.otherBody && earlier.link == event.link &&
               ((first == Slip && second == Stick) || (first == Slack && second == Taut));
    };
    if (std::erase_if(events_, isReversed) > 0)
        return;
    if (events_.size() == maxRetainedCount)
        events_.erase(events_.begin());
    events_.push_back(event);
}

} // namespace impetus
