#include "labs/gravity/FixedStepper.h"

#include "labs/gravity/CharacteristicScales.h"
#include "labs/gravity/ContinuousCollision.h"
#include "labs/gravity/OrbitError.h"

namespace impetus::gravity {

namespace {

/// Returns the value of getValue(i) that `tailFraction` of the bodies exceed.
template <typename Getter>
double computeBodyQuantile(const NBodyState& system, double tailFraction, Getter getValue)
{
    std::vector<double> values(system.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = getValue(i);
    return computeUpperQuantile(tailFraction, std::move(values));
}

/// Returns a step in which almost no body travels farther than the softening length or the typical body spacing.
double chooseLargeSystemStep(const NBodyState& system, const SolverOptions& options)
{
    const State state = system.createState(0);
    const Vec2 centreVelocity = state.getCentreOfMassVelocity();
    const Vec2 medianPosition{computeBodyQuantile(system, 0.5, [&](std::size_t i) { return system.getPosition(i).x; }),
                              computeBodyQuantile(system, 0.5, [&](std::size_t i) { return system.getPosition(i).y; })};
    const double size =
        computeBodyQuantile(system, 0.5, [&](std::size_t i) { return length(system.getPosition(i) - medianPosition); });
    const double resolution = std::max(options.softening, size / std::min(100.0, std::sqrt(system.size())) / 2);
    const double acceleration =
        computeBodyQuantile(system, 0.002, [&](std::size_t i) { return length(system.getAcceleration(i)); });
    const double speed = computeBodyQuantile(
        system, 0.002, [&](std::size_t i) { return length(system.getVelocity(i) - centreVelocity); });
    return std::min(0.2 * std::sqrt(resolution / acceleration), 0.5 * resolution / speed);
}

} // namespace

double chooseFixedStep(const NBodyState& system, const SolverOptions& options)
{
    double step = system.size() > maxPairStepBodyCount ? chooseLargeSystemStep(system, options)
                                                       : 0.02 / MinimumTimescale(system, options, 1e-40).maxRate;
    if (options.isCollisionless) {
        // Any body may later pass through the most massive one, regardless of the current distances.
        const double centralRate =
            std::sqrt(options.gravity * std::ranges::max(system.masses) / options.softening) / options.softening;
        step = std::min(step, 0.3 / centralRate);
    }
    return step > 0 && step < maxStepDuration ? step : maxStepDuration; // fallback for static or coincident bodies
}

FixedStepper::FixedStepper(const NBodyState& system, const SolverOptions& options)
    : options_(options), isLargeSystem_(system.size() > maxPairStepBodyCount), usesTree_(system.usesTree(options)),
      timeStep_(options.timeStep > 0 ? options.timeStep : chooseFixedStep(system, options)), startTime_(system.time)
{
}

double FixedStepper::step(const NBodyState& start, NBodyState& end)
{
    advance(start, end, timeStep_);
    end.time = startTime_ + ++stepCount_ * timeStep_;
    return timeStep_;
}

// Each method is a kick, a straight drift and another kick. Collisions then need only be found along straight lines.
void FixedStepper::advance(const NBodyState& start, NBodyState& end, double duration) const
{
    end = start;
    const Integrator integrator = options_.integrator;
    if (integrator == Integrator::Rk4)
        prepareRk4(end, duration);
    else if (integrator != Integrator::Euler)
        end.applyKick(integrator == Integrator::Leapfrog ? duration / 2 : duration);

    if (options_.collisions == Collisions::None)
        end.applyDrift(duration);
    else
        driftAndCollide(end, duration, options_);

    if (integrator == Integrator::Euler || integrator == Integrator::Rk4)
        end.applyKick(duration);
    end.computeAccelerations(options_);
    if (integrator == Integrator::Leapfrog)
        end.applyKick(duration / 2);
    accumulateOrbitErrors(start, end, duration, options_);
}

/// Sets the velocities to their means over the step, and the accelerations to the remaining kick divided by `duration`.
void FixedStepper::prepareRk4(NBodyState& system, double duration) const
{
    NBodyState stageSystem = system;
    const auto computeStageAccelerations = [&](double time, double accelerationWeight,
                                               const std::vector<double>& accelerations) {
        stageSystem.phase.positions = system.phase.positions;
        NBodyState::addScaled(stageSystem.phase.positions, time, system.phase.velocities);
        NBodyState::addScaled(stageSystem.phase.positions, accelerationWeight * square(duration), accelerations);
        stageSystem.computeAccelerations(options_);
        return stageSystem.phase.accelerations;
    };
    std::vector<double>& a1 = system.phase.accelerations;
    const std::vector<double> a2 = computeStageAccelerations(duration / 2, 0, a1);
    const std::vector<double> a3 = computeStageAccelerations(duration / 2, 0.25, a1);
    const std::vector<double> a4 = computeStageAccelerations(duration, 0.5, a2);
    for (std::size_t i = 0; i < a1.size(); ++i) {
        system.phase.velocities[i] += duration * (a1[i] + a2[i] + a3[i]) / 6;
        a1[i] = (a2[i] + a3[i] + a4[i]) / 6;
    }
}

Text FixedStepper::describeMethod() const
{
    static const ParamSpec integrators = createIntegratorParam();
    const Text pattern = usesTree_ ? Text::tr("%1, steps of %2, tree") : Text::tr("%1, steps of %2, direct sum");
    return pattern.withArguments(integrators.choices[static_cast<std::size_t>(options_.integrator)].label,
                                 formatQuantity(timeStep_, Quantity::Time, 3));
}

} // namespace impetus::gravity
