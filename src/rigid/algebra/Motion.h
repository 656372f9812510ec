#pragma once

#include "physics/Vec2.h"

namespace impetus::rigid {

/// A velocity or an acceleration of a body.
struct Twist {
    Vec2 linear;
    double angular = 0;

    bool operator==(const Twist&) const = default;
    /// The velocity of the point at `arm` from the centre of mass.
    Vec2 getVelocityAt(Vec2 arm) const { return linear + angular * perpendicular(arm); }
};

/// A force with its torque about the centre of mass.
using Wrench = Twist;

constexpr Twist operator+(const Twist& a, const Twist& b)
{
    return {a.linear + b.linear, a.angular + b.angular};
}
constexpr Twist operator-(const Twist& a, const Twist& b)
{
    return {a.linear - b.linear, a.angular - b.angular};
}
constexpr Twist operator*(double factor, const Twist& a)
{
    return {factor * a.linear, factor * a.angular};
}
constexpr Twist& operator+=(Twist& a, const Twist& b)
{
    return a = a + b;
}
constexpr double computePower(const Wrench& force, const Twist& velocity)
{
    return dot(force.linear, velocity.linear) + force.angular * velocity.angular;
}
constexpr Wrench createWrench(Vec2 force, Vec2 arm)
{
    return {force, cross(arm, force)};
}

struct InverseMass {
    double linear = 0;
    double angular = 0; ///< 0 for a body that cannot rotate.

    Twist apply(const Wrench& force) const { return {linear * force.linear, angular * force.angular}; }
};

/// The pose and the velocity of a body.
struct Motion {
    Vec2 position;
    double angle = 0;    ///< In radians, from the orientation at the start.
    Vec2 rotation{1, 0}; ///< The unit vector at `angle`. Not updated for a body whose geometry does not depend on it.
    Twist velocity;

    Vec2 toWorld(Vec2 localPoint) const { return position + rotate(localPoint, rotation); }
    Vec2 toLocal(Vec2 point) const { return rotateBack(point - position, rotation); }
    Vec2 getVelocityAt(Vec2 point) const { return velocity.getVelocityAt(point - position); }
};

/// Energies or powers, each from its own law.
struct EnergyFlow {
    double dissipated = 0;
    double work = 0;

    EnergyFlow& operator+=(const EnergyFlow& other)
    {
        dissipated += other.dissipated;
        work += other.work;
        return *this;
    }
};

} // namespace impetus::rigid
