#include "labs/gravity/SolverOptions.h"

#include "model/Experiment.h"

namespace impetus::gravity {

namespace {

constexpr std::size_t maxAutoAdaptiveBodyCount = 300;
constexpr std::size_t maxAutoSoftenedAdaptiveBodyCount = 50; ///< A softened system needs less accuracy.
constexpr std::size_t minAutoTreeBodyCount = 1000;

} // namespace

SolverOptions::SolverOptions(const Parameters& parameters, std::size_t bodyCount)
    : gravity(parameters.at("G")), softening(parameters.at("softening")),
      collisions(static_cast<Collisions>(parameters.at("collisions"))),
      integrator(static_cast<Integrator>(parameters.at("integrator"))), timeStep(parameters.at("time_step")),
      isCollisionless(bodyCount > maxAutoAdaptiveBodyCount && collisions != Collisions::Bounce &&
                      softening >= parameters.at("size") / 100)
{
    const auto forceMethod = static_cast<ForceMethod>(parameters.at("force_method"));
    if (integrator == Integrator::Auto) {
        if (forceMethod == ForceMethod::Tree && bodyCount <= maxPairStepBodyCount)
            integrator = Integrator::Leapfrog; // Adaptive and Hierarchical would not use the tree
        else if (forceMethod != ForceMethod::Tree &&
                 bodyCount <= (softening > 0 ? maxAutoSoftenedAdaptiveBodyCount : maxAutoAdaptiveBodyCount))
            integrator = Integrator::Adaptive;
        else
            integrator = isCollisionless ? Integrator::Leapfrog : Integrator::Hierarchical;
    }
    minTreeBodyCount = forceMethod == ForceMethod::Tree ? 1 : minAutoTreeBodyCount;
    if (forceMethod == ForceMethod::Direct || integrator == Integrator::Adaptive)
        *this = withDirectSum();
}

SolverOptions SolverOptions::withDirectSum() const
{
    SolverOptions direct = *this;
    direct.minTreeBodyCount = std::numeric_limits<std::size_t>::max();
    return direct;
}

ParamSpec createCollisionsParam()
{
    return {
        .id = "collisions",
        .label = Text::tr("Collisions"),
        .tooltip = Text::tr("What happens when two bodies touch"),
        .kind = ParamSpec::Kind::Choice,
        .updatePolicy = ParamSpec::UpdatePolicy::ApplyDuringRun,
        .choices = {{"none", Text::tr("Pass through")}, {"merge", Text::tr("Merge")}, {"bounce", Text::tr("Bounce")}}};
}

ParamSpec createIntegratorParam()
{
    return {.id = "integrator",
            .label = Text::tr("Method"),
            .tooltip = Text::tr("How the motion is computed from one moment to the next"),
            .kind = ParamSpec::Kind::Choice,
            .choices = {{"auto", Text::tr("Automatic")},
                        {"adaptive", Text::tr("Adaptive")},
                        {"leapfrog", Text::tr("Leapfrog")},
                        {"rk4", Text::tr("Runge–Kutta 4")},
                        {"semi_implicit_euler", Text::tr("Semi-implicit Euler")},
                        {"euler", Text::tr("Euler")}}};
}

ParamSpec createForceMethodParam()
{
    return {
        .id = "force_method",
        .label = Text::tr("Forces"),
        .tooltip =
            Text::tr("Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd"),
        .kind = ParamSpec::Kind::Choice,
        .choices = {{"auto", Text::tr("Automatic")}, {"direct", Text::tr("Direct sum")}, {"tree", Text::tr("Tree")}},
        .isApplicable = [](const Parameters& parameters) {
            return static_cast<Integrator>(parameters.at("integrator")) != Integrator::Adaptive;
        }};
}

} // namespace impetus::gravity
