#pragma once

#include "model/ContactLog.h"
#include "model/TransitionLog.h"
#include "rigid/scene/Outputs.h"

namespace impetus::rigid {

// The error of the energy balance that a run may have, relative to its energy.
inline constexpr double exactEnergyTolerance = 1e-7;
inline constexpr double steppedEnergyTolerance = 1e-2;

/// The run of a Scene. A step ends when that of any island does, or that of the stepped group.
///
/// Islands are integrated exactly, each at its own pace. One that is too large or too costly for that moves to the
/// stepped group, which also takes any body that comes near, and returns it when it is small again or at rest.
class World {
public:
    /// Starts at the scene's start time. The velocities first change by the least that makes the links hold.
    explicit World(std::shared_ptr<const Scene> scene);
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(World other) noexcept;
    ~World();

    const Scene& getScene() const;
    double getStepEndTime() const;
    /// Whether a velocity or a force may jump at the end of the step.
    bool hasEventAtStepEnd() const;
    /// Throws RunError if a motor cannot keep its speed.
    void step();

    /// `time` is within the current step.
    Sample computeSample(double time, bool includesForces) const;
    Motion getMotionAt(int body, double time) const;

    /// Those of the last `step`.
    std::span<const Impact> getImpacts() const;
    const ContactLog& getContactLog() const;
    /// Time stepping adds no events to it.
    const TransitionLog& getTransitionLog() const;
    bool isStepped(int body) const;
    bool hasUsedTimeStepping() const;
    /// Whether `body` is stepped, or its island has a lasting contact.
    bool hasLastingContact(int body) const;
    /// The same, for a contact with another movable body.
    bool touchesMovableBody(int body) const;

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace impetus::rigid
