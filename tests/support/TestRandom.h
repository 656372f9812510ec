#pragma once

#include <cmath>
#include <random>

namespace impetus::test {

/// A seeded generator whose sequence, unlike that of the standard distributions, is the same on every compiler.
class TestRandom {
public:
    explicit TestRandom(unsigned seed) : engine_(seed) {}

    double generateUniform(double low, double high) { return low + (high - low) * std::ldexp(engine_(), -32); }
    double generateLogUniform(double low, double high)
    {
        return std::exp(generateUniform(std::log(low), std::log(high)));
    }
    int generateIndex(int count) { return static_cast<int>(engine_() % count); }

private:
    std::mt19937 engine_;
};

} // namespace impetus::test
