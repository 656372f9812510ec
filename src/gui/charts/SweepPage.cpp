#include "gui/charts/SweepPage.h"

#include "gui/charts/ChartView.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Exports.h"
#include "io/DataTable.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "ui_SweepPage.h"

#include <ranges>

namespace impetus {
namespace {

/// Lists `newItems` in `comboBox`, unless it has them already. Keeps the current item, or else one with the same label,
/// or else selects `defaultItem` and returns false.
template <typename Item, typename LabelGetter>
bool replaceItems(QComboBox& comboBox, std::vector<Item>& items, std::vector<Item> newItems, const Item& defaultItem,
                  LabelGetter getLabel)
{
    if (!std::ranges::contains(newItems, defaultItem))
        newItems.push_back(defaultItem);
    const auto defaultIndex = std::ranges::find(newItems, defaultItem) - newItems.begin();
    QStringList labels;
    for (const Item& item : newItems)
        labels << toLabelString(getLabel(item));
    const auto sameItem = items.empty() ? newItems.end() : std::ranges::find(newItems, items[comboBox.currentIndex()]);
    const qsizetype index = sameItem != newItems.end() ? sameItem - newItems.begin()
                            : items.empty()            ? -1
                                                       : labels.indexOf(comboBox.currentText());
    const auto hasCurrentLabel = [&](int row) { return comboBox.itemText(row) == labels[row]; };
    if (newItems == items && std::ranges::all_of(std::views::iota(0, comboBox.count()), hasCurrentLabel))
        return true;
    items = std::move(newItems);
    const QSignalBlocker blocker(comboBox);
    comboBox.clear();
    comboBox.addItems(labels);
    comboBox.setCurrentIndex(static_cast<int>(index >= 0 ? index : defaultIndex));
    return index >= 0;
}

} // namespace

SweepPage::SweepPage(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), controller_(session.getSweepController()),
      ui_(std::make_unique<Ui::SweepPage>())
{
    ui_->setupUi(this);
    const auto createPlot = [this] {
        const SweepController::SweepResult* result = findCurrentResult();
        return result ? result->sweep.createPlot(result->points)
                      : Plot{controller_.getResult() ? Text::tr("The experiment has changed. Sweep again.")
                                                     : Text::tr("Sweep")};
    };
    const auto exportTable = [this] {
        if (const SweepController::SweepResult* result = findCurrentResult())
            exportData(this, session_, createSweepTable(result->sweep, result->experiment, result->points));
    };
    chart_ = new ChartView(session, "sweep", createPlot, exportTable);
    ui_->column->addWidget(chart_, 1);

    connect(ui_->sweptProperty, &QComboBox::currentIndexChanged, this, &SweepPage::suggestRange);
    connect(ui_->start, &QPushButton::clicked, this, &SweepPage::startOrCancelSweep);
    connect(&controller_, &SweepController::runningChanged, this, &SweepPage::updateProgress);
    connect(&controller_, &SweepController::resultChanged, chart_, &ChartView::resetZoom);
    connect(&progressTimer_, &QTimer::timeout, this, &SweepPage::updateProgress);
    connect(chart_, &ChartView::clicked, this, &SweepPage::loadNearestRun);
    connect(&session.getDocument(), &Document::changed, this, &SweepPage::updateChoices);
    connect(&session, &Session::experimentOpened, this, [this] { // selects the new experiment's defaults
        observables_.clear();
        propertyPaths_.clear();
        updateChoices();
    });
    updateChoices();
    updateProgress();
}

SweepPage::~SweepPage() = default;

void SweepPage::updateChoices()
{
    constexpr std::size_t maxBodyCount = 10;
    const Experiment& experiment = session_.getExperiment();
    const Dashboard& dashboard = experiment.dashboard;
    replaceItems(*ui_->measure, observables_, listObservables(experiment, maxBodyCount),
                 suggestSweepMeasure(experiment),
                 [&](const Observable& observable) { return dashboard.getReadout(observable).getLabel(experiment); });

    std::vector<PropertyPath> paths = listEditableProperties(experiment, maxBodyCount);
    std::erase_if(paths, [](const PropertyPath& path) { return !path.spec->isNumber(); });
    const auto getLabel = [&](const PropertyPath& path) { return dashboard.getControl(path).getLabel(experiment); };
    if (!replaceItems(*ui_->sweptProperty, propertyPaths_, std::move(paths), suggestSweepProperty(experiment),
                      getLabel))
        suggestRange();
    chart_->refreshChart();
}

const SweepController::SweepResult* SweepPage::findCurrentResult() const
{
    const std::optional<SweepController::SweepResult>& result = controller_.getResult();
    return result && result->sweep.appliesTo(session_.getExperiment()) ? &*result : nullptr;
}

void SweepPage::suggestRange()
{
    if (ui_->sweptProperty->currentIndex() < 0)
        return;
    const PropertyPath& propertyPath = propertyPaths_[ui_->sweptProperty->currentIndex()];
    const auto [range, runCount] = suggestSweepRange(session_.getExperiment(), propertyPath);
    unit_ = selectDisplayUnit(propertyPath.spec->quantity, range.getMaxMagnitude());
    ui_->startValue->setText(formatNumber(range.low / unit_.siFactor, 4));
    ui_->endValue->setText(formatNumber(range.high / unit_.siFactor, 4));
    ui_->unit->setText(toQString(unit_.symbol));
    ui_->runCount->setText(formatNumber(runCount, 4));
}

void SweepPage::startOrCancelSweep()
{
    if (controller_.isRunning())
        return controller_.cancelSweep();
    session_.runAndReportErrors([&] {
        const PropertyPath& propertyPath = propertyPaths_[ui_->sweptProperty->currentIndex()];
        const double from = parseQuantity(ui_->startValue->text(), propertyPath.spec->quantity, unit_);
        const double to = parseQuantity(ui_->endValue->text(), propertyPath.spec->quantity, unit_);
        const ExperimentPtr experiment = session_.getDocument().getExperiment();
        const Sweep sweep(*experiment, propertyPath, from, to,
                          parseNumber(ui_->runCount->text(), getLocalGroupSeparator()),
                          observables_[ui_->measure->currentIndex()], experiment->duration);
        controller_.startSweep(sweep, experiment);
    });
}

void SweepPage::updateProgress()
{
    const bool isRunning = controller_.isRunning();
    ui_->progress->setRange(0, static_cast<int>(controller_.getRunCount()));
    ui_->progress->setValue(static_cast<int>(controller_.getCompletedRunCount()));
    ui_->progress->setVisible(isRunning);
    ui_->start->setText(isRunning ? tr("Cancel") : tr("Sweep"));
    if (isRunning)
        progressTimer_.start(100);
    else
        progressTimer_.stop();
}

void SweepPage::loadNearestRun(double value)
{
    const SweepController::SweepResult* result = findCurrentResult();
    if (!result)
        return;
    const auto nearest = std::ranges::min_element(
        result->points, {}, [&](const Sweep::Point& point) { return std::abs(point.value - value); });
    session_.editExperiment(Text::tr("Load a run of the sweep"), [&](Experiment& experiment) {
        experiment = applyProperties(std::move(experiment), {{result->sweep.getProperty(), nearest->value}});
    });
    session_.replayRun();
}

} // namespace impetus
