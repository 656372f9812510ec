#include "gui/charts/ChartDialog.h"

#include "gui/common/DialogValidation.h"
#include "gui/common/ObservableList.h"
#include "model/DashboardCharts.h"
#include "ui_ChartDialog.h"

#include <ranges>

namespace impetus {

void editChartDefinition(QWidget* parent, Session& session, ChartDefinition chart)
{
    const Experiment experiment = session.getExperiment();
    const std::vector<LabelledObservable> originalCurves = chart.curves;
    const QString title = toQString(Text::fromContentString(chart.title));
    std::vector<Observable> xObservables = listObservables(experiment, maxDetailedBodyCount);
    const Observable x = chart.xObservable.value_or(findObservable(experiment, "time"));
    std::erase(xObservables, x);
    xObservables.insert(xObservables.begin(), x);

    QDialog dialog(parent);
    Ui::ChartDialog ui{};
    ui.setupUi(&dialog);
    ui.title->setText(title);
    ui.curves->setFocus();
    populateObservableList(*ui.curves, experiment,
                           chart.curves | std::views::transform(&LabelledObservable::observable) |
                               std::ranges::to<std::vector>());
    for (const Observable& observable : xObservables)
        ui.xObservable->addItem(toLabelString(observable.getLabel(experiment)));
    const auto parseObservables = [&] {
        validateDialog(*ui.buttons, *ui.note, [&] {
            chart.curves.clear();
            for (const std::string& id : getCheckedObservableIds(*ui.curves)) {
                const auto original =
                    std::ranges::find(originalCurves, findObservable(experiment, id), &LabelledObservable::observable);
                chart.curves.push_back(
                    original == originalCurves.end() ? LabelledObservable{findObservable(experiment, id)} : *original);
            }
            chart.setXObservable(xObservables[ui.xObservable->currentIndex()]);
            chart.validateCurves();
            ui.title->setPlaceholderText(
                toLabelString(createChartSpec(experiment, {{}, {}, chart.curves, chart.xObservable}).title));
            return Text();
        });
    };
    parseObservables();
    QObject::connect(ui.curves, &QListWidget::itemChanged, &dialog, parseObservables);
    QObject::connect(ui.xObservable, &QComboBox::currentIndexChanged, &dialog, parseObservables);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (ui.title->text() != title) // otherwise a translation would replace the original text
        chart.title = ui.title->text().trimmed().toStdString();
    session.editExperiment(Text::tr("Chart"), [&](Experiment& edited) {
        chart.validateCurves();
        if (chart.id.empty()) {
            chart.id = createChartId(edited.dashboard);
            edited.dashboard.charts.push_back(chart);
        }
        std::ranges::replace(edited.dashboard.charts, chart.id, chart, &ChartDefinition::id);
    });
}

ChartDefinition createDefaultCrossPlot(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    const Lab& lab = *experiment.lab;
    const BodyId subjectId = lab.getSubjectIds(experiment, snapshot.state)[0];
    if (!experiment.hasBody(subjectId))
        return {};
    const auto findSubjectObservable = [&](const std::string& id) {
        const bool isOfBody = std::ranges::contains(lab.observables.getBodySpecs(), id, &ObservableSpec::id);
        return findObservable(experiment, isOfBody ? formatBodyKey(experiment.findBodyIndex(subjectId), id) : id);
    };
    return {.curves = {{findSubjectObservable(lab.defaultCrossPlot[0])}},
            .xObservable = findSubjectObservable(lab.defaultCrossPlot[1])};
}

} // namespace impetus
