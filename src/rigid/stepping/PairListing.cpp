#include "rigid/stepping/PairListing.h"

#include "physics/Cancellation.h"

#include <utility>

namespace impetus::rigid {

namespace {

/// The loaded pairs of the last listing, in a linked list for each movable part.
class ForceCache {
public:
    ForceCache(const Scene& scene, const SteppedGroup& group)
        : heads_(scene.parts.size()), entries_(group.partitions.size() + 1)
    {
        const auto addPairs = [&](const std::vector<NearPair>& pairs, std::vector<Entry>& entries) {
            entries.reserve(pairs.size());
            for (const NearPair& pair : pairs | std::views::filter(&NearPair::isLoaded)) {
                const auto [key, otherPart] = getKey(pair);
                heads_[key] = &entries.emplace_back(&pair, heads_[key], otherPart);
            }
        };
        addPairs(group.storedPairs, entries_.back());
        if (!group.partitions.empty())
            group.forEachPartition([&](std::size_t i) { addPairs(group.partitions[i].pairs, entries_[i]); });
    }

    void restoreForces(NearPair& pair) const
    {
        const auto [key, otherPart] = getKey(pair);
        for (const Entry* entry = heads_[key]; entry; entry = entry->next) {
            if (entry->otherPart == otherPart) {
                pair.points = entry->pair->points;
                pair.isSliding = entry->pair->isSliding;
                pair.postponedRestitution = entry->pair->postponedRestitution;
                return;
            }
        }
    }

private:
    struct Entry {
        const NearPair* pair = nullptr;
        const Entry* next = nullptr;
        int otherPart = 0;
    };

    /// The first is movable, so only one of the partitions that run in parallel has it.
    static PartPair getKey(const NearPair& pair)
    {
        return pair.localA == fixedBody ? PartPair{pair.parts.second, pair.parts.first} : pair.parts;
    }

    std::vector<const Entry*> heads_;
    std::vector<std::vector<Entry>> entries_;
};

class PairLister {
public:
    PairLister(const Scene& scene, const Configuration& configuration, const SteppedGroup& group)
        : scene_(scene), configuration_(configuration), group_(group), cache_(scene, group)
    {
        discs_.reserve(group.bodies.size());
        for (const SteppedBody& body : group.bodies) {
            const Body& properties = scene.bodies[body.index];
            const bool isDisc = scene.pairOverrides.empty() && properties.collides() &&
                                scene.parts[properties.firstPart].kind == Part::Kind::Circle;
            discs_.push_back({body.listedRegion, isDisc ? properties.size : 0, properties.firstPart});
        }
    }

    void addPairs(int localA, int localB, std::vector<NearPair>& pairs) const
    {
        if (discs_[localA].radius * discs_[localB].radius > 0) {
            discs_[localA].part < discs_[localB].part ? addDiscPair(localA, localB, pairs)
                                                      : addDiscPair(localB, localA, pairs);
            return;
        }
        for (const int part : scene_.bodies[group_.bodies[localB].index].getParts())
            addPairsWithPart(localA, part, pairs);
    }

    void addFixedPairs(int local, std::vector<NearPair>& pairs) const
    {
        scene_.fixedTree.forEachOverlapping(group_.grid.getBox(local), [&](std::size_t item) {
            addPairsWithPart(local, scene_.fixedParts[item], pairs);
        });
    }

private:
    /// What a pair of circles with the scene's own coefficients needs. The radius of any other body is 0.
    struct Disc {
        Aabb region;
        double radius = 0;
        int part = 0;
    };

    void addDiscPair(int localA, int localB, std::vector<NearPair>& pairs) const
    {
        const Disc& a = discs_[localA];
        const Disc& b = discs_[localB];
        const auto getDistance = [](Range first, Range second) {
            const double distance = std::max(first.low - second.high, second.low - first.high);
            return (distance + std::abs(distance)) / 2; // without a branch
        };
        const double thickness = 2 * std::min(a.radius, b.radius);
        if (squaredLength({getDistance(a.region.x, b.region.x), getDistance(a.region.y, b.region.y)}) <=
            square(a.radius + b.radius + maxContactMargin * thickness))
            cache_.restoreForces(pairs.emplace_back(PartPair{a.part, b.part}, localA, localB,
                                                    &scene_.environment.coefficients, static_cast<float>(thickness),
                                                    0.0F, false, a.radius + b.radius));
    }

    void addPairsWithPart(int local, int otherPart, std::vector<NearPair>& pairs) const
    {
        const int body = group_.bodies[local].index;
        const ContactCoefficients* coefficients = scene_.findCoefficients(body, scene_.parts[otherPart].body);
        for (const int part : coefficients ? scene_.bodies[body].getParts() : std::views::iota(0, 0)) {
            const PartPair parts = scene_.createPair(part, otherPart);
            const Part& first = scene_.parts[parts.first];
            const Part& second = scene_.parts[parts.second];
            NearPair& pair = pairs.emplace_back(parts, configuration_.localIndices[first.body],
                                                configuration_.localIndices[second.body], coefficients,
                                                static_cast<float>(scene_.getSize(parts, &Body::thickness)));
            if (second.kind == Part::Kind::Circle && std::min(pair.localA, pair.localB) != fixedBody)
                pair.radiusSum = first.radius + second.radius;
            cache_.restoreForces(pair);
        }
    }

