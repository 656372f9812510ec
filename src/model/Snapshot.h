#pragma once

#include "model/Experiment.h"
#include "model/ModelCheck.h"
#include "model/State.h"

#include <algorithm>

namespace impetus {

/// The measures, theoretical values and checks of a run up to one instant.
struct AnalysisResults {
    std::map<std::string, double> measures;          ///< Only measures that have a value.
    std::map<std::string, double> theoreticalValues; ///< By observable key. A check of a measure also has one.
    std::vector<ModelCheck> checks;                  ///< Only the applicable checks.
    std::optional<Range> impactInterval;             ///< The current or next time interval for slow motion.
    std::vector<ContactEvent> impactCollisions;      ///< Collisions so far in `impactInterval`, sorted by time.

    double energyScale = 0; ///< The least energy to which the tolerance of the energy check is relative.
    Text methodDescription; ///< The numerical method, if the lab has several.

    std::optional<double> findMeasure(const std::string& id) const
    {
        const auto found = measures.find(id);
        return found == measures.end() ? std::nullopt : std::optional(found->second);
    }

    std::optional<double> findTheoreticalValue(const std::string& id) const
    {
        const auto check = std::ranges::find(checks, id, &ModelCheck::id);
        return theoreticalValues.contains(id) ? theoreticalValues.at(id)
               : check != checks.end()        ? std::optional(check->expected)
                                              : std::nullopt;
    }
};

/// All data that is displayed or printed for one instant of a run.
struct Snapshot {
    ExperimentPtr experiment;
    Parameters parameters; ///< The values at `state.time`.
    State state;
    AnalysisResults analysis;
    // In a lab of rigid bodies, the definitions at the start or after the last timed edit. `state` has the poses.
    ImmutableVector<BodyDefinition> bodyDefinitions;
    ImmutableVector<LinkDefinition> linkDefinitions;
};

} // namespace impetus
