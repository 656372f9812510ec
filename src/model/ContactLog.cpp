#include "model/ContactLog.h"

#include <algorithm>

namespace impetus {

void ContactLog::addEvent(const ContactEvent& event)
{
    const bool isSimultaneous = !events_.empty() && events_.back().time == event.time;
    if (events_.size() >= (isSimultaneous ? maxRetainedCount : 2 * minRetainedCount))
        events_.erase(events_.begin(), events_.end() - (isSimultaneous ? maxRetainedCount / 2 : minRetainedCount));
    events_.push_back(event);
    ++count_;
}

void ContactLog::addEvents(const ContactLog& other, std::uint64_t knownCount)
{
    const std::uint64_t newCount = other.count_ - knownCount;
    const std::size_t retainedCount = std::min<std::uint64_t>(newCount, other.events_.size());
    for (const ContactEvent& event : other.getRecentEvents().last(retainedCount))
        addEvent(event);
    count_ += newCount - retainedCount;
}

void ContactLog::shiftTimes(double offset)
{
    for (ContactEvent& event : events_)
        event.time += offset;
}

std::vector<ContactEvent> ContactLog::findEventsSince(const ContactLog& earlier) const
{
    std::vector<ContactEvent> events = events_;
    std::ranges::stable_sort(events, {}, &ContactEvent::time);
    const std::uint64_t newCount = count_ - std::min(count_, earlier.count_);
    events.erase(events.begin(), events.end() - std::min<std::uint64_t>(newCount, events.size()));
    return events;
}

} // namespace impetus