    const Scene& scene_;
    const Configuration& configuration_;
    const SteppedGroup& group_;
    ForceCache cache_;
    std::vector<Disc> discs_;
};

void sortBodies(const Scene& scene, Configuration& configuration, double horizon, SteppedGroup& group)
{
    constexpr double listedStepCount = 3;
    constexpr double relativeSkin = 0.2;
    std::vector<Aabb> boxes(group.bodies.size());
    const auto updateRegion = [&](std::size_t local) {
        SteppedBody& body = group.bodies[local];
        const Body& properties = scene.bodies[body.index];
        const Motion& motion = configuration.motions[body.index];
        const double listedDuration = listedStepCount * horizon;
        const double turn =
            properties.usesRotation ? listedDuration * std::abs(motion.velocity.angular) * properties.size : 0;
        body.listedRegion = Aabb::createFromPoint(motion.position);
        body.listedRegion.expandToInclude(motion.position + listedDuration * motion.velocity.linear);
        body.listedRegion = body.listedRegion.getInflated(relativeSkin * properties.thickness + turn);
        body.listedAngle = motion.angle;
        const Aabb extent = (properties.usesRotation || !properties.collides()
                                 ? scene.computeBounds(body.index, {.rotation = motion.rotation})
                                 : Aabb::createFromPoint({}).getInflated(properties.size))
                                .getInflated(maxContactMargin / 2 * properties.thickness);
        const auto add = [](Range a, Range b) { return Range{a.low + b.low, a.high + b.high}; };
        boxes[local] = {add(extent.x, body.listedRegion.x), add(extent.y, body.listedRegion.y)};
    };
    constexpr std::size_t grainSize = 400;
    CancelScope::runInParallel(boxes.size(), grainSize, updateRegion, tbb::static_partitioner());
    const std::vector<int> order = group.grid.assign(boxes);
    const std::vector<SteppedBody> bodies = std::exchange(group.bodies, std::vector<SteppedBody>(order.size()));
    const auto moveBody = [&](std::size_t local) {
        group.bodies[local] = bodies[order[local]];
        configuration.localIndices[group.bodies[local].index] = static_cast<int>(local);
    };
    CancelScope::runInParallel(order.size(), grainSize, moveBody, tbb::static_partitioner());
}

} // namespace

void listPairs(const Scene& scene, Configuration& configuration, double horizon, SteppedGroup& group)
{
    sortBodies(scene, configuration, horizon, group);
    const StripGrid& grid = group.grid;
    const PairLister lister(scene, configuration, group);

    // The count depends on the bodies alone, so the number of threads changes no result.
    const int bodyCount = static_cast<int>(group.bodies.size());
    const int partitionCount = bodyCount < 400 ? 1 : bodyCount < 8000 ? 2 : 4;
    std::vector<int> firstStrips;
    firstStrips.reserve(partitionCount + 1);
    for (int i = 0; i < partitionCount; ++i)
        firstStrips.push_back(*std::ranges::lower_bound(std::views::iota(0, grid.getStripCount()),
                                                        i * grid.getStripStart(grid.getStripCount()) / partitionCount,
                                                        {}, [&](int strip) { return grid.getStripStart(strip); }));
    firstStrips.push_back(grid.getStripCount());

    std::vector<SteppedGroup::Partition> partitions(partitionCount + 1);
    CancelScope::runOnFixedThreads(partitionCount, [&](std::size_t i) {
        auto& [firstBody, endBody, pairs] = partitions[i];
        firstBody = grid.getStripStart(firstStrips[i]);
        endBody = grid.getStripStart(firstStrips[i + 1]);
        pairs.reserve(5UZ * (endBody - firstBody));
        const auto addPairs = [&](int a, int b) { lister.addPairs(a, b, pairs); };
        for (int strip = firstStrips[i]; strip < firstStrips[i + 1]; ++strip) {
            for (int local = grid.getStripStart(strip); local < grid.getStripStart(strip + 1); ++local)
                lister.addFixedPairs(local, pairs);
            grid.forEachPairInStrip(strip, false, addPairs);
            if (strip + 1 < firstStrips[i + 1])
                grid.forEachPairInStrip(strip, true, addPairs);
        }
    });
    auto& [firstBody, endBody, pairs] = partitions.back();
    firstBody = grid.getStripStart(grid.getStripCount());
    endBody = bodyCount;
    const auto addPairs = [&](int a, int b) { lister.addPairs(a, b, pairs); };
    for (int i = 1; i < partitionCount; ++i) {
        if (firstStrips[i] > firstStrips[i - 1])
            grid.forEachPairInStrip(firstStrips[i] - 1, true, addPairs);
    }
    grid.forEachPairWithLargeBox(addPairs);
    for (int local = firstBody; local < endBody; ++local)
        lister.addFixedPairs(local, pairs);
    group.partitions = std::move(partitions);
    group.needsListing = false;
}

} // namespace impetus::rigid
