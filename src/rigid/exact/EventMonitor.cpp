#include "rigid/exact/EventMonitor.h"

#include "physics/RootFinding.h"

namespace impetus::rigid {

template <typename Visitor>
void EventMonitor::forEachKinematicFunction(const Island& island, double time, Visitor visit)
{
    for (const auto& [contact, geometry] : std::views::zip(island.contacts, dynamics_.getGeometries())) {
        const Motion& a = configuration_.motions[contact.feature.getBodyA()];
        const Motion& b = configuration_.motions[contact.feature.getBodyB()];
        // Beyond the corner tolerance, the next surface takes over without a gap.
        visit(contact.feature.computeSurfaceMargin(geometry, b),
              (contact.feature.isProbeRound() ? 10 : 2 * cornerToleranceFactor) * contact.slop);
        if (!contact.isFlat)
            visit(contact.feature.computeProbeMargin(geometry, a), contact.slop);
        if (contact.slipSign != 0)
            visit(contact.slipSign *
                      cross(geometry.normal, a.getVelocityAt(geometry.position) - b.getVelocityAt(geometry.position)),
                  island.scales.getSpeedTolerance());
    }
    slackRows_.reset(island.inverseMasses);
    for (const int index : island.slackConstraints) {
        scene_.constraints[index].addRow(configuration_, time - scene_.startTime, slackRows_);
        visit(slackRows_.rows.back().error, computeSlop(scene_.constraints[index], configuration_.motions));
    }
}

template <typename Visitor>
void EventMonitor::forEachForceFunction(const Island& island, Visitor visit)
{
    const double tolerance = 1e-8 * island.scales.acceleration;
    const RowSet& rowSet = dynamics_.getRows();
    for (std::size_t row = 0; row < rowSet.getCount(); ++row) {
        if (!isEnforced_[row])
            visit(-std::abs(rowSet.multiply(row, dynamics_.getAccelerations()) + rowSet.rows[row].bias), tolerance);
        else if (rowSet.rows[row].isUnilateral)
            visit(dynamics_.computeOwnAcceleration(row), tolerance);
    }
}

void EventMonitor::recordStart(const Island& island, double time)
{
    isEnforced_.assign(island.multipliers.size(), false);
    for (const int row : island.enforcedRows)
        isEnforced_[row] = true;
    thresholds_.clear();
    samples_[0].clear();
    const auto addFunction = [&](double value, double tolerance) {
        thresholds_.push_back(std::min(value, 0.0) - tolerance);
        samples_[0].push_back(value - thresholds_.back());
    };
    forEachKinematicFunction(island, time, addFunction);
    kinematicCount_ = thresholds_.size();
    forEachForceFunction(island, addFunction);
}

void EventMonitor::evaluateAt(const Island& island, double time, bool includesForces, std::vector<double>& values)
{
    island.moveBodies(scene_, time, configuration_);
    if (includesForces)
        dynamics_.evaluate(island, time);
    else
        dynamics_.buildLinkRows(island, time);
    values.clear();
    const auto addValue = [&](double value, double) { values.push_back(value - thresholds_[values.size()]); };
    forEachKinematicFunction(island, time, addValue);
    if (includesForces)
        forEachForceFunction(island, addValue);
}

/// At least one of `highValues` is negative.
double EventMonitor::locateEvent(const Island& island, Range bracket, std::vector<double>& lowValues,
                                 std::vector<double>& highValues)
{
    for (std::size_t iteration = 0; iteration < thresholds_.size(); ++iteration) {
        std::size_t earliest = 0;
        double earliestFraction = infinity;
        for (std::size_t i = 0; i < highValues.size(); ++i) {
            const double fraction = lowValues[i] / (lowValues[i] - highValues[i]);
            if (highValues[i] < 0 && fraction < earliestFraction)
                std::tie(earliest, earliestFraction) = std::pair(i, fraction);
        }
        // Another function that crosses at the same time, within its tolerance, is part of the same event.
        if (earliestFraction > (iteration == 0 ? 1 : 1 - 1e-11))
            break;
        bracket.high = findSignChange(bracket, [&](double time) {
            evaluateAt(island, time, earliest >= kinematicCount_, values_);
            return values_[earliest];
        });
        evaluateAt(island, bracket.high, true, highValues);
        lowValues[earliest] = infinity;
    }
    return bracket.high;
}

std::optional<double> EventMonitor::findEvent(const Island& island, double endTime)
{
    if (thresholds_.empty())
        return std::nullopt;
    const double interval = (endTime - island.startTime) / (samples_.size() - 1);
    const auto getTime = [&](double index) { return std::min(endTime, island.startTime + index * interval); };
    const auto hasEvent = [](const std::vector<double>& values) {
        return std::ranges::any_of(values, [](double value) { return value < 0; });
    };
    for (std::size_t k = 1; k < samples_.size(); ++k) {
        evaluateAt(island, getTime(k), true, samples_[k]);
        if (hasEvent(samples_[k]))
            return locateEvent(island, {getTime(k - 1), getTime(k)}, samples_[k - 1], samples_[k]);
        // A function can dip below zero between samples, as the normal force at the top of a loop does. The parabola
        // through the last three shows where.
        for (std::size_t i = 0; k >= 2 && i < thresholds_.size(); ++i) {
            const double curvature = samples_[k][i] - 2 * samples_[k - 1][i] + samples_[k - 2][i];
            const double offset = (samples_[k - 2][i] - samples_[k][i]) / (2 * curvature);
            if (!(curvature > 0 && std::abs(offset) < 1 &&
                  samples_[k - 1][i] - curvature * square(offset) / 2 < curvature / 4))
                continue;
            std::vector<double> dipValues;
            evaluateAt(island, getTime(k - 1 + offset), true, dipValues);
            if (const std::size_t before = offset < 0 ? k - 2 : k - 1; hasEvent(dipValues))
                return locateEvent(island, {getTime(before), getTime(k - 1 + offset)}, samples_[before], dipValues);
        }
    }
    return std::nullopt;
}

} // namespace impetus::rigid
