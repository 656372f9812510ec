#pragma once

#include "model/Experiment.h"
#include "model/State.h"

#include <span>

namespace impetus {

/// The past positions of the bodies.
class Trails {
public:
    struct TrailPoint {
        BodyId body{};
        Vec2 position;
    };
    struct Row {
        double time = 0;
        Vec2 centreOfMass;
        std::vector<TrailPoint> points; ///< Sorted by body id.

        /// Returns null if this row has no point for `body`.
        const Vec2* findPosition(BodyId body) const;
    };

    /// Appends `state`, and discards rows that are older than the experiment's duration or exceed the point limit.
    /// Above 300 bodies, only the selected bodies are recorded.
    void appendSample(const Experiment& experiment, const State& state);
    /// Appends `state` to the whole paths of the displayed bodies. At the row limit, the rows are thinned evenly.
    void appendPathSample(const Experiment& experiment, const State& state);
    void truncateAfter(double time);

    /// Returns the rows at or before `time`.
    std::span<const Row> getRowsUntil(double time) const;

    /// Encloses every position that `appendPathSample` has added since the paths were empty.
    const Aabb& getPathBounds() const { return pathBounds_; }

private:
    std::vector<Row> rows_;
    Aabb pathBounds_;
    std::size_t firstRowIndex_ = 0; ///< Earlier rows are expired, and are erased in batches.
};

} // namespace impetus
