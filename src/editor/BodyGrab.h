#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"

namespace impetus::editor {

/// Holds a movable body at one instant of a run, and moves it as far as its joints, rods and ropes allow.
///
/// The result is a set of timed edits with absolute poses, so a replay repeats it exactly, and the runner books the
/// change of energy as work.
class BodyGrab {
public:
    /// `point` is where the body `id` is held.
    BodyGrab(const Snapshot& snapshot, BodyId id, Vec2 point);

    /// Moves the held point towards `target`. Returns the edits that put all bodies that move with it there, at rest.
    ExperimentEdits moveTo(Vec2 target, const SnapSettings& settings);

private:
    void pullTowards(Vec2 target);
    Experiment createPullExperiment(Vec2 target) const;

    SceneDraft draft_;
    BodyIds ids_;     ///< The held body, and those that constraints connect to it.
    Vec2 localPoint_; ///< The held point, in the frame of the body.
    bool isConstrained_ = false;
    bool isPivoted_ = false;
};

} // namespace impetus::editor
