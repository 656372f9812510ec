#pragma once

#include "labs/stack/StackTheory.h"
#include "model/Snapshot.h"

namespace impetus::stack {

/// Records the events of a stack simulation, and computes its measures and checks.
class StackAnalyzer {
public:
    explicit StackAnalyzer(const Experiment& experiment);

    void recordCollision(const ContactEvent& event, std::size_t contactIndex);

    /// Records an impulse on ball `ballIndex` from the contact beneath it, other than that contact's first collision.
    void recordImpulse(std::size_t ballIndex);

    /// Records the top ball's `velocity` as it leaves its contact. Later calls are ignored.
    void recordLaunch(double velocity);

    /// Updates `maxRise_` with the top ball's `height` above its rest position.
    void recordRise(double height) { maxRise_ = std::max(maxRise_, height); }

    /// Discards the predictions that the edit to `parameters` invalidates.
    void handleParameterEdit(const Parameters& parameters);

    double getMaxRise() const { return maxRise_; }
    bool hasLaunched() const { return launchSpeed_.has_value(); }
    AnalysisResults computeResults(const State& state, double energyAccuracy) const;

private:
    void addLaunchChecks(AnalysisResults& results) const;
    ModelCheck createEnergyCheck(const State& state, double accuracy) const;

    DropParameters drop_;
    bool isRigid_;
    std::optional<Range> impactInterval_;
    std::vector<ContactEvent> impactCollisions_;
    std::optional<double> firstImpactTime_;
    std::optional<double> launchSpeed_;
    double maxRise_ = 0;
    double startEnergy_ = 0;

    std::size_t firstUncollidedContact_ = 0; ///< The lowest contact without a collision so far.
    bool isSequentialSolutionValid_ = true;
    bool isFreeFallSolutionValid_ = true;
    bool wasEdited_ = false;
};

} // namespace impetus::stack
