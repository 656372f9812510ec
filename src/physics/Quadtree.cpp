#include "physics/Quadtree.h"

#include <tbb/parallel_for.h>

#include <array>

namespace impetus {

namespace {

constexpr std::uint32_t maxLeafPointCount = 16;
constexpr std::uint32_t minParallelPointCount = 2000;

} // namespace

Quadtree::Quadtree(const PointMasses& points)
    : pointBuffer_(2 * points.masses.size()), cellBuffer_(2 * points.masses.size())
{
    const std::size_t count = points.masses.size();
    Cell& rootCell = *std::construct_at(cells_, Cell{.pointCount = static_cast<std::uint32_t>(count)});
    for (std::size_t i = 0; i < count; ++i) {
        points_[i] = {points.positions[i], points.positions[count + i], points.masses[i], i};
        rootCell.box.expandToInclude(Vec2{points_[i].x, points_[i].y});
    }
    splitCell(rootCell, points_, points_ + count);
}

/// Partitions the cell's points from `source` into `destination`. The two buffers swap roles at each level.
void Quadtree::splitCell(Cell& cell, Point* source, Point* destination)
{
    const std::span<const Point> cellPoints(source + cell.firstPoint, cell.pointCount);
    const Vec2 boxCentre = cell.box.getCentre();
    const auto getQuadrant = [&](const Point& point) {
        return (point.x > boxCentre.x ? 1 : 0) + (point.y > boxCentre.y ? 2 : 0);
    };
    std::array<std::uint32_t, 4> counts{};
    if (cell.pointCount > maxLeafPointCount) {
        // Separate sums, because increments of an array element would wait for each other.
        std::uint32_t rightCount = 0, upperCount = 0, upperRightCount = 0;
        for (const Point& point : cellPoints) {
            const std::uint32_t isRight = point.x > boxCentre.x;
            const std::uint32_t isUpper = point.y > boxCentre.y;
            rightCount += isRight;
            upperCount += isUpper;
            upperRightCount += isRight & isUpper;
        }
        counts = {cell.pointCount - rightCount - upperCount + upperRightCount, rightCount - upperRightCount,
                  upperCount - upperRightCount, upperRightCount};
    }
    const auto occupiedQuadrantCount = static_cast<std::uint32_t>(4 - std::ranges::count(counts, 0));
    if (occupiedQuadrantCount < 2) { // at most maxLeafPointCount points, or all coincident
        if (source != points_)
            std::ranges::copy(cellPoints, points_ + cell.firstPoint);
        computeMoments(cell);
        return;
    }

    std::array<std::uint32_t, 4> writeIndices{cell.firstPoint};
    for (std::size_t q = 1; q < 4; ++q)
        writeIndices[q] = writeIndices[q - 1] + counts[q - 1];
    for (const Point& point : cellPoints)
        destination[writeIndices[getQuadrant(point)]++] = point;

    cell.firstChild = cellCount_.fetch_add(occupiedQuadrantCount);
    for (std::size_t q = 0; q < 4; ++q) {
        if (counts[q] > 0)
            std::construct_at(cells_ + cell.firstChild + cell.childCount++,
                              Cell{.firstPoint = writeIndices[q] - counts[q], .pointCount = counts[q]});
    }
    const auto splitChild = [&](std::uint32_t index) {
        Cell& child = cells_[cell.firstChild + index];
        Aabb box;
        for (const Point& point : std::span(destination + child.firstPoint, child.pointCount))
            box.expandToInclude(Vec2{point.x, point.y});
        child.box = box;
        splitCell(child, destination, source);
    };
    if (cell.pointCount >= minParallelPointCount) {
        tbb::parallel_for(std::uint32_t{0}, occupiedQuadrantCount, splitChild);
    } else {
        for (std::uint32_t index = 0; index < occupiedQuadrantCount; ++index)
            splitChild(index);
    }
    computeMoments(cell);
}

/// Finds the moments of a cell from its children, or of a leaf from its points.
void Quadtree::computeMoments(Cell& cell) const
{
    const auto forEachPart = [&](const auto& visitor) {
        for (const Cell& child : getChildren(cell))
            visitor(child);
        for (const Point& point : cell.childCount == 0 ? getPoints(cell) : std::span<const Point>())
            visitor(Cell{.mass = point.mass, .centre = {point.x, point.y}});
    };
    const Vec2 boxCentre = cell.box.getCentre();
    double mass = 0;
    Vec2 moment;
    forEachPart([&](const Cell& part) {
        mass += part.mass;
        moment += part.mass * (part.centre - boxCentre);
    });
    const Vec2 centre = boxCentre + moment / mass;

    double radius = 0;
    double maxSquaredOffset = 0; // of a leaf's points, which then need only one square root
    double xx = 0, xy = 0, yy = 0;
    forEachPart([&](const Cell& part) {
        const Vec2 offset = part.centre - centre;
        xx += part.mass * (part.xx + offset.x * offset.x);
        xy += part.mass * (part.xy + offset.x * offset.y);
        yy += part.mass * (part.yy + offset.y * offset.y);
        if (cell.childCount > 0)
            radius = std::max(radius, length(offset) + std::sqrt(part.squaredRadius));
        else
            maxSquaredOffset = std::max(maxSquaredOffset, squaredLength(offset));
    });
    radius = std::max(radius, std::sqrt(maxSquaredOffset));
    const Vec2 cornerOffset{std::max(centre.x - cell.box.x.low, cell.box.x.high - centre.x),
                            std::max(centre.y - cell.box.y.low, cell.box.y.high - centre.y)};
    cell.mass = mass;
    cell.centre = centre;
    cell.squaredRadius = std::min(square(radius), squaredLength(cornerOffset));
    cell.xx = xx / mass;
    cell.xy = xy / mass;
    cell.yy = yy / mass;
}

} // namespace impetus
