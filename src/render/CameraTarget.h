#pragma once

#include "model/State.h"

#include <optional>

namespace impetus {

/// The body that the camera follows, or the centre of mass if `bodyId` is empty. With `usesCameraFrame`, it is also the
/// reference frame for displayed motion.
struct CameraTarget {
    std::optional<BodyId> bodyId;

    bool operator==(const CameraTarget&) const = default;

    /// The target's position and velocity; those of the centre of mass if `state` has no such body.
    BodyState resolveBody(const State& state) const
    {
        const BodyState* found = bodyId ? state.findBody(*bodyId) : nullptr;
        return found ? *found : BodyState{.position = state.centreOfMass, .velocity = state.getCentreOfMassVelocity()};
    }
};

} // namespace impetus
