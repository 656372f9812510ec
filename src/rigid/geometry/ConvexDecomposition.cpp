#include "rigid/geometry/ConvexDecomposition.h"

#include <algorithm>
#include <ranges>

namespace impetus::rigid {

namespace {

using Outline = std::vector<Vec2>;

/// 1 if the path from `a` through `b` to `c` turns left, −1 if right, and 0 if it is straight within rounding.
int getTurn(Vec2 a, Vec2 b, Vec2 c)
{
    const double area = cross(b - a, c - b);
    const double threshold = 1e-12 * computeL1Norm(b - a) * computeL1Norm(c - b);
    return area > threshold ? 1 : area < -threshold ? -1 : 0;
}

int getTurnAt(const Outline& outline, std::size_t index)
{
    return getTurn(outline[(index + outline.size() - 1) % outline.size()], outline[index],
                   outline[(index + 1) % outline.size()]);
}

void removeStraightVertices(Outline& outline)
{
    for (std::size_t i = outline.size(); i-- > 0 && outline.size() > 3;) {
        if (getTurnAt(outline, i) == 0)
            outline.erase(outline.begin() + i);
    }
}

bool isConvex(const Outline& outline)
{
    return std::ranges::all_of(std::views::iota(0UZ, outline.size()),
                               [&](std::size_t i) { return getTurnAt(outline, i) >= 0; });
}

bool isOnSegment(Vec2 point, Vec2 start, Vec2 end)
{
    return getTurn(start, end, point) == 0 && dot(point - start, point - end) <= 0;
}

std::vector<Outline> clipEars(Outline outline)
{
    std::vector<Outline> triangles;
    for (std::size_t index = 0, failureCount = 0; outline.size() >= 3 && failureCount < outline.size(); ++index) {
        index %= outline.size();
        const Vec2 a = outline[(index + outline.size() - 1) % outline.size()];
        const Vec2 b = outline[index];
        const Vec2 c = outline[(index + 1) % outline.size()];
        const auto isInside = [&](Vec2 point) {
            return point != a && point != b && point != c && getTurn(a, b, point) >= 0 && getTurn(b, c, point) >= 0 &&
                   getTurn(c, a, point) >= 0;
        };
        ++failureCount;
        if (getTurn(a, b, c) > 0 && std::ranges::none_of(outline, isInside)) {
            triangles.push_back({a, b, c});
            outline.erase(outline.begin() + index);
            failureCount = 0;
        }
    }
    return triangles;
}

/// Extends `piece` by `other`, if they share an edge and their union is convex.
bool tryMerge(Outline& piece, const Outline& other)
{
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const std::size_t j = std::ranges::find(other, piece[i]) - other.begin();
        if (j == other.size() || other[(j + other.size() - 1) % other.size()] != piece[(i + 1) % piece.size()])
            continue;
        Outline merged = piece;
        for (std::size_t k = 1; k + 1 < other.size(); ++k)
            merged.insert(merged.begin() + i + k, other[(j + k) % other.size()]);
        if (!isConvex(merged))
            return false;
        piece = std::move(merged);
        return true;
    }
    return false;
}

} // namespace

std::optional<std::pair<std::size_t, std::size_t>> findSelfIntersection(const Polygon& polygon)
{
    const auto getPoint = [&](std::size_t index) { return polygon.points[index % polygon.points.size()]; };
    std::vector<std::size_t> edges;
    for (std::size_t i = 0; i < polygon.points.size(); ++i) {
        if (getPoint(i) != getPoint(i + 1))
            edges.push_back(i);
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Vec2 a = getPoint(edges[i]);
        const Vec2 b = getPoint(edges[i] + 1);
        for (std::size_t j = 0; j < edges.size(); ++j) {
            const Vec2 c = getPoint(edges[j]);
            const Vec2 d = getPoint(edges[j] + 1);
            const bool crosses = getTurn(a, b, c) * getTurn(a, b, d) < 0 && getTurn(c, d, a) * getTurn(c, d, b) < 0;
            const bool touches = j != i && j != (i + 1) % edges.size() && isOnSegment(c, a, b);
            if (crosses || touches)
                return std::minmax(edges[i], edges[j]);
        }
    }
    return std::nullopt;
}

std::vector<std::vector<Vec2>> decomposePolygon(const Polygon& polygon)
{
    Outline outline = polygon.points.getItems();
    if (computeSignedArea(polygon) < 0)
        std::ranges::reverse(outline);
    removeStraightVertices(outline);
    if (isConvex(outline))
        return {outline};
    std::vector<Outline> pieces = clipEars(std::move(outline));
    // An ear's last edge belongs to a later triangle.
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (std::any_of(pieces.begin() + i + 1, pieces.end(),
                        [&](Outline& piece) { return tryMerge(piece, pieces[i]); }))
            pieces[i].clear();
    }
    std::erase(pieces, Outline());
    std::ranges::for_each(pieces, removeStraightVertices);
    return pieces;
}

} // namespace impetus::rigid
