#pragma once

#include "run/SimulationRunner.h"

#include <QString>

class QWidget;

namespace impetus {

/// Runs `task` on a worker thread, with a cancellable progress dialog after 200 ms. `totalAmount` is the progress value
/// at completion. Throws RunError if `task` fails, and returns false if it was cancelled.
bool runWithProgress(QWidget* parent, const QString& label, double totalAmount,
                     const std::function<void(const ProgressCallback&)>& task);

} // namespace impetus
