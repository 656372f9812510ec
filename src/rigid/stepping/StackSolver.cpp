#include "rigid/stepping/StackSolver.h"

#include <Eigen/LU>

namespace impetus::rigid {

namespace {

Eigen::Matrix3d computeJacobian(const FaceContact& contact, int body, const StepContext& context)
{
    if (body == fixedBody)
        return Eigen::Matrix3d::Zero();
    const Vec2 normal = contact.normal;
    const Vec2 firstArm = contact.points[0].position - context.positions[body];
    const Vec2 secondArm = contact.points[1].position - context.positions[body];
    return (Eigen::Matrix3d() << normal.x, normal.y, cross(firstArm, normal), normal.x, normal.y,
            cross(secondArm, normal), -normal.y, normal.x, dot(firstArm + secondArm, normal) / 2)
        .finished();
}

Eigen::DiagonalMatrix<double, 3> getInverseMass(int body, const StepContext& context)
{
    const auto [linear, angular] = body == fixedBody ? StepContext::PackedInverseMass() : context.inverseMasses[body];
    return {linear, linear, angular};
}

Eigen::Vector3d getVelocity(int body, const StepContext& context)
{
    const PackedVelocity velocity = body == fixedBody ? PackedVelocity() : context.velocities[body];
    return {velocity.x, velocity.y, velocity.angular};
}

} // namespace

void StackSolver::addLevel(const FaceContact& contact, const StepContext& context)
{
    const auto& [first, second] = contact.points;
    Level& level = levels_.emplace_back(&contact, computeJacobian(contact, contact.upperBody, context),
                                        computeJacobian(contact, contact.lowerBody, context));
    const Eigen::Matrix3d lowerMobility = level.lowerJacobian * getInverseMass(contact.lowerBody, context);
    level.mobility =
        level.upperJacobian * getInverseMass(contact.upperBody, context) * level.upperJacobian.transpose() +
        lowerMobility * level.lowerJacobian.transpose();
    if (levels_.size() > 1)
        level.coupling = -lowerMobility * levels_[levels_.size() - 2].upperJacobian.transpose();
    else
        level.coupling.setZero();
    level.startImpulse = {*first.normalImpulse, *second.normalImpulse, *first.tangentImpulse + *second.tangentImpulse};
    level.startSpeed = level.upperJacobian * getVelocity(contact.upperBody, context) -
                       level.lowerJacobian * getVelocity(contact.lowerBody, context) +
                       Eigen::Vector3d(first.maxClosingSpeed, second.maxClosingSpeed, 0);
    for (const int i : {0, 1})
        level.isLoaded[i] = level.startImpulse[i] > 0 || level.startSpeed[i] < 0;
}

void StackSolver::solveActiveSet()
{
    for (auto level = levels_.rbegin(); level != levels_.rend(); ++level) {
        Eigen::Matrix3d matrix = level->mobility;
        Eigen::Matrix3d coupling = level->coupling;
        Eigen::Vector3d target = -level->startSpeed;
        if (level != levels_.rbegin()) {
            const Level& upper = level[-1];
            matrix -= upper.coupling.transpose() * upper.response;
            target -= upper.coupling.transpose() * upper.change;
        }
        const auto constrainImpulse = [&](int row, const Eigen::Vector3d& weights) {
            matrix.row(row) = weights;
            coupling.row(row).setZero();
            target[row] = -weights.dot(level->startImpulse);
        };
        for (const int i : {0, 1}) {
            if (!level->isLoaded[i])
                constrainImpulse(i, Eigen::Vector3d::Unit(i));
        }
        if (const double ratio = level->frictionSign * level->contact->friction;
            level->frictionSign != 0 || level->isOpen())
            constrainImpulse(2, {-ratio, -ratio, 1});
        const Eigen::Matrix3d inverse = matrix.inverse();
        level->response = inverse * coupling;
        level->change = inverse * target;
    }
    for (auto&& [lower, level] : std::views::pairwise(levels_))
        level.change -= level.response * lower.change;
}

/// A hinge or a slip relieves its neighbours, so only the worst of consecutive levels with an excess is released.
template <typename ComputeExcess, typename Release>
bool StackSolver::releaseWorstLevels(ComputeExcess computeExcess, Release release)
{
    bool hasChanged = false;
    Level* worst = nullptr;
    double maxExcess = 0;
    for (Level& level : levels_) {
        const double excess = computeExcess(level);
        if (excess > maxExcess)
            std::tie(worst, maxExcess) = std::pair(&level, excess);
        if (worst && (excess <= 0 || &level == &levels_.back())) {
            release(*std::exchange(worst, nullptr));
            maxExcess = 0;
            hasChanged = true;
        }
    }
    return hasChanged;
}

bool StackSolver::releaseConstraints()
{
    bool hasTension = false;
    for (const int i : {0, 1})
        hasTension |=
            releaseWorstLevels([&](const Level& level) { return level.isLoaded[i] ? -level.getImpulse()[i] : 0; },
                               [&](Level& level) { level.isLoaded[i] = false; });
    const auto computeExcessFriction = [](const Level& level) {
        const Eigen::Vector3d impulse = level.getImpulse();
        return level.frictionSign != 0 || level.isOpen()
                   ? 0
                   : std::abs(impulse[2]) - level.contact->friction * (impulse[0] + impulse[1]);
    };
    return hasTension || releaseWorstLevels(computeExcessFriction, [](Level& level) {
               level.frictionSign = level.getImpulse()[2] > 0 ? 1 : -1;
           });
}

bool StackSolver::activateConstraints(double speedTolerance)
{
    bool hasChanged = false;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        Level& level = levels_[index];
        if (level.isLoaded[0] && level.isLoaded[1] && level.frictionSign == 0)
            continue;
        Eigen::Vector3d speed = level.startSpeed + level.mobility * level.change;
        if (index > 0)
            speed += level.coupling * levels_[index - 1].change;
        if (index + 1 < levels_.size())
            speed += levels_[index + 1].coupling.transpose() * levels_[index + 1].change;

        const std::pair previousMode(level.isLoaded, level.frictionSign);
        if (!level.isOpen() && level.frictionSign * speed[2] > speedTolerance)
            level.frictionSign = 0;
        for (const int i : {0, 1})
            level.isLoaded[i] |= speed[i] < -speedTolerance;
        hasChanged |= previousMode != std::pair(level.isLoaded, level.frictionSign);
    }
    return hasChanged;
}

