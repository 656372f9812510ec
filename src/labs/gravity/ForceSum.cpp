#include "labs/gravity/ForceSum.h"

#include <algorithm>
#include <array>
#include <vector>

namespace impetus::gravity {

namespace {

/// A contiguous copy of the points whose mass is above `minMass` and at most `maxMass`.
class MassSubset {
public:
    MassSubset(const PointMasses& points, double minMass, double maxMass)
        : softening_(points.softening), gravity_(points.gravity)
    {
        const auto isMember = [=](double mass) { return minMass < mass && mass <= maxMass; };
        indices_.resize(std::ranges::count_if(points.masses, isMember));
        masses_.resize(size());
        for (std::size_t i = 0, count = 0; count < size(); ++i) {
            indices_[count] = i;
            masses_[count] = points.masses[i];
            count += isMember(points.masses[i]) ? 1 : 0;
        }
        positions_ = gatherVectors(points.positions);
        if (!points.offsets.empty())
            offsets_ = gatherVectors(points.offsets);
        accelerations_.resize(positions_.size());
    }

    std::size_t size() const { return indices_.size(); }
    AttractedSet getView() { return {{masses_, positions_, offsets_, softening_, gravity_}, accelerations_}; }

    /// Writes the accelerations to their indices in the list of the whole set.
    void scatterAccelerations(std::span<double> accelerations) const
    {
        for (std::size_t i = 0; i < size(); ++i) {
            accelerations[indices_[i]] = accelerations_[i];
            accelerations[accelerations.size() / 2 + indices_[i]] = accelerations_[size() + i];
        }
    }

private:
    std::vector<double> gatherVectors(std::span<const double> vectors) const
    {
        std::vector<double> subsetVectors(2 * size());
        for (std::size_t i = 0; i < size(); ++i) {
            subsetVectors[i] = vectors[indices_[i]];
            subsetVectors[size() + i] = vectors[vectors.size() / 2 + indices_[i]];
        }
        return subsetVectors;
    }

    double softening_;
    double gravity_;
    std::vector<std::size_t> indices_;
    std::vector<double> masses_;
    std::vector<double> positions_;
    std::vector<double> offsets_;
    std::vector<double> accelerations_;
};

double sumWithinSet(const AttractedSet& set, const SolverOptions& options)
{
    return (set.points.masses.size() >= options.minTreeBodyCount ? computeTreeSum
                                                                 : computeDirectSum)(set.points, set.accelerations);
}

double addAttraction(MassSubset& first, MassSubset& second, const SolverOptions& options)
{
    // The direct sum costs the size of the smaller set for each point of the larger.
    const std::size_t smallerCount = std::min(first.size(), second.size());
    const bool useTree = smallerCount > maxDominantCount && smallerCount >= options.minTreeBodyCount / 2;
    return (useTree ? addTreeAttraction : addDirectAttraction)(first.getView(), second.getView());
}

} // namespace

double findDominantMassThreshold(std::span<const double> masses)
{
    if (masses.size() <= maxDominantCount)
        return 0;
    std::array<double, maxDominantCount + 1> largestMasses{};
    std::ranges::partial_sort_copy(masses, largestMasses, std::greater());
    return 10 * largestMasses.back();
}

double computeGravity(const PointMasses& points, const SolverOptions& options, std::span<double> accelerations)
{
    // Among few bodies, multiplying by a mass of 0 costs less than copying.
    if (points.masses.size() > maxDominantCount || options.minTreeBodyCount == 1) {
        const auto [minMass, maxMass] = std::ranges::minmax(points.masses);
        const bool usesTree = points.masses.size() >= std::max(options.minTreeBodyCount, maxDominantCount + 1);
        const double dominantMass =
            usesTree && maxMass > 10 * minMass ? findDominantMassThreshold(points.masses) : infinity;
        if (minMass == 0 || maxMass > dominantMass)
            return computeSlowGravity({points, accelerations}, {}, dominantMass, options);
    }
    return sumWithinSet({points, accelerations}, options);
}

double computeSlowGravity(const AttractedSet& slow, const AttractedSet& fast, double dominantMass,
                          const SolverOptions& options)
{
    const auto splitByMass = [&](const PointMasses& points) {
        return std::array{MassSubset(points, dominantMass, infinity), MassSubset(points, 0, dominantMass),
                          MassSubset(points, -1, 0)};
    };
    std::array slowParts = splitByMass(slow.points);
    std::array fastParts = splitByMass(fast.points);
    auto& [dominant, light, massless] = slowParts;

    double potential = computeDirectSum(dominant.getView().points, dominant.getView().accelerations);
    potential += sumWithinSet(light.getView(), options);
    for (std::size_t i = 0; i < slowParts.size(); ++i) {
        for (MassSubset& other : std::span(slowParts).subspan(i + 1))
            potential += addAttraction(slowParts[i], other, options);
        for (MassSubset& other : std::span(fastParts).first(&slowParts[i] == &massless ? 2 : 3))
            potential += addAttraction(slowParts[i], other, options);
    }
    for (std::size_t i = 0; i < slowParts.size(); ++i) {
        slowParts[i].scatterAccelerations(slow.accelerations);
        fastParts[i].scatterAccelerations(fast.accelerations);
    }
    return potential;
}

} // namespace impetus::gravity
