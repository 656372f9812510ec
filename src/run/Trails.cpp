#include "run/Trails.h"

#include <algorithm>
#include <utility>

namespace impetus {

const Vec2* Trails::Row::findPosition(BodyId body) const
{
    const auto point = std::ranges::lower_bound(points, body, {}, &TrailPoint::body);
    return point != points.end() && point->body == body ? &point->position : nullptr;
}

void Trails::appendSample(const Experiment& experiment, const State& state)
{
    constexpr std::size_t maxTrailCount = 300;
    const double span = experiment.duration;

    // Slow motion oversamples the trails. The newest row is always stored, so that each trail ends at its body.
    if (rows_.size() >= firstRowIndex_ + 2 && rows_.back().time - rows_[rows_.size() - 2].time < span / 20'000)
        rows_.pop_back();
    Row& row = rows_.emplace_back(Row{state.time, state.centreOfMass});
    if (experiment.scene.bodies.size() <= maxTrailCount || !experiment.selectedBodyIds.empty()) {
        for (const BodyState* body : getDisplayedBodies(experiment, state, maxTrailCount))
            row.points.push_back({body->id, body->position});
    }

    const std::size_t maxPointCount = row.points.size() > maxDetailedBodyCount ? 7'000 : 24'000;
    const std::size_t maxRowCount = maxPointCount / std::max<std::size_t>(4, row.points.size());
    while (rows_.size() > firstRowIndex_ + 2 &&
           (rows_.size() > firstRowIndex_ + maxRowCount || rows_[firstRowIndex_ + 1].time < state.time - span))
        ++firstRowIndex_;
    if (firstRowIndex_ > rows_.size() / 2)
        rows_.erase(rows_.begin(), rows_.begin() + std::exchange(firstRowIndex_, 0));
}

void Trails::appendPathSample(const Experiment& experiment, const State& state)
{
    constexpr std::size_t maxPathCount = 12;
    constexpr std::size_t maxPathRowCount = 8000;
    if (rows_.empty())
        pathBounds_ = {};
    if (rows_.size() >= maxPathRowCount) {
        const double binWidth = 2 * state.time / maxPathRowCount;
        rows_.erase(
            std::ranges::unique(rows_, {}, [&](const Row& row) { return std::floor(row.time / binWidth); }).begin(),
            rows_.end());
    }
    Row& row = rows_.emplace_back(Row{state.time, state.centreOfMass});
    for (const BodyState* body : getDisplayedBodies(experiment, state, maxPathCount)) {
        row.points.push_back({body->id, body->position});
        pathBounds_.expandToInclude(body->position);
    }
}

void Trails::truncateAfter(double time)
{
    while (!rows_.empty() && rows_.back().time > time)
        rows_.pop_back();
    firstRowIndex_ = std::min(firstRowIndex_, rows_.size());
}

std::span<const Trails::Row> Trails::getRowsUntil(double time) const
{
    const std::span<const Row> validRows = std::span(rows_).subspan(firstRowIndex_);
    return {validRows.begin(), std::ranges::upper_bound(validRows, time, {}, &Row::time)};
}

} // namespace impetus
