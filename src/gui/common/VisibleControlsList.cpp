#include "gui/common/VisibleControlsList.h"

#include "io/MessageFormatter.h"
#include "model/DashboardCharts.h"

namespace impetus {

void VisibleControlsList::populateItems(const Experiment& experiment)
{
    std::vector<ChartSpec> charts = listDashboardCharts(experiment);
    std::erase_if(charts, [&](const ChartSpec& chart) {
        return std::ranges::contains(experiment.lab->charts, chart.id, &ChartSpec::id);
    });
    charts.append_range(experiment.lab->charts);
    std::vector<std::pair<std::string, Text>> entries;
    entries.reserve(charts.size());
    for (const ChartSpec& chart : charts)
        entries.emplace_back(chart.id, Text::tr("Chart: %1").withArguments(chart.title));
    for (const ControlDefinition& control : listSettings(experiment, 0))
        entries.emplace_back(control.property.getKey(experiment), control.getLabel(experiment));
    if (std::exchange(entries_, entries) == entries)
        return;

    const QSignalBlocker signalBlocker(this);
    clear();
    chartCount_ = static_cast<int>(charts.size());
    for (const auto& [id, label] : entries_)
        addItem(toLabelString(label));
}

void VisibleControlsList::setVisibleControls(const VisibleControls& visibleControls)
{
    const QSignalBlocker signalBlocker(this);
    for (int row = 0; row < count(); ++row) {
        const bool checked =
            (row < chartCount_ ? visibleControls.charts : visibleControls.parameters).contains(entries_[row].first);
        item(row)->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
    }
}

VisibleControls VisibleControlsList::getVisibleControls() const
{
    VisibleControls checkedControls;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            (row < chartCount_ ? checkedControls.charts : checkedControls.parameters).insert(entries_[row].first);
    }
    return checkedControls;
}

} // namespace impetus
