#pragma once

#include "model/Link.h"

#include <span>

namespace impetus {

/// A change in the regime of a lasting contact or of a rope.
struct TransitionEvent {
    enum class Kind { Slip, Stick, LiftOff, Slack, Taut };

    double time = 0;
    Kind kind = Kind::Slip;
    BodyId body{};                   ///< Movable. For a rope, the first movable body on it.
    std::optional<BodyId> otherBody; ///< Empty for the floor, and for a rope.
    std::optional<LinkId> link;      ///< The rope.

    bool operator==(const TransitionEvent&) const = default;
};

/// The latest transition events of a run. Its size is bounded, as each State has a copy.
class TransitionLog {
public:
    static constexpr std::size_t maxRetainedCount = 32;

    /// `event` is not earlier than the last one. A simultaneous event that it reverses is removed instead.
    void addEvent(const TransitionEvent& event);
    /// Sorted by time.
    std::span<const TransitionEvent> getRecentEvents() const { return events_; }

    bool operator==(const TransitionLog&) const = default;

private:
    std::vector<TransitionEvent> events_;
};

} // namespace impetus
