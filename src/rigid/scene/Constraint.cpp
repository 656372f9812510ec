#include "rigid/scene/Constraint.h"

#include <algorithm>

namespace impetus::rigid {

namespace {

double computeUnwrappedAngle(Vec2 direction, double recentAngle)
{
    return recentAngle + std::remainder(std::atan2(direction.y, direction.x) - recentAngle, 2 * std::numbers::pi);
}

/// Adds the terms of a path along the nodes, and returns its length with its second derivative at zero acceleration.
std::pair<double, double> addPathTerms(const Constraint& path, double sign, const Configuration& configuration,
                                       RowSet& rowSet)
{
    double total = 0;
    double curvature = 0;
    for (std::size_t i = 0; i + 1 < path.nodes.size(); ++i) {
        const Segment segment(path.nodes[i], path.nodes[i + 1], configuration.motions);
        Vec2 relativeVelocity;
        for (const std::size_t end : {0, 1}) {
            const Attachment& node = path.nodes[i + end];
            const Motion& motion = configuration.motions[node.body];
            const double side = end == 0 ? -1 : 1;
            const Vec2 arm = rotate(node.offset, motion.rotation);
            const double gripRadius = node.grips ? node.radius : 0;
            rowSet.addTerm(configuration.localIndices[node.body],
                           sign * side * Twist{segment.direction, cross(arm, segment.direction) + gripRadius});
            relativeVelocity += side * motion.velocity.getVelocityAt(arm);
            total += side * gripRadius * motion.angle;
            curvature -= side * square(motion.velocity.angular) * dot(arm, segment.direction);
        }
        total += segment.length;
        curvature += square(cross(segment.direction, relativeVelocity)) / segment.length;
        if (const double radiusChange = path.nodes[i + 1].radius - path.nodes[i].radius; radiusChange != 0)
            total -= radiusChange *
                     computeUnwrappedAngle(segment.direction, configuration.segmentAngles[path.firstSegment + i]);
    }
    return {total, curvature};
}

} // namespace

Segment::Segment(const Attachment& from, const Attachment& to, std::span<const Motion> motions)
{
    const Vec2 centre = motions[from.body].toWorld(from.offset);
    const Vec2 separation = motions[to.body].toWorld(to.offset) - centre;
    const double radiusChange = to.radius - from.radius;
    const double squaredDistance = squaredLength(separation);
    // The floors keep a trial step finite if it passes a singular position.
    length = std::sqrt(std::max({squaredDistance - square(radiusChange), 1e-6 * square(radiusChange), 1e-60}));
    direction =
        (1 / std::max(squaredDistance, 1e-60)) * (length * separation - radiusChange * perpendicular(separation));
    start = centre - from.radius * perpendicular(direction);
}

double computeRopeLength(std::span<const Attachment> nodes, std::span<const Motion> motions)
{
    double total = 0;
    for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
        const Segment segment(nodes[i], nodes[i + 1], motions);
        total += segment.length;
        if (i == 0)
            continue;
        const Vec2 before = Segment(nodes[i - 1], nodes[i], motions).direction;
        const double turn = std::copysign(1, nodes[i].radius) *
                            std::atan2(cross(before, segment.direction), dot(before, segment.direction));
        total += std::abs(nodes[i].radius) * (turn < -1e-6 ? turn + 2 * std::numbers::pi : turn);
    }
    return total;
}

void Constraint::addRow(const Configuration& configuration, double time, RowSet& rowSet) const
{
    Row& row = rowSet.addRow(isUnilateral());
    const Motion& from = configuration.motions[nodes[0].body];
    const Motion& to = configuration.motions[nodes[1].body];
    const int fromIndex = configuration.localIndices[nodes[0].body];
    const int toIndex = configuration.localIndices[nodes[1].body];
    if (kind == Kind::Axis) {
        const Vec2 fromArm = rotate(nodes[0].offset, from.rotation);
        const Vec2 toArm = rotate(nodes[1].offset, to.rotation);
        row.error = dot(axis, from.position - to.position + fromArm - toArm);
        row.bias = dot(axis, square(to.velocity.angular) * toArm - square(from.velocity.angular) * fromArm);
        rowSet.addTerm(fromIndex, createWrench(axis, fromArm));
        rowSet.addTerm(toIndex, createWrench(-axis, toArm));
    } else if (kind == Kind::Angle) {
        row.error = from.angle - to.angle - speed * time;
        row.targetRate = speed;
        rowSet.addTerm(fromIndex, {{}, 1});
        rowSet.addTerm(toIndex, {{}, -1});
    } else {
        const double sign = kind == Kind::Stop ? 1 : -1;
        const auto [total, curvature] = addPathTerms(*this, sign, configuration, rowSet);
        row.error = sign * (total - restValue);
        row.bias = sign * curvature;
    }
}

double Constraint::computeError(const Configuration& configuration) const
{
    int maxIndex = 0;
    for (const Attachment& node : nodes)
        maxIndex = std::max(maxIndex, configuration.localIndices[node.body]);
    const std::vector<InverseMass> inverseMasses(maxIndex + 1);
    RowSet rowSet{inverseMasses};
    addRow(configuration, 0, rowSet);
    return rowSet.rows[0].error;
}

void Constraint::updateSegmentAngles(Configuration& configuration) const
{
    for (std::size_t i = 0; kind == Kind::Rope && i + 1 < nodes.size(); ++i) {
        double& angle = configuration.segmentAngles[firstSegment + i];
        if (nodes[i].radius != nodes[i + 1].radius)
            angle = computeUnwrappedAngle(Segment(nodes[i], nodes[i + 1], configuration.motions).direction, angle);
    }
}

Load::Result Load::evaluate(std::span<const Motion> motions, double time) const
{
    const Motion& fromMotion = motions[from.body];
    const Motion& toMotion = motions[to.body];
    if (!isSpring) {
        const Vec2 value = (angularFrequency == 0 ? 1 : std::cos(angularFrequency * time)) * force;
        const Vec2 velocity = fromMotion.velocity.getVelocityAt(rotate(from.offset, fromMotion.rotation));
        return {value,
                0,
                {.work = dot(value, velocity) + torque * (fromMotion.velocity.angular - toMotion.velocity.angular)}};
    }
    const Segment segment(from, to, motions);
    const double rate =
        dot(segment.direction, toMotion.getVelocityAt(segment.getEnd()) - fromMotion.getVelocityAt(segment.start));
    const double tension = stiffness * (segment.length - restLength) + damping * rate;
    return {tension * segment.direction, tension, {.dissipated = damping * square(rate)}};
}

EnergyFlow Load::apply(const Configuration& configuration, double time, std::span<Wrench> forces) const
{
    const Result result = evaluate(configuration.motions, time);
    for (const auto& [end, sign] : {std::pair(&from, 1.0), std::pair(&to, -1.0)}) {
        const Vec2 arm = rotate(end->offset, configuration.motions[end->body].rotation);
        if (const int index = configuration.localIndices[end->body]; index != fixedBody)
            forces[index] += sign * Wrench{result.force, cross(arm, result.force) + torque};
    }
    return result.power;
}

} // namespace impetus::rigid
