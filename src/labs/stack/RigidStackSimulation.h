#pragma once

#include "labs/stack/StackSimulation.h"

namespace impetus::stack {

/// Event-driven simulation of rigid balls: each step is an exact free flight that ends in one instantaneous collision.
class RigidStackSimulation final : public StackSimulation {
public:
    explicit RigidStackSimulation(const Experiment& experiment);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<RigidStackSimulation>(*this); }
    void step() override;
    State getStateAt(double time) const override { return computeState(computeFreeFlightState(time), time); }
    void applyEditedScene(double time, const SceneDefinition& scene) override;
    double getEnergyTolerance() const override { return 1e-9; }

private:
    void planStep();
    std::optional<std::size_t> findClosingContact(std::size_t startIndex) const;
    void resolveContact(std::size_t contactIndex);
    void applyCollisionImpulse(std::size_t contactIndex);
    void mergeVelocities(std::size_t contactIndex, double maxClosingSpeed);
    void updateRestingCount();

    std::size_t nextContactIndex_ = 0; ///< The contact that ends the current step.
    int passCount_ = 0;                ///< Upward passes at the current time.
    std::size_t firstUncollidedContact_ = 0;
};

} // namespace impetus::stack
