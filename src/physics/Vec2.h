#pragma once

#include <cmath>
#include <numbers>

namespace impetus {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

/// The labs move in the plane z = 0, with y upwards and z towards the viewer.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec3(double xValue, double yValue, double zValue) : x(xValue), y(yValue), z(zValue) {}
    constexpr Vec3(Vec2 xy, double zValue = 0) : x(xy.x), y(xy.y), z(zValue) {}
};

constexpr Vec2 operator+(Vec2 a, Vec2 b)
{
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b)
{
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a)
{
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(double factor, Vec2 a)
{
    return {factor * a.x, factor * a.y};
}
constexpr Vec2 operator/(Vec2 a, double divisor)
{
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b)
{
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b)
{
    return a = a - b;
}

constexpr double square(double value)
{
    return value * value;
}
constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
constexpr double squaredLength(Vec2 a)
{
    return dot(a, a);
}
/// Returns `a` rotated by 90° anticlockwise.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

/// Returns `a` rotated by the angle of the unit vector `rotation`.
constexpr Vec2 rotate(Vec2 a, Vec2 rotation)
{
    return a.x * rotation + a.y * perpendicular(rotation);
}
/// The inverse of `rotate`.
constexpr Vec2 rotateBack(Vec2 a, Vec2 rotation)
{
    return {dot(rotation, a), cross(rotation, a)};
}

/// An upper bound of the length, within a factor of √2, that needs no square root.
inline double computeL1Norm(Vec2 a)
{
    return std::abs(a.x) + std::abs(a.y);
}

inline Vec2 createUnitVector(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

} // namespace impetus
