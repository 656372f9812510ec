#pragma once

#include "session/Session.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class SweepPage;
}

namespace impetus {

class ChartView;

/// The form and the chart of the session's sweep.
class SweepPage : public QWidget {
    Q_OBJECT

public:
    explicit SweepPage(Session& session, QWidget* parent = nullptr);
    ~SweepPage() override;

private:
    void updateChoices();
    void suggestRange();
    /// Null if there is none, or if it is not of the current experiment.
    const SweepController::SweepResult* findCurrentResult() const;
    void startOrCancelSweep();
    void updateProgress();
    void loadNearestRun(double value);

    Session& session_;
    SweepController& controller_;
    std::unique_ptr<Ui::SweepPage> ui_;
    ChartView* chart_;
    std::vector<Observable> observables_;
    std::vector<PropertyPath> propertyPaths_;
    Unit unit_;
    QTimer progressTimer_;
};

} // namespace impetus
