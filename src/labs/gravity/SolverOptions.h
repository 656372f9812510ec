#pragma once

#include "model/ParamSpec.h"

namespace impetus::gravity {

/// Above this count, a fixed step is chosen for the typical body and not for the closest pair.
inline constexpr std::size_t maxPairStepBodyCount = 50;

// In the order of the parameters' choices. Only `auto` selects `Hierarchical`.
enum class Collisions { None, Merge, Bounce };
enum class Integrator { Auto, Adaptive, Leapfrog, Rk4, SemiImplicitEuler, Euler, Hierarchical };
enum class ForceMethod { Auto, Direct, Tree };

/// The step duration of a static system.
inline constexpr double maxStepDuration = 1e21;

/// The force law and the integration options, with each `auto` resolved.
struct SolverOptions {
    SolverOptions(const Parameters& parameters, std::size_t bodyCount);

    bool hasFixedStep() const { return integrator != Integrator::Adaptive && integrator != Integrator::Hierarchical; }
    SolverOptions withDirectSum() const;

    double gravity; ///< G.
    double softening;
    Collisions collisions;
    Integrator integrator;
    double timeStep;      ///< 0 selects the step automatically.
    bool isCollisionless; ///< The softening is so large that one step length resolves every encounter, and nothing
                          ///< bounces.
    std::size_t minTreeBodyCount; ///< Fewer massive bodies than this are summed directly.
};

ParamSpec createCollisionsParam();
ParamSpec createIntegratorParam();
ParamSpec createForceMethodParam();

} // namespace impetus::gravity
