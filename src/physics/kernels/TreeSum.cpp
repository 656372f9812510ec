#include "physics/Quadtree.h"

#include <tbb/parallel_for.h>

#include <array>
#include <numeric>
#include <utility>
#include <vector>

// Highway compiles this file once for each instruction set, and selects the best at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/kernels/TreeSum.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace impetus::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Cell = Quadtree::Cell;
using Floats = hn::Vec<hn::ScalableTag<float>>;

/// One tree traversal and interaction list for a group of nearby points. Forces within the group are summed directly,
/// in doubles. The others are summed in floats, with normalised lengths and masses to avoid overflow and underflow.
class GroupTraversal {
public:
    /// The group's points are in `targets`, and are attracted by those of `sources`, which may be the same tree.
    GroupTraversal(const Quadtree& sources, const Quadtree& targets, double softening)
        : sources_(sources), targets_(targets), softening_(softening)
    {
    }

    /// Returns the contribution of `cell` to the potential energy. `scale` is the extent of its parent cell.
    double sumGroup(const Cell& cell, double scale, std::span<double> accelerations)
    {
        cell_ = &cell;
        origin_ = cell.box.getCentre();
        inverseLength_ = 1 / std::max({scale, softening_, 1e-100});
        inverseMass_ = 1 / sources_.getRoot().mass;
        pointSources_.clear();
        cellSources_.clear();
        remoteAcceleration_ = {};
        remotePotential_ = 0;
        collectSources(sources_.getRoot());

        const std::span<const Quadtree::Point> groupPoints = targets_.getPoints(cell);
        const std::size_t count = groupPoints.size();
        temporaryBuffer_.resize(5 * count);
        const std::span<double> masses = std::span(temporaryBuffer_).first(count);
        const std::span<double> positions = std::span(temporaryBuffer_).subspan(count, 2 * count);
        const std::span<double> internalAccelerations = std::span(temporaryBuffer_).last(2 * count);
        for (std::size_t i = 0; i < count; ++i) {
            masses[i] = groupPoints[i].mass;
            positions[i] = groupPoints[i].x;
            positions[count + i] = groupPoints[i].y;
        }
        // The points of a large leaf are coincident: their mutual forces are 0, and a pairwise sum would be quadratic.
        const bool isCoincident = count > 1 && cell.box.getMaxExtent() == 0;
        std::ranges::fill(internalAccelerations, 0);
        double potential = 0;
        if (isSameTree())
            potential = isCoincident ? computeCoincidentPotential(masses)
                                     : computeDirectSum({masses, positions, {}, softening_}, internalAccelerations);

        const std::size_t laneCount = hn::Lanes(d_);
        const std::size_t targetCount = accelerations.size() / 2;
        for (std::size_t first = 0; first < count; first += laneCount) {
            const auto batch = groupPoints.subspan(first, std::min(laneCount, count - first));
            const Sums sums = sumBatch(batch);
            for (std::size_t lane = 0; lane < batch.size(); ++lane) {
                const Vec2 attraction =
                    remoteAcceleration_ + square(inverseLength_) / inverseMass_ * Vec2{sums.x[lane], sums.y[lane]};
                accelerations[batch[lane].index] = internalAccelerations[first + lane] + attraction.x;
                accelerations[targetCount + batch[lane].index] =
                    internalAccelerations[count + first + lane] + attraction.y;
                potential -=
                    batch[lane].mass * (remotePotential_ + sums.potential[lane] * inverseLength_ / inverseMass_) / 2;
            }
        }
        return potential;
    }

private:
    struct PointSource {
        float x, y, mass;
    };
    struct CellSource {
        float x, y, mass, xx, xy, yy;
    };
    using Row = std::array<float, HWY_MAX_BYTES / sizeof(float)>;
    struct Sums {
        Row x, y, potential;
    };

    bool isSameTree() const { return &sources_ == &targets_; }

    double computeCoincidentPotential(std::span<const double> masses) const
    {
        double massProductSum = 0;
        double precedingMass = 0;
        for (const double mass : masses)
            massProductSum += mass * std::exchange(precedingMass, precedingMass + mass);
        return softening_ > 0 ? -massProductSum / softening_ : 0;
    }

    PointSource createPointSource(Vec2 position, double mass) const
    {
        constexpr double minMassFraction = 1e-25; // smaller values give denormal floats, which are slow
        const double massFraction = mass * inverseMass_;
        return {static_cast<float>((position.x - origin_.x) * inverseLength_),
                static_cast<float>((position.y - origin_.y) * inverseLength_),
                static_cast<float>(massFraction > minMassFraction ? massFraction : 0)};
    }

