#include "model/DashboardCharts.h"

#include "model/IdLookup.h"
#include "model/Palette.h"

#include <format>
#include <ranges>

namespace impetus {

namespace {

/// A curve has the colour of its body or of its kind of energy, unless an earlier curve has that. Otherwise it has the
/// text colour, or the first free colour of the palette.
std::vector<std::optional<Rgb>> selectCurveColors(const Experiment& experiment, const ChartDefinition& chart)
{
    static const std::vector<Channel> energyChannels = createEnergyBalanceChartSpec().channels;
    std::vector<std::optional<Rgb>> colors;
    for (const Observable& observable : chart.curves | std::views::transform(&LabelledObservable::observable)) {
        const auto energy = std::ranges::find(energyChannels, observable.spec->id, &Channel::observableId);
        std::optional<Rgb> color = observable.bodyId ? std::optional(experiment.getBodyColor(*observable.bodyId))
                                   : energy != energyChannels.end()                ? energy->color
                                   : chart.curves.size() == 1 || observable.linkId ? std::optional(palette::blue)
                                                                                   : std::nullopt;
        for (const Rgb freeColor : palette::bodies)
            color = std::ranges::contains(colors, color) ? freeColor : color;
        colors.push_back(color);
    }
    return colors;
}

Axis createAxis(const Experiment& experiment, const ChartDefinition& chart, Quantity quantity)
{
    std::vector<LabelledObservable> curves = chart.curves;
    std::erase_if(curves, [&](const LabelledObservable& curve) { return curve.observable.spec->quantity != quantity; });
    const ObservableSpec* spec = curves.front().observable.spec;
    const bool sharesName = spec->isMagnitude && std::ranges::all_of(curves, [&](const LabelledObservable& curve) {
                                return curve.observable.spec == spec;
                            });
    const std::optional<BodyId> bodyId = curves.front().observable.bodyId;
    const bool isNamedAfterBody =
        bodyId && !curves.front().label.empty() && curves.front().label == experiment.getBodyAppearance(*bodyId).name;
    const Text label = curves.size() == 1 && !isNamedAfterBody ? curves.front().getLabel(experiment)
                       : sharesName                            ? spec->label
                                                               : getQuantityName(quantity);
    return {Text("%1").withArguments(label), quantity}; // so that a user's "%1" is no placeholder
}

} // namespace

ChartSpec createChartSpec(const Experiment& experiment, const ChartDefinition& chart)
{
    if (!chart.isCustom())
        return findById(experiment.lab->charts, chart.id);
    ChartSpec spec{.id = chart.id,
                   .y = createAxis(experiment, chart, chart.curves.front().observable.spec->quantity),
                   .xObservable = chart.xObservable};
    for (const auto& [curve, color] : std::views::zip(chart.curves, selectCurveColors(experiment, chart))) {
        const ObservableSpec* observableSpec = curve.observable.spec;
        const bool usesSecondaryAxis = observableSpec->quantity != spec.y.quantity;
        if (usesSecondaryAxis)
            spec.secondaryY = createAxis(experiment, chart, observableSpec->quantity);
        spec.channels.push_back(
            {Channel::Scope::Single, observableSpec->id,
             (usesSecondaryAxis ? Text::tr("%1 (right axis)") : Text("%1")).withArguments(curve.getLabel(experiment)),
             color, false, curve.observable, usesSecondaryAxis});
    }
    spec.title = spec.secondaryY ? Text("%1, %2").withArguments(spec.y.label, spec.secondaryY->label) : spec.y.label;
    if (chart.xObservable) {
        spec.x = {chart.xObservable->getLabel(experiment), chart.xObservable->spec->quantity};
        spec.title = Text::tr("%1 against %2").withArguments(spec.title, spec.x.label);
    }
    if (!chart.title.empty())
        spec.title = Text::fromContentString(chart.title);
    return spec;
}

std::vector<ChartSpec> listDashboardCharts(const Experiment& experiment)
{
    std::vector<ChartSpec> charts;
    for (const ChartDefinition& chart : getAvailableDashboard(experiment).charts) {
        if (ChartSpec spec = createChartSpec(experiment, chart); spec.isApplicableTo(experiment))
            charts.push_back(std::move(spec));
    }
    return charts;
}

std::string createChartId(const Dashboard& dashboard)
{
    for (int number = 1;; ++number) {
        if (std::string id = std::format("chart_{}", number);
            !std::ranges::contains(dashboard.charts, id, &ChartDefinition::id))
            return id;
    }
}

std::vector<Observable> listChannelObservables(const Channel& channel, const Experiment& experiment, const State& state)
{
    const ObservableSpec* spec = &channel.findSpec(experiment.lab->observables);
    if (channel.scope == Channel::Scope::Single)
        return {channel.observable};
    if (channel.scope == Channel::Scope::Scene)
        return {{spec}};
    if (channel.scope == Channel::Scope::Subject)
        return {{spec, experiment.lab->getSubjectIds(experiment, state)[0]}};
    if (channel.scope == Channel::Scope::EachLink)
        return experiment.scene.links | std::views::take(maxBodyCurveCount) | std::views::filter(spec->appliesToLink) |
               std::views::transform([&](const LinkDefinition& link) { return Observable(spec, link.id); }) |
               std::ranges::to<std::vector>();
    return getDisplayedBodies(experiment, state, maxBodyCurveCount) |
           std::views::transform([&](const BodyState* body) { return Observable(spec, body->id); }) |
           std::ranges::to<std::vector>();
}

} // namespace impetus
