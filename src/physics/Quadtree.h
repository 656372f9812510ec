#pragma once

#include "physics/PointMasses.h"
#include "physics/Range.h"

#include <atomic>
#include <cstdint>
#include <memory>

namespace impetus {

/// Point masses sorted into nested cells. A cell is split at the centre of its points' bounding box, not of a fixed
/// square, so a distant outlier adds only one level.
class Quadtree {
public:
    struct Point {
        double x, y, mass;
        std::size_t index; ///< Index in the input arrays.
    };

    struct Cell {
        Aabb box;
        std::uint32_t firstPoint = 0;
        std::uint32_t pointCount = 0;
        std::uint32_t firstChild = 0;
        std::uint32_t childCount = 0;
        double mass = 0;
        Vec2 centre;                   ///< Centre of mass.
        double squaredRadius = 0;      ///< Upper bound of a point's squared distance from `centre`.
        double xx = 0, xy = 0, yy = 0; ///< Second moments about `centre`, per unit of mass.
    };

    explicit Quadtree(const PointMasses& points);

    const Cell& getRoot() const { return cells_[0]; }
    std::span<const Cell> getChildren(const Cell& cell) const { return {cells_ + cell.firstChild, cell.childCount}; }
    std::span<const Point> getPoints(const Cell& cell) const { return {points_ + cell.firstPoint, cell.pointCount}; }

private:
    void splitCell(Cell& cell, Point* source, Point* destination);
    void computeMoments(Cell& cell) const;

    /// Not zero-initialised, because most of the cell buffer is never accessed.
    template <typename Item>
    struct UninitializedBuffer {
        explicit UninitializedBuffer(std::size_t count) : size(count), items(std::allocator<Item>().allocate(count)) {}
        UninitializedBuffer(const UninitializedBuffer&) = delete;
        UninitializedBuffer& operator=(const UninitializedBuffer&) = delete;
        ~UninitializedBuffer() { std::allocator<Item>().deallocate(items, size); }

        std::size_t size;
        Item* items;
    };

    UninitializedBuffer<Point> pointBuffer_;
    UninitializedBuffer<Cell> cellBuffer_;
    Point* points_ = pointBuffer_.items;
    Cell* cells_ = cellBuffer_.items;
    std::atomic<std::uint32_t> cellCount_ = 1;
};

} // namespace impetus
