#pragma once

#include "model/Experiment.h"

namespace impetus::stack {

/// The initial conditions of the stack.
struct DropParameters {
    std::vector<double> masses; ///< From the bottom up.
    double gravity = 0;
    double height = 0;
    double gap = 0;
    double restitution = 1;
    double floorRestitution = 1;

    static DropParameters createFromParameters(const Parameters& parameters, const std::vector<BodyState>& bodies);

    bool isElastic() const { return floorRestitution == 1 && (restitution == 1 || masses.size() == 1); }
    double getImpactSpeed() const;
    double getImpactTime() const;
};

/// The closed-form result if each ball has one impact from below and then collides with the next ball.
struct SequentialImpactSolution {
    double launchSpeed = 0; ///< Of the top ball, upwards.
    double duration = 0;    ///< From the first impact to the launch.
};

SequentialImpactSolution solveSequentialImpacts(const DropParameters& drop);

/// The top ball's rise divided by the drop height, for balls in contact with a constant `massRatio` to the ball below.
double computeRiseMultiplier(std::size_t ballCount, double massRatio, double restitution, double floorRestitution);

/// The geometric mean of the mass ratios of adjacent `bodies`.
double computeMeanMassRatio(const std::vector<BodyState>& bodies);

} // namespace impetus::stack
