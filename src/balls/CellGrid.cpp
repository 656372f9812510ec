#include "balls/CellGrid.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <utility>

namespace impetus::balls {

namespace {

constexpr double roundingSafetyFactor = 1.005; // prevents rounding errors from excluding a neighbour

/// The maximum radius of each level. Each level contains at least 90% of the remaining balls.
std::vector<double> computeLevelRadii(const std::vector<BodyState>& balls, double spacing)
{
    std::vector<double> radii(balls.size());
    std::ranges::transform(balls, radii.begin(), &BodyState::radius);
    std::vector<double> maxRadii;
    while (!radii.empty()) {
        const auto percentile90 = radii.begin() + radii.size() * 9 / 10;
        std::ranges::nth_element(radii, percentile90);
        const double radiusLimit = std::max(1.5 * *percentile90, spacing / 2);
        const auto levelBegin =
            std::ranges::partition(radii, [&](double radius) { return radius > radiusLimit; }).begin();
        maxRadii.push_back(*std::max_element(levelBegin, radii.end()));
        radii.erase(levelBegin, radii.end());
    }
    return maxRadii;
}

} // namespace

CellGrid::CellGrid(Vec2 boxSize, const std::vector<BodyState>& balls)
    : sentinel_(static_cast<int>(balls.size())), cells_(balls.size())
{
    constexpr std::size_t maxSingleCellBallCount = 16;
    const double longerSide = std::max(boxSize.x, boxSize.y);
    double spacing = balls.size() <= maxSingleCellBallCount
                         ? 2 * longerSide
                         : 0.8 * std::sqrt(boxSize.x * boxSize.y / balls.size()); // tuned empirically
    for (buildLevels(boxSize, balls, spacing);
         balls.size() > maxSingleCellBallCount && cellWidth_ == spacing && spacing > 1e-8 * longerSide;) {
        const double occupancy = computeMeanOccupancy();
        if (occupancy < 3)
            break;
        spacing /= std::min(16.0, std::sqrt(occupancy));
        buildLevels(boxSize, balls, spacing);
    }
}

void CellGrid::buildLevels(Vec2 boxSize, const std::vector<BodyState>& balls, double spacing)
{
    const std::vector<double> radii = computeLevelRadii(balls, spacing);
    cellWidth_ = std::max({2 * roundingSafetyFactor * roundingSafetyFactor * radii.front(), spacing,
                           1e-9 * std::max(boxSize.x, boxSize.y)});
    columnCount_ = static_cast<int>(std::max(1.0, std::round(boxSize.x / cellWidth_)));
    rowCount_ = static_cast<int>(std::max(1.0, std::round(boxSize.y / cellWidth_)));
    levels_.clear();
    for (const double radius : radii)
        levels_.push_back(
            {radius,
             levels_.empty() ? 0 : static_cast<int>(std::ceil(std::log2(std::max(1.0, 2 * radius / cellWidth_))))});
    for (int i = 0; i < sentinel_; ++i)
        findLevel(balls[i].radius).members.push_back(i);

    nextIndices_.assign(sentinel_ + 1, sentinel_);
    for (GridLevel& level : levels_) {
        const std::size_t paddedColumnCount = (columnCount_ >> level.shift) + 3;
        const std::size_t cellCount = paddedColumnCount * ((rowCount_ >> level.shift) + 3);
        level.listHeads.assign(std::bit_ceil(std::min(cellCount, 4 * level.members.size() + 64)), sentinel_);
        // If the table is smaller than the grid, a golden-ratio stride distributes the rows most uniformly.
        level.stride = cellCount <= level.listHeads.size()
                           ? paddedColumnCount
                           : static_cast<std::size_t>(level.listHeads.size() / std::numbers::phi) | 1;
        for (const int i : level.members) {
            const auto computeCellIndex = [&](double coordinate, int count) {
                return static_cast<int>(std::clamp(coordinate / cellWidth_, 0.0, count - 1.0));
            };
            cells_[i] = {computeCellIndex(balls[i].position.x, columnCount_),
                         computeCellIndex(balls[i].position.y, rowCount_)};
            nextIndices_[i] = std::exchange(level.getListHead(cells_[i]), i);
        }
    }
}

/// The mean number of other balls in the cell of a ball of the finest level.
double CellGrid::computeMeanOccupancy() const
{
    double pairCount = 0;
    for (const int head : levels_.front().listHeads) {
        double count = 0;
        for (int ballIndex = head; ballIndex != sentinel_; ballIndex = nextIndices_[ballIndex])
            ++count;
        pairCount += count * (count - 1);
    }
    return pairCount / levels_.front().members.size();
}

inline CellGrid::GridLevel& CellGrid::findLevel(double radius)
{
    return *std::ranges::find_if(levels_, [&](const GridLevel& level) { return radius <= level.maxRadius; });
}

// Reads `unrollCount` list entries at a time without branching, because the list length is unpredictable.
inline void CellGrid::collectCells(const GridLevel& level, Cell low, Cell high)
{
    constexpr int unrollCount = 3;
    int* out = results_.data() + resultCount_;
    const int sentinel = sentinel_;
    const int* nextIndices = nextIndices_.data();
    for (int row = low.row; row <= high.row; ++row) {
        for (int column = low.column; column <= high.column; ++column) {
            int ballIndex = level.listHeads[level.getSlotIndex(column, row)];
            do {
                if (results_.data() + results_.size() - out < unrollCount) [[unlikely]] {
                    const std::ptrdiff_t count = out - results_.data();
                    results_.resize(2 * results_.size() + 64);
                    out = results_.data() + count;
                }
                for (int i = 0; i < unrollCount; ++i, ballIndex = nextIndices[ballIndex]) {
                    *out = ballIndex;
                    out += ballIndex != sentinel ? 1 : 0;
                }
            } while (ballIndex != sentinel);
        }
    }
    resultCount_ = out - results_.data();
}

void CellGrid::collectNeighbours(const GridLevel& level, Cell cell, double radius)
{
    const double searchRadius = std::ceil(roundingSafetyFactor * (radius + level.maxRadius) / cellWidth_);
    if (square(2 * searchRadius / (1 << level.shift)) < level.members.size()) {
        const int cellRadius = static_cast<int>(searchRadius);
        collectCells(level, {(cell.column - cellRadius) >> level.shift, (cell.row - cellRadius) >> level.shift},
                     {(cell.column + cellRadius) >> level.shift, (cell.row + cellRadius) >> level.shift});
    } else {
        results_.resize(std::max(results_.size(), resultCount_ + level.members.size()));
        std::ranges::copy(level.members, results_.begin() + resultCount_);
        resultCount_ += level.members.size();
    }
}

std::span<int> CellGrid::findNeighbours(int ballIndex, double radius)
{
    resultCount_ = 0;
    for (const GridLevel& level : levels_)
        collectNeighbours(level, cells_[ballIndex], radius);
    return std::span(results_).first(resultCount_);
}

std::span<int> CellGrid::moveBall(int ballIndex, double radius, Cell direction)
{
    GridLevel& ownLevel = findLevel(radius);
    Cell& cell = cells_[ballIndex];
    int* link = &ownLevel.getListHead(cell);
    while (*link != ballIndex)
        link = &nextIndices_[*link];
    *link = nextIndices_[ballIndex];
    cell = {cell.column + direction.column, cell.row + direction.row};
    nextIndices_[ballIndex] = std::exchange(ownLevel.getListHead(cell), ballIndex);
    if (&ownLevel != levels_.data())
        return findNeighbours(ballIndex, radius);

    // In the finest level, only the three leading cells contain new neighbours.
    resultCount_ = 0;
    for (const int lateralOffset : {-1, 0, 1}) {
        const Cell leadingCell{cell.column + direction.column + lateralOffset * direction.row,
                               cell.row + direction.row + lateralOffset * direction.column};
        collectCells(ownLevel, leadingCell, leadingCell);
    }
    for (const GridLevel& level : std::span(levels_).subspan(1))
        collectNeighbours(level, cell, radius);
    return std::span(results_).first(resultCount_);
}

} // namespace impetus::balls
