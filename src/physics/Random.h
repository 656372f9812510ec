#pragma once

#include "physics/Vec2.h"

#include <cstdint>
#include <numbers>
#include <random>

namespace impetus {

/// Seeded random numbers. Unlike the standard distributions, the sequence is the same with every compiler.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Uniform in the open interval (0, 1).
    double generateUniform() { return std::ldexp(static_cast<double>(engine_() >> 12) + 0.5, -52); }
    double generateInRange(double low, double high) { return low + (high - low) * generateUniform(); }
    Vec2 generateDirection() { return createUnitVector(2 * std::numbers::pi * generateUniform()); }

    /// Two independent normal deviates, by Box and Muller's method.
    Vec2 generateNormalPair()
    {
        const double magnitude = std::sqrt(-2 * std::log(generateUniform()));
        return magnitude * generateDirection();
    }

private:
    std::mt19937_64 engine_;
};

} // namespace impetus
