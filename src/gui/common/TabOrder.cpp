#include "gui/common/TabOrder.h"

#include <QLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace impetus {

namespace {

QWidgetList collectLayoutWidgets(const QLayout& layout)
{
    QWidgetList widgets;
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget())
            widgets << item->widget();
        else if (item->layout())
            widgets << collectLayoutWidgets(*item->layout());
    }
    return widgets;
}

QWidgetList collectChildWidgets(const QWidget& widget)
{
    QWidgetList widgets = widget.layout() ? collectLayoutWidgets(*widget.layout()) : QWidgetList();
    if (const auto* tabWidget = qobject_cast<const QTabWidget*>(&widget))
        widgets << tabWidget->tabBar();
    if (const auto* splitter = qobject_cast<const QSplitter*>(&widget)) {
        for (int i = 0; i < splitter->count(); ++i)
            widgets << splitter->widget(i);
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow() && !widgets.contains(child))
            widgets << child;
    }
    return widgets;
}

void appendToFocusChain(QWidget& widget, QWidget*& lastStop)
{
    if (qobject_cast<QTabWidget*>(&widget)) { // its focus proxy would make the tab bar a second tab stop
        widget.setFocusProxy(nullptr);
        widget.setFocusPolicy(Qt::NoFocus);
    }
    if ((widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy()) {
        if (lastStop)
            QWidget::setTabOrder(lastStop, &widget);
        lastStop = &widget;
    }
    for (QWidget* child : collectChildWidgets(widget))
        appendToFocusChain(*child, lastStop);
}

} // namespace

void orderTabStops(QWidget& root)
{
    QWidget* lastStop = nullptr;
    appendToFocusChain(root, lastStop);
}

} // namespace impetus
