#pragma once

#include "model/Text.h"

namespace impetus {

/// The axes along which the arrows of a rigid body are resolved into components.
struct ComponentAxes {
    enum class Direction { Horizontal, Surface, Velocity, Angle };

    Direction direction = Direction::Horizontal; ///< Of the x axis.
    double angle = 0;                            ///< In degrees, anticlockwise, for Direction::Angle.

    bool operator==(const ComponentAxes&) const = default;
};

struct AxisDirectionSpec {
    ComponentAxes::Direction direction;
    std::string id;
    Text label;
};

/// All directions but Direction::Angle, which a file gives as a number. In the order of the enumerators.
const std::vector<AxisDirectionSpec>& getAxisDirectionSpecs();

} // namespace impetus
