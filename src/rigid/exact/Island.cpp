#include "rigid/exact/Island.h"

namespace impetus::rigid {

namespace {

constexpr double relativeSlop = 1e-10;
constexpr double coordinateRounding = 4e-15;

} // namespace

double computeSlop(const Scene& scene, PartPair pair, const Motion& first, const Motion& second)
{
    const auto getExtent = [&](int part, const Motion& motion) {
        return computeL1Norm(motion.position) + computeL1Norm(scene.parts[part].centre) + scene.parts[part].radius;
    };
    return relativeSlop * scene.getSize(pair) +
           coordinateRounding * (getExtent(pair.first, first) + getExtent(pair.second, second));
}

double computeSlop(const Constraint& constraint, std::span<const Motion> motions)
{
    double extent = std::abs(constraint.restValue);
    for (const Attachment& node : constraint.nodes)
        extent += computeL1Norm(motions[node.body].position) + std::abs(motions[node.body].angle) * constraint.size;
    return relativeSlop * constraint.size + coordinateRounding * extent;
}

Motion Island::getMotionAt(const Scene& scene, int localIndex, double time) const
{
    const double fraction = getFraction(time);
    const auto get = [&](Component component) {
        return trajectory.evaluate(localIndex * ComponentCount + component, fraction);
    };
    Motion motion{.velocity = {{get(VelocityX), get(VelocityY)}, get(AngularVelocity)}};
    scene.bodies[bodies[localIndex]].setPose(motion, {get(X), get(Y)}, get(Angle));
    return motion;
}

Totals Island::getTotalsAt(double time) const
{
    const auto get = [&](Total total) {
        return trajectory.evaluate(ComponentCount * bodies.size() + total, getFraction(time));
    };
    Totals totals{{get(Dissipated), get(Work)}, get(BoundaryImpulse)};
    // At rest, the trajectory holds the rates.
    if (duration == infinity)
        totals.boundaryImpulse *= time - startTime;
    return totals;
}

void Island::moveBodies(const Scene& scene, double time, Configuration& configuration) const
{
    for (int i = 0; i < std::ssize(bodies); ++i)
        configuration.motions[bodies[i]] = getMotionAt(scene, i, time);
}

void Island::writeState(std::span<const Motion> motions, std::vector<double>& y) const
{
    y.clear();
    for (const int body : bodies) {
        const auto& [position, angle, rotation, velocity] = motions[body];
        y.insert(y.end(), {position.x, position.y, angle, velocity.linear.x, velocity.linear.y, velocity.angular});
    }
    y.resize(getStateSize());
}

void Island::indexBodies(const Scene& scene, Configuration& configuration)
{
    inverseMasses.clear();
    for (const int body : bodies) {
        configuration.localIndices[body] = static_cast<int>(inverseMasses.size());
        inverseMasses.push_back(scene.bodies[body].inverseMass);
    }
}

} // namespace impetus::rigid
