#include "labs/stack/StackAnalyzer.h"

#include "labs/stack/HertzStackSimulation.h"
#include "model/CommonParams.h"
#include "physics/Impact.h"

namespace impetus::stack {
namespace {

constexpr double relativeTolerance = 1e-9; // well above rounding error, far below the effect of a model error

/// The time interval from the floor impact to the top ball's launch, with a margin at both ends.
Range computeImpactInterval(const Experiment& experiment, const DropParameters& drop)
{
    double impactDuration = solveSequentialImpacts(drop).duration;
    if (getContactModel(experiment.scene.parameters) == ContactModel::Hertz) {
        for (const HertzContact& contact :
             createHertzContacts(experiment.scene.parameters, experiment.scene.createBodyStates()))
            impactDuration += contact.computeDuration(drop.getImpactSpeed());
    }
    impactDuration = std::min(impactDuration, drop.getImpactTime());
    const double margin = std::max(impactDuration / 2, drop.getImpactTime() / 250);
    return {drop.getImpactTime() - margin, drop.getImpactTime() + impactDuration + margin};
}

} // namespace

StackAnalyzer::StackAnalyzer(const Experiment& experiment)
    : drop_(DropParameters::createFromParameters(experiment.scene.parameters, experiment.scene.createBodyStates())),
      isRigid_(getContactModel(experiment.scene.parameters) == ContactModel::Instant)
{
    if (drop_.height == 0)
        firstImpactTime_ = 0;
    if (drop_.getImpactSpeed() > 0)
        impactInterval_ = computeImpactInterval(experiment, drop_);
    for (std::size_t i = 0; i < drop_.masses.size(); ++i)
        startEnergy_ += drop_.masses[i] * drop_.gravity * (drop_.height + i * drop_.gap);
    if (!isRigid_)
        startEnergy_ -=
            HertzStackSimulation::computeRestEnergy(experiment.scene.parameters, experiment.scene.createBodyStates());
}

void StackAnalyzer::recordCollision(const ContactEvent& event, std::size_t contactIndex)
{
    const double time = event.time;
    if (!firstImpactTime_)
        firstImpactTime_ = time;

    if (contactIndex == firstUncollidedContact_)
        ++firstUncollidedContact_;
    else
        recordImpulse(contactIndex);

    const std::size_t maxCalloutCount = std::max<std::size_t>(6, drop_.masses.size());
    if (impactInterval_ && impactInterval_->contains(time) && impactCollisions_.size() < maxCalloutCount)
        impactCollisions_.push_back(event);
}

void StackAnalyzer::recordImpulse(std::size_t ballIndex)
{
    // The sequential solution is invalid if ball `firstUncollidedContact_ - 1` gets a second impulse before it collides
    // with the next ball.
    if (!hasLaunched() && ballIndex + 1 >= firstUncollidedContact_)
        isSequentialSolutionValid_ = false;
}

void StackAnalyzer::recordLaunch(double velocity)
{
    if (!hasLaunched())
        launchSpeed_ = velocity;
}

void StackAnalyzer::handleParameterEdit(const Parameters& parameters)
{
    wasEdited_ = true;
    if (firstImpactTime_) {
        isSequentialSolutionValid_ = isSequentialSolutionValid_ && hasLaunched();
    } else if (parameters.at("gravity") == drop_.gravity) { // the fall does not depend on the restitutions
        drop_.restitution = parameters.at("restitution");
        drop_.floorRestitution = parameters.at("floor_restitution");
    } else {
        isFreeFallSolutionValid_ = false;
        impactInterval_.reset();
    }
}

AnalysisResults StackAnalyzer::computeResults(const State& state, double energyAccuracy) const
{
    AnalysisResults results{.impactInterval = impactInterval_, .impactCollisions = impactCollisions_};
    if (firstImpactTime_)
        results.measures["first_impact_time"] = *firstImpactTime_;
    if (launchSpeed_) {
        results.measures["launch_speed"] = *launchSpeed_;
        results.measures["greatest_rise"] = maxRise_;
        if (drop_.getImpactSpeed() > 0 && isFreeFallSolutionValid_)
            results.measures["rise_multiplier"] = square(*launchSpeed_ / drop_.getImpactSpeed());
    }

    results.checks.push_back(createEnergyCheck(state, energyAccuracy));
    if (drop_.getImpactSpeed() > 0 && isFreeFallSolutionValid_) {
        results.checks.push_back({.id = "first_impact_time",
                                  .title = Text::tr("First impact at √(2h/g)"),
                                  .quantity = Quantity::Time,
                                  .expected = drop_.getImpactTime(),
                                  .measured = firstImpactTime_,
                                  .tolerance = relativeTolerance * drop_.getImpactTime()});
        addLaunchChecks(results);
    }
    return results;
}

void StackAnalyzer::addLaunchChecks(AnalysisResults& results) const
{
    const SequentialImpactSolution solution = solveSequentialImpacts(drop_);
    // The solution requires the lowest ball to be in flight until it collides with the second. With a gap, a repeated
    // collision can also reach a third ball, which can be excluded only after the launch.
    const bool singleImpact = drop_.gap == 0 || drop_.masses.size() == 1;
    const double flightTime = 2 * drop_.floorRestitution * drop_.getImpactTime();
    const bool staysInFlight = drop_.gap < (1 + drop_.floorRestitution) * drop_.getImpactSpeed() * flightTime;
    const bool isApplicable = singleImpact || (staysInFlight && (drop_.masses.size() == 2 || hasLaunched()));
    if (!isRigid_ || !isSequentialSolutionValid_ || !isApplicable || drop_.height < 1e3 * minBounceHeight)
        return;
    results.theoreticalValues["rise_multiplier"] = square(solution.launchSpeed / drop_.getImpactSpeed());
    const double tolerance = relativeTolerance * (std::abs(solution.launchSpeed) + drop_.getImpactSpeed());
    results.checks.push_back({"launch_speed", Text::tr("Launch speed from the chain of collisions"), Quantity::Speed,
                              solution.launchSpeed, launchSpeed_, tolerance});
    if (drop_.masses.size() == 2 && drop_.isElastic() && drop_.gap == 0) {
        const double q = drop_.masses[1] / drop_.masses[0];
        results.checks.push_back({"two_ideal_balls", Text::tr("Launch speed of two ideal balls, (3 − q)/(1 + q)·V"),
                                  Quantity::Speed, (3 - q) / (1 + q) * drop_.getImpactSpeed(), launchSpeed_,
                                  tolerance});
    }
}

ModelCheck StackAnalyzer::createEnergyCheck(const State& state, double accuracy) const
{
    const bool isConserved = drop_.isElastic() && !wasEdited_;
    double weight = 0;
    for (const double mass : drop_.masses)
        weight += mass * drop_.gravity;
    const double bounceCutoffLoss = isConserved ? 100 * weight * minBounceHeight : 0;
    return {.id = isConserved ? "energy_kept" : "energy_not_gained",
            .title = isConserved ? Text::tr("Elastic balls keep their energy") : Text::tr("Energy is never gained"),
            .quantity = Quantity::Energy,
            .expected = startEnergy_ + state.energy.work,
            .measured = state.energy.getTotal(),
            .tolerance =
                accuracy * (startEnergy_ + std::abs(state.energy.work) + state.energy.getTotal()) + bounceCutoffLoss,
            .relation = isConserved ? ModelCheck::Relation::Equals : ModelCheck::Relation::AtMost};
}

} // namespace impetus::stack