void StackSolver::applyChanges(StepContext& context) const
{
    const auto applyImpulse = [&](int body, const Eigen::Vector3d& impulse) {
        if (body == fixedBody)
            return;
        const Eigen::Vector3d velocity = getVelocity(body, context) + getInverseMass(body, context) * impulse;
        context.velocities[body] = packVelocity({{velocity.x(), velocity.y()}, velocity.z()});
    };
    // Both impulses on a body are summed in double precision, because they nearly cancel.
    Eigen::Vector3d upperImpulse = Eigen::Vector3d::Zero();
    for (const Level& level : levels_) {
        applyImpulse(level.contact->lowerBody, upperImpulse - level.lowerJacobian.transpose() * level.change);
        upperImpulse = level.upperJacobian.transpose() * level.change;
        const Eigen::Vector3d impulse = level.getImpulse();
        for (const int i : {0, 1}) {
            const double normal = level.isLoaded[i] ? impulse[i] : 0;
            *level.contact->points[i].normalImpulse = static_cast<float>(normal);
            *level.contact->points[i].tangentImpulse =
                static_cast<float>(normal > 0 ? impulse[2] * normal / (impulse[0] + impulse[1]) : 0);
        }
    }
    applyImpulse(levels_.back().contact->upperBody, upperImpulse);
}

void StackSolver::solve(const Stack& stack, StepContext& context)
{
    constexpr int maxIterationCount = 30;
    levels_.clear();
    for (const FaceContact* contact : stack)
        addLevel(*contact, context);
    for (int iteration = 0; iteration < maxIterationCount; ++iteration) {
        solveActiveSet();
        if (!levels_.back().change.allFinite())
            return;
        const bool hasReleased = releaseConstraints();
        if (!activateConstraints(0.002 * context.minSlipSpeed) && !hasReleased) {
            applyChanges(context);
            return;
        }
    }
}

} // namespace impetus::rigid
