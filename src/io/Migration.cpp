#include "io/Migration.h"

#include "model/ExperimentEdits.h"

namespace impetus {

void migrateFromFormat1(Experiment& experiment)
{
    experiment.dashboard.charts.clear();
    for (const ChartSpec& chart : experiment.lab->charts)
        experiment.dashboard.charts.push_back({chart.id});
    if (experiment.lab->id == "box")
        experiment.dashboard.readouts = {{findObservable(experiment, "collisions")}};

    std::vector<BodyAppearance> appearances = experiment.appearances.getItems();
    for (BodyAppearance& appearance : appearances) {
        if (!appearance.name.empty() && appearance.texture == Texture::None)
            appearance.texture = findTextureByName(appearance.name);
    }
    experiment.appearances = std::move(appearances);
    experiment.hasGeneratedBodies = experiment.hasGeneratedBodies || matchesGenerator(experiment);
}

} // namespace impetus
