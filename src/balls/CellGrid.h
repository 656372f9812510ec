#pragma once

#include "model/Body.h"
#include "physics/Range.h"

#include <hwy/cache_control.h>

#include <span>
#include <vector>

namespace impetus::balls {

/// Hierarchical spatial hash with square cells, for neighbour search. The cell width is tuned to the small balls and
/// the densest regions; larger balls are stored in coarser levels. Cell indices wrap around the hash tables, so empty
/// regions use no memory.
class CellGrid {
public:
    struct Cell {
        int column = 0;
        int row = 0;
    };

    CellGrid(Vec2 boxSize, const std::vector<BodyState>& balls);

    double getCellWidth() const { return cellWidth_; }

    /// The bounds of a border cell are infinite towards the wall, which a ball never crosses.
    Aabb getCellBounds(int ballIndex) const
    {
        const auto computeCellRange = [&](int index, int count) {
            return Range{index == 0 ? -infinity : index * cellWidth_,
                         index + 1 == count ? infinity : (index + 1) * cellWidth_};
        };
        return {computeCellRange(cells_[ballIndex].column, columnCount_),
                computeCellRange(cells_[ballIndex].row, rowCount_)};
    }

    void prefetchBall(int ballIndex) const
    {
        hwy::Prefetch(&cells_[ballIndex]);
        hwy::Prefetch(&nextIndices_[ballIndex]);
    }

    /// A superset of the balls that ball `ballIndex` can touch before either changes cell. Valid until the next call.
    std::span<int> findNeighbours(int ballIndex, double radius);
    /// Moves ball `ballIndex` to the adjacent cell in `direction`, and returns a superset of its new neighbours.
    std::span<int> moveBall(int ballIndex, double radius, Cell direction);

private:
    struct GridLevel {
        double maxRadius = 0;
        int shift = 0; ///< The cell width is 2^shift times `cellWidth_`.
        std::size_t stride = 0;
        std::vector<int> listHeads; ///< One linked list of balls per slot. The size is a power of two.
        std::vector<int> members;

        std::size_t getSlotIndex(int column, int row) const
        {
            return (static_cast<std::size_t>(row) * stride + static_cast<std::size_t>(column)) & (listHeads.size() - 1);
        }
        int& getListHead(Cell finestCell)
        {
            return listHeads[getSlotIndex(finestCell.column >> shift, finestCell.row >> shift)];
        }
    };

    void buildLevels(Vec2 boxSize, const std::vector<BodyState>& balls, double spacing);
    double computeMeanOccupancy() const;
    GridLevel& findLevel(double radius);
    void collectNeighbours(const GridLevel& level, Cell cell, double radius);
    void collectCells(const GridLevel& level, Cell low, Cell high);

    double cellWidth_ = 0;
    int columnCount_ = 1;
    int rowCount_ = 1;
    int sentinel_; ///< Terminates each list; `nextIndices_[sentinel_] == sentinel_`.
    std::vector<GridLevel> levels_;
    std::vector<Cell> cells_;
    std::vector<int> nextIndices_;
    std::vector<int> results_;
    std::size_t resultCount_ = 0;
};

} // namespace impetus::balls
