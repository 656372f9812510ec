#include "model/ComponentAxes.h"

namespace impetus {

const std::vector<AxisDirectionSpec>& getAxisDirectionSpecs()
{
    using enum ComponentAxes::Direction;
    static const std::vector<AxisDirectionSpec> specs{
        {Horizontal, "horizontal", Text::tr("Horizontal and vertical")},
        {Surface, "surface", Text::tr("Along the contact surface")},
        {Velocity, "velocity", Text::tr("Along the velocity")},
    };
    return specs;
}

} // namespace impetus
