#include "gui/common/InputGuards.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace impetus {

namespace {

/// Returns whether a closed QComboBox would change its selection on `event`, by navigation or by keyboard search.
bool isSelectionKey(const QKeyEvent& event)
{
    const QList<int> navigationKeys{Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
    return navigationKeys.contains(event.key()) || (event.key() != Qt::Key_Space && !event.text().isEmpty());
}

class ClosedComboBoxFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* keyEvent = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (keyEvent && (keyEvent->key() == Qt::Key_Up || keyEvent->key() == Qt::Key_Down)) {
            static_cast<QComboBox*>(watched)->showPopup();
            return true;
        }
        const bool movesFocus = keyEvent && (keyEvent->key() == Qt::Key_Tab || keyEvent->key() == Qt::Key_Backtab);
        if (event->type() != QEvent::Wheel && !(keyEvent && !movesFocus && isSelectionKey(*keyEvent)))
            return false;
        event->ignore(); // propagates to the parent, so that the panel still scrolls
        return true;
    }
};

} // namespace

void requirePopupSelection(QComboBox& comboBox)
{
    comboBox.setFocusPolicy(Qt::StrongFocus);
    comboBox.installEventFilter(new ClosedComboBoxFilter(&comboBox));
}

void commitPendingInput(const QWidget& widget)
{
    auto* field = qobject_cast<QLineEdit*>(widget.window()->focusWidget());
    if (!field || !field->isModified())
        return;
    // A cell editor is a child of its view's viewport, and only its delegate writes it to the model.
    if (const auto* view = qobject_cast<QAbstractItemView*>(field->parentWidget()->parentWidget())) {
        Q_EMIT view->itemDelegate()->commitData(field);
        Q_EMIT view->itemDelegate()->closeEditor(field);
    } else {
        Q_EMIT field->editingFinished();
    }
}

} // namespace impetus
