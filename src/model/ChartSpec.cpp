#include "model/ChartSpec.h"

#include "model/Palette.h"

namespace impetus {

const ObservableSpec& Channel::findSpec(const ObservableRegistry& registry) const
{
    if (scope == Scope::Single)
        return *observable.spec;
    return *std::ranges::find(scope == Scope::Scene      ? registry.getSceneSpecs()
                              : scope == Scope::EachLink ? registry.getLinkSpecs()
                                                         : registry.getBodySpecs(),
                              observableId, &ObservableSpec::id);
}

std::array<BodyId, 2> getSelectedSubjectIds(const Experiment& experiment, const State& state)
{
    const BodyState* body = findSelectedBodyOrFirst(experiment, state);
    return {body                                              ? body->id
            : experiment.isBodyFixed(experiment.getBodyId(0)) ? getDisplayedBodyIds(experiment)[0]
                                                              : experiment.getBodyId(0)};
}

ChartSpec createBodyChartSpec(std::string id, const Text& title, Quantity quantity, std::string observableId)
{
    return {.id = std::move(id),
            .title = title,
            .y = {title, quantity},
            .channels = {{Channel::Scope::EachBody, std::move(observableId)}}};
}

ChartSpec createMomentumChartSpec(std::vector<Channel> channels)
{
    channels.push_back({Channel::Scope::Scene, "momentum.x", Text::tr("Total, x")});
    channels.push_back({Channel::Scope::Scene, "momentum.y", Text::tr("Total, y"), palette::grey});
    return {.id = "momentum",
            .title = Text::tr("Momentum"),
            .y = {{"p"}, Quantity::Momentum},
            .channels = std::move(channels)};
}

ChartSpec createEnergyChartSpec()
{
    return {.id = "energy",
            .title = Text::tr("Energy"),
            .y = {Text::tr("Energy"), Quantity::Energy},
            .channels = {{Channel::Scope::Scene, "energy.kinetic", Text::tr("Kinetic"), palette::red},
                         {Channel::Scope::Scene, "energy.potential", Text::tr("Potential"), palette::violet},
                         {Channel::Scope::Scene, "energy.total", Text::tr("Total")}}};
}

ChartSpec createEnergyLossChartSpec()
{
    ChartSpec chart = createEnergyChartSpec();
    chart.channels.push_back({Channel::Scope::Scene, "energy.dissipated", Text::tr("Lost"), palette::amber});
    return chart;
}

ChartSpec createEnergyBalanceChartSpec()
{
    ChartSpec chart = createEnergyLossChartSpec();
    chart.channels.push_back({Channel::Scope::Scene, "energy.work", Text::tr("Work done"), palette::teal, true});
    return chart;
}

} // namespace impetus
