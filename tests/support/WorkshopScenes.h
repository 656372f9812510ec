#pragma once

#include "model/PropertyEdits.h"
#include "support/Experiments.h"

namespace impetus::test {

/// `members` are those of an experiment file, without "format" and "lab".
inline Experiment parseWorkshopScene(const QByteArray& members)
{
    return parseTestExperiment(R"({"format": 2, "lab": "workshop", )" + members + '}');
}

/// Sets properties by their keys, as --set does.
inline Experiment copyWithValues(const Experiment& experiment, const Parameters& values)
{
    std::vector<PropertyValue> properties;
    for (const auto& [key, value] : values)
        properties.push_back({findPropertyPath(experiment, key), value});
    return applyProperties(experiment, properties);
}

/// NaN for no value.
inline double readObservable(const Snapshot& snapshot, const std::string& key)
{
    return findExistingObservable(*snapshot.experiment, key).evaluate(snapshot).value_or(NAN);
}

} // namespace impetus::test
