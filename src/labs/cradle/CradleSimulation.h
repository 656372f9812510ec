#pragma once

#include "labs/cradle/Accelerations.h"
#include "labs/cradle/CradleAnalyzer.h"
#include "labs/cradle/MultirateSolver.h"
#include "labs/cradle/PeriodTimer.h"
#include "model/Simulation.h"

namespace impetus::cradle {

/// Adaptive integration of the cradle. A step is truncated at a collision, at a string's transition between slack
/// and taut, and at a turning point of a measured ball.
class CradleSimulation : public Simulation {
public:
    explicit CradleSimulation(const Experiment& experiment);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<CradleSimulation>(*this); }
    double getStepEndTime() const override { return time_ + stepDuration_; }
    void step() override;
    State getStateAt(double time) const override;
    AnalysisResults computeAnalysisResults(const Snapshot& snapshot) const override;
    void applyEditedScene(double time, const SceneDefinition& scene) override;
    double getNextDiscontinuityTime(double time) const override;
    double getEnergyTolerance() const override { return isCompliant_ ? 1e-6 : 1e-8; }

private:
    using Coordinates = PendulumSystem::Coordinates;

    using Event = MultirateSolver::Event;

    double getRelativeTolerance() const { return isCompliant_ ? 1e-11 : 1e-13; }
    void initializeRun(const Parameters& parameters);
    Coordinates computeCoordinates(double time) const;
    void createIntegrator(double toleranceScale);
    void tightenTolerances(const ContactTolerances& tolerances);
    double getPeakAngle(PendulumSystem::CoordinateView end) const;
    std::vector<Vec2> getAccelerations(Coordinates y) const;
    void resolveRigidCollisions(const ContactTolerances& tolerances);
    void updateHertzContacts(const ContactTolerances& tolerances);
    bool isInEquilibrium() const;
    void planStep(const ContactTolerances& tolerances);
    void addBallEvents(const ContactTolerances& tolerances, std::vector<Event>& events) const;
    Event createCollisionEvent(const PendulumSystem::BallPair& pair, double gapThreshold) const;
    Event createContactChangeEvent(const PendulumSystem::BallPair& pair, const ContactTolerances& tolerances) const;
    double estimateImpactDuration(const PendulumSystem::BallPair& pair, double closingSpeed) const;
    std::optional<Range> predictImpactInterval(double time) const;

    PendulumSystem pendulums_;
    Coordinates start_;
    double time_ = 0;
    double timeCompensation_ = 0;
    double stepDuration_ = 0;
    double restitution_ = 1;
    bool hasHertzContacts_ = false;
    bool isCompliant_ = false; ///< Hertz contacts or elastic strings, which use looser tolerances.
    bool hasElasticStrings_ = false;
    Coordinates absoluteTolerances_; ///< For the initial amplitude.
    double startSpeed_ = 0;
    double toleranceScale_ = 1;
    std::optional<MultirateSolver> integrator_;
    std::optional<PeriodTimer> periodTimer_;
    SustainedContacts sustainedContacts_;
    std::optional<CradleAnalyzer> analyzer_;
    ContactLog contacts_;
    std::vector<bool> inContact_;          ///< Per pair, for Hertz contacts.
    std::optional<double> momentumBefore_; ///< At the start of contact, minus the external impulse until then.
    Range impactInterval_;
};

} // namespace impetus::cradle
