#pragma once

#include "model/ExperimentEdits.h"

namespace impetus {

struct PropertyValue {
    PropertyPath path;
    double value = 0;
};

/// The edits that set a property in a scene of `bodies`. Throws InputError for a value that the body cannot have, and
/// for a derived property of a body that is not in `bodies`.
ExperimentEdits createPropertyEdits(const Lab& lab, const PropertyValue& property, const Parameters& parameters,
                                    const std::vector<BodyState>& bodies);

/// Sets initial values. Parameters, stored fields and then geometric properties are set and validated together, and
/// derived properties are set after them. Throws InputError.
Experiment applyProperties(Experiment experiment, std::vector<PropertyValue> values);

} // namespace impetus
