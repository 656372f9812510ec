#pragma once

#include "model/Experiment.h"

class QListWidget;

namespace impetus {

// A checkable list of observables, by their keys.

/// Lists those of `listObservables` but time, and ticks `checked`, which come first.
void populateObservableList(QListWidget& list, const Experiment& experiment,
                            const std::vector<Observable>& checked = {});
std::vector<std::string> getCheckedObservableIds(const QListWidget& list);

} // namespace impetus
