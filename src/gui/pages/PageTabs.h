#pragma once

#include <QTabWidget>

namespace impetus {

/// Tabs that show their titles if all fit. Otherwise, all but the current one show only their icons.
class PageTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit PageTabs(QWidget* parent = nullptr);

    /// Inserts `page` at `index`, or at the end, unless it is a page already. Then sets its icon and title.
    void setPage(QWidget* page, const QString& icon, const QString& title, int index = -1);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void tabRemoved(int) override { updateTabs(); }

private:
    void updateTabs();
};

} // namespace impetus
