#include "model/Dashboard.h"

#include "model/Error.h"
#include "model/IdLookup.h"
#include "model/Lab.h"

#include <ranges>

namespace impetus {

namespace {

/// Returns a range around the values that the first bodies have for `spec`.
Range estimateBodyPropertyRange(const Experiment& experiment, const PropertyPath& property)
{
    const ParamSpec& spec = *property.spec;
    double magnitude = property.existsIn(experiment) ? std::abs(property.getValue(experiment)) : 0;
    if (property.bodyId && (spec.validRange.low < 0 ||
                            spec.quantity == Quantity::Speed)) { // a vector, whose other component may be larger
        for (const BodyDefinition& body : experiment.scene.bodies | std::views::take(maxDetailedBodyCount))
            magnitude = std::max(magnitude, length(spec.quantity == Quantity::Speed ? body.velocity : body.position));
    }
    const double unit = selectDisplayUnit(spec.quantity, magnitude).siFactor;
    const double limit = magnitude > 0 ? unit * roundToDigits(2 * magnitude / unit, 1) : 1;
    return {spec.validRange.clamp(spec.validRange.low < 0            ? -limit
                                  : spec.quantity == Quantity::Speed ? 0
                                                                     : limit / 20),
            spec.validRange.clamp(limit)};
}

} // namespace

Text ControlDefinition::getLabel(const Experiment& experiment) const
{
    return label.empty() ? property.getLabel(experiment) : Text::fromContentString(label);
}

ControlDefinition ControlDefinition::resolveSliderRange(const Experiment& experiment) const
{
    const ParamSpec& spec = *property.spec;
    if (!sliderRange.empty() || !spec.isNumber())
        return *this;
    const Range range = spec.getSliderRange ? spec.getSliderRange(experiment) : spec.sliderRange;
    return {property, label, range.empty() ? estimateBodyPropertyRange(experiment, property) : range, spec.logarithmic};
}

void ControlDefinition::validateSliderRange() const
{
    const ParamSpec& spec = *property.spec;
    if (!spec.isNumber())
        throw InputError(Text::tr("“%1” is a choice, so it has no slider range.").withArguments(spec.id));
    const auto formatLimit = [&](double limit) { return formatQuantity(spec.validateValue(limit), spec.quantity, 10); };
    const Text minimum = formatLimit(sliderRange.low);
    const Text maximum = formatLimit(sliderRange.high);
    if (!(sliderRange.getSpan() > std::max(1e-100, 1e-9 * sliderRange.getMaxMagnitude())))
        throw InputError(
            Text::tr("The slider’s minimum (%1) must be less than its maximum (%2).").withArguments(minimum, maximum));
    if (logarithmic && sliderRange.low < 1e-100)
        throw InputError(
            Text::tr("The minimum of a logarithmic slider (%1) must be greater than 0.").withArguments(minimum));
}

Text LabelledObservable::getLabel(const Experiment& experiment) const
{
    return label.empty() ? observable.getLabel(experiment) : Text::fromContentString(label);
}

void ChartDefinition::validateCurves() const
{
    if (curves.empty() || curves.size() > Dashboard::maxCurveCount)
        throw InputError(Text::tr("A chart takes from 1 to %1 curves, not %2.")
                             .withArguments(Dashboard::maxCurveCount, curves.size()));
    std::set<Quantity> quantities;
    for (const LabelledObservable& curve : curves) {
        if (std::ranges::count(curves, curve.observable, &LabelledObservable::observable) > 1)
            throw InputError(Text::tr("“%1” is given twice.").withArguments(curve.observable.spec->id));
        quantities.insert(curve.observable.spec->quantity);
    }
    if (quantities.size() > 2)
        throw InputError(Text::tr("A chart has two vertical axes, but these curves have %1 different units.")
                             .withArguments(quantities.size()));
}

Dashboard Dashboard::createDefault(const Lab& lab)
{
    Dashboard dashboard{.charts = {{lab.charts[0].id}, {lab.charts[1].id}}, .layers = lab.defaultLayers};
    for (const std::string& id : lab.defaultControlIds)
        dashboard.controls.push_back({&findById(lab.parameters, id)});
    return dashboard;
}

template <typename AddressMapper>
void Dashboard::mapAddresses(AddressMapper mapAddress)
{
    const auto mapEntries = [&](auto& entries, auto address) {
        std::ranges::for_each(entries, mapAddress, address);
        std::erase_if(entries, [&](const auto& entry) { return !(entry.*address).spec; });
    };
    mapEntries(controls, &ControlDefinition::property);
    mapEntries(readouts, &LabelledObservable::observable);
    std::vector<ChartDefinition> remainingCharts;
    for (ChartDefinition& chart : charts) {
        const bool wasCustom = chart.isCustom();
        mapEntries(chart.curves, &LabelledObservable::observable);
        if (chart.xObservable)
            mapAddress(*chart.xObservable);
        if (chart.isCustom() == wasCustom && (!chart.xObservable || chart.xObservable->spec))
            remainingCharts.push_back(std::move(chart));
    }
    charts = std::move(remainingCharts);
}

void Dashboard::mapBodyIds(const std::function<std::optional<BodyId>(BodyId)>& mapBodyId)
{
    mapAddresses([&](auto& address) {
        for (std::optional<BodyId>* id : {&address.bodyId, &address.otherBodyId}) {
            if (!id->has_value())
                continue;
            *id = mapBodyId(**id);
            if (!id->has_value())
                address.spec = nullptr;
        }
    });
}

void Dashboard::removeMissingEntries(const Experiment& experiment)
{
    mapAddresses([&](auto& address) { address.spec = address.existsIn(experiment) ? address.spec : nullptr; });
}

ControlDefinition Dashboard::getControl(const PropertyPath& property) const
{
    const auto found = std::ranges::find(controls, property, &ControlDefinition::property);
    return found == controls.end() ? ControlDefinition{property} : *found;
}

LabelledObservable Dashboard::getReadout(const Observable& observable) const
{
    const auto found = std::ranges::find(readouts, observable, &LabelledObservable::observable);
    return found == readouts.end() ? LabelledObservable{observable} : *found;
}

bool Dashboard::hasChartOfMeasure() const
{
    return std::ranges::any_of(charts, [](const ChartDefinition& chart) {
        return (chart.xObservable && chart.xObservable->spec->isMeasure()) ||
               std::ranges::any_of(chart.curves,
                                   [](const LabelledObservable& curve) { return curve.observable.spec->isMeasure(); });
    });
}

void Dashboard::validateCounts() const
{
    if (controls.size() > maxControlCount || charts.size() > maxChartCount || readouts.size() > maxReadoutCount)
        throw InputError(
            Text::tr("A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.")
                .withArguments(maxControlCount, maxChartCount, maxReadoutCount));
}

std::vector<ControlDefinition> listSettings(const Experiment& experiment, std::size_t maxBodyCount)
{
    std::vector<ControlDefinition> settings = getAvailableDashboard(experiment).controls;
    for (const PropertyPath& property : listStoredProperties(experiment, maxBodyCount)) {
        if (!std::ranges::contains(settings, property, &ControlDefinition::property))
            settings.push_back({property});
    }
    return settings;
}

Dashboard getAvailableDashboard(const Experiment& experiment)
{
    Dashboard dashboard = experiment.dashboard;
    dashboard.removeMissingEntries(experiment);
    return dashboard;
}

} // namespace impetus
