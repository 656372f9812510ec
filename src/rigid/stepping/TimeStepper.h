#pragma once

#include "rigid/scene/AppliedForces.h"
#include "rigid/stepping/LinkBatch.h"
#include "rigid/stepping/StackSolver.h"

namespace impetus::rigid {

/// Plans the steps of a SteppedGroup by Moreau's midpoint method. It keeps only buffers between steps.
///
/// Contacts act before they close, so that no gap becomes negative. Their impulses come from projected Gauss–Seidel
/// with non-smooth conjugate-gradient acceleration.
class TimeStepper {
public:
    TimeStepper(const Scene& scene, Configuration& configuration, SteppedGroup& group)
        : scene_(scene), configuration_(configuration), group_(group)
    {
    }

    /// Selects the step from `time`, at which each body has its pose and `startVelocity`, and lists its pairs. It may
    /// be repeated after bodies are added.
    void prepareStep(double time);
    void solveStep(std::span<double> constraintForces);

private:
    void trySolveStep(std::span<double> constraintForces);
    void selectDurations(double time);
    void driftToMiddle();
    void loadContext();
    void applyImpacts();
    void addHalfKick(const SteppedGroup::Partition& partition);
    void solveStacks();
    /// Returns whether it converges.
    bool iterate(std::size_t pointCount);
    void finishStep(std::span<double> constraintForces);

    const Scene& scene_;
    Configuration& configuration_;
    SteppedGroup& group_;
    std::vector<int> indices_;
    std::vector<int> loads_;
    AppliedForces appliedForces_;
    std::vector<Twist> accelerations_; ///< Of the applied forces and the drag.
    StepContext context_;
    std::vector<ContactBatch> batches_;
    LinkBatch links_;
    std::vector<StackSolver> stackSolvers_;
    std::vector<PackedVelocity> freeVelocities_; ///< After the impacts and the applied forces.
    std::vector<PackedVelocity> previousVelocities_;
    std::vector<PackedVelocity> directions_;

    double maxSpeed_ = 0;
    double minMass_ = 0;
    double maxMass_ = 0;
    double endTravelRate_ = 0; ///< The greatest, in thicknesses per second.
    FrictionSolver directSolver_;
};

} // namespace impetus::rigid
