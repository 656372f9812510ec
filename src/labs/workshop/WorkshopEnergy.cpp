#include "labs/workshop/WorkshopEnergy.h"

#include "model/Palette.h"

namespace impetus::workshop {

std::vector<ObservableSpec> appendEnergyObservables(std::vector<ObservableSpec> specs)
{
    const auto addSpec = [&](std::string id, Text label, double (*getValue)(const Energy&)) {
        specs.push_back({std::move(id), std::move(label), Quantity::Energy,
                         [=](const Experiment&, const State& state) { return getValue(state.energy); }});
    };
    addSpec("energy.translational", Text::tr("Total translational energy"),
            [](const Energy& energy) { return energy.kinetic - energy.rotational; });
    addSpec("energy.rotational", Text::tr("Total rotational energy"),
            [](const Energy& energy) { return energy.rotational; });
    addSpec("energy.gravitational", Text::tr("Gravitational energy"),
            [](const Energy& energy) { return energy.potential - energy.elastic; });
    addSpec("energy.elastic", Text::tr("Energy in the springs"), [](const Energy& energy) { return energy.elastic; });
    return specs;
}

std::vector<ChartSpec> appendEnergyKindsChart(std::vector<ChartSpec> charts)
{
    using enum Channel::Scope;
    charts.push_back({.id = energyKindsChartId,
                      .title = Text::tr("Kinds of energy"),
                      .y = {Text::tr("Energy"), Quantity::Energy},
                      .channels = {{Scene, "energy.translational", Text::tr("Translation"), palette::red},
                                   {Scene, "energy.rotational", Text::tr("Rotation"), palette::orange, true},
                                   {Scene, "energy.gravitational", Text::tr("Gravitational"), palette::violet, true},
                                   {Scene, "energy.elastic", Text::tr("Springs"), palette::green, true},
                                   {Scene, "energy.dissipated", Text::tr("Lost"), palette::amber},
                                   {Scene, "energy.total", Text::tr("Total")}}});
    return charts;
}

} // namespace impetus::workshop
