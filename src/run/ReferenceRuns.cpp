#include "run/ReferenceRuns.h"

namespace impetus {

std::vector<ReferenceSeekResult> ReferenceRuns::seek(const Experiment& experiment, double time, Deadline deadline)
{
    runs_.resize(experiment.referenceRuns.size());
    std::vector<ReferenceSeekResult> results;
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        ReferenceRun& referenceRun = runs_[i];
        Experiment referenceExperiment = experiment.referenceRuns[i];
        referenceExperiment.selectedBodyIds = experiment.selectedBodyIds;
        referenceExperiment.dashboard.charts = experiment.dashboard.charts;
        if (!referenceRun.experiment || *referenceRun.experiment != referenceExperiment)
            referenceRun.experiment = std::make_shared<const Experiment>(std::move(referenceExperiment));
        results.push_back({referenceRun.currentTimeline.seek(referenceRun.experiment, time, deadline),
                           referenceRun.endTimeline.seek(referenceRun.experiment,
                                                         std::max(time, referenceRun.experiment->duration), deadline)});
    }
    return results;
}

} // namespace impetus
