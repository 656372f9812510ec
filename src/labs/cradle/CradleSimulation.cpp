#include "labs/cradle/CradleSimulation.h"

#include "model/CommonParams.h"
#include "model/Error.h"
#include "physics/CompensatedSum.h"
#include "physics/Impact.h"

#include <utility>

namespace impetus::cradle {

namespace {

/// An impact is shown in slow motion if its speed is at least this fraction of `ContactTolerances::speedScale`.
constexpr double minImpactSpeedFraction = 0.3;

/// Motion below this speed, in m/s, stops before the squares of speeds underflow.
constexpr double minResolvedSpeed = 1e-140;

/// A smaller overlap of Hertz balls can be integration error.
double getMinOverlap(const ContactTolerances& tolerances)
{
    return 100 * tolerances.getGapTolerance();
}

double getMaxOverlap(const PendulumSystem& pendulums, const PendulumSystem::BallPair& pair)
{
    return std::min(pendulums.getBalls()[pair.first].radius, pendulums.getBalls()[pair.second].radius);
}

} // namespace

CradleSimulation::CradleSimulation(const Experiment& experiment)
    : pendulums_(experiment.scene.parameters, experiment.scene.createBodyStates()),
      start_(pendulums_.createRestCoordinates())
{
    initializeRun(experiment.scene.parameters);
}

void CradleSimulation::initializeRun(const Parameters& parameters)
{
    restitution_ = parameters.at("restitution");
    hasHertzContacts_ = getContactModel(parameters) == ContactModel::Hertz;
    hasElasticStrings_ = parameters.at("stretch") > 0;
    isCompliant_ = hasHertzContacts_ || hasElasticStrings_;
    stepDuration_ = 0;
    inContact_.assign(pendulums_.getPairs().size(), false);
    momentumBefore_.reset();
    sustainedContacts_ = {};

    State state = pendulums_.computeState(start_, time_);
    const bool atRest = state.energy.kinetic == 0;
    if (atRest) // use the input angles, without conversion error
        state.bodies = pendulums_.getBalls();
    analyzer_.emplace(parameters, state, atRest);
    const ContactTolerances tolerances(pendulums_, start_);
    // The rounding error of the earlier motion must not be timed as an oscillation after a timed edit.
    const double earlierAmplitude = periodTimer_ ? periodTimer_->getDampedAmplitude(time_) : 0;
    periodTimer_.emplace(
        parameters, state, atRest,
        std::max(earlierAmplitude, tolerances.distanceScale / pendulums_.getGeometry().getStringLength()));

    // The absolute tolerances scale with the amplitude, so the relative accuracy is independent of the amplitude.
    const double tolerance = getRelativeTolerance();
    const double minScale = isCompliant_ ? 1e-5 * pendulums_.getGeometry().getStringLength() : 1e-100;
    Coordinates absoluteErrors(
        start_.size(), tolerance * std::max(minScale, std::min(tolerances.distanceScale, tolerances.speedScale)));
    const double speed = std::max(minScale, tolerances.speedScale);
    const double mass = std::ranges::min(state.bodies, {}, &BodyState::mass).mass;
    PendulumSystem::getDissipatedEnergy(absoluteErrors) =
        10 * tolerance * std::max(state.energy.getTotal(), mass * square(speed));
    PendulumSystem::getExternalImpulse(absoluteErrors) = isCompliant_ ? 100 * tolerance * state.mass * speed : infinity;
    absoluteTolerances_ = std::move(absoluteErrors);
    startSpeed_ = tolerances.speedScale;
    createIntegrator(1);
}

void CradleSimulation::createIntegrator(double toleranceScale)
{
    toleranceScale_ = toleranceScale;
    Coordinates absoluteErrors = absoluteTolerances_;
    for (double& tolerance : std::span(absoluteErrors).first(4 * pendulums_.size()))
        tolerance *= toleranceScale;
    integrator_.emplace(start_, std::move(absoluteErrors), getRelativeTolerance());
}

/// Near critical damping, the amplitude falls by many orders of magnitude within the first period.
void CradleSimulation::tightenTolerances(const ContactTolerances& tolerances)
{
    // The vertical coordinate on an elastic string has a rounding error that does not decay.
    if (!periodTimer_->isRunning() || hasElasticStrings_ || tolerances.speedScale > toleranceScale_ * startSpeed_ / 100)
        return;
    if (periodTimer_->getDecayFactor(time_) < toleranceScale_ / 100)
        createIntegrator(toleranceScale_ / 100);
}

void CradleSimulation::step()
{
    addCompensated(time_, timeCompensation_, stepDuration_);
    const Coordinates& end = integrator_->getEnd();
    analyzer_->recordLastBallAngle(getPeakAngle(end));
    periodTimer_->recordState(pendulums_, end, time_);
    start_ = end;
    const ContactTolerances tolerances(pendulums_, start_);
    const auto updateStringStates = [&] {
        for (std::size_t i = 0; i < pendulums_.size(); ++i) {
            while (pendulums_.isStringTransitionDue(start_, i))
                pendulums_.toggleStringState(start_, i);
        }
    };
    updateStringStates();
    if (hasHertzContacts_)
        updateHertzContacts(tolerances);
    else
        resolveRigidCollisions(tolerances);
    updateStringStates();
    periodTimer_->recordState(pendulums_, start_, time_);
    tightenTolerances(tolerances);
    planStep(tolerances);
}

/// The last ball's maximum angle, in degrees, after `start_` and up to `end`. A step has no interior turning point.
double CradleSimulation::getPeakAngle(PendulumSystem::CoordinateView end) const
{
    const std::size_t lastIndex = pendulums_.size() - 1;
    const double angle = pendulums_.getAngle(end, lastIndex) / degree;
    const double angleChange = angle - pendulums_.getAngle(start_, lastIndex) / degree;
    const bool passedOverPivot =
        std::abs(angleChange) > 180 && angleChange * pendulums_.getTangentialSpeed(end, lastIndex) < 0;
    return passedOverPivot ? 180 : angle;
}

void CradleSimulation::resolveRigidCollisions(const ContactTolerances& tolerances)
{
    const double momentumBefore =
        pendulums_.computeHorizontalMomentum(start_) - PendulumSystem::getExternalImpulse(start_);
    const ImpactResult impacts = resolveImpacts(pendulums_, start_, time_, restitution_, tolerances);
    sustainedContacts_.update(pendulums_, start_, impacts, tolerances);
    if (impacts.contacts.getCount() == 0)
        return;
    contacts_.addEvents(impacts.contacts);
    const State state = pendulums_.computeState(start_, time_);
    analyzer_->recordMomentumCheck(momentumBefore + PendulumSystem::getExternalImpulse(start_), state.momentum.x,
                                   1e-10 * (state.mass * tolerances.speedScale + std::abs(momentumBefore)));
    if (impacts.maxImpulse <
        minImpactSpeedFraction * tolerances.speedScale * std::ranges::min(state.bodies, {}, &BodyState::mass).mass)
        return;
    analyzer_->recordMovingBallCount(static_cast<int>(std::ranges::count_if(
        state.bodies, [&](const BodyState& ball) { return length(ball.velocity) > 1e-4 * tolerances.speedScale; })));
    const double halfDuration = estimateImpactDuration(pendulums_.getPairs()[0], tolerances.speedScale) / 2;
    impactInterval_ = {time_ - halfDuration, time_ + halfDuration};
}

void CradleSimulation::updateHertzContacts(const ContactTolerances& tolerances)
{
    const std::vector<PendulumSystem::BallState> balls = pendulums_.getBallStates(start_);
    const std::vector<BodyState>& bodies = pendulums_.getBalls();
    bool hasAnyContact = false;
    const std::vector<bool> wasInContact = std::exchange(inContact_, std::vector<bool>(inContact_.size()));
    pendulums_.forEachNearbyPair(balls, 0, [&](const PendulumSystem::BallPair& pair) {
        const std::size_t i = pendulums_.getPairIndex(pair);
        const PendulumSystem::ContactGeometry contact = pendulums_.computeContactGeometry(pair, balls);
        if (-contact.gap > getMaxOverlap(pendulums_, pair))
            throw RunError(
                Text::tr("The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus"
                         " or decrease the initial angle.")
                    .withArguments(Text::fromBodyNumber(bodies[pair.first].id),
                                   Text::fromBodyNumber(bodies[pair.second].id),
                                   formatQuantity(-contact.gap, Quantity::Length)));
        const bool isInContact = -contact.gap > getMinOverlap(tolerances);
        if (isInContact && !wasInContact[i]) {
            const double mass = computeReducedMass(bodies[pair.first].mass, bodies[pair.second].mass);
            contacts_.addEvent(pendulums_.createContactEvent(
                pair, start_, time_, computeCollisionImpulse(contact.closingSpeed, mass, restitution_)));
            if (contact.closingSpeed > minImpactSpeedFraction * tolerances.speedScale && time_ > impactInterval_.high) {
                const double impactDuration = estimateImpactDuration(pair, contact.closingSpeed);
                impactInterval_ = {time_ - impactDuration / 10, time_ + impactDuration};
            }
        }
        inContact_[i] = isInContact;
        hasAnyContact |= isInContact;
    });
    const double momentum = pendulums_.computeHorizontalMomentum(start_);
    if (hasAnyContact && !momentumBefore_) {
        momentumBefore_ = momentum - PendulumSystem::getExternalImpulse(start_);
    } else if (hasAnyContact || momentumBefore_) {
        const double momentumScale =
            std::ranges::max(bodies, {}, &BodyState::mass).mass * bodies.size() * std::max(tolerances.speedScale, 1e-4);
        analyzer_->recordMomentumCheck(*momentumBefore_ + PendulumSystem::getExternalImpulse(start_), momentum,
                                       1e-6 * momentumScale);
    }
    if (!hasAnyContact)
        momentumBefore_.reset();
}

bool CradleSimulation::isInEquilibrium() const
{
    return std::ranges::all_of(pendulums_.computeUnconstrainedAccelerations(start_), [&](Vec2 acceleration) {
        return length(acceleration) <= 1e-9 * pendulums_.getGravity();
    });
}

void CradleSimulation::planStep(const ContactTolerances& tolerances)
{
    if (tolerances.speedScale < minResolvedSpeed && isInEquilibrium()) {
        stepDuration_ = infinity;
        return;
    }
    std::vector<Event> events;
    addBallEvents(tolerances, events);

    const CradleGeometry& geometry = pendulums_.getGeometry();
    const std::vector<PendulumSystem::BallState> balls = pendulums_.getBallStates(start_);
    std::vector<std::size_t> contactPairIndices;
    double maxDuration = std::min(1e6, 0.1 * std::sqrt(geometry.getStringLength() / tolerances.accelerationScale));
    const double maxDisplacement =
        2 * maxDuration * (tolerances.speedScale + tolerances.accelerationScale * maxDuration);
    pendulums_.forEachNearbyPair(balls, maxDisplacement, [&](const PendulumSystem::BallPair& pair) {
        const double gap = pendulums_.computeContactGeometry(pair, balls).gap;
        // The step limit prevents tunnelling.
        const double clearance = std::max(gap, 0.05 * geometry.getContactDistance(pair.first, pair.second));
        maxDuration =
            std::min(maxDuration,
                     computeGapClosingTime(clearance, -length(balls[pair.first].velocity - balls[pair.second].velocity),
                                           2 * tolerances.accelerationScale));
        if (gap > tolerances.getGapTolerance()) {
            events.push_back(createCollisionEvent(pair, 0));
        } else if (hasHertzContacts_) {
            contactPairIndices.push_back(pendulums_.getPairIndex(pair));
            events.push_back(createContactChangeEvent(pair, tolerances));
        } else {
            events.push_back(
                createCollisionEvent(pair, std::min(gap, -ContactTolerances::getMaxPenetration(geometry, pair))));
        }
    });
    integrator_->step(pendulums_, start_, contactPairIndices, events, maxDuration);
    stepDuration_ = integrator_->getDuration();
}

/// Adds the turning points that determine the measures, and the transitions of the strings.
void CradleSimulation::addBallEvents(const ContactTolerances& tolerances, std::vector<Event>& events) const
{
    const auto addTurningPoint = [&](std::size_t i) {
        if (const double speed = pendulums_.getTangentialSpeed(start_, i); speed != 0)
            events.push_back({Event::Kind::TurningPoint, {i, i}, [this, i, sign = std::copysign(1.0, speed)](auto y) {
                                  return MultirateSolver::EventValue{sign * pendulums_.getTangentialSpeed(y, i)};
                              }});
    };
    if (periodTimer_->isAwaitingTurningPoint(pendulums_, start_, time_))
        addTurningPoint(periodTimer_->getBallIndex());
    const double noiseAngle = 1e-7 * tolerances.distanceScale / pendulums_.getGeometry().getStringLength();
    if (const std::size_t lastIndex = pendulums_.size() - 1;
        std::abs(pendulums_.getAngle(start_, lastIndex)) > noiseAngle)
        addTurningPoint(lastIndex);
    for (std::size_t i = 0; i < pendulums_.size(); ++i) {
        if (pendulums_.canStringSwitch(start_, i))
            events.push_back({Event::Kind::Discontinuity, {i, i}, [this, i](auto y) {
                                  return MultirateSolver::EventValue{pendulums_.computeStringMargin(y, i)};
                              }});
    }
}

CradleSimulation::Event CradleSimulation::createCollisionEvent(const PendulumSystem::BallPair& pair,
                                                               double gapThreshold) const
{
    return {Event::Kind::Discontinuity, {pair.first, pair.second}, [this, &pair, gapThreshold](auto y) {
                const PendulumSystem::ContactGeometry contact = pendulums_.computeContactGeometry(pair, y);
                return MultirateSolver::EventValue{contact.gap - gapThreshold, -contact.closingSpeed};
            }};
}

/// Occurs when `updateHertzContacts` has a change to record, or an excessive overlap to report.
CradleSimulation::Event CradleSimulation::createContactChangeEvent(const PendulumSystem::BallPair& pair,
                                                                   const ContactTolerances& tolerances) const
{
    const Range overlapRange = inContact_[pendulums_.getPairIndex(pair)]
                                   ? Range{getMinOverlap(tolerances), getMaxOverlap(pendulums_, pair)}
                                   : Range{-infinity, getMinOverlap(tolerances)};
    return {Event::Kind::ContactChange, {pair.first, pair.second}, [this, &pair, overlapRange](auto y) {
                return MultirateSolver::EventValue{
                    overlapRange.contains(-pendulums_.computeContactGeometry(pair, y).gap) ? 1.0 : -1.0};
            }};
}

double CradleSimulation::getNextDiscontinuityTime(double time) const
{
    constexpr int samplesPerImpact = 50;
    const double endTime = integrator_->endsAtDiscontinuity() ? getStepEndTime() : infinity;
    return momentumBefore_ && impactInterval_.contains(time)
               ? std::min(endTime, time + impactInterval_.getSpan() / samplesPerImpact)
               : endTime;
}

CradleSimulation::Coordinates CradleSimulation::computeCoordinates(double time) const
{
    if (time <= time_ || stepDuration_ == infinity)
        return start_;
    return time >= getStepEndTime() ? integrator_->getEnd()
                                    : integrator_->interpolate(pendulums_, time - time_ - timeCompensation_);
}

std::vector<Vec2> CradleSimulation::getAccelerations(Coordinates y) const
{
    // A ball that is released above its pivot has a slack string already before the first step.
    std::optional<PendulumSystem> slackSystem;
    for (std::size_t i = 0; i < pendulums_.size(); ++i) {
        if (!pendulums_.isTaut(i) || !pendulums_.isStringTransitionDue(y, i))
            continue;
        if (!slackSystem)
            slackSystem = pendulums_;
        slackSystem->toggleStringState(y, i);
    }
    return computeAccelerations(slackSystem ? *slackSystem : pendulums_, y, sustainedContacts_);
}

State CradleSimulation::getStateAt(double time) const
{
    const Coordinates y = computeCoordinates(time);
    State state = pendulums_.computeState(y, time);
    const std::vector<Vec2> accelerations = getAccelerations(y);
    for (std::size_t i = 0; i < accelerations.size(); ++i)
        state.bodies[i].acceleration = accelerations[i];
    state.contacts = contacts_;
    state.hasActiveSoftContact = momentumBefore_.has_value();
    return state;
}

void CradleSimulation::applyEditedScene(double time, const SceneDefinition& scene)
{
    const Parameters& parameters = scene.parameters;
    const std::vector<BodyState> bodies = scene.createBodyStates();
    Coordinates previousCoordinates = computeCoordinates(time);
    const State previousState = pendulums_.computeState(previousCoordinates, time);
    PendulumSystem editedSystem(parameters, bodies);
    start_ = editedSystem.createRestCoordinates();
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        // A ball whose angle was edited starts from rest at that angle. The others keep their state.
        if (const BodyState* previousBody = previousState.findBody(bodies[i].id);
            previousBody && previousBody->angle == bodies[i].angle)
            editedSystem.copyBallState(start_, i, pendulums_, previousCoordinates,
                                       previousBody - previousState.bodies.data());
    }
    PendulumSystem::getDissipatedEnergy(start_) = PendulumSystem::getDissipatedEnergy(previousCoordinates);
    pendulums_ = std::move(editedSystem);
    time_ = time;
    timeCompensation_ = 0;
    initializeRun(parameters);
}

