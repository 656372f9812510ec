#pragma once

#include "model/Lesson.h"

#include <QListWidget>

namespace impetus {

/// A checkable list of an experiment's charts, pinned controls and parameters. The checked items are the visible
/// controls.
class VisibleControlsList : public QListWidget {
    Q_OBJECT
public:
    using QListWidget::QListWidget;

    /// Does nothing if the list has the items of `experiment` already.
    void populateItems(const Experiment& experiment);
    void setVisibleControls(const VisibleControls& visibleControls);
    VisibleControls getVisibleControls() const;

private:
    std::vector<std::pair<std::string, Text>> entries_; ///< The id and label of each row.
    int chartCount_ = 0;                                ///< The chart rows precede the parameter rows.
};

} // namespace impetus
