#include "labs/gravity/PairOrbitRecord.h"

#include <utility>

namespace impetus::gravity {

PairOrbitRecord::PairOrbitRecord(double time, const KinematicState& relative, double gravitationalParameter)
    : startTime_(time), startPosition_(relative.position),
      initialOrbit_(relative.position, relative.velocity, gravitationalParameter),
      isInitiallyApproaching_(dot(relative.position, relative.velocity) <= 0),
      minSquaredDistance_(squaredLength(relative.position))
{
}

void PairOrbitRecord::recordStep(double time, double duration, const KinematicState& from, const KinematicState& to)
{
    if (duration <= 0)
        return;
    minSquaredDistance_ = std::min(minSquaredDistance_, squaredLength(to.position));
    // Search for the local minimum of the distance only if it can be below `minSquaredDistance_`.
    const bool hasDistanceMinimum = dot(from.position, from.velocity) < 0 && dot(to.position, to.velocity) >= 0;
    if (hasDistanceMinimum && length(to.position) - length(to.position - from.position) < getClosestApproach()) {
        const HermiteInterpolant interpolant(from, to, duration);
        minSquaredDistance_ = std::min(minSquaredDistance_,
                                       squaredLength(interpolant.evaluatePosition(interpolant.findClosestApproach())));
    }
    if (revolutionCount_ == 0)
        accumulatePerturbation(duration, to);

    const auto isAhead = [&](Vec2 position) { return cross(startPosition_, position) > 0; };
    const bool endsAhead = isAhead(to.position);
    if (!std::exchange(hasLeftStart_, true) || endsAhead == isAhead(from.position) ||
        dot(startPosition_, to.position) <= 0)
        return;
    netCrossingCount_ += endsAhead ? 1 : -1;
    // A crossing completes a revolution only if the net count in the initial direction exceeds `revolutionCount_`.
    const int progradeCount = initialOrbit_.angularMomentum > 0 ? netCrossingCount_ : -netCrossingCount_;
    if (progradeCount <= revolutionCount_ || initialOrbit_.angularMomentum == 0)
        return;
    const HermiteInterpolant interpolant(from, to, duration);
    lastRevolutionEndTime_ =
        time + duration * findSignChange({0, 1}, [&](double fraction) {
                   return (endsAhead ? -1 : 1) * cross(startPosition_, interpolant.evaluatePosition(fraction));
               });
    firstRevolutionEndTime_ = revolutionCount_ == 0 ? lastRevolutionEndTime_ : firstRevolutionEndTime_;
    revolutionCount_ = progradeCount;
}

void PairOrbitRecord::accumulatePerturbation(double duration, const KinematicState& relative)
{
    const double distance = length(relative.position);
    const Vec2 perturbation = relative.acceleration +
                              initialOrbit_.gravitationalParameter / (distance * square(distance)) * relative.position;
    perturbationImpulse_ += duration * length(perturbation);
    perturbationWork_ += duration * std::abs(dot(perturbation, relative.velocity));
}

std::optional<double> PairOrbitRecord::getPeriod() const
{
    return revolutionCount_ > 0 ? std::optional((lastRevolutionEndTime_ - startTime_) / revolutionCount_)
                                : std::nullopt;
}

std::optional<ModelCheck> PairOrbitRecord::createKeplerCheck(double accuracy) const
{
    if (!initialOrbit_.isBound() || !(initialOrbit_.getEccentricity() < 0.9999))
        return std::nullopt;
    // Perturbation work changes the size of the orbit, and a perturbation impulse rotates the orbit.
    const double expected = initialOrbit_.getPeriod();
    const double meanSpeed = std::sqrt(-2 * initialOrbit_.energy);
    const double angularSpeed = std::abs(initialOrbit_.angularMomentum) / squaredLength(startPosition_);
    const double perturbationTolerance =
        2 * expected * perturbationWork_ / -initialOrbit_.energy + 4 * perturbationImpulse_ / meanSpeed / angularSpeed;
    if (!(perturbationTolerance < 0.05 * expected))
        return std::nullopt;
    return ModelCheck{.id = "kepler",
                      .title = Text::tr("Kepler’s third law gives the time of the first orbit"),
                      .quantity = Quantity::Time,
                      .expected = expected,
                      .measured =
                          revolutionCount_ > 0 ? std::optional(firstRevolutionEndTime_ - startTime_) : std::nullopt,
                      .tolerance = perturbationTolerance + std::max(1e-7, accuracy) * expected};
}

} // namespace impetus::gravity
