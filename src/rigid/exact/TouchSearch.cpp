#include "rigid/exact/TouchSearch.h"

#include "physics/Cancellation.h"
#include "physics/RootFinding.h"
#include "rigid/geometry/Advancement.h"

namespace impetus::rigid {

namespace {

struct MotionBounds {
    Aabb velocity{{0, 0}, {0, 0}};
    Aabb acceleration{{0, 0}, {0, 0}};
    RotationBounds rotation;
};

MotionBounds computeMotionBounds(const Trajectory& trajectory)
{
    using enum Island::Component;
    const Island* island = trajectory.island;
    if (!island || island->duration == infinity)
        return {};
    const std::size_t first = static_cast<std::size_t>(trajectory.localIndex) * ComponentCount;
    const auto getValues = [&](Island::Component component) {
        return island->trajectory.computeBounds(first + component, island->getFraction(island->endTime));
    };
    const auto getRates = [&](Island::Component component) {
        const Range slopes = island->trajectory.computeSlopeBounds(first + component);
        return Range{slopes.low / island->duration, slopes.high / island->duration};
    };
    return {{getValues(VelocityX), getValues(VelocityY)},
            {getRates(VelocityX), getRates(VelocityY)},
            {getValues(AngularVelocity).getMaxMagnitude(), getRates(AngularVelocity).getMaxMagnitude()}};
}

double computeMaxDifference(const Aabb& a, const Aabb& b)
{
    const auto getForAxis = [](Range first, Range second) {
        return std::max(first.high - second.low, second.high - first.low);
    };
    return length({getForAxis(a.x, b.x), getForAxis(a.y, b.y)});
}

} // namespace

Aabb Trajectory::computeSweptBounds() const
{
    using enum Island::Component;
    const Body& properties = scene.bodies[body];
    const Motion start = getMotionAt(island->startTime);
    const double margin = 1e-6 * properties.size + 1e-12 * computeL1Norm(start.position);
    const Aabb startBounds = scene.computeBounds(body, start).getInflated(margin);
    if (island->duration == infinity)
        return startBounds;
    const auto getValues = [&](Island::Component component) {
        return island->trajectory.computeBounds(localIndex * ComponentCount + component,
                                                island->getFraction(island->endTime));
    };
    const double turn = properties.usesRotation ? getValues(Angle).getSpan() * properties.size : 0;
    const auto sweep = [&](Range extent, Range path, double origin) {
        const double reach = properties.size + margin;
        return Range{path.low + std::max(extent.low - origin - turn, -reach),
                     path.high + std::min(extent.high - origin + turn, reach)};
    };
    return {sweep(startBounds.x, getValues(X), start.position.x), sweep(startBounds.y, getValues(Y), start.position.y)};
}

std::optional<double> findTouch(PartPair pair, const Trajectory& first, const Trajectory& second, Range interval,
                                double maxGrazeDepth)
{
    const Scene& scene = first.scene;
    const MotionBounds firstBounds = computeMotionBounds(first);
    const MotionBounds secondBounds = computeMotionBounds(second);
    const PairBounds bounds{interval.getSpan(), computeMaxDifference(firstBounds.velocity, secondBounds.velocity),
                            computeMaxDifference(firstBounds.acceleration, secondBounds.acceleration),
                            firstBounds.rotation, secondBounds.rotation};
    const double slop = computeSlop(scene, pair, first.getMotionAt(interval.low), second.getMotionAt(interval.low));
    // The allowance starts small, or a corner that bounces in the notch of a track could slip through the joint.
    const double maxAllowance = maxGrazeDepth * scene.getSize(pair) + 4 * slop;
    double allowance = 4 * slop;
    double threshold = 0;
    const auto advance = [&](double time) {
        return computeAdvancement({scene.parts[pair.first], first.getMotionAt(time)},
                                  {scene.parts[pair.second], second.getMotionAt(time)}, bounds, allowance - threshold);
    };

    Advancement previous = advance(interval.low);
    threshold = std::min(previous.separation, 0.0) - slop;
    if (previous.separation < 0) { // corners that overlap too little to have a contact would stop at every slop
        std::vector<ManifoldPoint> points;
        findManifold({scene.parts[pair.first], first.getMotionAt(interval.low)},
                     {scene.parts[pair.second], second.getMotionAt(interval.low)}, 2 * slop,
                     cornerToleranceFactor * slop, points);
        threshold -= points.empty() ? cornerToleranceFactor / 8 * slop : 0;
    }

    for (double time = interval.low; time < interval.high;) {
        CancelScope::throwIfCancelled();
        const double nextTime =
            std::min(interval.high, std::max(time + previous.safeDuration, std::nextafter(time, infinity)));
        allowance = std::min(2 * allowance, maxAllowance);
        const Advancement next = advance(nextTime);
        if (next.separation < threshold) {
            const double level = previous.separation > 2 * slop ? 0 : threshold;
            return std::max(std::nextafter(interval.low, infinity),
                            findSignChange({time, nextTime},
                                           [&](double trialTime) { return advance(trialTime).separation - level; }));
        }
        time = nextTime;
        previous = next;
    }
    return std::nullopt;
}

} // namespace impetus::rigid
