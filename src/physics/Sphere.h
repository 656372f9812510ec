#pragma once

#include <numbers>

namespace impetus {

struct Sphere {
    double mass = 0;
    double radius = 0;
};

[[nodiscard]] constexpr double computeSphereVolume(double radius)
{
    return 4.0 / 3 * std::numbers::pi * radius * radius * radius;
}

} // namespace impetus