    /// Builds the interaction list: accepts a cell within `maxOpeningAngle`, and otherwise its children or points.
    void collectSources(const Cell& cell)
    {
        constexpr double maxOpeningAngle = 0.42; // a cell's radius over its distance
        constexpr double remoteDistance = 1e6; // in units of the scale; beyond it, the field is uniform over the group
        if (&cell == cell_)
            return;
        const Aabb& box = cell_->box;
        const Vec2 gap = cell.centre - Vec2{box.x.clamp(cell.centre.x), box.y.clamp(cell.centre.y)};
        const double squaredDistance = squaredLength(gap) + square(softening_);
        const bool containsGroup = isSameTree() && cell.firstPoint <= cell_->firstPoint &&
                                   cell_->firstPoint < cell.firstPoint + cell.pointCount;
        if (!containsGroup && cell.squaredRadius <= square(maxOpeningAngle) * squaredDistance) {
            if (squaredDistance * square(inverseLength_) > square(remoteDistance)) {
                addRemoteSource(cell.centre, cell.mass);
                return;
            }
            const PointSource centre = createPointSource(cell.centre, cell.mass);
            const auto scaleMoment = [&](double moment) { return static_cast<float>(moment * square(inverseLength_)); };
            cellSources_.push_back(
                {centre.x, centre.y, centre.mass, scaleMoment(cell.xx), scaleMoment(cell.xy), scaleMoment(cell.yy)});
        } else if (cell.childCount > 0) {
            for (const Cell& child : sources_.getChildren(cell))
                collectSources(child);
        } else {
            const bool isOversized = cell.box.getMaxExtent() * inverseLength_ > remoteDistance;
            for (const Quadtree::Point& point : sources_.getPoints(cell)) {
                if (isOversized && length(Vec2{point.x, point.y} - origin_) * inverseLength_ > remoteDistance)
                    addRemoteSource({point.x, point.y}, point.mass);
                else
                    pointSources_.push_back(createPointSource({point.x, point.y}, point.mass));
            }
        }
    }

    void addRemoteSource(Vec2 position, double mass)
    {
        const double distance = length(position - origin_);
        remoteAcceleration_ += mass / square(distance) * ((position - origin_) / distance);
        remotePotential_ += mass / distance;
    }

    /// The hardware estimate, refined by one Newton iteration.
    HWY_INLINE Floats computeInverseSqrt(Floats value) const
    {
        const Floats estimate = hn::ApproximateReciprocalSqrt(value);
        return estimate * hn::NegMulAdd(hn::Set(d_, 0.5F) * value * estimate, estimate, hn::Set(d_, 1.5F));
    }

    Sums sumBatch(std::span<const Quadtree::Point> batch) const
    {
        Sums sums{};
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            const PointSource position = createPointSource({batch[lane].x, batch[lane].y}, 0);
            sums.x[lane] = position.x;
            sums.y[lane] = position.y;
        }
        const auto broadcastValue = [this](float value) { return hn::Set(d_, value); };
        const Floats x = hn::LoadU(d_, sums.x.data());
        const Floats y = hn::LoadU(d_, sums.y.data());
        const Floats softening =
            broadcastValue(std::max(1e-24F, static_cast<float>(square(softening_ * inverseLength_))));
        Floats ax = hn::Zero(d_);
        Floats ay = hn::Zero(d_);
        Floats potentialSum = hn::Zero(d_);
        for (const PointSource& source : pointSources_) {
            const Floats dx = broadcastValue(source.x) - x;
            const Floats dy = broadcastValue(source.y) - y;
            const Floats inverseDistance = computeInverseSqrt(hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, softening)));
            const Floats sourcePotential = broadcastValue(source.mass) * inverseDistance;
            const Floats attraction = sourcePotential * (inverseDistance * inverseDistance);
            ax = hn::MulAdd(attraction, dx, ax);
            ay = hn::MulAdd(attraction, dy, ay);
            potentialSum += sourcePotential;
        }
        // With the second moments S and u = 1/r², a cell's potential is −m/r·(1 + (3·u·d·S·d − tr S)·u/2). The
        // acceleration is its negative gradient.
        for (const CellSource& source : cellSources_) {
            const Floats dx = broadcastValue(source.x) - x;
            const Floats dy = broadcastValue(source.y) - y;
            const Floats inverseDistance = computeInverseSqrt(hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, softening)));
            const Floats u = inverseDistance * inverseDistance;
            const Floats sx = u * hn::MulAdd(broadcastValue(source.xx), dx, broadcastValue(source.xy) * dy);
            const Floats sy = u * hn::MulAdd(broadcastValue(source.xy), dx, broadcastValue(source.yy) * dy);
            const Floats quadraticForm = u * hn::MulAdd(sx, dx, sy * dy);
            const Floats trace = u * broadcastValue(source.xx + source.yy);
            const Floats sourcePotential = broadcastValue(source.mass) * inverseDistance;
            const Floats radial = hn::MulAdd(broadcastValue(7.5F), quadraticForm,
                                             hn::NegMulAdd(broadcastValue(1.5F), trace, broadcastValue(1)));
            ax = hn::MulAdd(sourcePotential * u, hn::NegMulAdd(broadcastValue(3), sx, radial * dx), ax);
            ay = hn::MulAdd(sourcePotential * u, hn::NegMulAdd(broadcastValue(3), sy, radial * dy), ay);
            potentialSum = hn::MulAdd(sourcePotential,
                                      hn::MulAdd(broadcastValue(1.5F), quadraticForm,
                                                 hn::NegMulAdd(broadcastValue(0.5F), trace, broadcastValue(1))),
                                      potentialSum);
        }
        hn::StoreU(ax, d_, sums.x.data());
        hn::StoreU(ay, d_, sums.y.data());
        hn::StoreU(potentialSum, d_, sums.potential.data());
        return sums;
    }

    const Quadtree& sources_;
    const Quadtree& targets_;
    double softening_;
    hn::ScalableTag<float> d_;
    const Cell* cell_ = nullptr;
    Vec2 origin_;
    double inverseLength_ = 1;
    double inverseMass_ = 1;
    std::vector<PointSource> pointSources_;
    std::vector<CellSource> cellSources_;
    Vec2 remoteAcceleration_;
    double remotePotential_ = 0;
    std::vector<double> temporaryBuffer_;
};

