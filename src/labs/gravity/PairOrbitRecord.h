#pragma once

#include "model/ModelCheck.h"
#include "physics/HermiteInterpolant.h"
#include "physics/Kepler.h"

namespace impetus::gravity {

/// The period and closest approach of a pair, measured from its trajectory and not derived from orbital elements.
class PairOrbitRecord {
public:
    /// `gravitationalParameter` is G times the sum of the two masses.
    PairOrbitRecord(double time, const KinematicState& relative, double gravitationalParameter);

    /// Records the step of the relative motion that starts at `time`.
    void recordStep(double time, double duration, const KinematicState& from, const KinematicState& to);

    /// Records a `distance` that the pair reached between two steps.
    void recordDistance(double distance) { minSquaredDistance_ = std::min(minSquaredDistance_, square(distance)); }

    /// Whether the initial orbit has a periapsis after the start time.
    bool hasFuturePeriapsis() const { return initialOrbit_.isBound() || isInitiallyApproaching_; }
    const KeplerOrbit& getInitialOrbit() const { return initialOrbit_; }
    double getClosestApproach() const { return std::sqrt(minSquaredDistance_); }

    /// Returns the mean duration of the completed revolutions.
    std::optional<double> getPeriod() const;

    /// Compares the first revolution with Kepler's third law. Empty if the perturbations are too large for the law to
    /// apply.
    std::optional<ModelCheck> createKeplerCheck(double accuracy) const;

private:
    void accumulatePerturbation(double duration, const KinematicState& relative);

    double startTime_;
    Vec2 startPosition_;
    KeplerOrbit initialOrbit_;
    bool isInitiallyApproaching_;
    double minSquaredDistance_;
    bool hasLeftStart_ = false; ///< Whether the direction has changed since the start.
    int netCrossingCount_ = 0;  ///< Anticlockwise minus clockwise crossings of the initial direction.
    int revolutionCount_ = 0;
    double firstRevolutionEndTime_ = 0;
    double lastRevolutionEndTime_ = 0;

    // Upper bounds of the effect of all but the two-body force during the first revolution, per unit of mass.
    double perturbationImpulse_ = 0;
    double perturbationWork_ = 0;
};

} // namespace impetus::gravity