/// For Hertz contacts, the wave propagation time along the row. For rigid ones, the time to travel the contact distance
/// at `closingSpeed`.
double CradleSimulation::estimateImpactDuration(const PendulumSystem::BallPair& pair, double closingSpeed) const
{
    if (pair.hertzContact)
        return pair.hertzContact->computeDuration(closingSpeed) * (0.6 + 0.4 * pendulums_.size());
    return pendulums_.getGeometry().getContactDistance(pair.first, pair.second) / closingSpeed;
}

std::optional<Range> CradleSimulation::predictImpactInterval(double time) const
{
    if (time < impactInterval_.high)
        return impactInterval_;
    const Coordinates y = computeCoordinates(time);
    const ContactTolerances tolerances(pendulums_, y);
    const std::vector<PendulumSystem::BallState> balls = pendulums_.getBallStates(y);
    std::optional<Range> earliestInterval;
    for (const PendulumSystem::BallPair& pair : pendulums_.getPairs()) {
        const PendulumSystem::ContactGeometry contact = pendulums_.computeContactGeometry(pair, balls);
        if (contact.gap < 0 || !(contact.closingSpeed > minImpactSpeedFraction * tolerances.speedScale))
            continue;
        // `impactTime` is slightly early, as `closingAcceleration` decreases with the gap. Each frame refines it.
        const double closingAcceleration =
            pendulums_.getGravity() * contact.gap / pendulums_.getGeometry().getStringLength();
        const double impactTime = time + computeGapClosingTime(contact.gap, -contact.closingSpeed, closingAcceleration);
        const double impactDuration = estimateImpactDuration(pair, contact.closingSpeed);
        const Range interval = hasHertzContacts_
                                   ? Range{impactTime - impactDuration / 10, impactTime + impactDuration}
                                   : Range{impactTime - impactDuration / 2, impactTime + impactDuration / 2};
        if (!earliestInterval || interval.low < earliestInterval->low)
            earliestInterval = interval;
    }
    return earliestInterval;
}

AnalysisResults CradleSimulation::computeAnalysisResults(const Snapshot& snapshot) const
{
    CradleAnalyzer analyzer = *analyzer_;
    analyzer.recordLastBallAngle(getPeakAngle(computeCoordinates(snapshot.state.time)));
    AnalysisResults results = analyzer.computeResults(snapshot.state, periodTimer_->getPeriod());
    results.impactInterval = predictImpactInterval(snapshot.state.time);
    return results;
}

} // namespace impetus::cradle
