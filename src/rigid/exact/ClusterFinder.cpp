#include "rigid/exact/ClusterFinder.h"

#include "physics/DisjointSets.h"

#include <utility>

namespace impetus::rigid {

void ClusterFinder::enqueue(int body)
{
    if (marks_[body] != Mark::None)
        return;
    marks_[body] = Mark::Queued;
    cluster_.bodies.push_back(body);
    if (set_.slots[body] != IslandSet::noSlot)
        pendingBodies_.append_range(removedIslands_->emplace_back(set_.removeIsland(set_.slots[body], time_)).bodies);
}

bool ClusterFinder::addContacts(int body, int otherPart, const Motion& otherMotion)
{
    const ContactCoefficients* coefficients = scene_.findCoefficients(body, scene_.parts[otherPart].body);
    if (!coefficients)
        return false;
    const std::size_t previousCount = cluster_.contacts.size();
    for (const int part : scene_.bodies[body].getParts()) {
        const PartPair pair = scene_.createPair(part, otherPart);
        const Motion& motion = set_.configuration.motions[body];
        const PlacedPart first{scene_.parts[pair.first], pair.first == part ? motion : otherMotion};
        const PlacedPart second{scene_.parts[pair.second], pair.first == part ? otherMotion : motion};
        const double slop = computeSlop(scene_, pair, first.motion, second.motion);
        points_.clear();

        findManifold(first, second, 2 * slop, cornerToleranceFactor * slop, points_);
        for (const ManifoldPoint& point : points_)
            cluster_.contacts.push_back(
                {pair, {first.part, second.part, point}, *coefficients, slop, std::min(point.gap, slop)});
    }
    return cluster_.contacts.size() > previousCount;
}

void ClusterFinder::visitBody(int body)
{
    marks_[body] = Mark::Visited;
    scene_.forEachLinkedBody(body, [&](int other) { enqueue(other); });
    if (!scene_.bodies[body].collides())
        return;
    const Motion& motion = set_.configuration.motions[body];
    const Aabb box = scene_.computeBounds(body, motion)
                         .getInflated(1e-6 * scene_.bodies[body].size + 1e-12 * computeL1Norm(motion.position));
    scene_.fixedTree.forEachOverlapping(box, [&](std::size_t item) {
        const int part = scene_.fixedParts[item];
        addContacts(body, part, set_.configuration.motions[scene_.parts[part].body]);
    });
    for (const int other : set_.broadphase.findOverlaps(box)) {
        if (marks_[other] == Mark::Visited)
            continue;
        const Motion otherMotion = set_.getMotionAt(other, time_);
        for (const int part : scene_.bodies[other].getParts()) {
            if (addContacts(body, part, otherMotion))
                enqueue(other);
        }
    }
}

Island ClusterFinder::findCluster(std::span<const int> seeds, double time, std::vector<Island>& removedIslands)
{
    time_ = time;
    removedIslands_ = &removedIslands;
    pendingBodies_.assign_range(seeds);
    for (std::size_t pendingIndex = 0, visitedCount = 0; pendingIndex < pendingBodies_.size(); ++pendingIndex) {
        for (enqueue(pendingBodies_[pendingIndex]); visitedCount < cluster_.bodies.size(); ++visitedCount)
            visitBody(cluster_.bodies[visitedCount]);
    }
    for (const int body : cluster_.bodies)
        marks_[body] = Mark::None;
    return std::exchange(cluster_, {});
}

std::vector<int> ClusterFinder::findNeighbourhood(std::span<const int> seeds, double time, std::size_t maxCount)
{
    std::vector<int> neighbourhood(std::from_range, seeds);
    for (const int body : neighbourhood)
        marks_[body] = Mark::Queued;
    for (std::size_t i = 0; i < neighbourhood.size() && neighbourhood.size() < maxCount; ++i) {
        const Body& body = scene_.bodies[neighbourhood[i]];
        if (!body.collides())
            continue;
        const Aabb box = scene_.computeBounds(neighbourhood[i], set_.getMotionAt(neighbourhood[i], time))
                             .getInflated(1.5 * body.thickness);
        for (const int other : set_.broadphase.findOverlaps(box)) {
            if (marks_[other] == Mark::None &&
                scene_.computeBounds(other, set_.getMotionAt(other, time)).hasOverlap(box)) {
                marks_[other] = Mark::Queued;
                neighbourhood.push_back(other);
            }
        }
    }
    for (const int body : neighbourhood)
        marks_[body] = Mark::None;
    return neighbourhood;
}

std::vector<Island> splitCluster(Island cluster, const Scene& scene, const Configuration& configuration)
{
    std::vector<Island> islands;
    if (scene.couplesBodies() || cluster.bodies.size() == 1) {
        islands.push_back(std::move(cluster));
        return islands;
    }
    const std::vector<int>& localIndices = configuration.localIndices;
    DisjointSets sets(cluster.bodies.size());
    for (const int body : cluster.bodies)
        scene.forEachLinkedBody(body, [&](int other) { sets.merge(localIndices[body], localIndices[other]); });
    for (const Contact& contact : cluster.contacts) {
        const auto [first, second] =
            std::minmax(localIndices[contact.feature.getBodyA()], localIndices[contact.feature.getBodyB()]);
        if (first != fixedBody)
            sets.merge(first, second);
    }
    const std::vector<int> labels = sets.computeLabels();
    islands.resize(std::ranges::max(labels) + 1);
    const auto getIsland = [&](const auto& bodies) -> Island& {
        return islands[labels[std::ranges::max(bodies |
                                               std::views::transform([&](int body) { return localIndices[body]; }))]];
    };
    const auto getNodeBodies = [&](int constraint) {
        return scene.constraints[constraint].nodes | std::views::transform(&Attachment::body);
    };
    for (const int body : cluster.bodies)
        getIsland(std::array{body}).bodies.push_back(body);
    for (const Contact& contact : cluster.contacts)
        getIsland(std::array{contact.feature.getBodyA(), contact.feature.getBodyB()}).contacts.push_back(contact);
    for (const int load : cluster.loads)
        getIsland(std::array{scene.loads[load].from.body, scene.loads[load].to.body}).loads.push_back(load);
    for (const auto list : {&Island::constraints, &Island::slackConstraints}) {
        for (const int constraint : cluster.*list)
            (getIsland(getNodeBodies(constraint)).*list).push_back(constraint);
    }
    return islands;
}

} // namespace impetus::rigid
