#include "physics/Cancellation.h"
#include "physics/PointMasses.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

// Highway compiles this file once for each instruction set, and selects the best at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/kernels/DirectSum.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace impetus::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Sums the pairs of point `i` of `rows` with whole vectors of `columns` from index `j` up to `end`, and advances `j`
/// past them. Returns their potential energy.
template <bool hasOffsets, typename Lanes>
HWY_INLINE double sumVectors(Lanes d, const AttractedSet& rows, std::size_t i, const AttractedSet& columns,
                             std::size_t& j, std::size_t end)
{
    if (j + hn::Lanes(d) > end)
        return 0;
    const PointMasses& rowPoints = rows.points;
    const std::size_t rowCount = rowPoints.masses.size();
    const std::size_t count = columns.points.masses.size();
    const double* x = columns.points.positions.data();
    const double* offsets = columns.points.offsets.data();
    const double* masses = columns.points.masses.data();
    double* a = columns.accelerations.data();
    const auto softening = hn::Set(d, rowPoints.softening * rowPoints.softening);
    const auto gravity = hn::Set(d, rowPoints.gravity);
    const auto rowMass = hn::Set(d, rowPoints.masses[i]);
    const auto rowX = hn::Set(d, rowPoints.positions[i]);
    const auto rowY = hn::Set(d, rowPoints.positions[rowCount + i]);
    const auto rowOffsetX = hn::Set(d, hasOffsets ? rowPoints.offsets[i] : 0);
    const auto rowOffsetY = hn::Set(d, hasOffsets ? rowPoints.offsets[rowCount + i] : 0);
    auto ax = hn::Zero(d);
    auto ay = hn::Zero(d);
    auto potentialSum = hn::Zero(d);
    for (; j + hn::Lanes(d) <= end; j += hn::Lanes(d)) {
        auto dx = hn::LoadU(d, x + j) - rowX;
        auto dy = hn::LoadU(d, x + count + j) - rowY;
        if constexpr (hasOffsets) {
            dx += hn::LoadU(d, offsets + j) - rowOffsetX;
            dy += hn::LoadU(d, offsets + count + j) - rowOffsetY;
        }
        const auto squaredDistance = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, softening));
        const auto cubedDistance = squaredDistance * hn::Sqrt(squaredDistance);
        const auto forceFactor = hn::IfThenElseZero(cubedDistance > hn::Zero(d), gravity / cubedDistance);
        const auto attraction = hn::LoadU(d, masses + j) * forceFactor;
        const auto reaction = rowMass * forceFactor;
        ax = hn::MulAdd(attraction, dx, ax);
        ay = hn::MulAdd(attraction, dy, ay);
        potentialSum = hn::MulAdd(attraction, squaredDistance, potentialSum);
        hn::StoreU(hn::NegMulAdd(reaction, dx, hn::LoadU(d, a + j)), d, a + j);
        hn::StoreU(hn::NegMulAdd(reaction, dy, hn::LoadU(d, a + count + j)), d, a + count + j);
    }
    rows.accelerations[i] += hn::GetLane(hn::SumOfLanes(d, ax));
    rows.accelerations[rowCount + i] += hn::GetLane(hn::SumOfLanes(d, ay));
    return -rowPoints.masses[i] * hn::GetLane(hn::SumOfLanes(d, potentialSum));
}

/// Adds the pairs of point `i` of `rows` with the points of `columns` from index `j` up to `end`.
HWY_INLINE void sumRow(const AttractedSet& rows, std::size_t i, const AttractedSet& columns, std::size_t j,
                       std::size_t end, double& potential)
{
    const hn::ScalableTag<double> vectorTag;
    const hn::CappedTag<double, 1> scalarTag;
    CancelScope::throwIfCancelled();
    if (rows.points.offsets.empty()) {
        potential += sumVectors<false>(vectorTag, rows, i, columns, j, end);
        potential += sumVectors<false>(scalarTag, rows, i, columns, j, end);
    } else {
        potential += sumVectors<true>(vectorTag, rows, i, columns, j, end);
        potential += sumVectors<true>(scalarTag, rows, i, columns, j, end);
    }
}

/// Adds the pairs of every `stride`th point from `first` with all the points after it.
double sumTriangle(const PointMasses& points, std::span<double> accelerations, std::size_t first, std::size_t stride)
{
    const AttractedSet set{points, accelerations};
    const std::size_t count = set.points.masses.size();
    double potential = 0;
    for (std::size_t i = first; i + 1 < count; i += stride)
        sumRow(set, i, set, i + 1, count, potential);
    return potential;
}

/// Adds the pairs of all `rows` with the `columns` from index `begin` up to `end`.
double sumRectangle(const AttractedSet& rows, const AttractedSet& columns, std::size_t begin, std::size_t end)
{
    double potential = 0;
    for (std::size_t i = 0; i < rows.points.masses.size(); ++i)
        sumRow(rows, i, columns, begin, end, potential);
    return potential;
}

} // namespace impetus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace impetus {

namespace {

HWY_EXPORT(sumTriangle);
HWY_EXPORT(sumRectangle);

/// Fixed, and summed in a fixed order, so that the number of threads changes no result.
constexpr std::size_t chunkCount = 16;
constexpr std::size_t minParallelPairCount = 600 * 600 / 2;

/// Calls sumChunk(chunk, partialSet) on all cores, and adds the partial accelerations to `set`.
template <typename SumChunk>
double sumChunks(const AttractedSet& set, const SumChunk& sumChunk)
{
    std::array<std::vector<double>, chunkCount> partialSums;
    std::array<double, chunkCount> potentials{};
    CancelScope::runInParallel(chunkCount, 1, [&](std::size_t chunk) {
        partialSums[chunk].resize(set.accelerations.size());
        potentials[chunk] = sumChunk(chunk, AttractedSet{set.points, partialSums[chunk]});
    });
    for (const std::vector<double>& partialSum : partialSums)
        std::ranges::transform(set.accelerations, partialSum, set.accelerations.begin(), std::plus());
    return std::accumulate(potentials.begin(), potentials.end(), 0.0);
}

} // namespace

double computeDirectSum(const PointMasses& points, std::span<double> accelerations)
{
    std::ranges::fill(accelerations, 0);
    if (points.masses.size() * points.masses.size() / 2 < minParallelPairCount)
        return HWY_DYNAMIC_DISPATCH(sumTriangle)(points, accelerations, 0, 1);
    return sumChunks({points, accelerations}, [](std::size_t chunk, const AttractedSet& partial) {
        return HWY_DYNAMIC_DISPATCH(sumTriangle)(partial.points, partial.accelerations, chunk, chunkCount);
    });
}

double addDirectAttraction(const AttractedSet& first, const AttractedSet& second)
{
    const bool isFirstSmaller = first.points.masses.size() < second.points.masses.size();
    const AttractedSet& rows = isFirstSmaller ? first : second;
    const AttractedSet& columns = isFirstSmaller ? second : first;
    const std::size_t count = columns.points.masses.size();
    if (rows.points.masses.size() * count < minParallelPairCount)
        return HWY_DYNAMIC_DISPATCH(sumRectangle)(rows, columns, 0, count);
    return sumChunks(rows, [&](std::size_t chunk, const AttractedSet& partial) {
        return HWY_DYNAMIC_DISPATCH(sumRectangle)(partial, columns, count * chunk / chunkCount,
                                                  count * (chunk + 1) / chunkCount);
    });
}

} // namespace impetus
#endif
