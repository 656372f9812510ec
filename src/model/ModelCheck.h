#pragma once

#include "model/Units.h"

#include <cmath>
#include <optional>

namespace impetus {

/// A theoretical value, the measured value and the tolerance between them.
struct ModelCheck {
    enum class Relation { Equals, AtMost };

    std::string id;
    Text title;
    Quantity quantity = Quantity::Dimensionless;
    double expected = 0;
    std::optional<double> measured; ///< Empty until the run has produced the value.
    double tolerance = 0;
    Relation relation = Relation::Equals;

    bool hasPassed() const
    {
        if (!measured)
            return false;
        const double deviation = *measured - expected;
        return (relation == Relation::AtMost ? deviation : std::abs(deviation)) <= tolerance;
    }
};

} // namespace impetus
