#pragma once

#include "labs/cradle/PendulumSystem.h"
#include "physics/OdeSolver.h"

namespace impetus::cradle {

/// Integrates the balls in Hertz contact in short substeps, within one long step of the other balls. The two groups
/// exert no force on each other, because a step ends at the event at which they touch.
class MultirateSolver {
public:
    using Coordinates = PendulumSystem::Coordinates;

    struct EventValue {
        double value = 0; ///< Negative once the event has occurred.
        double rate = 0;  ///< Of `value`, if that can be negative in the middle of a step but not at its end.
    };

    /// Ends a step. `evaluate` may read only the coordinates of the balls at `ballIndices`.
    struct Event {
        enum class Kind {
            TurningPoint,
            Discontinuity,
            ContactChange, ///< Not located: the step ends with the substep in which it occurs.
        };

        Kind kind = Kind::Discontinuity;
        std::array<std::size_t, 2> ballIndices{};
        std::function<EventValue(PendulumSystem::CoordinateView)> evaluate;
    };

    MultirateSolver(Coordinates start, Coordinates absoluteTolerances, double relativeTolerance);

    /// Takes one step from `start`, in which only the pairs at `contactPairIndices` exert forces.
    void step(const PendulumSystem& pendulums, const Coordinates& start,
              std::span<const std::size_t> contactPairIndices, std::span<const Event> events, double maxDuration);

    double getDuration() const { return duration_; }
    bool endsAtDiscontinuity() const { return endsAtDiscontinuity_; }
    const Coordinates& getEnd() const { return end_; }
    /// Repeats the substeps up to `elapsed`.
    Coordinates interpolate(const PendulumSystem& pendulums, double elapsed) const;

private:
    struct Group {
        PendulumSystem::Selection selection;
        OdeSolver solver;
        Range interval{0, 0}; ///< Of the solver's step, as elapsed time.

        void advance(const PendulumSystem& pendulums, double maxElapsed);
        void interpolateBall(std::size_t localIndex, double elapsed, Coordinates& y) const;
    };

    void createGroups(const PendulumSystem& pendulums, const Coordinates& start,
                      std::span<const std::size_t> contactPairIndices);
    Group createGroup(PendulumSystem::Selection selection, const Coordinates& start, double initialStep) const;
    /// Shortens `duration_` to the first of `events` after `startTime`. Returns whether there is one.
    bool truncateAtFirstEvent(std::span<const Event* const> events, double startTime);
    Coordinates combineGroups(const std::optional<Group>& contactGroup, double elapsed) const;

    Coordinates absoluteTolerances_;
    double relativeTolerance_;
    std::optional<Group> freeGroup_;
    std::optional<Group> contactGroup_;
    std::optional<Group> initialContactGroup_;
    std::vector<bool> isInContactGroup_;    ///< By ball index.
    std::vector<std::size_t> localIndices_; ///< The index of each ball within its group.
    double freeDuration_ = 0;               ///< The limit of the substeps.
    double duration_ = 0;
    bool endsAtDiscontinuity_ = false;
    Coordinates end_;
};

} // namespace impetus::cradle
