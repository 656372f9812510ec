#pragma once

#include "model/BodyId.h"
#include "physics/Vec2.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace impetus {

/// An impact, a merger, or the start of a soft contact.
struct ContactEvent {
    double time = 0;
    BodyId body{};
    std::optional<BodyId> otherBody; ///< Empty for the floor or a wall.
    Vec2 position;
    Vec2 normal;        ///< Towards `body`.
    double impulse = 0; ///< Along `normal`. For a soft contact, that of the same impact between rigid bodies.

    bool operator==(const ContactEvent&) const = default;
};

/// The number of contact events of a run so far, and the latest of them. Its size is bounded, as each State has a copy.
class ContactLog {
public:
    static constexpr std::size_t minRetainedCount = 16;
    /// Simultaneous events are all retained up to this count, and beyond it at least half as many.
    static constexpr std::size_t maxRetainedCount = 1024;

    void addEvent(const ContactEvent& event);
    /// Adds the events that `other` gained after it had `knownCount`.
    void addEvents(const ContactLog& other, std::uint64_t knownCount = 0);

    void shiftTimes(double offset);

    std::uint64_t getCount() const { return count_; }
    /// In the order of addition, which within a step need not be the order of time.
    std::span<const ContactEvent> getRecentEvents() const { return events_; }
    /// The retained events that this log has and `earlier` has not, sorted by time.
    std::vector<ContactEvent> findEventsSince(const ContactLog& earlier) const;

    bool operator==(const ContactLog&) const = default;

private:
    std::uint64_t count_ = 0;
    std::vector<ContactEvent> events_;
};

} // namespace impetus
