#pragma once

#include "rigid/stepping/Stacks.h"

#include <Eigen/Core>

namespace impetus::rigid {

/// Solves the contacts of a stack by an active-set method on their block-tridiagonal equations. The sweeps would need
/// thousands of iterations for a tall stack, and their error would topple it.
class StackSolver {
public:
    /// The impulses of all other contacts are taken as given, so this is a step of block Gauss–Seidel. It changes
    /// nothing if it finds no solution.
    void solve(const Stack& stack, StepContext& context);

private:
    /// One contact. Its three impulses and speeds are the normal ones at both points, and the tangential one.
    struct Level {
        const FaceContact* contact = nullptr;
        Eigen::Matrix3d upperJacobian;
        Eigen::Matrix3d lowerJacobian;
        Eigen::Matrix3d mobility; ///< From its impulses to its speeds.
        Eigen::Matrix3d coupling; ///< From the impulses of the level below to its speeds.
        Eigen::Vector3d startImpulse;
        Eigen::Vector3d startSpeed; ///< A normal speed is 0 when its point closes as fast as it may.
        std::array<bool, 2> isLoaded{};
        int frictionSign = 0;     ///< 0 while it sticks.
        Eigen::Matrix3d response; ///< From the change of the level below to the opposite of its own.
        Eigen::Vector3d change;   ///< Of its impulses.

        bool isOpen() const { return !isLoaded[0] && !isLoaded[1]; }
        Eigen::Vector3d getImpulse() const { return startImpulse + change; }
    };

    void addLevel(const FaceContact& contact, const StepContext& context);
    void solveActiveSet();
    // These return whether they changed the active set.
    template <typename ComputeExcess, typename Release>
    bool releaseWorstLevels(ComputeExcess computeExcess, Release release);
    bool releaseConstraints();
    bool activateConstraints(double speedTolerance);
    void applyChanges(StepContext& context) const;

    std::vector<Level> levels_;
};

} // namespace impetus::rigid
