#include "rigid/stepping/SteppedGroup.h"

#include "rigid/geometry/Manifold.h"

#include <functional>

namespace impetus::rigid {

Motion SteppedGroup::getMotionAt(const Scene& scene, const SteppedBody& body, double time) const
{
    const double fraction = time >= startTime + duration ? 1 : (time - startTime) / duration;
    const Twist change = body.endVelocity - body.startVelocity;
    // An impact is shown as a jump, because a gradual reversal would pass through rest.
    const bool isImpact = fraction < 1 && squaredLength(change.linear) > square(4 * maxAcceleration * duration);
    const double velocityShare = isImpact ? std::round(fraction) : fraction;
    const double positionShare = isImpact ? std::max(0.0, fraction - 0.5) : square(fraction) / 2;
    const Twist shift = duration * (fraction * body.startVelocity + positionShare * change);
    Motion motion{.velocity = fraction == 1 ? body.endVelocity : body.startVelocity + velocityShare * change};
    scene.bodies[body.index].setPose(motion, body.position + shift.linear, body.angle + shift.angular);
    return motion;
}

void SteppedGroup::moveBodies(const Scene& scene, double time)
{
    maxDuration = bodies.empty() ? 0 : nextDuration;
    const bool isComplete = time >= startTime + duration;
    for (SteppedBody& body : bodies) {
        if (isComplete) { // spares the rotation
            const Twist shift = duration / 2 * (body.startVelocity + body.endVelocity);
            body.position += shift.linear;
            body.angle += shift.angular;
            body.startVelocity = body.endVelocity;
        } else {
            const Motion motion = getMotionAt(scene, body, time);
            std::tie(body.position, body.angle, body.startVelocity) =
                std::tie(motion.position, motion.angle, motion.velocity);
        }
    }
}

void SteppedGroup::removeBodies(const Scene& scene, const std::vector<bool>& isMember)
{
    const auto isInGroup = [&](const NearPair& pair) {
        return isMember[scene.parts[pair.parts.first].body] || isMember[scene.parts[pair.parts.second].body];
    };
    std::vector<bool> wasMember(isMember.size());
    for (const SteppedBody& body : bodies)
        wasMember[body.index] = true;
    std::erase_if(storedPairs, [&](const NearPair& pair) {
        return wasMember[scene.parts[pair.parts.first].body] || wasMember[scene.parts[pair.parts.second].body];
    });
    for (Partition& partition : partitions) {
        std::ranges::copy_if(partition.pairs, std::back_inserter(storedPairs),
                             [&](const NearPair& pair) { return pair.isLoaded() && !isInGroup(pair); });
        std::erase_if(partition.pairs, std::not_fn(isInGroup));
    }
    std::erase_if(bodies, [&](const SteppedBody& body) { return !isMember[body.index]; });
    needsListing = true;
}

EnergyFlow SteppedGroup::getEnergyFlowAt(const Scene& scene, double time) const
{
    if (bodies.empty())
        return {};
    if (time >= startTime + duration)
        return energyFlow;
    // The step's loss is spread over it as the interpolated motion loses energy.
    const double fraction = (time - startTime) / duration;
    double unevenLoss = 0;
    for (const SteppedBody& body : bodies) {
        const BodyState& properties = scene.bodies[body.index].initialState;
        const auto computeLossAt = [&](double sampleTime) {
            const Motion motion = getMotionAt(scene, body, sampleTime);
            const Twist change = motion.velocity - body.startVelocity;
            const Wrench impulse{properties.mass * change.linear, properties.inertia * change.angular};
            return computePower(body.force, {motion.position - body.position, motion.angle - body.angle}) -
                   computePower(impulse, motion.velocity + body.startVelocity) / 2;
        };
        unevenLoss += computeLossAt(time) - fraction * computeLossAt(infinity);
    }
    return {fraction * energyFlow.dissipated + unevenLoss, fraction * energyFlow.work};
}

std::vector<PointForce> SteppedGroup::computePointForces(const Scene& scene, std::span<const Motion> motions) const
{
    std::vector<PointForce> forces;
    std::vector<ManifoldPoint> manifold;
    for (const NearPair& pair : partitions | std::views::transform(&Partition::pairs) | std::views::join |
                                    std::views::filter(&NearPair::isLoaded)) {
        const Part& first = scene.parts[pair.parts.first];
        const Part& second = scene.parts[pair.parts.second];
        manifold.clear();
        findManifold({first, motions[first.body]}, {second, motions[second.body]}, pair.thickness, -pair.thickness,
                     manifold);
        for (const NearPair::Point& point : pair.points) {
            if (point.normalForce <= 0 || manifold.empty())
                continue;
            const Vec2 position = motions[first.body].position + Vec2{point.x, point.y};
            const ManifoldPoint nearest = std::ranges::min(
                manifold, {}, [&](const ManifoldPoint& other) { return squaredLength(other.position - position); });
            forces.push_back({first.body,
                              second.body,
                              nearest.position,
                              nearest.normal,
                              {point.normalForce, point.tangentForce},
                              pair.isSliding});
        }
    }
    return forces;
}

} // namespace impetus::rigid
