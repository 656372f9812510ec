#include "rigid/stepping/ContactBatch.h"

#include <algorithm>

namespace impetus::rigid {

namespace {

/// Solved together, impacts with a greater restitution would often add energy.
constexpr double maxSimultaneousRestitution = 0.5;

} // namespace

/// The normal impulse obeys Newton's law. Friction then acts on the slip that is left, so each part dissipates.
void ContactBatch::applyImpact(const Scene& scene, const Point& point, StepContext& context)
{
    const Vec2 velocity = computeVelocity(point, context);
    const ContactCoefficients& coefficients = *point.pair->coefficients;
    const StepContext::PackedInverseMass a = context.inverseMasses[point.bodyA];
    const StepContext::PackedInverseMass b = context.inverseMasses[point.bodyB];
    const double normalMobility = computeMobility(point, point, context);
    const double tangentMobility =
        a.linear + b.linear + a.angular * square(point.tangentArmA) + b.angular * square(point.tangentArmB);
    const double normal = -(1 + coefficients.restitution) * velocity.x / normalMobility;
    const double slip = velocity.y + normal * (a.angular * point.normalArmA * point.tangentArmA +
                                               b.angular * point.normalArmB * point.tangentArmB);
    const double tangent = std::clamp(-(1 + coefficients.tangentialRestitution) * slip / tangentMobility,
                                      -coefficients.friction * normal, coefficients.friction * normal);
    impactLoss_ -=
        normal * (1 - coefficients.restitution) * velocity.x / 2 + tangent * (slip + tangent * tangentMobility / 2);

    const Vec2 direction{point.normalX, point.normalY};
    const Vec2 impulse = rotate({normal, tangent}, direction);
    const auto apply = [&](PackedVelocity& target, StepContext::PackedInverseMass inverseMass, double sign,
                           double torque) {
        target.x += static_cast<float>(sign * inverseMass.linear * impulse.x);
        target.y += static_cast<float>(sign * inverseMass.linear * impulse.y);
        target.angular += static_cast<float>(sign * inverseMass.angular * torque);
    };
    apply(context.velocities[point.bodyA], a, 1, normal * point.normalArmA + tangent * point.tangentArmA);
    apply(context.velocities[point.bodyB], b, -1, normal * point.normalArmB + tangent * point.tangentArmB);

    recordImpact(scene, point, normal, context);
}

void ContactBatch::recordImpact(const Scene& scene, const Point& point, double impulse, const StepContext& context)
{
    const Vec2 direction{point.normalX, point.normalY};
    if (point.hasImpact || point.pair->isLoaded())
        return;
    const int first = scene.parts[point.pair->parts.first].body;
    const int second = scene.parts[point.pair->parts.second].body;
    if (point.bodyA == fixedIndex_)
        impacts_.push_back({second, first,
                            context.positions[point.bodyB] + rotate({point.tangentArmB, -point.normalArmB}, direction),
                            -direction, impulse});
    else
        impacts_.push_back({first, second,
                            context.positions[point.bodyA] + rotate({point.tangentArmA, -point.normalArmA}, direction),
                            direction, impulse});
}

double ContactBatch::computeMobility(const Point& first, const Point& second, const StepContext& context)
{
    const StepContext::PackedInverseMass a = context.inverseMasses[first.bodyA];
    const StepContext::PackedInverseMass b = context.inverseMasses[first.bodyB];
    return a.linear + b.linear + a.angular * first.normalArmA * second.normalArmA +
           b.angular * first.normalArmB * second.normalArmB;
}

/// The point between two of one pair at which a single impulse acts as theirs would together. One after the other, they
/// would spin a block that lands flat.
ContactBatch::Point ContactBatch::findCentreOfImpact(const Point& first, const Point& second,
                                                     const StepContext& context)
{
    const double firstSpeed = computeVelocity(first, context).x;
    const double secondSpeed = computeVelocity(second, context).x;
    const double coupling = computeMobility(first, second, context);
    const double firstImpulse =
        std::max(0.0, coupling * secondSpeed - computeMobility(second, second, context) * firstSpeed);
    const double secondImpulse =
        std::max(0.0, coupling * firstSpeed - computeMobility(first, first, context) * secondSpeed);
    const auto share = static_cast<float>(secondImpulse > 0 ? secondImpulse / (firstImpulse + secondImpulse) : 0);
    Point centre = first;
    for (float Point::* arm : {&Point::normalArmA, &Point::tangentArmA, &Point::normalArmB, &Point::tangentArmB})
        centre.*arm = std::lerp(first.*arm, second.*arm, share);
    return centre;
}

/// A rebound from a wide gap would leave the body hanging above its support. So this step only closes such a gap, and
/// the next applies the greater restitution that gives the same rebound.
void ContactBatch::scheduleRebound(const Scene& scene, Point& point, double speed)
{
    // A polygon gets a wider limit, because it tilts while it hangs, which sets a tower swaying.
    const double maxRestitution =
        scene.parts[point.pair->parts.first].kind == Part::Kind::Polygon ? 1 : maxSimultaneousRestitution;

    const auto reboundSpeed = static_cast<float>(-point.pair->coefficients->restitution * speed);
    if (maxRestitution * point.maxClosingSpeed > reboundSpeed)
        point.pair->postponedRestitution = reboundSpeed / point.maxClosingSpeed;
    else if (reboundSpeed > 0)
        point.maxClosingSpeed = std::min(point.maxClosingSpeed, -reboundSpeed);
}

void ContactBatch::applyPostponedRebounds(const StepContext& context)
{
    for (auto point = points_.begin(); point != points_.end(); ++point) {
        NearPair& pair = *point->pair;
        if (pair.postponedRestitution == 0)
            continue;
        if (const double speed = computeVelocity(*point, context).x;
            speed < 0 && pair.points[point->ordinal].normalForce > 0) {
            point->maxClosingSpeed =
                std::min(point->maxClosingSpeed, static_cast<float>(pair.postponedRestitution * speed));
            point->hasImpact = true;
        }
        if (point + 1 == points_.end() || point[1].pair != &pair)
            pair.postponedRestitution = 0;
    }
}

bool ContactBatch::applyImpacts(const Scene& scene, StepContext& context)
{
    const auto isHit = [&](const Point& point) {
        return -computeVelocity(point, context).x >
               std::max(static_cast<float>(context.minImpactSpeed), point.maxClosingSpeed);
    };

    bool hasImpact = false;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        Point& point = points_[i];
        if (!isHit(point) || (point.hasImpact && point.pair->coefficients->restitution <= maxSimultaneousRestitution))
            continue;
        // Nearly inelastic impacts are left to the contacts, which solve them together. A pair at a time, they would
        // set a stack rocking.
        if (const double restitution = point.pair->coefficients->restitution;
            restitution <= maxSimultaneousRestitution) {
            const double speed = computeVelocity(point, context).x;
            scheduleRebound(scene, point, speed);
            if (point.ordinal == 0 || !points_[i - 1].hasImpact)
                recordImpact(scene, point, -(1 + restitution) * speed / computeMobility(point, point, context),
                             context);
            point.hasImpact = true;
            continue;
        }
        const bool isFlat = i + 1 < points_.size() && points_[i + 1].pair == point.pair && isHit(points_[i + 1]);
        applyImpact(scene, isFlat ? findCentreOfImpact(point, points_[++i], context) : point, context);
        point.hasImpact = hasImpact = true;
    }
    return hasImpact;
}

} // namespace impetus::rigid
