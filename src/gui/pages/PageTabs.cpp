#include "gui/pages/PageTabs.h"

#include "gui/common/ThemedIcon.h"

#include <QTabBar>

namespace impetus {

PageTabs::PageTabs(QWidget* parent) : QTabWidget(parent)
{
    connect(this, &QTabWidget::currentChanged, this, &PageTabs::updateTabs);
}

void PageTabs::setPage(QWidget* page, const QString& icon, const QString& title, int index)
{
    if (indexOf(page) >= 0 && page->windowTitle() == title)
        return;
    page->setWindowTitle(title);
    page->setWindowIcon(createThemedIcon(icon));
    if (indexOf(page) < 0)
        insertTab(index, page, {});
    updateTabs();
}

void PageTabs::updateTabs()
{
    const auto setTabs = [&](bool isCompact) {
        for (int index = 0; index < count(); ++index) {
            const QString title = widget(index)->windowTitle();
            const bool showsIcon = isCompact && index != currentIndex();
            setTabText(index, showsIcon ? QString() : title);
            setTabIcon(index, showsIcon ? widget(index)->windowIcon() : QIcon());
            setTabToolTip(index, showsIcon ? title : QString());
            tabBar()->setAccessibleTabName(index, title);
        }
    };
    setTabs(false);
    if (tabBar()->sizeHint().width() > width())
        setTabs(true);
}

void PageTabs::resizeEvent(QResizeEvent* event)
{
    updateTabs();
    QTabWidget::resizeEvent(event);
}

} // namespace impetus
