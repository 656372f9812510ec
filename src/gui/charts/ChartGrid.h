#pragma once

#include "session/Session.h"

#include <QScrollArea>

class QGridLayout;
class QMenu;
class QToolButton;

namespace impetus {

class ChartView;

/// The charts of the dashboard, in one column or two, and a button for the others.
class ChartGrid : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartGrid(Session& session, QWidget* parent = nullptr);

    /// Hides all buttons.
    void setPresenting(bool presenting);
    bool hasCharts() const { return !displayedIds_.empty(); }

Q_SIGNALS:
    void chartsReplaced();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Chart {
        ChartView* view = nullptr;
        std::shared_ptr<ChartSpec> spec =
            std::make_shared<ChartSpec>(); ///< The view shares it, and may be deleted later.
    };

    Chart& getOrCreateChart(const std::string& id);
    void setPinned(const std::string& id, bool pinned);
    void populateMenu(QMenu& menu);
    void updateCharts();
    void refreshCharts();
    void layoutCharts();

    Session& session_;
    QGridLayout* grid_;
    QToolButton* moreButton_;
    std::map<std::string, Chart> charts_;
    std::vector<std::string> displayedIds_;
    std::string maximizedId_;
    bool presenting_ = false;
    std::size_t refreshIndex_ = 0;
};

} // namespace impetus