double sumSubtree(const Quadtree& tree, const Cell& cell, double scale, GroupTraversal& group,
                  std::span<double> accelerations)
{
    constexpr std::uint32_t maxGroupPointCount = 128;
    if (cell.pointCount <= maxGroupPointCount || cell.childCount == 0)
        return group.sumGroup(cell, scale, accelerations);
    double potential = 0;
    for (const Cell& child : tree.getChildren(cell))
        potential += sumSubtree(tree, child, cell.box.getMaxExtent(), group, accelerations);
    return potential;
}

double sumBranch(const Quadtree& sources, const Quadtree& targets, const Cell& cell, double scale, double softening,
                 std::span<double> accelerations)
{
    GroupTraversal group(sources, targets, softening);
    return sumSubtree(targets, cell, scale, group, accelerations);
}

} // namespace impetus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace impetus {
namespace {

HWY_EXPORT(sumBranch);

double sumInParallel(const Quadtree& sources, const Quadtree& targets, const Quadtree::Cell& cell, double scale,
                     double softening, std::span<double> accelerations)
{
    constexpr std::uint32_t minParallelPointCount = 1000;
    if (cell.pointCount < minParallelPointCount || cell.childCount == 0)
        return HWY_DYNAMIC_DISPATCH(sumBranch)(sources, targets, cell, scale, softening, accelerations);
    std::array<double, 4> potentials{};
    tbb::parallel_for(std::uint32_t{0}, cell.childCount, [&](std::uint32_t i) {
        potentials[i] = sumInParallel(sources, targets, targets.getChildren(cell)[i], cell.box.getMaxExtent(),
                                      softening, accelerations);
    });
    return std::accumulate(potentials.begin(), potentials.end(), 0.0);
}

/// Tree forces are not exactly antisymmetric. Subtracts the net force from the bodies in proportion to the force on
/// each, which conserves momentum and keeps the relative error of weak forces small.
void cancelNetForce(std::span<const AttractedSet> sets)
{
    const auto forEachPoint = [&](const auto& visitor) {
        for (const AttractedSet& set : sets) {
            const std::size_t count = set.points.masses.size();
            for (std::size_t i = 0; i < count; ++i)
                visitor(set.points.masses[i], set.accelerations[i], set.accelerations[count + i]);
        }
    };
    Vec2 netForce;
    double totalForce = 0;
    forEachPoint([&](double mass, double ax, double ay) {
        netForce += mass * Vec2{ax, ay};
        totalForce += mass * (std::abs(ax) + std::abs(ay));
    });
    const Vec2 residualRatio = totalForce > 0 ? netForce / totalForce : Vec2{};
    forEachPoint([&](double, double& ax, double& ay) {
        const Vec2 correction = (std::abs(ax) + std::abs(ay)) * residualRatio;
        ax -= correction.x;
        ay -= correction.y;
    });
}

} // namespace

double computeTreeSum(const PointMasses& points, std::span<double> accelerations)
{
    const Quadtree tree(points);
    const double potential = sumInParallel(tree, tree, tree.getRoot(), 1, points.softening, accelerations);
    cancelNetForce(std::array{AttractedSet{points, accelerations}});
    for (double& acceleration : accelerations)
        acceleration *= points.gravity;
    return points.gravity * potential;
}

double addTreeAttraction(const AttractedSet& first, const AttractedSet& second)
{
    const std::array trees{Quadtree(first.points), Quadtree(second.points)};
    Aabb box = trees[0].getRoot().box;
    box.expandToInclude(trees[1].getRoot().box);
    std::array sums{std::vector<double>(first.accelerations.size()), std::vector<double>(second.accelerations.size())};
    double potential = 0;
    for (std::size_t target = 0; target < 2; ++target) {
        if (const Quadtree& sources = trees[1 - target]; sources.getRoot().mass > 0)
            potential += sumInParallel(sources, trees[target], trees[target].getRoot(), box.getMaxExtent(),
                                       first.points.softening, sums[target]);
    }
    cancelNetForce(std::array{AttractedSet{first.points, sums[0]}, AttractedSet{second.points, sums[1]}});
    const auto addScaled = [&](double sum, double term) { return sum + first.points.gravity * term; };
    std::ranges::transform(first.accelerations, sums[0], first.accelerations.begin(), addScaled);
    std::ranges::transform(second.accelerations, sums[1], second.accelerations.begin(), addScaled);
    return first.points.gravity * potential;
}

} // namespace impetus
#endif
