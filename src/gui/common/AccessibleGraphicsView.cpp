#include "gui/common/AccessibleGraphicsView.h"

#include <QAccessibleWidget>

namespace impetus {

namespace {

class AccessibleViewInterface : public QAccessibleWidget {
public:
    explicit AccessibleViewInterface(AccessibleGraphicsView* view) : QAccessibleWidget(view, QAccessible::Graphic) {}

    QString text(QAccessible::Text textType) const override
    {
        return textType == QAccessible::Description
                   ? static_cast<AccessibleGraphicsView*>(widget())->getAccessibleSummary()
                   : QAccessibleWidget::text(textType);
    }
};

QAccessibleInterface* createAccessibleInterface(const QString&, QObject* object)
{
    auto* view = qobject_cast<AccessibleGraphicsView*>(object);
    return view ? new AccessibleViewInterface(view) : nullptr;
}

} // namespace

AccessibleGraphicsView::AccessibleGraphicsView(QWidget* parent) : QGraphicsView(parent)
{
    QAccessible::installFactory(createAccessibleInterface);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFrameShape(NoFrame);
    setAcceptDrops(false); // the main window handles dropped files
    viewport()->setMouseTracking(true);
}

void AccessibleGraphicsView::notifyDescriptionChanged()
{
    if (hasFocus() && QAccessible::isActive()) {
        QAccessibleEvent event(this, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace impetus
