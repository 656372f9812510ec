#include "gui/common/FocusRing.h"

#include <QApplication>
#include <QMenuBar>

namespace impetus {

FocusRing::FocusRing(QObject* parent) : QObject(parent)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* previousWidget, QWidget* focusedWidget) {
        if (previousWidget)
            previousWidget->removeEventFilter(this);
        delete ring_;
        if (focusedWidget && !qobject_cast<QMenuBar*>(focusedWidget) &&
            focusedWidget->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
            QApplication::mouseButtons() == Qt::NoButton) {
            ring_ = new QWidget(focusedWidget);
            ring_->setObjectName("focusRing");
            ring_->setAttribute(Qt::WA_TransparentForMouseEvents);
            ring_->setBackgroundRole(QPalette::Highlight);
            ring_->setAutoFillBackground(true);
            focusedWidget->installEventFilter(this);
            updateRingGeometry();
        }
    });
}

bool FocusRing::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize && ring_)
        updateRingGeometry();
    return false;
}

void FocusRing::updateRingGeometry()
{
    const QRect parentRect = ring_->parentWidget()->rect();
    ring_->setGeometry(parentRect);
    ring_->setMask(QRegion(parentRect) - parentRect.adjusted(2, 2, -2, -2));
    ring_->show();
}

} // namespace impetus
