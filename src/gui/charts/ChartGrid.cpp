#include "gui/charts/ChartGrid.h"

#include "gui/charts/ChartDialog.h"
#include "gui/charts/ChartView.h"
#include "gui/common/ThemedIcon.h"
#include "io/MessageFormatter.h"
#include "model/DashboardCharts.h"

#include <QGridLayout>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

#include <ranges>

namespace impetus {

ChartGrid::ChartGrid(Session& session, QWidget* parent)
    : QScrollArea(parent), session_(session), grid_(new QGridLayout), moreButton_(new QToolButton)
{
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(grid_, 1);
    column->addWidget(moreButton_);
    grid_->setSpacing(4);

    auto* menu = new QMenu(this);
    menu->setObjectName("chartsMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { populateMenu(*menu); });
    moreButton_->setMenu(menu);
    moreButton_->setText(tr("More charts"));
    moreButton_->setIcon(createThemedIcon("add"));
    moreButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    moreButton_->setPopupMode(QToolButton::InstantPopup);
    moreButton_->setAutoRaise(true);

    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this, &ChartGrid::refreshCharts);
    connect(&session.getPlaybackController(), &PlaybackController::playingChanged, this, &ChartGrid::refreshCharts);
    connect(&session.getDocument(), &Document::changed, this, &ChartGrid::updateCharts);
    connect(&session, &Session::experimentOpened, this, [this] {
        for (const Chart& chart : std::views::values(charts_))
            chart.view->resetZoom();
    });
    updateCharts();
}

ChartGrid::Chart& ChartGrid::getOrCreateChart(const std::string& id)
{
    Chart& chart = charts_[id];
    if (chart.view)
        return chart;
    chart.view = new ChartView(session_, QString::fromStdString(id), [this, spec = chart.spec] {
        return session_.getPlaybackController().getHistory().createPlot(*spec);
    });
    chart.view->setParent(widget());
    connect(chart.view, &ChartView::clicked, this, [this, spec = chart.spec](double time) {
        if (!spec->computeSeries && !spec->xObservable)
            session_.pauseAtTime(time);
    });
    connect(chart.view, &ChartView::maximizeToggled, this, [this, id](bool maximized) {
        maximizedId_ = maximized ? id : "";
        layoutCharts();
    });
    if (!std::ranges::contains(session_.getLab().charts, id, &ChartSpec::id))
        connect(chart.view->addButton("edit", tr("Change this chart")), &QToolButton::clicked, this, [this, id] {
            const std::vector<ChartDefinition> definitions = session_.getDisplayedDashboard().charts;
            editChartDefinition(this, session_, *std::ranges::find(definitions, id, &ChartDefinition::id));
        });
    connect(chart.view->addButton("close", tr("Unpin this chart")), &QToolButton::clicked, this,
            [this, id] { setPinned(id, false); });
    return chart;
}

void ChartGrid::setPinned(const std::string& id, bool pinned)
{
    session_.editExperiment(pinned ? Text::tr("Pin") : Text::tr("Unpin"), [&](Experiment& experiment) {
        std::erase_if(experiment.dashboard.charts, [&](const ChartDefinition& chart) { return chart.id == id; });
        if (pinned)
            experiment.dashboard.charts.push_back({id});
    });
}

void ChartGrid::populateMenu(QMenu& menu)
{
    menu.clear();
    for (const ChartSpec& chart : session_.getLab().charts) {
        QAction* action = menu.addAction(toQString(chart.title), this,
                                         [this, &chart](bool checked) { setPinned(chart.id, checked); });
        action->setObjectName(QString::fromStdString("pin " + chart.id));
        action->setCheckable(true);
        action->setChecked(std::ranges::contains(displayedIds_, chart.id));
        action->setEnabled(chart.isApplicableTo(session_.getExperiment()));
    }
    menu.addSeparator();
    menu.addAction(tr("New chart…"), this, [this] { editChartDefinition(this, session_, {}); })
        ->setObjectName("newChart");
}

void ChartGrid::updateCharts()
{
    const Experiment& experiment = session_.getExperiment();
    const bool isRestricted = session_.getVisibleControls();
    std::vector<std::string> ids;
    for (const ChartDefinition& definition : session_.getDisplayedDashboard().charts) {
        ChartSpec spec = createChartSpec(experiment, definition);
        if (!isRestricted && !spec.isApplicableTo(experiment))
            continue;
        Chart& chart = getOrCreateChart(ids.emplace_back(spec.id));
        *chart.spec = std::move(spec);
        chart.view->setButtonsVisible(!presenting_, !isRestricted);
    }
    moreButton_->setVisible(!presenting_ && !isRestricted);
    const std::vector<std::string> previousIds = std::exchange(displayedIds_, ids);
    if (previousIds == ids)
        return;
    if (ids.size() == previousIds.size() + 1 &&
        std::ranges::starts_with(ids, previousIds)) // after the layout has made room for it
        QTimer::singleShot(50, this, [this] { ensureWidgetVisible(moreButton_); });
    std::erase_if(charts_, [&](const auto& entry) {
        if (std::ranges::contains(ids, entry.first))
            return false;
        entry.second.view->setParent(nullptr);
        entry.second.view->hide();
        entry.second.view->deleteLater(); // its own button may have started this edit
        return true;
    });
    if (!charts_.contains(maximizedId_))
        maximizedId_.clear();
    layoutCharts();
    Q_EMIT chartsReplaced();
}

void ChartGrid::refreshCharts()
{
    // During playback, refreshes one chart per frame, round robin: all would drop the scene below 60 frames/s.
    const PlaybackController& playbackController = session_.getPlaybackController();
    const std::vector<std::string> ids = maximizedId_.empty() ? displayedIds_ : std::vector{maximizedId_};
    const bool refreshesOne = (playbackController.isPlaying() || !playbackController.isIdle()) && !ids.empty();
    for (const std::string& id :
         refreshesOne ? std::span(ids).subspan(refreshIndex_++ % ids.size(), 1) : std::span(ids))
        charts_.at(id).view->refreshChart();
}

void ChartGrid::setPresenting(bool presenting)
{
    presenting_ = presenting;
    updateCharts();
}

void ChartGrid::layoutCharts()
{
    const int chartCount = maximizedId_.empty() ? static_cast<int>(displayedIds_.size()) : 1;
    const int columnCount = chartCount > 3 && width() >= 60 * fontMetrics().horizontalAdvance(u'0') ? 2 : 1;
    int cellIndex = 0;
    for (const std::string& id : displayedIds_) {
        ChartView* view = charts_.at(id).view;
        const bool visible = maximizedId_.empty() || id == maximizedId_;
        grid_->removeWidget(view);
        if (visible) {
            const bool isAloneInRow = cellIndex + 1 == chartCount && cellIndex % columnCount == 0;
            grid_->addWidget(view, cellIndex / columnCount, cellIndex % columnCount, 1, isAloneInRow ? columnCount : 1);
            ++cellIndex;
        }
        view->setVisible(visible);
    }
}

void ChartGrid::resizeEvent(QResizeEvent* event)
{
    layoutCharts();
    QScrollArea::resizeEvent(event);
}

} // namespace impetus
