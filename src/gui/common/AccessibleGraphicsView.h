#pragma once

#include <QGraphicsView>

namespace impetus {

/// A graphics view without frame or scroll bars that provides a text description to screen readers.
class AccessibleGraphicsView : public QGraphicsView {
    Q_OBJECT
public:
    explicit AccessibleGraphicsView(QWidget* parent = nullptr);

    /// Describes the current content in a few sentences. Computed on demand.
    virtual QString getAccessibleSummary() const = 0;

protected:
    /// Notifies screen readers that the description has changed, if this view has the focus.
    void notifyDescriptionChanged();
};

} // namespace impetus
