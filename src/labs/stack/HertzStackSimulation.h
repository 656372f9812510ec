#pragma once

#include "labs/stack/StackSimulation.h"
#include "physics/HertzContact.h"
#include "physics/OdeSolver.h"

namespace impetus::stack {

/// The contact beneath each ball.
std::vector<HertzContact> createHertzContacts(const Parameters& parameters, const std::vector<BodyState>& balls);

/// Balls with Hertz contacts. Free flight is solved exactly; the motion is integrated while any contact is active.
class HertzStackSimulation final : public StackSimulation {
public:
    explicit HertzStackSimulation(const Experiment& experiment);

    /// The potential energy of the stack in static equilibrium, relative to undeformed balls in contact.
    static double computeRestEnergy(const Parameters& parameters, const std::vector<BodyState>& balls);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<HertzStackSimulation>(*this); }
    void step() override;
    State getStateAt(double time) const override;
    void applyEditedScene(double time, const SceneDefinition& scene) override;
    double getNextDiscontinuityTime(double time) const override;
    double getEnergyTolerance() const override { return 1e-6; }

private:
    using Vector = OdeSolver::Vector; ///< The gaps, then the velocities, then the energy dissipated.

    double computeMaxRise(double duration) const override;
    double computeMaxRiseDuringContact(double duration) const;
    void computeDerivatives(std::span<const double> y, std::span<double> rates) const;
    double computeContactForce(std::span<const double> y, std::size_t contactIndex) const;
    /// Whether a collision of the top ball ends between the start of the step and `end`.
    bool isTopBallReleased(const Vector& end) const;
    StackState unpackStackState(const Vector& y) const;
    State computeCompressedState(const StackState& stackState, double time) const;

    void applyParameters(const Parameters& parameters);
    void planNextStep();
    void planFlight();
    void planContactStep();
    void finishContactStep(double duration);
    void settleRestingBalls();

    std::vector<HertzContact> contacts_;
    double restEnergy_ = 0;
    double minContactDuration_ = 0;
    OdeSolver solver_;
    bool inFreeFlight_ = true;
    std::size_t nextContactIndex_ = 0; ///< The contact that ends the current free flight.
    std::vector<bool> inContact_;
};

} // namespace impetus::stack
