#include "rigid/stepping/LinkBatch.h"

namespace impetus::rigid {

double LinkBatch::computeRate(std::size_t row, std::span<const PackedVelocity> velocities) const
{
    double rate = 0;
    for (const Term& term : rowSet_.getTerms(row))
        rate += computePower(term.jacobian, unpackVelocity(velocities[term.body]));
    return rate;
}

/// Sums in double precision first, because the impulses of redundant links may be large and cancel.
void LinkBatch::applyImpulses(std::span<const double> impulses, StepContext& context)
{
    responses_.assign(inverseMasses_.size(), {});
    for (std::size_t row = 0; row < impulses.size(); ++row)
        rowSet_.applyMultiplier(row, impulses[row], responses_);
    for (const auto [velocity, response] : std::views::zip(context.velocities, responses_)) {
        if (response != Twist{})
            velocity = packVelocity(unpackVelocity(velocity) + response);
    }
}

void LinkBatch::warmStart(const Scene& scene, const Configuration& configuration, std::span<const int> bodies,
                          double time, std::span<const double> constraintForces, StepContext& context)
{
    constraints_.clear();
    impulses_.clear();
    if (!scene.constraints.empty())
        scene.collectLinks(bodies, &Body::constraints, constraints_);
    if (constraints_.empty())
        return;
    inverseMasses_.assign_range(bodies |
                                std::views::transform([&](int body) { return scene.bodies[body].inverseMass; }));
    rowSet_.reset(inverseMasses_);
    for (const int constraint : constraints_) {
        scene.constraints[constraint].addRow(configuration, time - scene.startTime, rowSet_);

        impulses_.push_back(context.duration * constraintForces[constraint]);
    }
    directions_.assign(constraints_.size(), 0);
    applyImpulses(impulses_, context);
    // Between steps, redundant links disagree a little. The compliance keeps their impulses bounded.
    constexpr double compliance = 1e-5;
    solver_.prepare(rowSet_);
    for (int row = 0; row < std::ssize(impulses_); ++row)
        solver_.addToEntry(row, row, compliance * rowSet_.computeMobility(row));
}

float LinkBatch::sweep(StepContext& context, float extrapolation)
{
    if (constraints_.empty())
        return 0;
    responses_.assign(inverseMasses_.size(), {});
    for (std::size_t row = 0; row < impulses_.size(); ++row) {
        directions_[row] *= extrapolation;
        impulses_[row] += directions_[row];
        rowSet_.applyMultiplier(row, impulses_[row], responses_);
    }
    // As in SHAKE, the velocities make each constraint hold at the middle of the next step.
    offsets_.clear();
    for (const auto& [row, properties] : std::views::enumerate(rowSet_.rows))
        offsets_.push_back(computeRate(row, context.velocities) - rowSet_.multiply(row, responses_) -
                           properties.targetRate + properties.error / context.horizon +
                           properties.bias * context.horizon / 2);
    std::vector<double> changes = impulses_;
    solver_.solve(offsets_, impulses_, 1e-3 * context.minSlipSpeed);
    double residual = 0;
    for (std::size_t row = 0; row < impulses_.size(); ++row) {
        const double change = changes[row] = impulses_[row] - changes[row];
        directions_[row] += change;
        residual += rowSet_.computeMobility(row) * square(change);
    }
    applyImpulses(changes, context);
    return static_cast<float>(residual);
}

EnergyFlow LinkBatch::finish(const StepContext& context, std::span<const PackedVelocity> meanVelocities,
                             std::span<double> constraintForces) const
{
    EnergyFlow flow;
    for (std::size_t row = 0; row < impulses_.size(); ++row) {
        constraintForces[constraints_[row]] = impulses_[row] / context.duration;
        const double targetRate = rowSet_.rows[row].targetRate;
        flow += {-impulses_[row] * (computeRate(row, meanVelocities) - targetRate), impulses_[row] * targetRate};
    }
    return flow;
}

} // namespace impetus::rigid
