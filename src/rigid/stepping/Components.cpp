#include "rigid/stepping/Components.h"

#include "physics/DisjointSets.h"

namespace impetus::rigid {

namespace {

/// Rest is judged by the distance moved since the last check, because the solver's residual makes the speeds jitter.
bool isAtRest(const Scene& scene, const Configuration& configuration, const SteppedGroup& group,
              const Component& component)
{
    // An overlap is given time to disappear, unless the bodies are jammed.
    constexpr double maxOverlap = 0.007;
    const double maxDrift = (group.maxOverlap > maxOverlap ? 1e-4 : 0.02) * square(group.coarseness);
    constexpr double maxSquaredFroudeNumber = 1e-3;
    Vec2 momentum;
    double mass = 0;
    double size = infinity;
    for (const int index : component.bodies) {
        const SteppedBody& body = group.bodies[configuration.localIndices[index]];
        const Body& properties = scene.bodies[body.index];
        if (properties.computeMaxSpeed({body.position - body.checkedPosition, body.angle - body.checkedAngle}) >
                maxDrift * properties.size ||
            square(properties.computeMaxSpeed(body.startVelocity)) >
                maxSquaredFroudeNumber * group.maxAcceleration * properties.size ||
            std::ranges::any_of(properties.loads, [&](int load) { return scene.loads[load].angularFrequency != 0; }) ||
            std::ranges::any_of(properties.constraints,
                                [&](int constraint) { return scene.constraints[constraint].speed != 0; }))
            return false;
        momentum += properties.initialState.mass * body.startVelocity.linear;
        mass += properties.initialState.mass;
        size = std::min(size, properties.size);
    }
    return component.isHeldByFriction || length(momentum) <= 1e-4 * mass * std::sqrt(group.maxAcceleration * size);
}

} // namespace

std::vector<Component> findComponents(const Scene& scene, const Configuration& configuration, SteppedGroup& group,
                                      double time)
{
    DisjointSets sets(group.bodies.size());
    auto pairs = group.partitions | std::views::transform(&SteppedGroup::Partition::pairs) | std::views::join;
    for (const NearPair& pair : pairs) {
        if (std::min(pair.localA, pair.localB) != fixedBody)
            sets.merge(pair.localA, pair.localB);
    }
    for (int local = 0; local < std::ssize(group.bodies); ++local) {
        scene.forEachLinkedBody(group.bodies[local].index,
                                [&](int other) { sets.merge(local, configuration.localIndices[other]); });
        if (scene.couplesBodies())
            sets.merge(local, 0);
    }
    const std::vector<int> labels = sets.computeLabels();
    std::vector<Component> components(std::ranges::max(labels) + 1);
    for (int local = 0; local < std::ssize(labels); ++local) {
        Component& component = components[labels[local]];
        component.bodies.push_back(group.bodies[local].index);
        component.releaseTime = std::max(component.releaseTime, group.bodies[local].releaseTime);
    }
    for (const NearPair& pair : pairs | std::views::filter(&NearPair::isLoaded)) {
        Component& component = components[labels[std::max(pair.localA, pair.localB)]];
        const bool canRoll =
            scene.environment.allowsRotation && scene.parts[pair.parts.first].kind == Part::Kind::Circle;
        ++component.loadedPairCount;
        component.isHeldByFriction |=
            std::min(pair.localA, pair.localB) == fixedBody && pair.coefficients->friction > 0 && !canRoll;
    }
    if (group.isRestCheckDue(time)) {
        for (Component& component : components)
            component.isAtRest = isAtRest(scene, configuration, group, component);
        group.lastRestCheckTime = time;
        for (SteppedBody& body : group.bodies)
            std::tie(body.checkedPosition, body.checkedAngle) = std::tie(body.position, body.angle);
    }
    return components;
}

} // namespace impetus::rigid
