#include "labs/box/HardDiscGas.h"

#include "physics/Range.h"

#include <algorithm>
#include <numbers>

namespace impetus::box {

std::optional<HardDiscGas> solveHardDiscGas(const State& state, Vec2 boxSize)
{
    const auto [smallest, largest] = std::ranges::minmax(state.bodies, {}, &BodyState::radius);
    const double radius = smallest.radius;
    if (radius != largest.radius || std::min(boxSize.x, boxSize.y) < 10 * radius || state.energy.kinetic == 0)
        return std::nullopt;

    // Area and perimeter are those of the rectangle that the centres can reach, which is exact for an ideal gas.
    const Vec2 accessibleSize = boxSize - Vec2{2 * radius, 2 * radius};
    const double area = accessibleSize.x * accessibleSize.y;
    const double perimeter = 2 * (accessibleSize.x + accessibleSize.y);
    const double packingFraction = static_cast<double>(state.bodies.size()) * std::numbers::pi * square(radius) / area;
    if (packingFraction > 0.6)
        return std::nullopt;

    // Henderson's equation of state, plus the derivative of the walls' free energy with respect to the box size.
    // Scaled particle theory gives that energy per length as −k·T·ρ·r·η/(1 − η)², with η the packing fraction.
    const double bulkFactor = (1 + square(packingFraction) / 8) / square(1 - packingFraction);
    const double wallTerm = radius * packingFraction / square(1 - packingFraction) *
                            (8 / perimeter - 2 * perimeter / (area * (1 - packingFraction)));
    const double relativeError = 0.05 * square(packingFraction) + 1.5 * square(wallTerm / bulkFactor);
    if (relativeError > 0.03)
        return std::nullopt;
    const double factor = bulkFactor + wallTerm;
    return HardDiscGas{factor * state.energy.kinetic / area, factor,
                       relativeError}; // In a plane, N·k·T is the kinetic energy.
}

} // namespace impetus::box
